// From a view back to a state: what it shows, and what follows from an edit of it. Nothing is hidden.
import { count, indexOf, indicesOf, mapped, NONE, numbersOf, sumOf, tally, untally } from '../core/lists.js'
import { multisetOf } from '../core/multiset.js'
import type { CoreState } from '../core/state.js'
import { within } from '../core/view-checks.js'
import { crowdOf, membersOf, type Crowd } from './crowd.js'
import { inForce } from './house.js'
import { MOST_PIECES, type Options } from './options.js'
import { meeplesInBox } from './phases/setup.js'
import {
  CLOCKWISE,
  copyDraw,
  copyPurse,
  COUNTER_CLOCKWISE,
  isInSetup,
  NOT_THROWN,
  OPEN,
  type Draft,
  type State,
} from './state.js'
import { findWaiting } from './street.js'
import {
  BAR_COUNT,
  DYNAMITE_COUNT,
  FACADES,
  MARQUEE,
  MARQUEE_COUNT,
  MEEPLES,
  NO_MARQUEE,
  PIECES,
  ROLES,
  SKIP,
  UPGRADED,
  type Meeple,
} from './tables.js'
import type { MeeplesView } from './view.js'

const DIRECTIONS = { clockwise: CLOCKWISE, 'counter-clockwise': COUNTER_CLOCKWISE }

const crowdNamed = (names: readonly Meeple[]): Crowd => crowdOf(indicesOf(MEEPLES, names))

function levelOf({ owner, upgraded }: MeeplesView['buildings'][number]): number {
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
    seats: mapped(view.seats, ({ gold, stone, bars, marquees }) => ({ gold, stone, bars, marquees })),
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
    draws: mapped(view.draws, copyDraw),
    haul: multisetOf(PIECES, view.haul),
    badge: view.badge?.holder ?? NONE,
    lootBag: view.lootBag ?? NONE,
    poster: copyPurse(view.poster),
  }
}

/** By piece: how many are not with the players, on the Poster, in the Jail or in the street. */
export function piecesElsewhere(state: State): number[] {
  const out = (piece: 'gold' | 'stone'): number => sumOf([...state.seats, state.poster], (purse) => purse[piece])
  const { gold, stone } = inForce(state.options)
  const dynamite = state.jailDynamite + state.litDynamite + state.explodedDynamite
  return [gold - out('gold'), stone - out('stone'), DYNAMITE_COUNT - dynamite]
}

/** By meeple: how many are in the game by now. */
export function meeplesInGame(state: State): number[] {
  const counts = meeplesInBox(state.options)
  if (state.options.skip && !isInSetup(state)) counts[SKIP]++
  return counts
}

/** By meeple: how many of those are nowhere in town. */
export function meeplesElsewhere(state: State): number[] {
  const rest = meeplesInGame(state)
  const crowds = [...state.buildings, state.hand, state.saloon, state.jail].flatMap(membersOf)
  const outside = state.spaces.filter((meeple) => meeple !== NONE)
  for (const meeple of [...crowds, ...outside, ...state.graves, ...untally(state.undealt)]) rest[meeple]--
  return rest
}

export const barsElsewhere = ({ seats }: State): number => BAR_COUNT - sumOf(seats, ({ bars }) => bars)
export const marqueesLeft = ({ owners }: State, seat: number): number => MARQUEE_COUNT - count(owners, seat)

function excess(names: readonly string[], left: readonly number[]): string | null {
  const at = left.findIndex((number) => number < 0)
  return at === NONE ? null : `it has ${-left[at]} more ${names[at]} than the game has`
}

/** The bag and the bank take up what an edit adds or removes, and missing meeples are out of the game. */
export function balance(state: Draft): string | null {
  const missing = meeplesElsewhere(state)
  state.bag = piecesElsewhere(state)
  state.bank = barsElsewhere(state)
  state.removed = crowdOf(untally(missing))
  state.seats.forEach((seat, index) => (seat.marquees = marqueesLeft(state, index)))
  return excess(
    [
      ...PIECES,
      'bars',
      ...MEEPLES.map((name) => `${name} meeples`),
      ...state.seats.map((_, seat) => `marquees of seat ${seat}`),
    ],
    [...state.bag, state.bank, ...missing, ...state.seats.map(({ marquees }) => marquees)],
  )
}
