// From a view back to a state. Nothing is hidden, so only one lies behind it.
import { bounded, indexOf, indicesOf, mapped, NONE, numbersOf, tally } from '../core/util/lists.js'
import { multisetOf } from '../core/util/multiset.js'
import type { CoreState } from '../core/rules/state.js'
import { within } from '../core/drivers/view-checks.js'
import { crowdOf, type Crowd } from './crowd.js'
import { MOST_PIECES, type Options } from './options.js'
import { CLOCKWISE, copyDraw, copyPurse, COUNTER_CLOCKWISE, NOT_THROWN, OPEN, type State } from './state.js'
import { findWaiting } from './street.js'
import {
  DYNAMITE_COUNT,
  FACADES,
  MARQUEE,
  MEEPLES,
  NO_MARQUEE,
  PIECES,
  ROLES,
  UPGRADED,
  type Meeple,
} from './tables.js'
import type { MeeplesView } from './view.js'

const DIRECTIONS = { clockwise: CLOCKWISE, 'counter-clockwise': COUNTER_CLOCKWISE }

const crowdNamed = (names: readonly Meeple[]): Crowd => crowdOf(indicesOf(MEEPLES, names))

function levelOf({ owner, upgraded }: MeeplesView['buildings'][number]): number {
  if (owner === null && upgraded) throw new RangeError('a building is upgraded, and has no owner')
  if (owner === null) return NO_MARQUEE
  return upgraded ? UPGRADED : MARQUEE
}

export function read(view: MeeplesView, { version, rulesVersion, options, rng }: CoreState<Options>): State {
  const spaces = indicesOf(MEEPLES, view.spaces)
  return {
    game: 'meeples',
    version,
    rulesVersion,
    options,
    rng,
    phase: view.phase,
    round: view.round,
    turn: view.turn,
    seats: mapped(bounded(view.seats), ({ gold, stone, bars, marquees }) => ({ gold, stone, bars, marquees })),
    buildings: numbersOf(bounded(view.buildings), ({ meeples }) => crowdNamed(meeples)),
    owners: numbersOf(bounded(view.buildings), ({ owner }) => owner ?? NONE),
    levels: numbersOf(bounded(view.buildings), levelOf),
    facades: numbersOf(FACADES, (name) => view.buildings.findIndex(({ facade }) => facade === name)),
    spaces,
    waiting: findWaiting(spaces),
    controllers: numbersOf(bounded(view.showdown.controllers), (seat) => seat ?? NONE),
    dice: numbersOf(bounded(view.showdown.dice), (die) => die ?? NOT_THROWN),
    saloon: crowdNamed(view.saloon),
    jail: crowdNamed(view.jail),
    graves: indicesOf(MEEPLES, view.graves),
    removed: crowdNamed(view.removed),
    undealt: view.undealt.length === 0 ? [] : tally(MEEPLES.length, indicesOf(MEEPLES, view.undealt)),
    bag: numbersOf(PIECES, (piece) => within(view.bag[piece], MOST_PIECES)),
    jailDynamite: view.dynamite.jail,
    litDynamite: within(view.dynamite.lit, DYNAMITE_COUNT),
    explodedDynamite: view.dynamite.exploded,
    bank: view.bank.length,
    hand: crowdNamed(view.hand),
    cursor: view.cursor ?? NONE,
    direction: view.direction === null ? OPEN : DIRECTIONS[view.direction],
    site: view.site ?? NONE,
    role: indexOf(ROLES, view.role),
    chosenFacade: indexOf(FACADES, view.chosenFacade),
    draws: mapped(bounded(view.draws), copyDraw),
    haul: multisetOf(PIECES, view.haul),
    badge: view.badge?.holder ?? NONE,
    lootBag: view.lootBag ?? NONE,
    poster: copyPurse(view.poster),
  }
}
