// Runs the fuzz tests at length: `npm run fuzz -- [depth] [seed]`. The depth multiplies the runs of the quick tests.
import { randomInt } from 'node:crypto'
import { startVitest } from 'vitest/node'

const [depth = '100', seed = String(randomInt(2 ** 31))] = process.argv.slice(2)
console.log(`Fuzzing. To repeat this run: npm run fuzz -- ${depth} ${seed}`)
const env = { FUZZ_DEPTH: depth, FUZZ_SEED: seed }
await startVitest('test', ['test/saves/fuzz.test.js', 'test/render/moves.test.js'], {
  watch: false,
  testTimeout: 0,
  env,
})
