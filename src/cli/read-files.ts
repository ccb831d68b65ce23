// Reads a record from a file, or from one line of a file, without ever holding more than a record's size limit.
import { createReadStream } from 'node:fs'
import { createInterface } from 'node:readline'
import { buffer } from 'node:stream/consumers'
import { RECORD_LIMITS } from '../core/records/create-record.js'
import { counted } from '../core/util/text.js'
import { parseRecord } from '../index.js'
import { isForUser, showPath, UsageError, withFile } from './errors.js'

export type AnyRecord = ReturnType<typeof parseRecord>

const MOST_BYTES = RECORD_LIMITS.megabytes * 1_000_000
const TOO_LARGE = `is over the limit of ${RECORD_LIMITS.megabytes} MB for a record`
/** An object that ends one line and an object that starts the next, with no comma between them. */
const SEVERAL_RECORDS = /\}[ \t\r]*\n\s*\{/

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new UsageError('the record is not UTF-8 text; save it as UTF-8')
  }
}

/**
 * Reads a file that holds one record.
 *
 * @param advice - Added to the message if the file is too large or holds several records.
 */
export async function readRecordFile(path: string, advice = ''): Promise<AnyRecord> {
  // Reading stops one byte past the limit, so that a pipe with no end is refused too.
  const bytes = await withFile('read', path, () => buffer(createReadStream(path, { end: MOST_BYTES })))
  if (bytes.length > MOST_BYTES) throw new UsageError(`${showPath(path)} ${TOO_LARGE}${advice}`)
  const text = decode(bytes)
  if (SEVERAL_RECORDS.test(text)) throw new UsageError(`${showPath(path)} holds several records${advice}`)
  return parseRecord(text)
}

async function readLine(path: string, wanted: number): Promise<Buffer> {
  // Latin-1 keeps every byte as it is, so only the wanted line has to be valid UTF-8.
  const input = createReadStream(path, 'latin1')
  let count = 0
  let lineStart = 0
  input.on('data', (chunk) => {
    if (input.bytesRead - chunk.length - lineStart <= MOST_BYTES) return
    input.destroy(new UsageError(`line ${count + 1} of ${showPath(path)} ${TOO_LARGE}`))
  })
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      if (++count === wanted) return Buffer.from(line, 'latin1')
      lineStart = input.bytesRead
    }
  } finally {
    input.destroy()
  }
  throw new UsageError(`${showPath(path)} has no line ${wanted}: it has ${counted(count, 'line')}`)
}

/** Reads the record on one line of a JSON Lines file of any size. Lines are counted from 1. */
export async function readRecordLine(path: string, line: number): Promise<AnyRecord> {
  const bytes = await withFile('read', path, () => readLine(path, line))
  try {
    return parseRecord(decode(bytes))
  } catch (error) {
    throw isForUser(error) ? new UsageError(`line ${line} of ${showPath(path)}: ${error.message}`) : error
  }
}
