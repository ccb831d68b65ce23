// The files that flags name for writing. Nothing is lost by surprise, and nothing is left half written.
import * as fs from 'node:fs'
import { dirname } from 'node:path'
import { printable } from '../core/util/text.js'
import { STDERR, STDOUT, writeWhole } from './descriptors.js'
import { inPlainWords, Mistake } from './mistake.js'
import { clearDrafts, isReplaceable, replaceFile } from './replace-file.js'

const LONGEST_PATH = 120

/** A path for a message. A long one keeps its end, where the file's name is. */
export function showPath(path: string): string {
  return `"${printable(path.length > LONGEST_PATH ? `…${path.slice(-LONGEST_PATH)}` : path)}"`
}

/** Does something to a file, and turns the system's refusal into a `Mistake`. */
export function attempt<Answer>(verb: 'read' | 'write', path: string, work: () => Answer): Answer {
  try {
    return work()
  } catch (error) {
    throw inPlainWords(`${verb} ${showPath(path)}`, error)
  }
}

/** What is at a path that is to be written. A stream, such as a pipe or our own output, has no contents to lose. */
interface Place {
  readonly kind: 'nothing' | 'file' | 'stream'
  /** Set if the path is another name for stdout or stderr. */
  readonly descriptor?: number
}

const statOf = (path: string): fs.BigIntStats | undefined => fs.statSync(path, { bigint: true, throwIfNoEntry: false })

/** Refuses a folder, and any of the command's `inputs` under whatever name. */
export function lookAt(path: string, inputs: readonly string[]): Place {
  const found = attempt('write', path, () => statOf(path))
  if (!found) return { kind: 'nothing' }
  if (found.isDirectory()) throw new Mistake(`cannot write ${showPath(path)}: it is a folder`)
  // Where files have no numbers, all have 0.
  const isSame = (other: fs.BigIntStats | undefined): boolean =>
    found.ino !== 0n && other?.ino === found.ino && other.dev === found.dev
  if (found.isFile() && inputs.map(statOf).some(isSame)) {
    throw new Mistake(`cannot write ${showPath(path)}: this command reads that file`)
  }
  const descriptor = [STDOUT, STDERR].find((each) => isSame(fs.fstatSync(each, { bigint: true })))
  return { kind: found.isFile() && descriptor === undefined ? 'file' : 'stream', descriptor }
}

function checkWritable(path: string, force: boolean, inputs: readonly string[]): Place {
  const place = lookAt(path, inputs)
  if (place.kind === 'file' && !force) throw new Mistake(`${showPath(path)} exists already; --force overwrites it`)
  attempt('write', path, () => {
    if (place.descriptor === undefined)
      fs.accessSync(place.kind === 'nothing' ? dirname(path) : path, fs.constants.W_OK)
  })
  return place
}

export interface LinesFile {
  writeLine(text: string): void
  close(): void
}

/** A file that grows by whole lines. It is checked at once, but touched only when there is something to write. */
export function linesFile(path: string, force: boolean, inputs: readonly string[]): LinesFile {
  const { kind, descriptor } = checkWritable(path, force, inputs)
  let opened: number | undefined
  return {
    writeLine(text) {
      attempt('write', path, () => {
        writeWhole(descriptor ?? (opened ??= fs.openSync(path, force || kind === 'stream' ? 'w' : 'wx')), `${text}\n`)
      })
    },
    close() {
      attempt('write', path, () => {
        if (opened !== undefined) fs.closeSync(opened)
      })
    },
  }
}

/** Writes a file whole, or leaves what was there. */
export function writeFile(path: string, text: string, force: boolean, inputs: readonly string[]): void {
  const { kind } = checkWritable(path, force, inputs)
  attempt('write', path, () => {
    if (kind !== 'stream' && isReplaceable(path)) {
      clearDrafts(path)
      replaceFile(path, `${text}\n`)
      return
    }
    const file = linesFile(path, force, inputs)
    file.writeLine(text)
    file.close()
  })
}
