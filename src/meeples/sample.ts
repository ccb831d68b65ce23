import { indexOf, indicesOf, NONE, numbersOf, tally } from '../core/lists.js'
import type { GeneratorState } from '../core/rng.js'
import { crowdOf, type Crowd } from './crowd.js'
import { CLOCKWISE, COUNTER_CLOCKWISE, NOT_THROWN, OPEN, RULES_VERSION, VERSION, type State } from './state.js'
import { findWaiting } from './street.js'
import { FACADES, MARQUEE, MEEPLES, NO_MARQUEE, PIECES, ROLES, UPGRADED, type Meeple } from './tables.js'
import type { MeeplesView } from './view.js'

const DIRECTIONS = { clockwise: CLOCKWISE, 'counter-clockwise': COUNTER_CLOCKWISE }

const crowdNamed = (names: readonly Meeple[]): Crowd => crowdOf(indicesOf(MEEPLES, names))

function levelOf({ owner, upgraded }: MeeplesView['buildings'][number]): number {
  if (owner === null) return NO_MARQUEE
  return upgraded ? UPGRADED : MARQUEE
}

/** Nothing is hidden, so one state lies behind a view. */
export function sample(view: MeeplesView, rng: GeneratorState): State {
  const spaces = indicesOf(MEEPLES, view.spaces)
  return {
    game: 'meeples',
    version: VERSION,
    rulesVersion: RULES_VERSION,
    options: view.options,
    rng,
    phase: view.phase,
    round: view.round,
    turn: view.turn,
    seats: view.seats.map(({ gold, stone, bars, marquees }) => ({ gold, stone, bars, marquees })),
    buildings: numbersOf(view.buildings, ({ meeples }) => crowdNamed(meeples)),
    owners: numbersOf(view.buildings, ({ owner }) => owner ?? NONE),
    levels: numbersOf(view.buildings, levelOf),
    facades: numbersOf(FACADES, (name) => view.buildings.findIndex(({ facade }) => facade === name)),
    spaces,
    waiting: findWaiting(spaces),
    controllers: numbersOf(view.showdown.controllers, (seat) => seat ?? NONE),
    dice: numbersOf(view.showdown.dice, (die) => die ?? NOT_THROWN),
    saloon: crowdNamed(view.saloon),
    jail: crowdNamed(view.jail),
    graves: indicesOf(MEEPLES, view.graves),
    removed: crowdNamed(view.removed),
    undealt: view.undealt.length === 0 ? [] : tally(MEEPLES.length, indicesOf(MEEPLES, view.undealt)),
    bag: [view.bag.gold, view.bag.stone, view.bag.dynamite],
    jailDynamite: view.dynamite.jail,
    litDynamite: view.dynamite.lit,
    explodedDynamite: view.dynamite.exploded,
    bank: view.bank.length,
    hand: crowdNamed(view.hand),
    cursor: view.cursor ?? NONE,
    direction: view.direction === null ? OPEN : DIRECTIONS[view.direction],
    site: view.site ?? NONE,
    role: indexOf(ROLES, view.role),
    chosenFacade: indexOf(FACADES, view.chosenFacade),
    draws: view.draws,
    haul: indicesOf(PIECES, view.haul),
    badge: view.badge?.holder ?? NONE,
    lootBag: view.lootBag ?? NONE,
    poster: view.poster,
  }
}
