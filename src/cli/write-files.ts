// Writes the files that flags name. No file is overwritten by surprise, and none is left half written.
import * as fs from 'node:fs'
import { dirname } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { showPath, UsageError, withFile } from './errors.js'
import { write } from './output.js'

/** A path to write to, and what is there now. */
export interface Target {
  readonly path: string
  /** A stream is a pipe, a device or our own output. It has no contents to lose. */
  readonly kind: 'missing' | 'file' | 'stream'
  /** Set if the path is another name for stdout or stderr. */
  readonly output?: typeof process.stdout | typeof process.stderr | undefined
}

const statOf = (path: string): fs.BigIntStats | undefined => fs.statSync(path, { bigint: true, throwIfNoEntry: false })

/** Checks that a path can be written. Refuses a folder, and any of the command's `inputs` under any name. */
export function findTarget(path: string, inputs: readonly string[]): Promise<Target> {
  return withFile('write', path, (): Target => {
    const found = statOf(path)
    // On a file system without inode numbers, every file has the number 0.
    const isSame = (other: fs.BigIntStats | undefined): boolean =>
      found !== undefined && found.ino !== 0n && other?.ino === found.ino && other.dev === found.dev
    if (found?.isDirectory()) throw new UsageError(`cannot write ${showPath(path)}: it is a folder`)
    if (found?.isFile() && inputs.map(statOf).some(isSame)) {
      throw new UsageError(`cannot write ${showPath(path)}: this command reads that file`)
    }
    const output = [process.stdout, process.stderr].find(({ fd }) => isSame(fs.fstatSync(fd, { bigint: true })))
    if (output) return { path, kind: 'stream', output }
    fs.accessSync(found ? path : dirname(path), fs.constants.W_OK)
    if (!found) return { path, kind: 'missing' }
    return { path, kind: found.isFile() ? 'file' : 'stream' }
  })
}

/** Like `findTarget`, but also refuses a file that exists, unless `force` is set. */
export async function findFreeTarget(path: string, inputs: readonly string[], force = false): Promise<Target> {
  const target = await findTarget(path, inputs)
  if (target.kind === 'file' && !force) throw new UsageError(`${showPath(path)} exists already; --force overwrites it`)
  return target
}

/** Appends text. If a file has room for only a part of it, that part is removed again. */
function appendWhole(descriptor: number, text: string): void {
  const before = fs.fstatSync(descriptor)
  try {
    fs.writeFileSync(descriptor, text)
  } catch (error) {
    if (before.isFile()) fs.ftruncateSync(descriptor, before.size)
    throw error
  }
}

/** Returns a function that writes one line. The file is not touched until the first line, and closes on exit. */
export function lineWriter({ path, output }: Target): (line: string) => Promise<void> {
  if (output && !fs.fstatSync(output.fd).isFile()) return (line) => write(output, `${line}\n`)
  let descriptor: number | undefined = output?.fd
  return (line) =>
    withFile('write', path, () => {
      descriptor ??= fs.openSync(path, 'w')
      appendWhole(descriptor, `${line}\n`)
    })
}

/** Replaces a file in one step, keeping its permissions. If that fails, the old file is left as it was. */
export function replaceFile(target: Target, text: string): Promise<void> {
  if (target.kind === 'stream') return lineWriter(target)(text)
  // write-file-atomic does not notice a write that a full disk cuts short, so Node fills the temporary file.
  const tmpfileCreated = (temporary: string): void => {
    fs.writeFileSync(temporary, `${text}\n`)
  }
  return withFile('write', target.path, () => writeFileAtomic(target.path, '', { tmpfileCreated }))
}
