import { getSystemErrorMap } from 'node:util'
import { printable } from '../core/util/text.js'
import { RulesError } from '../index.js'

/** A problem that the user can put right. They are shown only its message. */
export class UsageError extends Error {}

/** Whether an error's message is meant for the user. Any other error is a fault in the program. */
export function isForUser(error: unknown): error is Error {
  return error instanceof UsageError || error instanceof RulesError
}

/** Whether the reader of our output has gone away, as `head` does once it has enough. */
export function isClosedPipe(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'EPIPE'
}

/** Rewords a system error, as in "cannot write the output: no space left on device". Other errors are unchanged. */
export function rewordSystemError(task: string, error: unknown): unknown {
  const known = error instanceof Error && 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined
  if (!known || isClosedPipe(error)) return error
  const [code, description] = known
  return new UsageError(`cannot ${task}: ${code === 'EISDIR' ? 'it is a folder' : description}`)
}

/** Quotes a path for a message. */
export function showPath(path: string): string {
  return `"${printable(path)}"`
}

/** Works on a file, and turns a system error into a `UsageError` that names the file. */
export async function withFile<T>(verb: 'read' | 'write', path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    throw rewordSystemError(`${verb} ${showPath(path)}`, error)
  }
}
