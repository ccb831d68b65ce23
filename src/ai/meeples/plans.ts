// Whole turns, for the search: those that are worth trying, and the one that a player is likely to choose.
import { lowestBit, NO_BITS, withoutBit } from '../../core/util/bits.js'
import type { Rng } from '../../core/contract.js'
import { id } from '../../meeples/actions.js'
import { isDoorway, SALOON, SOURCES } from '../../meeples/tables.js'
import type { MeeplesView } from '../../meeples/types.js'
import { best, TIE_BREAK } from '../bots/best.js'
import { urgency } from './heuristic.js'
import { novice } from './novice.js'
import { JOB_OF, jobOf, streetOf, type Street } from './street.js'
import { courseSoFar, courseWorth, nextSpaces, placing, takeWorth, taking, type Course, type Style } from './turn.js'
import type { Plan, Planner } from '../bots/knowledge.js'

const advice: Style = { streetOf, takeWorth, courseWorth }
/**
 * How often a rival's turn is played by the advice, and not as a novice would. One style alone makes a playout so
 * predictable that the search stakes its turn on it, and then does badly against any other.
 */
const ADVISED_RIVALS = 0.2
/** Such a rival may fancy a hand by up to this many pieces more than it is worth. */
const WHIM = 3
/** The ways to place one hand that are tried. The Saloon, which can start anywhere, has more, and so has a hand once it is taken. */
const WAYS = 4

interface Candidate {
  plan: Plan
  worth: number
}

const byWorth = (a: { worth: number }, b: { worth: number }): number => b.worth - a.worth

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

/** Places the rest of the hand as a player of this style would. */
function finished(style: Style, street: Street, start: Course, rng?: Rng): Course {
  for (let course = start; ;) {
    const steps = stepsOf(street, course)
    if (steps.length === 0) return course
    course = steps.length === 1 ? steps[0] : best(steps, (step) => style.courseWorth(street, step), rng)
  }
}

/** `first`, the placements of a course, and then all that waits in the order of the advice, building wherever it can. */
function planOf({ view, seat, taken }: Street, first: Plan, course: Course): Plan {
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

function predict(view: MeeplesView, isRival: boolean, rng: Rng): Plan | null {
  if (view.phase !== 'take') return null
  const style = isRival && rng() >= ADVISED_RIVALS ? novice : advice
  const street = style.streetOf(view, view.turn)
  const whim = isRival && style === advice ? WHIM : TIE_BREAK
  let source = 0
  let highest = -Infinity
  for (let at = 0; at < SOURCES.length; at++) {
    const worth = street.hands[at].length > 0 ? style.takeWorth(street, at) + whim * rng() : -Infinity
    if (worth > highest) source = at
    highest = Math.max(highest, worth)
  }
  return planOf(street, [id.take(source)], finished(style, street, taking(street, source), rng))
}

/** The most promising plans that go on from `start`, among all that differ in their next two placements. */
function waysOf(street: Street, first: Plan, start: Course, count: number): Candidate[] {
  const openings = stepsOf(street, start)
    .flatMap((step) => (nextSpaces(step) === NO_BITS || step.hand.length === 0 ? [step] : stepsOf(street, step)))
    .map((course) => ({ course, worth: courseWorth(street, course) }))
  const ways = new Map<string, Candidate>()
  for (const opening of openings.sort(byWorth)) {
    if (ways.size === count) break
    const course = finished(advice, street, opening.course)
    const plan = planOf(street, first, course)
    // The same meeples on the same spaces are one way, in whichever order they came.
    ways.set([...plan].sort().join(), { plan, worth: courseWorth(street, course) })
  }
  return [...ways.values()]
}

function candidates(view: MeeplesView): Plan[] | null {
  if (view.phase !== 'take' && view.phase !== 'place') return null
  const street = streetOf(view, view.turn)
  const waysWith = (source: number): Candidate[] =>
    waysOf(street, [id.take(source)], taking(street, source), source === SALOON ? 2 * WAYS : WAYS)
  const ways =
    view.phase === 'take' ? [...SOURCES.keys()].flatMap(waysWith) : waysOf(street, [], courseSoFar(street), 3 * WAYS)
  return ways.sort(byWorth).map(({ plan }) => plan)
}

export const planner: Planner<MeeplesView> = { candidates, predict }
