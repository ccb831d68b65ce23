// Uniform play spends its time on the widest choices, such as amounts of gold, and seldom meets a rare rule. So each
// generated game has a temperament of its own, and stops at any kind of moment as often as at any other.
import type { Rng } from '../core/contract.js'
import { sumOf } from '../core/lists.js'
import { pickFrom } from '../core/rng.js'
import { byType, typeOf, type Subject } from './subject.js'

/** One type of action may be up to this many times as likely as another. */
const STRONGEST_TASTE = 64
/** By taste: how often a game takes the first action of a type, and the last, such as all its gold, and not any. */
const EXTREMES = [
  { first: 0, last: 0 },
  { first: 0.15, last: 0.15 },
  { first: 0.7, last: 0 },
  { first: 0, last: 0.7 },
  { first: 0, last: 1 },
]
/** How often a game is played to its end and stops there. */
const WHOLE_GAMES = 0.15
const USUAL_LENGTH = 3000

/** A chooser that likes some types of action far more than others. */
export function temperament(rng: Rng): <Action>(legal: readonly Action[]) => Action {
  const tastes = new Map<unknown, { weight: number; first: number; last: number }>()
  function tasteFor(type: unknown): { weight: number; first: number; last: number } {
    const taste = tastes.get(type) ?? { weight: STRONGEST_TASTE ** rng(), ...pickFrom(EXTREMES, rng()) }
    tastes.set(type, taste)
    return taste
  }
  return (legal) => {
    if (legal.length === 1) return legal[0]
    const groups = [...byType(legal)]
    let rest = rng() * sumOf(groups, ([type]) => tasteFor(type).weight)
    const [type, actions] = groups.find(([each]) => (rest -= tasteFor(each).weight) < 0) ?? groups[0]
    const { first, last } = tasteFor(type)
    const whim = rng()
    if (whim >= first + last) return pickFrom(actions, rng())
    return actions[whim < first ? 0 : actions.length - 1]
  }
}

/** Legal actions from the start of a game, at most `limit` of them. If the game throws, they end with the one to blame. */
export function steer(game: Subject, start: () => object, rng: Rng, limit: number): unknown[] {
  const choose = temperament(rng)
  const isWhole = rng() < WHOLE_GAMES
  const length = isWhole ? limit : Math.min(limit, USUAL_LENGTH)
  const actions: unknown[] = []
  const moments = new Map<unknown, number[]>([['the start', [0]]])
  try {
    for (let state = start(); actions.length < length;) {
      const legal = game.legalActions(state)
      if (legal.length === 0) break
      // The first legal type tells the phase, roughly; a phase that offers many types is not the likelier for that.
      const kind = typeOf(legal[0])
      if (!moments.get(kind)?.push(actions.length)) moments.set(kind, [actions.length])
      actions.push(choose(legal))
      state = game.apply(state, actions[actions.length - 1])
    }
  } catch {
    return actions
  }
  return isWhole ? actions : actions.slice(0, pickFrom(pickFrom([...moments.values()], rng()), rng()))
}
