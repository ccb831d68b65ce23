// Uniformly random play spends its time on the widest choices, such as amounts of gold, and seldom reaches a rare rule.
// So play here favours some types of action, and changes its favourites from time to time.
import { memoize } from 'es-toolkit'
import type { Rng } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'
import { legalFor, moverOf, typeOf, type GameWith } from '../testable-game.js'
import { groupByType, pick } from '../util/random.js'
import { play, type Entry, type Playthrough, type Setup } from './playthrough.js'

/** One type of action may be up to this many times as likely as another. */
const MAX_WEIGHT = 64
/** A type's first and last actions, such as the least and the most gold, are favoured at one of these rates. */
const EXTREME_RATES = [0, 0, 0.15, 0.7, 1]
/** The chance, at each action, that all preferences are drawn again. */
const REDRAW_RATE = 0.02

/** Returns a function that picks one of the legal actions. */
function createChooser(rng: Rng): (legal: readonly unknown[]) => unknown {
  const preference = memoize<(type: string) => Record<'weight' | 'first' | 'last', number>>(() => ({
    weight: MAX_WEIGHT ** rng(),
    first: pick(EXTREME_RATES, rng) / 2,
    last: pick(EXTREME_RATES, rng),
  }))
  const weightOf = ([action]: unknown[]): number => preference(typeOf(action)).weight
  return (legal) => {
    if (rng() < REDRAW_RATE) preference.cache.clear()
    if (legal.length === 1) return legal[0]
    const groups = groupByType(legal)
    let rest = rng() * sumOf(groups, weightOf)
    const actions = groups.find((group) => (rest -= weightOf(group)) < 0) ?? groups[0]
    const { first, last } = preference(typeOf(actions[0]))
    const roll = rng()
    return roll < first + last ? actions.at(roll < first ? 0 : -1) : pick(actions, rng)
  }
}

/** How far to play, and who acts. */
export interface PlaySettings {
  /** The most actions. */
  readonly limit: number
  /** Whether several movers act in any order. By default `currentPlayer` always acts. */
  readonly interleave?: boolean | undefined
  /** Whether to stop after this entry. */
  readonly until?: (last: Entry) => boolean
}

export function playAtRandom(game: GameWith, setup: Setup, rng: Rng, settings: PlaySettings): Playthrough {
  const choose = createChooser(rng)
  return play(game, setup, settings.limit, (state, last) => {
    if (last && settings.until?.(last)) return undefined
    const movers = (settings.interleave && game.movers?.(state)) || []
    const seat = movers.length > 1 ? pick(movers, rng) : moverOf(game, state)
    const legal = legalFor(game, state, seat)
    return legal.length > 0 ? { action: choose(legal), seat, phase: typeOf(legal[0]) } : undefined
  })
}

/** Returns the end of random play from a state, or `undefined` if it does not come within `limit` actions. */
export function playToEnd(game: GameWith, from: object, limit: number, rng: Rng): object | undefined {
  const choose = createChooser(rng)
  for (let state = from, played = 0; played <= limit; played++) {
    const legal = game.legalActions(state)
    if (legal.length === 0) return state
    state = game.apply(state, choose(legal))
  }
  return undefined
}
