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
