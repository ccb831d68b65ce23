import { once } from 'node:events'
import { printable } from '../core/util/text.js'
import { paragraph } from '../render/layout.js'

/** Prints lines. A failed write is reported through the `error` event of stdout. */
export function print(...lines: readonly string[]): void {
  if (lines.length === 0) return
  process.stdout.write(lines.join('\n'))
  // On a full disk Node takes part of a write for the whole. This second write then fails, so the loss is reported.
  process.stdout.write('\n')
}

/** Breaks each line of a text at its spaces, to fit the screen. */
export function wrap(text: string): string {
  return text.replace(/.+/g, (line) => paragraph(line).join('\n'))
}

/** Writes text to a stream, and waits if the reader has fallen behind. */
export async function write(stream: NodeJS.WritableStream, text: string): Promise<void> {
  if (!stream.write(text)) await once(stream, 'drain')
}

/** Returns JSON that is safe to show: control characters and invisible characters are written as escapes. */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(/[^\n -~]/gu, printable)
}
