// Whole turns for the search: the ones that are worth comparing, and the one that a seat makes in a playout.
import type { Rng } from '../../core/contract.js'
import { lowestBit, NO_BITS, withoutBit } from '../../core/util/bits.js'
import { ACTIONS, id } from '../../meeples/actions.js'
import { isDoorway, SALOON, SOURCES } from '../../meeples/tables.js'
import type { MeeplesAction, MeeplesView } from '../../meeples/types.js'
import { best } from '../bots/best.js'
import type { Move } from '../bots/knowledge.js'
import { all } from '../bots/legal.js'
import { playMeeples, resolveOrder } from './heuristic.js'
import { JOB_OF, jobOf, streetOf, type Street } from './street.js'
import { turnSoFar, turnWorth, nextSpaces, placing, sourceOf, takeWorth, taking, type Turn } from './turn.js'

/**
 * In a playout, a rival overrates each hand by a random number of pieces, up to this. If rivals were fully predictable,
 * the search would stake its turn on one reply.
 */
const RIVAL_NOISE = 2
/** How many ways to place a hand are compared. The Saloon, which can start anywhere, and a hand that is taken have more. */
const WAYS = { building: 3, saloon: 6, taken: 10 }

const byWorth = (one: { worth: number }, other: { worth: number }): number => other.worth - one.worth

/** Each way to place one more meeple. */
function stepsOf(street: Street, turn: Turn): Turn[] {
  const { hand } = turn
  const steps: Turn[] = []
  for (let rest = nextSpaces(turn); rest !== NO_BITS; rest = withoutBit(rest, lowestBit(rest))) {
    for (let at = 0; at < hand.length; at++) {
      if (at === 0 || hand[at] !== hand[at - 1]) steps.push(placing(street, turn, hand[at], lowestBit(rest)))
    }
  }
  return steps
}

/** Places the rest of the hand as the heuristic bot would. */
function finished(street: Street, start: Turn, rng?: Rng): Turn {
  for (let turn = start; ;) {
    const steps = stepsOf(street, turn)
    if (steps.length === 0) return turn
    turn = steps.length === 1 ? steps[0] : best(steps, (step) => turnWorth(street, step), rng)
  }
}

/** The ids of `first`, of a turn's placements, and of resolving all that then waits, building wherever possible. */
function idsOf({ view, seat, taken }: Street, first: readonly number[], turn: Turn): number[] {
  const placements: number[] = []
  const early: number[] = []
  const late: number[] = []
  const draws = [id.showdown()]
  function resolve(job: number, space: number): void {
    if (!isDoorway(space)) return
    const order = resolveOrder(view, seat, job, space)
    if (order === 0) draws.push(id.resolve(space))
    else (order > 0 ? early : late).push(id.resolve(space), id.build())
  }
  for (let step = turn; step.before; step = step.before) {
    placements.push(id.place(step.meeple, step.cursor))
    resolve(JOB_OF[step.meeple], step.cursor)
  }
  for (let rest = taken; rest !== NO_BITS; rest = withoutBit(rest, lowestBit(rest))) {
    resolve(jobOf(view.spaces[lowestBit(rest)]), lowestBit(rest))
  }
  return first.concat(placements.reverse(), early, draws, late)
}

const moveOf = (ids: readonly number[]): Move<MeeplesAction> => ids.map((each) => ACTIONS.actions[each])

export function playoutMove(view: MeeplesView, rng: Rng, root: MeeplesView): Move<MeeplesAction> {
  if (view.phase !== 'take') return [playMeeples(view, rng)]
  const street = streetOf(view, view.turn)
  const noise = view.viewer === root.viewer ? 0 : RIVAL_NOISE
  const { from } = best(all(view, 'take'), (take) => takeWorth(street, sourceOf(take.from)) + noise * rng())
  const source = sourceOf(from)
  return moveOf(idsOf(street, [id.take(source)], finished(street, taking(street, source), rng)))
}

/** The most promising ways to go on from `start`, among all that differ in their next two placements. */
function waysOf(
  street: Street,
  first: readonly number[],
  start: Turn,
  count: number,
): { ids: number[]; worth: number }[] {
  const openings = stepsOf(street, start)
    .flatMap((step) => (nextSpaces(step) === NO_BITS || step.hand.length === 0 ? [step] : stepsOf(street, step)))
    .map((turn) => ({ turn, worth: turnWorth(street, turn) }))
  const ways = new Map<string, { ids: number[]; worth: number }>()
  for (const opening of openings.sort(byWorth)) {
    if (ways.size === count) break
    const turn = finished(street, opening.turn)
    const ids = idsOf(street, first, turn)
    // The same meeples on the same spaces are one way, in whichever order they came.
    ways.set(ids.toSorted().join(), { ids, worth: turnWorth(street, turn) })
  }
  return [...ways.values()]
}

export function candidates(view: MeeplesView): Move<MeeplesAction>[] {
  if (view.phase !== 'take' && view.phase !== 'place') return view.legalActions.map((action) => [action])
  const street = streetOf(view, view.turn)
  const waysWith = (source: number): { ids: number[]; worth: number }[] =>
    waysOf(street, [id.take(source)], taking(street, source), source === SALOON ? WAYS.saloon : WAYS.building)
  const ways =
    view.phase === 'take' ? [...SOURCES.keys()].flatMap(waysWith) : waysOf(street, [], turnSoFar(street), WAYS.taken)
  const crossing = view.legalActions.filter(({ type }) => type === 'cross').map((action) => [action])
  return [...ways.sort(byWorth).map(({ ids }) => moveOf(ids)), ...crossing]
}
