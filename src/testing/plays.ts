import * as fc from 'fast-check'
import { canonicalJson, isRecord } from '../core/json.js'
import { range } from '../core/lists.js'
import { createRng } from '../core/rng.js'
import { steerAnywhere } from './steer.js'
import { situationOf, type Subject } from './subject.js'

/** A game from its start, as far as it was played. */
export interface Play {
  readonly seed: string
  readonly options: object | undefined
  readonly actions: readonly unknown[]
}

const SEEDS = 1_000_000
/** Leaving actions out takes a replay for each try, which only a short game is worth. */
const LONGEST_TO_THIN = 300
const FRESH_TRIES = 24

/** 1, 2, 4 and so on, below `limit`. */
function doublings(limit: number): number[] {
  return range(0, Math.ceil(Math.log2(limit)) - 1).map((power) => 2 ** power)
}

/** Plays those of the actions that are legal in their turn, and notes where each kind of moment first came. */
function rehearse(game: Subject, { seed, options, actions }: Play): { kept: unknown[]; firsts: number[] } {
  const kept: unknown[] = []
  const firsts = new Map<string, number>()
  try {
    let state = game.initialState(seed, options)
    for (const action of actions) {
      const legal = game.legalActions(state)
      const situation = situationOf(legal)
      if (!firsts.has(situation)) firsts.set(situation, kept.length)
      const key = canonicalJson(action)
      if (!legal.includes(action) && !legal.some((other) => canonicalJson(other) === key)) continue
      kept.push(action)
      state = game.apply(state, action)
    }
  } catch {
    // A broken game throws. The actions that led there are the ones worth trying.
  }
  return { kept, firsts: [...firsts.values()] }
}

/** Legal games that are shorter than this one: its beginnings, other games, and then itself with actions left out. */
function* shorterPlays(game: Subject, play: Play): Generator<Play> {
  const { seed, options, actions } = play
  const { length } = actions
  const cuts = [0, ...rehearse(game, play).firsts, ...doublings(length).flatMap((size) => [size, length - size])]
  for (const cut of new Set(cuts.sort((a, b) => a - b)))
    if (cut < length) yield { seed, options, actions: actions.slice(0, cut) }

  const rng = createRng(length)
  for (let tries = length > 1 ? FRESH_TRIES : 0; tries > 0; tries--) {
    yield {
      seed,
      options,
      actions: steerAnywhere(game, { seed, options }, rng, length - 1).map(({ action }) => action),
    }
  }

  for (const size of length > LONGEST_TO_THIN ? [] : doublings(length).reverse()) {
    for (let from = 0; from + size < length; from += size) {
      const thinned = [...actions.slice(0, from), ...actions.slice(from + size)]
      yield { seed, options, actions: rehearse(game, { seed, options, actions: thinned }).kept }
    }
  }
}

/** Steered games of at most `limit` actions, which shrink to shorter legal ones. */
export class ArbitraryPlay extends fc.Arbitrary<Play> {
  constructor(
    private readonly game: Subject,
    private readonly options: fc.Arbitrary<object | undefined>,
    private readonly limit: number,
  ) {
    super()
  }

  generate(random: fc.Random): fc.Value<Play> {
    const options = this.options.generate(random, undefined).value
    const seed = String(random.nextInt(0, SEEDS))
    const rng = createRng(random.nextInt(0, SEEDS))
    const actions = steerAnywhere(this.game, { seed, options }, rng, this.limit).map(({ action }) => action)
    return new fc.Value({ seed, options, actions }, undefined)
  }

  canShrinkWithoutContext(value: unknown): value is Play {
    return isRecord(value) && typeof value.seed === 'string' && Array.isArray(value.actions)
  }

  shrink(play: Play): fc.Stream<fc.Value<Play>> {
    return fc.stream(shorterPlays(this.game, play)).map((shorter) => new fc.Value(shorter, undefined))
  }
}
