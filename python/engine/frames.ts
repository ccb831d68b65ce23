// Messages over stdin and stdout. `_process.py` is the other end.
//
// A message from Python is a 32-bit length and then JSON. A message to Python is a mark and two lengths, then JSON,
// then the bytes of any typed arrays.
import { readSync, writeSync } from 'node:fs'

const MARK = 0x7ab1e70b
const HEADER_SIZE = 12
const LENGTH_SIZE = 4
const FIRST_INBOX_SIZE = 1 << 16
const [STDIN, STDOUT] = [0, 1]

/** Each message is put together here, since a new large buffer for each one is slow. */
const scratch = { bytes: Buffer.alloc(0) }

/** Each message from Python is read into this. Python sends one at a time, so a read never gets a part of the next. */
const inbox = { bytes: Buffer.allocUnsafe(FIRST_INBOX_SIZE) }

/** Reads on from `start` until the inbox has `length` bytes. The process ends when Python closes the pipe. */
function fill(start: number, length: number): number {
  if (inbox.bytes.length < length) inbox.bytes = Buffer.concat([inbox.bytes], length)
  let filled = start
  while (filled < length) {
    const got = readSync(STDIN, inbox.bytes, filled, inbox.bytes.length - filled, null)
    if (got === 0) process.exit()
    filled += got
  }
  return filled
}

/** Waits for the next message, and returns its JSON text. */
export function readFrame(): string {
  const filled = fill(0, LENGTH_SIZE)
  const end = LENGTH_SIZE + inbox.bytes.readUInt32LE()
  fill(filled, end)
  return inbox.bytes.toString('utf8', LENGTH_SIZE, end)
}

/** Sends a message, followed by the bytes of the arrays. */
export function writeFrame(message: object, arrays: readonly ArrayBufferView[] = []): void {
  const text = JSON.stringify(message)
  const textSize = Buffer.byteLength(text)
  const dataSize = arrays.reduce((size, { byteLength }) => size + byteLength, 0)
  const size = HEADER_SIZE + textSize + dataSize
  if (scratch.bytes.length < size) scratch.bytes = Buffer.allocUnsafe(2 * size)
  const frame = scratch.bytes
  let at = 0
  for (const number of [MARK, textSize, dataSize]) at = frame.writeUInt32LE(number, at)
  at += frame.write(text, at)
  for (const { buffer, byteOffset, byteLength } of arrays) {
    frame.set(new Uint8Array(buffer, byteOffset, byteLength), at)
    at += byteLength
  }
  for (let sent = 0; sent < size;) sent += writeSync(STDOUT, frame, sent, size - sent)
}
