import { printable } from '../core/util/text.js'
import { STDOUT, writeWhole } from './descriptors.js'
import { inPlainWords } from './mistake.js'

/** How many characters of a long output are written at a time. */
const BATCH = 32_768
const RECHECK_MILLISECONDS = 10

export function outputFailure(error: unknown): unknown {
  return inPlainWords('write the output', error)
}

/**
 * Node's own stream queues without limit for a slow pipe, and takes half a write to a full disk for a whole one. It is
 * used only for a terminal, and to stay behind what a bot has logged.
 */
export function write(text: string): void {
  try {
    if (process.stdout.isTTY || process.stdout.writableLength > 0) process.stdout.write(text)
    else writeWhole(STDOUT, text)
  } catch (error) {
    throw outputFailure(error)
  }
}

/** Prints lines as they are made, and no faster than they are read. */
export function printAll(lines: Iterable<string>): void {
  let batch = ''
  for (const line of lines) {
    batch += `${line}\n`
    if (batch.length < BATCH) continue
    write(batch)
    batch = ''
  }
  write(batch)
}

export function print(...lines: readonly string[]): void {
  printAll(lines)
}

/** Calls back once all that was logged has left the process: at once, if it has. */
export function afterOutput(then: () => void): void {
  const queued = [process.stdout, process.stderr].some((stream) => stream.writableLength > 0 && !stream.errored)
  if (queued) setTimeout(afterOutput, RECHECK_MILLISECONDS, then)
  else then()
}

/** JSON that is safe to show: it has escapes for all that a terminal would obey, or a reader would not see. */
export function toJson(value: unknown, indent?: string): string {
  return JSON.stringify(value, null, indent).replace(/[^\n -~]/gu, (character) =>
    // JSON spells a character beyond the first 65,536 as two halves.
    printable(character) === character ? character : character.split('').map(printable).join(''),
  )
}
