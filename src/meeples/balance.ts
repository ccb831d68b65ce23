// Values that follow from the rest of a state. The invariants check them, and `arrange` works them out again.
import { count, NONE, sumOf, untally } from '../core/util/lists.js'
import { crowdOf, membersOf } from './crowd.js'
import { inForce } from './house.js'
import { meeplesInBox } from './phases/setup.js'
import { isInSetup, type Draft, type State } from './state.js'
import { BAR_COUNT, DYNAMITE_COUNT, MARQUEE_COUNT, MEEPLES, PIECES, SKIP } from './tables.js'

/** For each kind of piece, how many belong in the bag: those not with a player, on the Poster, in Jail or exploded. */
export function piecesElsewhere(state: State): number[] {
  const out = (piece: 'gold' | 'stone'): number => sumOf([...state.seats, state.poster], (purse) => purse[piece])
  const { gold, stone } = inForce(state.options)
  const dynamite = state.jailDynamite + state.litDynamite + state.explodedDynamite
  return [gold - out('gold'), stone - out('stone'), DYNAMITE_COUNT - dynamite]
}

/** For each meeple, how many have entered the game so far. */
export function meeplesInGame(state: State): number[] {
  const counts = meeplesInBox(state.options)
  if (state.options.skip && !isInSetup(state)) counts[SKIP]++
  return counts
}

/** For each meeple, how many have entered the game but are nowhere in town. */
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

/** Adjusts the bag and the bank to fit an edit. Meeples that the edit took away are out of the game. */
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
