// Preloaded into each sample of the manual, so that one which draws its own seed does the same on every run.
import { configureGlobal } from 'fast-check'
import { createRng } from 'tabletop-rules'

const rng = createRng('samples')

Math.random = rng
crypto.getRandomValues = (array) => {
  for (let at = 0; at < array.length; at++) array[at] = Math.floor(rng() * 2 ** 32)
  return array
}
configureGlobal({ seed: 1 })
