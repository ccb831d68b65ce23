// The generator that lives in a state: Alea, or for secure chance a seed and the number of steps taken.
import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import type { ChanceMode } from './contract.js'
import { ALEA_MULTIPLIER, LONGEST_SEED, nextRandom, seedGenerator, type AleaState } from './rng.js'
import { integer, object, satisfying, type Schema } from './schema.js'

interface SecureState {
  seed: string
  steps: number
}

export type GeneratorState = AleaState | SecureState

const SECURE_BYTES = 6
const BYTE_VALUES = 256
const SAMPLE = 'sample:'

/** The generator of a game, or of a sample. Secure chance takes a game's seed as it is, for anyone to check later. */
export function startGenerator(use: 'chance' | 'sample', seed: string, mode: ChanceMode): GeneratorState {
  if (mode !== 'secure') return seedGenerator(`${use}:${seed}`)
  return { seed: use === 'chance' ? seed : SAMPLE + seed, steps: 0 }
}

export function copyGenerator(generator: Readonly<GeneratorState>): GeneratorState {
  if ('steps' in generator) return { seed: generator.seed, steps: generator.steps }
  return { s0: generator.s0, s1: generator.s1, s2: generator.s2, c: generator.c }
}

/** The first six bytes of an HMAC of the step's number, as a fraction. */
function nextSecure(generator: SecureState): number {
  const bytes = hmac(sha256, generator.seed, `chance:${generator.steps++}`).subarray(0, SECURE_BYTES)
  return bytes.reduce((number, byte) => number * BYTE_VALUES + byte, 0) / BYTE_VALUES ** SECURE_BYTES
}

/** The number, from 0 up to 1, for one chance step. */
export function nextChance(generator: GeneratorState): number {
  return 'steps' in generator ? nextSecure(generator) : nextRandom(generator)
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
