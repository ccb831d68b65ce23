// Checks that the settings of runs and environments share.
import { invalidArgument } from '../../core/arguments.js'

/** `initialState` defaults to seeded chance for a small seed, so options that are resolved with this one do too. */
export const SMALL_SEED = 0

/** Checks a setting that is off unless it is given. */
export function checkFlag(name: string, value: unknown = false): boolean {
  if (typeof value !== 'boolean') throw invalidArgument(name, 'true or false', value)
  return value
}
