import { existsSync } from 'node:fs'
import { format, parse } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { GameRecord } from '../../core/contract.js'
import { parseRecord, type AnyOptions } from '../../games.js'
import { attempt, showPath } from '../files.js'
import { wrap } from '../layout.js'
import { isMistake } from '../mistake.js'
import { print, toJson } from '../output.js'
import { readRecordText } from '../record-file.js'
import { clearDrafts, replaceFile } from '../replace-file.js'

type AnyRecord = GameRecord<AnyOptions>

/** Whether `later` is the game of `earlier`, at the same point or further on. */
function continues(later: AnyRecord, earlier: AnyRecord): boolean {
  return isDeepStrictEqual({ ...later, actions: later.actions.slice(0, earlier.actions.length) }, { ...earlier })
}

function unlessMistaken<Answer>(work: () => Answer): Answer | undefined {
  try {
    return work()
  } catch (error) {
    if (isMistake(error)) return undefined
    throw error
  }
}

/** "game.2.json" for "game.json". */
function freeNameBeside(path: string): string {
  const { dir, name, ext } = parse(path)
  for (let number = 2; ; number++) {
    const other = format({ dir, name: `${name}.${number}`, ext })
    if (!existsSync(other)) return other
  }
}

/** Where a game is kept. If another `play` saves there too, neither loses a move: one of them takes a new name. */
export class SaveFile {
  /** What we last saw in the file, or put there. */
  private known: string | undefined

  constructor(public path: string) {
    clearDrafts(path)
    this.known = this.read()
  }

  private read(): string | undefined {
    return unlessMistaken(() => readRecordText(this.path))
  }

  keep(record: AnyRecord): void {
    const found = this.read()
    if (found !== undefined && found !== this.known) {
      const theirs = unlessMistaken(() => parseRecord(found))
      if (theirs && continues(theirs, record)) return
      if (!theirs || !continues(record, theirs)) this.moveAside()
    }
    const text = `${toJson(record)}\n`
    if (text === found) return
    attempt('write', this.path, () => {
      replaceFile(this.path, text)
    })
    this.known = text
  }

  private moveAside(): void {
    const taken = this.path
    this.path = freeNameBeside(taken)
    print(...wrap(`Another program has written ${showPath(taken)}, so this game goes on in ${showPath(this.path)}.`))
  }
}
