#!/usr/bin/env node
import { explain, printable } from '../core/util/text.js'
import { isClosedPipe, isForUser, rewordSystemError } from './errors.js'
import { runProgram } from './program.js'

const FAILURE = 1

const flush = (stream: NodeJS.WritableStream): Promise<unknown> => new Promise((resolve) => stream.write('', resolve))

/** Reports the first error on one line, and exits once everything that was printed has been written. */
function fail(error: unknown): void {
  if (process.exitCode === FAILURE) return
  if (isClosedPipe(error)) process.exit()
  const message = isForUser(error) ? printable(error.message) : `unexpected error: ${explain(error)}`
  process.stderr.write(`tabletop-rules: ${message}\n`)
  process.exitCode = FAILURE
  void Promise.all([process.stdout, process.stderr].map(flush)).then(() => process.exit())
}

process.stdout.on('error', (error) => {
  fail(rewordSystemError('write the output', error))
})
// A user's bot may throw from a timer or a promise.
process.on('uncaughtException', fail)
// Past a limit on file size, a write should fail with a message. write-file-atomic would let this signal end the program.
process.on('SIGXFSZ', () => undefined)
runProgram(process.argv.slice(2)).catch(fail)
