import * as fc from 'fast-check'
import { expect } from 'vitest'

/** The broken law that a check must throw. */
export function failureOf(check) {
  try {
    check()
  } catch (error) {
    if (error.law === undefined) throw error
    return error
  }
  return expect.fail('no law was broken')
}

/** The arguments that fast-check prints for a property that must fail, read as JSON. */
export async function counterexampleOf(property, parameters) {
  try {
    await fc.assert(property, { seed: 1, ...parameters })
  } catch (error) {
    return JSON.parse(/^Counterexample: (.*)$/m.exec(error.message)[1])
  }
  return expect.fail('the property held')
}
