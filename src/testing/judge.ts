// Replays a game and makes the checks. To make all of them everywhere would take minutes, so each is made at the kinds
// of moment where it has been made least, and a rare phase gets as much attention as a common one.
import type { Rng } from '../core/contract.js'
import { canonicalJson } from '../core/util/json.js'
import { range } from '../core/util/lists.js'
import { createRng, pickFrom } from '../core/chance/rng.js'
import { explain, printable } from '../core/util/text.js'
import type { Verdict } from './hunt.js'
import { demand, type Case, type Moment } from './law.js'
import { ACCEPTED, APPLY_REPEATS, CHECKS, LISTED, NOTHING_CHANGES, type Check, type OfTurn } from './laws/index.js'
import { playOn } from './laws/result.js'
import type { Play } from './play.js'
import { stopsOf } from './stops.js'
import { situationOf, typeOf } from './subject.js'
import { attempt, groupBy, isSame, shown } from './values.js'

/** The checks to make after each number of moves. */
type Plan = (at: number, legal: readonly unknown[]) => readonly Check[]

interface Failure {
  readonly check: Check
  /** How many moves came before the state, or the turn, that was checked. */
  readonly at: number
  readonly cause: unknown
  /** What was legal there, or the type of action that was taken. */
  readonly likeness: unknown
}

/** A check that is made this often is quick, and is made at more places while a game shrinks. */
const QUICK = 5
const MOST_QUICK_RETRIES = 30
const MOST_SLOW_RETRIES = 2
const LONGEST_PROBLEM = 1000

const isOfTurn = (check: Check): check is Check & OfTurn => ['type', 'turn', 'action'].includes(check.at)

const likenessOf = (check: Check, legal: readonly unknown[], action: unknown): unknown =>
  isOfTurn(check) ? typeOf(action) : situationOf(legal)

const problemOf = (cause: unknown): string =>
  cause instanceof Error ? printable(cause.message.slice(0, LONGEST_PROBLEM)) : explain(cause)

function onlyOnce(): (name: string) => boolean {
  const done = new Set<string>()
  return (name) => done.size < done.add(name).size
}

/** The kind of each moment of a game, in each of the ways that checks tell moments apart. `null` is none. */
function kindsOf({ game }: Case, play: Play): Record<Check['at'], (string | null)[]> {
  const { moves } = play
  const stops = stopsOf(game, play)
  const phase = stops.map((stop) => `${String(stop.phase)}${stop.hasOtherMovers ? '+' : ''}`)
  const moments = range(0, moves.length)
  return {
    setup: ['setup'],
    stop: moments.map((at) => (at === moves.length ? 'stop' : null)),
    phase,
    state: stops.map(({ situation }, at) => `${phase[at]} ${situation}`),
    type: moves.map(({ action }) => String(typeOf(action))),
    turn: moves.map(({ action }, at) => `${String(typeOf(action))} ${String(phase.at(at + 1))}`),
    action: moves.map(({ action }) => shown(action)),
  }
}

function momentOf(subject: Case, play: Play, state: object, legal: readonly unknown[]): Omit<Moment, 'met' | 'rng'> {
  let end: object | null | undefined
  const playToEnd = (): object | null =>
    playOn(subject.game, state, subject.maxActions - play.moves.length, createRng('end'))
  return { ...subject, play, state, legal, end: () => (end === undefined ? (end = playToEnd()) : end) }
}

/** Makes the checks of a plan, and gives the first that fails. `luck` seeds whatever they choose. */
function trial(subject: Case, play: Play, plan: Plan, luck: string): Failure | null {
  const { game, allActions } = subject
  const { moves } = play
  const met = new Map<string, unknown>()
  let [check, at, legal]: [Check, number, readonly unknown[]] = [LISTED, 0, []]
  try {
    for (let state = game.initialState(play.seed, play.options); ; at++) {
      const action = moves.at(at)?.action
      check = LISTED
      legal = [...game.legalActions(state)]
      check = APPLY_REPEATS
      if (at < moves.length && !legal.includes(action) && !legal.some((other) => isSame(other, action)))
        throw new Error(`${shown(action)} was legal here, and now is not`)

      const checks = plan(at, legal)
      if (checks.length > 0) {
        const saved = attempt(() => JSON.stringify(state))
        const moment = momentOf(subject, { ...play, moves: moves.slice(0, at) }, state, legal)
        for (check of checks) {
          // The same choices are made at a like moment of a shorter game.
          const given = { ...moment, met: () => met.values(), rng: createRng(`${luck} ${legal.length}`) }
          if (isOfTurn(check)) check.holds({ ...given, action, next: game.apply(state, action) })
          else check.holds(given)
        }
        check = NOTHING_CHANGES
        demand(attempt(() => JSON.stringify(state)) === saved, 'a function changed the state that it was given')
      }
      if (at === moves.length) return null
      if (allActions.length === 0) for (const each of legal) met.set(canonicalJson(each), each)
      check = ACCEPTED
      state = game.apply(state, action)
    }
  } catch (cause) {
    return { check, at, cause, likeness: likenessOf(check, legal, moves.at(at)?.action) }
  }
}

