// A frame is three 32-bit numbers (a mark and two lengths), then JSON, then arrays of numbers as they lie in memory.
// `_engine.py` is the other end.
import { readSync, writeSync } from 'node:fs'

const MARK = 0x7ab1e70b
const HEADER_SIZE = 12
const [STDIN, STDOUT] = [0, 1]

export interface Request {
  json: unknown
  numbers: Float64Array
}

/** Each array has 32-bit numbers, and the other end is told their lengths. */
export interface Reply {
  json?: unknown
  arrays?: readonly (Int32Array | Float32Array)[]
}

/** Waits for so many bytes, or gives `null` when the other end has closed. */
function read(length: number): Uint8Array | null {
  const bytes = new Uint8Array(length)
  for (let at = 0; at < length;) {
    const got = readSync(STDIN, bytes, at, length - at, null)
    if (got === 0) return null
    at += got
  }
  return bytes
}

export function readRequest(): Request | null {
  const header = read(HEADER_SIZE)
  if (!header) return null
  const [, jsonSize, numbersSize] = new Uint32Array(header.buffer)
  const body = read(jsonSize + numbersSize)
  if (!body) return null
  return {
    json: JSON.parse(Buffer.from(body.buffer, 0, jsonSize).toString()),
    numbers: new Float64Array(body.buffer.slice(jsonSize)),
  }
}

export function writeReply({ json = null, arrays = [] }: Reply, refusal: unknown = null): void {
  const text = Buffer.from(JSON.stringify({ json, refusal, lengths: arrays.map(({ length }) => length) }))
  const parts = arrays.map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength))
  const header = Uint32Array.of(
    MARK,
    text.length,
    parts.reduce((size, { length }) => size + length, 0),
  )
  const frame = Buffer.concat([new Uint8Array(header.buffer), text, ...parts])
  for (let at = 0; at < frame.length;) at += writeSync(STDOUT, frame, at)
}
