import { createRng } from 'tabletop-rules'
import { onTestFinished, vi } from 'vitest'

/** Makes `randomSeed()` give the same seeds on every run of a test, so that its games do not depend on luck. */
export function fixRandomSeeds() {
  const rng = createRng('random seeds')
  const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.map(() => rng() * 256))
  onTestFinished(() => spy.mockRestore())
}
