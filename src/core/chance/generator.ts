// The random number generator that is kept in a state. It is Alea or, for secure chance, a seed and a count of steps.
import { bytesToHex } from '@noble/hashes/utils.js'
import type { ChanceMode } from '../contract.js'
import { ALEA_MULTIPLIER, LONGEST_SEED, nextRandom, seedGenerator, type AleaState } from './rng.js'
import { secureRandom } from './secure.js'
import { integer, object, satisfying, type Schema } from '../util/schema.js'

interface SecureState {
  seed: string
  steps: number
}

export type GeneratorState = AleaState | SecureState

const SAMPLE = 'sample:'
const SEED_BYTES = 32
/** Every whole number up to this size can be tried in turn, so it cannot be a secret. */
const GUESSABLE = 2 ** 32

/**
 * Returns a seed that nobody can guess: 32 random bytes in hex. A game that starts from it gets secure chance.
 *
 * @example
 * ```ts
 * const state = sheriff.initialState(randomSeed())
 * ```
 */
export function randomSeed(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)))
}

/** A seed that could be a secret gets the generator that keeps it secret. */
export function defaultChance(seed: string): ChanceMode {
  const number = Number(seed)
  return Number.isInteger(number) && Math.abs(number) < GUESSABLE && String(number) === seed ? 'seeded' : 'secure'
}

/** The generator of a game, or of a sample. Secure chance takes a game's seed as it is, for anyone to check later. */
export function startGenerator(use: 'chance' | 'sample', seed: string, mode: ChanceMode): GeneratorState {
  if (mode !== 'secure') return seedGenerator(`${use}:${seed}`)
  return { seed: use === 'chance' ? seed : SAMPLE + seed, steps: 0 }
}

export function copyGenerator(generator: Readonly<GeneratorState>): GeneratorState {
  if ('steps' in generator) return { seed: generator.seed, steps: generator.steps }
  return { s0: generator.s0, s1: generator.s1, s2: generator.s2, c: generator.c }
}

/** The number, from 0 up to 1, for one chance step. */
export function nextChance(generator: GeneratorState): number {
  return 'steps' in generator ? secureRandom(generator.seed, generator.steps++) : nextRandom(generator)
}

const fraction = satisfying<number>((value) => typeof value === 'number' && value >= 0 && value < 1, 'from 0 up to 1')
const ALEA = object({ s0: fraction, s1: fraction, s2: fraction, c: integer(0, ALEA_MULTIPLIER) })
const SECURE = object({
  seed: satisfying((seed) => typeof seed === 'string' && seed.length <= LONGEST_SEED + SAMPLE.length, 'a seed'),
  steps: integer(0, Number.MAX_SAFE_INTEGER),
})

export function generatorSchema(mode: ChanceMode): Schema {
  return mode === 'secure' ? SECURE : ALEA
}
