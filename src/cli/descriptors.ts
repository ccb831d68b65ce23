// Writing to what is already open, without a queue in memory.
import * as fs from 'node:fs'
import { hasCode } from './mistake.js'

export const STDOUT = 1
export const STDERR = 2
const FULL_PIPE_MILLISECONDS = 2

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)), 0, 0, milliseconds)
}

/** Writes all of a text, waiting for a slow reader. If a file has room for only a part, that part is taken out again. */
export function writeWhole(descriptor: number, text: string): void {
  const bytes = Buffer.from(text)
  for (let written = 0; written < bytes.length;) {
    try {
      written += fs.writeSync(descriptor, bytes, written)
    } catch (error) {
      if (hasCode(error, 'EAGAIN')) {
        pause(FULL_PIPE_MILLISECONDS)
        continue
      }
      const file = fs.fstatSync(descriptor)
      if (written > 0 && file.isFile()) fs.ftruncateSync(descriptor, file.size - written)
      throw error
    }
  }
}
