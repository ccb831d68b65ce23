// Makes the checks on one playthrough after another. Making every check at every state would take minutes, so each check
// is made at the kinds of state where it has been made least. A rare phase thus gets as much attention as a common one.
import { groupBy, minBy, uniq } from 'es-toolkit'
import { createRng, pickBelow } from '../../core/chance/rng.js'
import type { Rng } from '../../core/contract.js'
import { range } from '../../core/util/lists.js'
import { advance, startOf, truncate, type Playthrough } from '../playthroughs/playthrough.js'
import { moverOf, typeOf, type GameWith } from '../testable-game.js'
import { KnownActions } from '../util/actions.js'
import { attempt, Problem } from '../util/assertions.js'
import { fieldOf, isSameJson } from '../util/json.js'
import { type Check, type Context, type Place, type Position } from './check.js'

/** A check that threw. */
export interface Failure {
  readonly check: Check
  readonly error: unknown
  /** The playthrough up to where the law breaks. */
  readonly playthrough: Playthrough
  /** The kind of state where the check was made, the action taken there, and the seed of its random choices. */
  readonly kind: string
  readonly action: unknown
  readonly seed: string
}

type Replay = Pick<Context, 'playthrough' | 'positions' | 'seats'>

/** While a failure shrinks, its check is repeated at this many early and late states like the one where it failed. */
const REPEATS = 2

/** Replays a playthrough as far as the game allows. If the game throws, a check will meet the same error. */
function replay(game: GameWith, playthrough: Playthrough, withSnapshots: boolean): Replay {
  const positions: Position[] = []
  function record(state: object): object {
    const snapshot = withSnapshots ? attempt(() => JSON.stringify(state)) : undefined
    const legal = attempt(() => [...game.legalActions(state)]) ?? []
    const hasOtherMovers = attempt(() => game.movers?.(state).at(1)) !== undefined
    positions.push({ state, snapshot, legal, hasOtherMovers, mover: attempt(() => moverOf(game, state)) ?? null })
    return state
  }
  const start = record(attempt(() => startOf(game, playthrough)) ?? {})
  attempt(() => playthrough.entries.reduce((state, entry) => record(advance(game, state, entry)), start))
  const players = fieldOf(fieldOf(attempt(() => game.view?.(start, 'spectator')) ?? start, 'options'), 'players')
  return { playthrough, positions, seats: typeof players === 'number' ? range(0, players - 1) : [] }
}

/**
 * The kind of the state after `at` actions, or `undefined` if checks for this place are not made there. A state's kind is
 * the types that are legal in it, and whether it has several movers.
 * An action's kind is its type and the phase that it leads to.
 */
function kindOf(place: Place, { playthrough, positions }: Replay, at: number): string | undefined {
  const last = positions.length - 1
  if (place === 'first' || place === 'last') return at === (place === 'first' ? 0 : last) ? place : undefined
  if (at < 0 || at > last - Number(place === 'action')) return undefined
  if (place === 'state') return [positions[at].hasOtherMovers, ...uniq(positions[at].legal.map(typeOf))].join(' ')
  return `${typeOf(playthrough.entries[at].action)} ${typeOf(positions[at + 1].legal[0])}`
}

function statesByKind(place: Place, replayed: Replay): Record<string, number[]> {
  const kinds = replayed.positions.map((_, at) => kindOf(place, replayed, at))
  const states = [...kinds.keys()].filter((at) => kinds[at] !== undefined)
  return groupBy(states, (at) => kinds[at] ?? '')
}

export class Checker {
  private readonly known: KnownActions
  /** For each check, how often it has been made at each kind of state. */
  private readonly counts = new Map<string, number>()
  private games = 0

  constructor(
    private readonly game: GameWith,
    private readonly checks: readonly Check[],
  ) {
    this.known = new KnownActions(game)
  }

  /** Makes the checks in their order, and returns the first failure. */
  find(playthrough: Playthrough): Failure | undefined {
    const replayed = replay(this.game, playthrough, true)
    this.known.add(replayed.positions.map(({ legal }) => legal))
    const [rng, games] = [createRng(`checks ${playthrough.seed}`), this.games++]
    const byPlace: Partial<Record<Place, Record<string, number[]>>> = {}
    for (const [index, check] of this.checks.entries()) {
      const times = Math.ceil(check.times * (games + 1)) - Math.ceil(check.times * games)
      const kinds = (byPlace[check.place] ??= statesByKind(check.place, replayed))
      for (const at of this.leastChecked(index, kinds, times, rng)) {
        const seed = `${playthrough.seed} ${at}`
        const failure = this.run([check], replayed, [at], seed)
        if (!failure) continue
        // One fault can break several laws. The first quick check that fails near here is the closest to the cause.
        const earlier = this.checks.slice(0, index).filter((each) => each.times > 1)
        return this.run(earlier, replayed, [at - 1, at, at + 1], seed) ?? failure
      }
    }
    return undefined
  }

  /** Looks for the same failure in another playthrough, so that shrinking does not drift to a different fault. */
  findAgain({ check, kind, action, seed }: Failure, playthrough: Playthrough): Failure | undefined {
    const replayed = replay(this.game, playthrough, check.law === 'immutability')
    const { [kind]: alike = [] } = statesByKind(check.place, replayed)
    const same = alike.filter((at) => isSameJson(playthrough.entries.at(at)?.action, action))
    const last = replayed.positions.length - (check.place === 'action' ? 2 : 1)
    const states = [...alike.slice(0, REPEATS), ...same.slice(-REPEATS), ...alike.slice(-1), last]
    return this.run([check], replayed, uniq(states), seed)
  }

  /** Picks the first state of each kind that a check has not met, and then random states of the kinds it has met least. */
  private leastChecked(check: number, kinds: Record<string, number[]>, times: number, rng: Rng): number[] {
    const groups = Object.entries(kinds).map(([kind, states]) => ({ key: `${check} ${kind}`, states: [...states] }))
    const countOf = (key: string): number => this.counts.get(key) ?? 0
    const picked = range(1, times).flatMap(() => {
      const group = minBy(groups, ({ key, states }) => (states.length > 0 ? countOf(key) : Infinity))
      if (!group?.states.length) return []
      this.counts.set(group.key, countOf(group.key) + 1)
      return group.states.splice(countOf(group.key) === 1 ? 0 : pickBelow(group.states.length, rng()), 1)
    })
    return picked.sort((a, b) => a - b)
  }

  /** Makes each check at those of the states where it applies, until one fails. */
  private run(checks: readonly Check[], replayed: Replay, states: number[], seed: string): Failure | undefined {
    const { game, known } = this
    const { playthrough, positions } = replayed
    for (const [check, at] of checks.flatMap((each) => states.map((state) => [each, state] as const))) {
      const kind = kindOf(check.place, replayed, at)
      if (kind === undefined) continue
      const [action, next] = [playthrough.entries.at(at)?.action, (positions.at(at + 1) ?? positions[at]).state]
      try {
        check.run({ ...replayed, ...positions[at], game, known, at, action, next, rng: createRng(seed) })
      } catch (error) {
        const length = (error instanceof Problem ? error.length : undefined) ?? at + Number(check.place === 'action')
        return { check, error, kind, action, seed, playthrough: truncate(playthrough, length) }
      }
    }
    return undefined
  }
}
