import { getSystemErrorMap } from 'node:util'
import { RulesError } from '../core/errors.js'
import { explain, printable } from '../core/util/text.js'

/** Something that the user can put right. Its message is all that they are shown. */
export class Mistake extends Error {}

/** Whether an error is meant for the user, and so is no fault of the program. */
export function isMistake(error: unknown): error is Error {
  return error instanceof Mistake || error instanceof RulesError
}

export function hasCode(error: unknown, ...codes: readonly string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code))
}

/** Whether the reader of the output has gone away, as `head` does once it has enough. */
export function isClosedPipe(error: unknown): boolean {
  return hasCode(error, 'EPIPE')
}

/** The system's refusal as a `Mistake`: "cannot write the output: no space left on device". Other errors stay. */
export function inPlainWords(task: string, error: unknown): unknown {
  const known = error instanceof Error && 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined
  return known && !isClosedPipe(error) ? new Mistake(`cannot ${task}: ${known[1]}`) : error
}

/** Whatever was thrown, as one harmless line. */
export function describeFailure(error: unknown): string {
  return isMistake(error) ? printable(error.message) : `unexpected error: ${explain(error)}`
}
