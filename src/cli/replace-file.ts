// Replacing a file in one step: however the program ends, the file holds all of the old text or all of the new.
import { randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { pause } from './descriptors.js'
import { hasCode } from './mistake.js'

const DRAFT_ENDING = '.tabletop-rules-draft'
/** A draft takes this much of its file's name, so that its own is never too long. */
const DRAFT_STEM = 40
const DRAFT_TAG_BYTES = 6
const PERMISSIONS = 0o777
/** On Windows a virus scanner holds a new file for a moment. And `clearDrafts`, in another process, may take ours. */
const PASSING_ERRORS = ['EPERM', 'EACCES', 'EBUSY', 'ENOENT']
const RETRY_MILLISECONDS = [10, 20, 50, 100, 200, 500, 1000]

/** Where a path leads, even by a link to a file that does not exist yet. */
function targetOf(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path)
  const folder = fs.realpathSync(dirname(path))
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
  return isLink ? targetOf(resolve(folder, fs.readlinkSync(path))) : join(folder, basename(path))
}

const draftBeginning = (target: string): string => `.${basename(target).slice(0, DRAFT_STEM)}.`

/** Does what the system may refuse, and says whether it did. */
function succeeds<Given extends unknown[]>(work: (...given: Given) => unknown, ...given: Given): boolean {
  try {
    work(...given)
    return true
  } catch {
    return false
  }
}

/** A draft needs room beside the file, in a folder that may be closed to us though the file is not. */
export function isReplaceable(path: string): boolean {
  return succeeds(fs.accessSync, dirname(targetOf(path)), fs.constants.W_OK)
}

/** Removes the drafts of a file that a killed process left behind. */
export function clearDrafts(path: string): void {
  succeeds(() => {
    const target = targetOf(path)
    const folder = dirname(target)
    for (const name of fs.readdirSync(folder)) {
      if (name.startsWith(draftBeginning(target)) && name.endsWith(DRAFT_ENDING)) fs.rmSync(join(folder, name))
    }
  })
}

function replaceOnce(target: string, text: string): void {
  const old = fs.statSync(target, { throwIfNoEntry: false })
  const tag = randomBytes(DRAFT_TAG_BYTES).toString('hex')
  const draft = join(dirname(target), draftBeginning(target) + tag + DRAFT_ENDING)
  try {
    fs.writeFileSync(draft, text, { flag: 'wx', mode: old?.mode, flush: true })
    if (old) {
      // Only root can keep another's ownership, and some file systems have neither owners nor permissions.
      if (!succeeds(fs.chownSync, draft, old.uid, old.gid)) succeeds(fs.chownSync, draft, -1, old.gid)
      succeeds(fs.chmodSync, draft, old.mode & PERMISSIONS)
    }
    fs.renameSync(draft, target)
  } catch (error) {
    succeeds(fs.rmSync, draft)
    throw error
  }
}

/** The new file keeps the old one's owner, group and permissions, as far as the system lets it. */
export function replaceFile(path: string, text: string): void {
  const target = targetOf(path)
  for (const milliseconds of isReplaceable(target) ? RETRY_MILLISECONDS : []) {
    try {
      replaceOnce(target, text)
      return
    } catch (error) {
      if (!hasCode(error, ...PASSING_ERRORS)) throw error
      pause(milliseconds)
    }
  }
  replaceOnce(target, text)
}