/** One fault breaks many laws. The first in their order that fails about here is the one to blame. */
function rootOf(subject: Case, play: Play, failure: Failure, luck: string): Failure {
  const shortened = { ...play, moves: play.moves.slice(0, failure.at + 1) }
  const isNear = (check: Check, at: number): boolean =>
    Math.abs(at - failure.at) <= 1 &&
    (check.at !== 'setup' || at === 0) &&
    (!isOfTurn(check) || at < shortened.moves.length)
  for (const check of CHECKS.slice(0, CHECKS.indexOf(failure.check) + 1)) {
    if (check.at === 'stop') break
    const root = trial({ ...subject, isFirst: onlyOnce() }, shortened, (at) => (isNear(check, at) ? [check] : []), luck)
    if (root?.check === check) return root
  }
  return failure
}

/** Makes one check at the first moments like the one where it failed, and at the last. In a small game it is made at all. */
function planToRetry({ stock }: Case, { check, likeness }: Failure, { moves }: Play): Plan {
  const isQuick = check.times >= QUICK
  const last = moves.length - Number(isOfTurn(check))
  let left = isQuick ? MOST_QUICK_RETRIES : MOST_SLOW_RETRIES
  return (at, legal) => {
    if (check.at === 'setup' || check.at === 'stop') return at === (check.at === 'stop' ? last : 0) ? [check] : []
    if (at >= last) return at === last ? [check] : []
    const isAlike = likenessOf(check, legal, moves[at].action) === likeness && left-- > 0
    return isAlike || (isQuick && !stock && moves.length <= MOST_QUICK_RETRIES) ? [check] : []
  }
}

function verdictOf(subject: Case, play: Play, failure: Failure, luck: string): Verdict {
  const { check, at, cause } = failure
  return {
    law: check.law,
    problem: problemOf(cause),
    cause,
    play: { ...play, moves: play.moves.slice(0, at + Number(isOfTurn(check))) },
    retry(game, other) {
      const again = trial({ ...subject, game, isFirst: onlyOnce() }, other, planToRetry(subject, failure, other), luck)
      return again?.check === check ? verdictOf(subject, other, again, luck) : null
    },
  }
}

/** Judges one game after another, and remembers where each check has been made. */
export function createJudge(tested: Omit<Case, 'isFirst'>): (play: Play) => Verdict | null {
  const subject = { ...tested, isFirst: onlyOnce() }
  const made = new Map(CHECKS.map((check) => [check, new Map<string | null, number>()]))

  /** The first moment of each kind that is new, and then any of the kinds with the fewest checks. */
  function placesFor(check: Check, byKind: Map<string | null, number[]>, times: number, rng: Rng): number[] {
    const counts = made.get(check) ?? new Map<string | null, number>()
    const countOf = (kind: string | null): number => counts.get(kind) ?? 0
    const open = [...byKind].filter(([kind]) => kind !== null).map(([kind, left]) => ({ kind, left: [...left] }))
    const places: number[] = []
    while (open.length > 0) {
      const least = open.reduce((one, other) => (countOf(other.kind) < countOf(one.kind) ? other : one))
      const isNew = countOf(least.kind) === 0
      if (!isNew && places.length >= times) break
      places.push(...least.left.splice(isNew ? 0 : pickFrom([...least.left.keys()], rng()), 1))
      counts.set(least.kind, countOf(least.kind) + 1)
      if (least.left.length === 0) open.splice(open.indexOf(least), 1)
    }
    return places
  }

  return (play) => {
    const rng = createRng(`plan:${play.seed}`)
    const ways = Object.entries(kindsOf(subject, play))
    const byKind = new Map(ways.map(([way, kinds]) => [way, groupBy([...kinds.keys()], (at) => kinds[at])]))
    const plan = range(0, play.moves.length).map((): Check[] => [])
    // Checks that are made equally seldom come together, and so share the play to the end.
    const rounding = rng()
    for (const check of CHECKS) {
      const places = placesFor(
        check,
        byKind.get(check.at) ?? new Map<null, number[]>(),
        Math.floor(check.times + rounding),
        rng,
      )
      for (const at of places) plan[at].push(check)
    }
    const failure = trial(subject, play, (at) => plan[at], play.seed)
    return failure && verdictOf(subject, play, rootOf(subject, play, failure, play.seed), play.seed)
  }
}
