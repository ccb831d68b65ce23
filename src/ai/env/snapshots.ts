// Reads what `setState` is given.
import { checkInteger, invalidArgument } from '../../core/arguments.js'
import type { BaseOptions, BaseState } from '../../core/contract.js'
import { RulesError } from '../../core/errors.js'
import { canonicalJson, isRecord } from '../../core/util/json.js'
import { range } from '../../core/util/lists.js'
import { amount, anyList, anyString, firstProblem, having, nullable, seat } from '../../core/util/schema.js'
import { show } from '../../core/util/text.js'
import type { Episode } from './episodes.js'

/** One game of an environment, as `getState` saves it. It holds every secret. Only `setState` should read the rest. */
export interface EnvSnapshot {
  /** The index that the game had. */
  readonly index: number
}

/** What a snapshot really holds. */
export interface Snapshot extends EnvSnapshot {
  readonly current: Episode
  /** The game that the last step ended at this index. */
  readonly ended: Episode | null
}

export function isSnapshot(entry: unknown): entry is Snapshot {
  return isRecord(entry) && !('game' in entry) && 'current' in entry
}

const EPISODE = having<object>({
  series: having({ seed: anyString, place: amount, played: amount }),
  seed: anyString,
  generators: having({}),
  log: nullable(having({ movers: anyList, ids: anyList })),
  mover: seat,
})
const SNAPSHOT = having<object>({ current: EPISODE, ended: nullable(EPISODE) })

/** Checks all of a snapshot but its states, which the game checks as it copies them. */
export function checkSnapshot(entry: Snapshot, players: number, index: number): void {
  const problem = firstProblem(SNAPSHOT, entry, 'the snapshot', players)
  if (problem !== null) throw new RulesError('invalid-state', `the snapshot for game ${index} is damaged: ${problem}`)
}

/** Checks a list of indices of games. If none is given, returns them all. */
export function checkIndices(given: unknown, count: number): number[] {
  if (given === undefined) return range(0, count - 1)
  if (!Array.isArray(given) && !(given instanceof Int32Array)) throw invalidArgument('the indices', 'a list', given)
  return Array.from(given, (index) => checkInteger('an index', index, 0, count - 1))
}

/** Returns the index that each saved entry goes to. By default a snapshot goes back to where it came from. */
export function destinationsOf(saved: unknown, given: unknown, count: number): number[] {
  if (!Array.isArray(saved)) throw invalidArgument('what is restored', 'a list of snapshots or of states', saved)
  const goesBack = given === undefined && saved.every(isSnapshot)
  const indices = checkIndices(goesBack ? saved.map(({ index }) => index) : given, count)
  if (saved.length !== indices.length) {
    const allowed = `a list of ${indices.length}, one for each ${given === undefined ? 'game' : 'index'}`
    throw invalidArgument('what is restored', allowed, saved)
  }
  if (new Set(indices).size === indices.length) return indices
  throw new RulesError('invalid-argument', 'two entries would go to the same game: give a different index for each')
}

/** A sample's chance may differ from the environment's, but no other option may. */
export function checkSameRules({ options }: BaseState, own: BaseOptions, index: number): void {
  const [given, wanted]: Record<string, unknown>[] = [options, own]
  for (const name of Object.keys({ ...given, ...wanted })) {
    if (name === 'chance' || canonicalJson(given[name]) === canonicalJson(wanted[name])) continue
    throw new RulesError('invalid-state', `the state for game ${index} has another ${show(name)} than the environment`)
  }
}
