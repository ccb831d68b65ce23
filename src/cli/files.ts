// Writing files so that nothing is lost by surprise, and saying in plain words why a file could not be used.
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { printable } from '../core/text.js'
import { isClosedPipe, Mistake } from './mistake.js'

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
    const known = error instanceof Error && 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined
    if (!known || isClosedPipe(error)) throw error
    throw new Mistake(`cannot ${verb} ${showPath(path)}: ${known[1]}`)
  }
}

/** What is at a path that is to be written. A stream is a pipe or a device, and has no contents to lose. */
export function lookAt(path: string): 'nothing' | 'file' | 'stream' {
  const found = attempt('write', path, () => fs.statSync(path, { throwIfNoEntry: false }))
  if (found?.isDirectory()) throw new Mistake(`cannot write ${showPath(path)}: it is a folder`)
  if (!found) return 'nothing'
  return found.isFile() ? 'file' : 'stream'
}

export interface OutputFile {
  writeLine(text: string): void
  close(): void
}

/** Checks at once that a file may be written, but touches it only when there is something to write. */
export function outputFile(path: string, force: boolean): OutputFile {
  const found = lookAt(path)
  if (found === 'file' && !force) throw new Mistake(`${showPath(path)} exists already; --force overwrites it`)
  attempt('write', path, () => {
    fs.accessSync(found === 'nothing' ? dirname(path) : path, fs.constants.W_OK)
  })
  let descriptor: number | undefined
  return {
    writeLine(text) {
      attempt('write', path, () => {
        descriptor ??= fs.openSync(path, force || found === 'stream' ? 'w' : 'wx')
        fs.writeFileSync(descriptor, `${text}\n`)
      })
    },
    close() {
      if (descriptor !== undefined) fs.closeSync(descriptor)
    },
  }
}

/** Replaces a file in one step: however the program ends, the file holds all of the old text or all of the new. */
export function replaceFile(path: string, text: string): void {
  attempt('write', path, () => {
    const old = fs.statSync(path, { throwIfNoEntry: false })
    const target = old ? fs.realpathSync(path) : path
    // The draft's name never varies, so one that a kill left behind is cleared by the next save.
    const draft = join(dirname(target), `.${basename(target)}.tabletop-rules-draft`)
    fs.rmSync(draft, { force: true })
    try {
      fs.writeFileSync(draft, text, { flag: 'wx', mode: old?.mode, flush: true })
      fs.renameSync(draft, target)
    } finally {
      fs.rmSync(draft, { force: true })
    }
  })
}
