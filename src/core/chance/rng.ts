import alea from 'seedrandom/lib/alea.js'
import type { Rng, Seed } from '../contract.js'
import { RulesError } from '../errors.js'
import { show } from '../util/text.js'

/** The state of an Alea generator, as seedrandom saves it. */
export interface AleaState {
  s0: number
  s1: number
  s2: number
  c: number
}

export const ALEA_MULTIPLIER = 2091639
const CARRY_SCALE = 2 ** -32
export const LONGEST_SEED = 1000

/** Checks a seed, and returns it as a string. */
export function checkSeed(seed: unknown): string {
  if (typeof seed === 'number' && Number.isSafeInteger(seed)) return String(seed)
  if (typeof seed !== 'string') {
    throw new RulesError('invalid-seed', `the seed must be a string or a safe integer, not ${show(seed)}`)
  }
  if (seed.length > LONGEST_SEED) {
    throw new RulesError('too-large', `the seed has ${seed.length} characters, and the limit is ${LONGEST_SEED}`)
  }
  return seed
}

/** The seed of one part of a run, such as its game 17: `study/17`. A very long seed is shortened first, to stay in the limit. */
export function deriveSeed(seed: string, part: number | string): string {
  const stem = seed.length > LONGEST_SEED / 2 ? Object.values(seedGenerator(seed)).join(' ') : seed
  return `${stem}/${part}`
}

export function seedGenerator(seed: string): AleaState {
  const { s0, s1, s2, c } = alea(seed, { state: true }).state()
  return { s0, s1, s2, c }
}

/** One step of Alea, on a state that can live in JSON. */
export function nextRandom(generator: AleaState): number {
  const mixed = ALEA_MULTIPLIER * generator.s0 + generator.c * CARRY_SCALE
  const carry = mixed | 0
  generator.s0 = generator.s1
  generator.s1 = generator.s2
  generator.c = carry
  return (generator.s2 = mixed - carry)
}

export function rngOf({ s0, s1, s2, c }: AleaState): Rng {
  // In another order than a state's, the fields get a hidden class of their own, in which V8 stores fractions in place.
  const generator = { c, s2, s1, s0 }
  return () => nextRandom(generator)
}

/**
 * Returns a seeded random number generator for bots and playouts. It is seedrandom's Alea, which is not cryptographic.
 *
 * @throws `invalid-seed`.
 */
export function createRng(seed: Seed): Rng {
  return rngOf(seedGenerator(checkSeed(seed)))
}

/** The whole number from 0 up to `count` that `random`, from 0 up to 1, falls on. */
export function pickBelow(count: number, random: number): number {
  return (random * count) | 0
}

/** One of a list that is not empty, all being equally likely. */
export function pickFrom<Item>(items: readonly Item[], random: number): Item {
  return items[pickBelow(items.length, random)]
}

/** The index that `random` falls on when each takes up as much room as its weight. */
export function pickWeighted(weights: readonly number[], random: number): number {
  let total = 0
  for (let index = 0; index < weights.length; index++) total += weights[index]
  // Counting the weights that are passed, with no `break`, spares the processor a branch that it could never predict.
  let rest = pickBelow(total, random)
  let passed = 0
  for (let index = 0; index < weights.length; index++) passed += +((rest -= weights[index]) >= 0)
  return passed
}
