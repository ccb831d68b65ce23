// Whole turns for the search: the ones that are worth comparing, and the one that a seat makes in a playout.
import type { Rng } from '../../core/contract.js'
import { lowestBit, NO_BITS, withoutBit } from '../../core/util/bits.js'
import { ACTIONS, id } from '../../meeples/actions.js'
import { isDoorway, SALOON, SOURCES } from '../../meeples/tables.js'
import type { MeeplesAction, MeeplesView } from '../../meeples/types.js'
import { best } from '../bots/best.js'
import type { Move } from '../bots/knowledge.js'
import { playMeeples, urgency } from './heuristic.js'
import { JOB_OF, jobOf, streetOf, type Street } from './street.js'
import { courseSoFar, courseWorth, nextSpaces, placing, takeWorth, taking, type Course } from './turn.js'

/**
 * In a playout, a rival overrates each hand by a random number of pieces, up to this. If rivals were fully predictable,
 * the search would stake its turn on one reply.
 */
const RIVAL_NOISE = 2
/** How many ways to place a hand are compared. The Saloon, which can start anywhere, and a hand that is taken have more. */
const WAYS = { building: 3, saloon: 6, taken: 10 }

const byWorth = (one: { worth: number }, other: { worth: number }): number => other.worth - one.worth

/** Each way to place one more meeple. */
function stepsOf(street: Street, course: Course): Course[] {
  const { hand } = course
  const steps: Course[] = []
  for (let rest = nextSpaces(course); rest !== NO_BITS; rest = withoutBit(rest, lowestBit(rest))) {
    for (let at = 0; at < hand.length; at++) {
      if (at === 0 || hand[at] !== hand[at - 1]) steps.push(placing(street, course, hand[at], lowestBit(rest)))
    }
  }
  return steps
}

/** Places the rest of the hand as the heuristic bot would. */
function finished(street: Street, start: Course, rng?: Rng): Course {
  for (let course = start; ;) {
    const steps = stepsOf(street, course)
    if (steps.length === 0) return course
    course = steps.length === 1 ? steps[0] : best(steps, (step) => courseWorth(street, step), rng)
  }
}

/** The ids of `first`, of a course's placements, and of resolving all that then waits, building wherever possible. */
function idsOf({ view, seat, taken }: Street, first: readonly number[], course: Course): number[] {
  const placements: number[] = []
  const early: number[] = []
  const late: number[] = []
  const draws = [id.showdown()]
  function resolve(job: number, space: number): void {
    if (!isDoorway(space)) return
    const order = urgency(view, seat, job, space)
    if (order === 0) draws.push(id.resolve(space))
    else (order > 0 ? early : late).push(id.resolve(space), id.build())
  }
  for (let step = course; step.before; step = step.before) {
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
  const sources = [...SOURCES.keys()].filter((source) => street.hands[source].length > 0)
  if (sources.length === 0) return view.legalActions
  const source = best(sources, (each) => takeWorth(street, each) + noise * rng())
  return moveOf(idsOf(street, [id.take(source)], finished(street, taking(street, source), rng)))
}

/** The most promising ways to go on from `start`, among all that differ in their next two placements. */
function waysOf(
  street: Street,
  first: readonly number[],
  start: Course,
  count: number,
): { ids: number[]; worth: number }[] {
  const openings = stepsOf(street, start)
    .flatMap((step) => (nextSpaces(step) === NO_BITS || step.hand.length === 0 ? [step] : stepsOf(street, step)))
    .map((course) => ({ course, worth: courseWorth(street, course) }))
  const ways = new Map<string, { ids: number[]; worth: number }>()
  for (const opening of openings.sort(byWorth)) {
    if (ways.size === count) break
    const course = finished(street, opening.course)
    const ids = idsOf(street, first, course)
    // The same meeples on the same spaces are one way, in whichever order they came.
    ways.set(ids.toSorted().join(), { ids, worth: courseWorth(street, course) })
  }
  return [...ways.values()]
}

export function candidates(view: MeeplesView): Move<MeeplesAction>[] {
  if (view.phase !== 'take' && view.phase !== 'place') return view.legalActions.map((action) => [action])
  const street = streetOf(view, view.turn)
  const waysWith = (source: number): { ids: number[]; worth: number }[] =>
    waysOf(street, [id.take(source)], taking(street, source), source === SALOON ? WAYS.saloon : WAYS.building)
  const ways =
    view.phase === 'take' ? [...SOURCES.keys()].flatMap(waysWith) : waysOf(street, [], courseSoFar(street), WAYS.taken)
  const crossing = view.legalActions.filter(({ type }) => type === 'cross').map((action) => [action])
  return [...ways.sort(byWorth).map(({ ids }) => moveOf(ids)), ...crossing]
}
