// What `checkLaws` and `checkSecrets` share: generate games, judge each, shrink the first that fails, and report it.
import * as fc from 'fast-check'
import { checkInteger, checkKeys } from '../core/arguments.js'
import { range } from '../core/util/lists.js'
import { defaultSeed, pace } from './fast-check.js'
import { follow } from './follow.js'
import { throws, type LawName } from './law.js'
import { intercepted } from './lineage.js'
import { actionsOf, written, type Move, type Play } from './play.js'
import { createScout } from './scout.js'
import { NO_PROGRESS, shorterPlays } from './shrink.js'
import type { Course } from './steer.js'
import { stopsOf } from './stops.js'
import type { Member, Subject } from './subject.js'
import { shown } from './values.js'

/** Some of fast-check's own parameters, such as `seed` and `numRuns`, and the options to play with. */
export interface CheckParameters<Options> extends Pick<fc.Parameters, 'seed' | 'numRuns' | 'verbose' | 'endOnFailure'> {
  /** Fixed options, or an arbitrary of them. The default is `arbitraryOptions(game)`, if the game has `optionSpecs`. */
  options?: Options | fc.Arbitrary<Options> | undefined
  /** After this many milliseconds, no further game is begun. */
  interruptAfterTimeLimit?: number | undefined
}

/** What `checkLaws` and `checkSecrets` throw. The actions, from `initialState(seed, options)`, lead to where the law breaks. */
export interface BrokenLaw extends Error {
  law: LawName
  seed: string
  options: unknown
  actions: unknown[]
  /** Where twin games show a leak: who can tell them apart. */
  viewer?: number | 'spectator'
  /** The field in which that viewer's messages differ, such as `view.seats[1].gold`. Empty if they differ as a whole. */
  path?: string
  /** The other game, which has the same options. */
  twin?: { seed: string; actions: unknown[] }
}

/** A broken law, and the game that leads to where it breaks. */
export interface Verdict {
  readonly law: LawName
  readonly problem: string
  readonly play: Play
  readonly cause?: unknown
  /** Looks for the same fault in another game, and for nothing else. */
  readonly retry: (game: Subject, play: Play) => Verdict | null
  /** The error's further fields and lines. */
  readonly details?: { readonly fields: object; readonly lines: readonly string[] }
}

/** One way to find faults: which games to play, and how to judge them. */
export interface Search {
  readonly game: Subject
  readonly course: Course
  readonly runs: number
  /** Every second game that is judged is the most unusual of this many. */
  readonly scouted?: number
  readonly judge: (play: Play) => Verdict | null
}

const PARAMETERS = ['options', 'seed', 'numRuns', 'verbose', 'endOnFailure', 'interruptAfterTimeLimit']
/** Shrinking stops after this many calls of the game's functions. */
const CALLS_TO_SHRINK = 400_000
/** A call counts as this many, but for those below. */
const USUAL_COST = 16
const COSTS: Partial<Record<Member, number>> = {
  ...{ apply: 1, applyIdInPlace: 1, whyIllegal: 1, chanceOutcomes: 1, legalActions: 0.5, legalActionIds: 0.5 },
  ...{ currentPlayer: 0.1, movers: 0.1, isTerminal: 0.1, actionId: 0.1 },
  ...{ violations: 25, parseState: 30, preview: 40, arrange: 100, playoutInPlace: 100 },
}
const SCOUTED = 14
const OTHER_SEEDS = 24

export function checkParameters(parameters: CheckParameters<unknown>, ...more: string[]): void {
  checkKeys('the parameters', parameters, [...PARAMETERS, ...more])
  const { seed, numRuns, interruptAfterTimeLimit: limit } = parameters
  if (seed !== undefined) checkInteger('seed', seed, Number.MIN_SAFE_INTEGER)
  if (numRuns !== undefined) checkInteger('numRuns', numRuns, 1)
  if (limit !== undefined && !(typeof limit === 'number' && limit >= 0))
    checkInteger('interruptAfterTimeLimit', limit, 0)
}

