import { indexOf, indicesOf, NONE, numbersOf, tally } from '../core/lists.js'
import type { GeneratorState } from '../core/rng.js'
import { CLOCKWISE, COUNTER_CLOCKWISE, NOT_THROWN, OPEN, RULES_VERSION, VERSION, type State } from './state.js'
import { FACADES, MARQUEE, MEEPLES, NO_MARQUEE, PIECES, ROLES, UPGRADED } from './tables.js'
import type { MeeplesView } from './view.js'

const DIRECTIONS = { clockwise: CLOCKWISE, 'counter-clockwise': COUNTER_CLOCKWISE }

function levelOf({ owner, upgraded }: MeeplesView['buildings'][number]): number {
  if (owner === null) return NO_MARQUEE
  return upgraded ? UPGRADED : MARQUEE
}

/** Nothing is hidden, so one state lies behind a view. */
export function sample(view: MeeplesView, rng: GeneratorState): State {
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
    buildings: view.buildings.map(({ meeples }) => indicesOf(MEEPLES, meeples)),
    owners: numbersOf(view.buildings, ({ owner }) => owner ?? NONE),
    levels: numbersOf(view.buildings, levelOf),
    facades: numbersOf(FACADES, (name) => view.buildings.findIndex(({ facade }) => facade === name)),
    spaces: indicesOf(MEEPLES, view.spaces),
    controllers: numbersOf(view.showdown.controllers, (seat) => seat ?? NONE),
    dice: numbersOf(view.showdown.dice, (die) => die ?? NOT_THROWN),
    saloon: indicesOf(MEEPLES, view.saloon),
    jail: indicesOf(MEEPLES, view.jail),
    graves: indicesOf(MEEPLES, view.graves),
    removed: indicesOf(MEEPLES, view.removed),
    undealt: tally(MEEPLES.length, indicesOf(MEEPLES, view.undealt)),
    bag: [view.bag.gold, view.bag.stone, view.bag.dynamite],
    jailDynamite: view.dynamite.jail,
    litDynamite: view.dynamite.lit,
    explodedDynamite: view.dynamite.exploded,
    bank: view.bank.length,
    hand: indicesOf(MEEPLES, view.hand),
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
