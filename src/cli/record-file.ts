import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { counted } from '../core/util/text.js'
import { attempt, showPath } from './files.js'
import { Mistake } from './mistake.js'

/** The most that `parseRecord` takes. */
const MOST_MEGABYTES = 64
const MOST_BYTES = MOST_MEGABYTES * 1_000_000
const CHUNK_BYTES = 65_536
const NEWLINE = 0x0a
const TOO_LARGE = `is over the limit of ${MOST_MEGABYTES} MB for a record`

function* chunksOf(path: string): Generator<Buffer> {
  if (statSync(path).isDirectory()) throw new Mistake(`cannot read ${showPath(path)}: it is a folder`)
  const descriptor = openSync(path, 'r')
  const buffer = Buffer.alloc(CHUNK_BYTES)
  try {
    for (let length; (length = readSync(descriptor, buffer)) > 0;) yield Buffer.from(buffer.subarray(0, length))
  } finally {
    closeSync(descriptor)
  }
}

/** The pieces of one line of a file, numbered from 1. The lines before it are not kept. */
function* piecesOfLine(path: string, wanted: number): Generator<Buffer> {
  let line = 0
  let atStart = true
  for (let rest of chunksOf(path)) {
    while (rest.length > 0) {
      if (atStart) line++
      const piece = rest.subarray(0, rest.indexOf(NEWLINE) + 1 || rest.length)
      rest = rest.subarray(piece.length)
      atStart = piece.at(-1) === NEWLINE
      if (line !== wanted) continue
      yield piece
      if (atStart) return
    }
  }
  if (line < wanted) throw new Mistake(`${showPath(path)} has no line ${wanted}: it has ${counted(line, 'line')}`)
}

/** A pipe has no size to check beforehand, so the bytes are counted as they come. */
function gather(pieces: Iterable<Buffer>, what: string): string {
  const kept: Buffer[] = []
  let bytes = 0
  for (const piece of pieces) {
    if ((bytes += piece.length) > MOST_BYTES) throw new Mistake(`${what} ${TOO_LARGE}`)
    kept.push(piece)
  }
  return Buffer.concat(kept).toString()
}

/** The text of a file that should be one record. */
export function readRecordText(path: string, adviceIfLarge = ''): string {
  return attempt('read', path, () => {
    if (statSync(path).size > MOST_BYTES) throw new Mistake(`${showPath(path)} ${TOO_LARGE}${adviceIfLarge}`)
    return gather(chunksOf(path), showPath(path))
  })
}

/** The text of one line of a JSON Lines file, which may be of any size. */
export function readRecordLine(path: string, line: number): string {
  return attempt('read', path, () => gather(piecesOfLine(path, line), `line ${line} of ${showPath(path)}`))
}

/** In one JSON value, a comma would stand between an object that ends a line and one that starts the next. */
export function holdsSeveralRecords(text: string): boolean {
  return /\}[ \t\r]*\n\s*\{/.test(text)
}
