// From a view back to a state. Nothing is hidden, so each view has exactly one state behind it.
import { bounded, copy, filled, indexOf, indicesOf, mapped, NONE, numbersOf, tally } from '../core/util/lists.js'
import { multisetOf } from '../core/util/multiset.js'
import type { CoreState } from '../core/rules/state.js'
import { within } from '../core/drivers/view-checks.js'
import { joinedBy, NOBODY, type Crowd } from './crowd.js'
import { MOST_PIECES, type Options } from './options.js'
import { CLOCKWISE, copyDraw, copyPurse, COUNTER_CLOCKWISE, NOT_THROWN, OPEN, type State } from './state.js'
import { findWaiting } from './street.js'
import {
  BUILDING_COUNT,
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

const BY_BUILDING = filled(BUILDING_COUNT, NONE)
const BY_FACADE = filled(FACADES.length, NONE)
const DIRECTIONS = { clockwise: CLOCKWISE, 'counter-clockwise': COUNTER_CLOCKWISE }

function crowdNamed(names: readonly Meeple[]): Crowd {
  let crowd = NOBODY
  for (let at = 0, { length } = bounded(names); at < length; at++) crowd = joinedBy(crowd, indexOf(MEEPLES, names[at]))
  return crowd
}

function levelOf({ owner, upgraded }: MeeplesView['buildings'][number]): number {
  if (owner === null && upgraded) throw new RangeError('a building is upgraded, and has no owner')
  if (owner === null) return NO_MARQUEE
  return upgraded ? UPGRADED : MARQUEE
}

function readBuildings(view: MeeplesView): Pick<State, 'buildings' | 'owners' | 'levels' | 'facades'> {
  const buildings = copy(BY_BUILDING)
  const owners = copy(BY_BUILDING)
  const levels = copy(BY_BUILDING)
  const facades = copy(BY_FACADE)
  for (let at = 0; at < BUILDING_COUNT; at++) {
    const building = view.buildings[at]
    buildings[at] = crowdNamed(building.meeples)
    owners[at] = building.owner ?? NONE
    levels[at] = levelOf(building)
    if (building.facade !== null) facades[indexOf(FACADES, building.facade)] = at
  }
  return { buildings, owners, levels, facades }
}

export function read(view: MeeplesView, { version, rulesVersion, options, rng }: CoreState<Options>): State {
  const { buildings, owners, levels, facades } = readBuildings(view)
  const { bag } = view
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
    buildings,
    owners,
    levels,
    facades,
    spaces,
    waiting: findWaiting(spaces),
    controllers: numbersOf(bounded(view.showdown.controllers), (seat) => seat ?? NONE),
    dice: numbersOf(bounded(view.showdown.dice), (die) => die ?? NOT_THROWN),
    saloon: crowdNamed(view.saloon),
    jail: crowdNamed(view.jail),
    graves: indicesOf(MEEPLES, view.graves),
    removed: crowdNamed(view.removed),
    undealt: view.undealt.length === 0 ? [] : tally(MEEPLES.length, indicesOf(MEEPLES, view.undealt)),
    bag: [within(bag.gold, MOST_PIECES), within(bag.stone, MOST_PIECES), within(bag.dynamite, MOST_PIECES)],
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