/** Ever smaller verdicts: shorter games, simpler options and other seeds, by turns. It yields after each try. */
function* shrink(
  whole: Subject,
  first: Verdict,
  options: fc.Arbitrary<object | undefined>,
  drawn: fc.Value<object | undefined>,
): Generator<Verdict> {
  let calls = 0
  const game = intercepted(whole, (call, name) => ((calls += COSTS[name] ?? USUAL_COST), call()))
  let best = first
  let simplest = drawn

  /** Takes the first of these games that has the fault too, and gives what came with it. */
  function* firstFaulty<Note>(tries: Iterable<[Play, Note]>, slack = 0): Generator<Verdict, Note | undefined> {
    for (const [play, note] of tries) {
      if (calls > CALLS_TO_SHRINK) break
      const verdict = best.retry(game, play)
      const isBetter = verdict && verdict.play.moves.length < best.play.moves.length + slack
      if (isBetter) best = verdict
      yield best
      if (isBetter) return note
    }
    return undefined
  }

  /** The same moves in another game. It may have fewer chance steps, or need more moves between them. */
  function* elsewhere<Note>(changes: Partial<Play>, note: Note): Generator<[Play, Note]> {
    const { play } = best
    const stops = stopsOf(game, play)
    const decisions = play.moves.filter((_, at) => stops.at(at)?.mover !== 'chance')
    for (const moves of decisions.length < play.moves.length ? [decisions, play.moves] : [decisions])
      yield [follow(game, { ...play, ...changes, moves }, play.moves.length), note]
  }

  function* simplerOptions(): Generator<[Play, fc.Value<object | undefined>]> {
    for (const simpler of options.shrink(simplest.value, simplest.context))
      yield* elsewhere({ options: simpler.value }, simpler)
  }

  function* otherSeeds(): Generator<[Play, true]> {
    for (const seed of range(1, OTHER_SEEDS)) yield* elsewhere({ seed: String(seed) }, true)
  }

  for (let before; before !== best;) {
    before = best
    for (let progress = NO_PROGRESS, share = (calls + 3 * CALLS_TO_SHRINK) / 4; calls < share;) {
      const further = yield* firstFaulty(shorterPlays(game, best.play, progress))
      if (!further) break
      progress = further
    }
    for (let simpler; (simpler = yield* firstFaulty(simplerOptions(), 1));) simplest = simpler
    yield* firstFaulty(otherSeeds())
  }
}

/** Moves for a message, in the notation if that can be trusted. */
export function showMoves(game: Subject, moves: readonly Move[], law: LawName): string {
  const write = (): unknown[] => moves.map((move) => written(game, move))
  return shown(law === 'notation' || throws(write) ? moves.map(({ action }) => action) : write())
}

function errorOf(game: Subject, { law, problem, play, cause, details }: Verdict, howToRepeat: string): BrokenLaw {
  const { seed, options, moves } = play
  const fields = { law, seed, options, actions: actionsOf(game, moves), ...details?.fields }
  const message = [
    `the law "${law}" is broken: ${problem}`,
    `seed: ${shown(seed)}`,
    `options: ${shown(fields.options ?? {})}`,
    `actions: ${showMoves(game, moves, law)}`,
    ...(details?.lines ?? []),
    howToRepeat,
  ].join('\n')
  return Object.assign(new Error(message, { cause }), fields)
}

/** Throws a `BrokenLaw` for the first fault that any of the searches finds. `caller` is the function that was called. */
export function hunt(
  caller: string,
  searches: readonly Search[],
  options: fc.Arbitrary<object | undefined>,
  parameters: CheckParameters<unknown>,
): void {
  const { seed = defaultSeed(), endOnFailure = fc.readConfigureGlobal().endOnFailure } = parameters
  const found: { games: number; verdict?: Verdict } = { games: 0 }

  function* work(random: fc.Random): Generator<undefined> {
    for (const { game, course, runs, scouted = SCOUTED, judge } of searches) {
      const scout = createScout(game, course, options)
      for (let run = 0; run < runs; run++) {
        const { play, drawn } = scout(random, run % 2 === 0 ? 1 : scouted)
        const verdict = judge(play)
        found.games++
        if (verdict) {
          found.verdict = verdict
          if (!endOnFailure) for (found.verdict of shrink(game, verdict, options, drawn)) yield
          return
        }
        yield
      }
    }
  }

  pace(work, { seed, interruptAfterTimeLimit: parameters.interruptAfterTimeLimit })
  if (found.verdict)
    throw errorOf(searches[0].game, found.verdict, `To find it again, give ${caller} { seed: ${seed} }.`)
  if (found.games === 0) throw new Error(`${caller} was interrupted before it had checked a game`)
}
