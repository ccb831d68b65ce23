// The wrong actions to try on a game: real ones that are illegal now, and malformed values.
import { omit } from 'es-toolkit'
import type { Rng } from '../../core/contract.js'
import { canonicalJson, isRecord } from '../../core/util/json.js'
import { typeOf, type GameWith } from '../testable-game.js'
import { attempt } from './assertions.js'
import { pickSome } from './random.js'

const JUNK = [0, 'pass', [], {}, { type: 'no-such-action' }, { type: 'constructor' }]
/** A game does not say how many ids chance has, so they are read until `actionFromId` throws, or up to this many. */
const MOST_CHANCE_IDS = 5000

/** Values that are no action: junk, and the errors that a client could make in writing `action`. */
export function malformedActions(action: unknown): unknown[] {
  if (!isRecord(action)) return JUNK
  const wrongFields = Object.entries(action).flatMap(([name, value]) => {
    const wrong = typeof value === 'number' ? [String(value), value + 0.5] : [`${String(value)}?`]
    return [omit(action, [name]), ...[...wrong, null].map((each) => ({ ...action, [name]: each }))]
  })
  return [{ ...action, extra: true }, [action], Object.values(action).join(' '), ...wrongFields, ...JUNK]
}

/** An action, and the actions in which one of its numbers is one less or one more. */
function withNeighbours(action: unknown): unknown[] {
  if (typeof action === 'number') return [action - 1, action, action + 1]
  if (!isRecord(action)) return [action]
  const numbers = Object.keys(action).filter((name) => typeof action[name] === 'number')
  return [action, ...numbers.flatMap((name) => withNeighbours(action[name]).map((n) => ({ ...action, [name]: n })))]
}

/** All the actions of a game that has ids. For any other game, the actions seen so far and their neighbours. */
export class KnownActions {
  /** Every action in id order, if the game has ids. */
  readonly byId: unknown[] = []
  private readonly byKey = new Map<string, unknown>()

  constructor(game: GameWith) {
    for (let id = 0; id < (game.actionCount ?? 0) + MOST_CHANCE_IDS; id++) {
      const action = attempt(() => game.actionFromId?.(id))
      if (action === undefined) break
      this.byId.push(action)
      this.byKey.set(canonicalJson(action), action)
    }
  }

  add(lists: readonly (readonly unknown[])[]): void {
    const seen = this.byId.length > 0 ? [] : [...new Set(lists.flat())]
    for (const action of seen.flatMap(withNeighbours)) this.byKey.set(canonicalJson(action), action)
  }

  /** Up to `count` illegal actions of each of three sorts: next to a legal one, of a legal type, and any other. */
  illegal(legal: readonly unknown[], count: number, rng: Rng): unknown[] {
    const [legalKeys, legalTypes] = [new Set(legal.map(canonicalJson)), new Set(legal.map(typeOf))]
    const isLegal = [...this.byKey.keys()].map((key) => legalKeys.has(key))
    const sorts: unknown[][] = [[], [], []]
    for (const [at, action] of [...this.byKey.values()].entries()) {
      const sort = isLegal[at - 1] || isLegal[at + 1] ? 0 : legalTypes.has(typeOf(action)) ? 1 : 2
      if (!isLegal[at]) sorts[sort].push(action)
    }
    return sorts.flatMap((actions) => pickSome(actions, count, rng))
  }
}
