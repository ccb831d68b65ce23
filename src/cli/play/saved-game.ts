// A save is a record whose `meta` holds the person's seat and the bots: `{ "seat": 1, "bots": ["random", "passive"] }`.
import { statSync } from 'node:fs'
import { isBotName } from '../../ai/runs/lineup.js'
import { checkInteger, invalidArgument } from '../../core/arguments.js'
import { show } from '../../core/util/text.js'
import { replay, type AnyGame, type AnyOptions, type GameRecord } from '../../index.js'
import { isForUser, showPath, UsageError } from '../errors.js'
import { toJson } from '../output.js'
import { readRecordFile } from '../read-files.js'
import { flattenSettings } from '../settings.js'
import { replaceFile, type Target } from '../write-files.js'

export type Save = GameRecord<AnyOptions>

/** The flags of `play` that decide whether a save is resumed. */
export interface SaveFlags {
  readonly seed?: string
  readonly force?: true
}

/** Throws if the flags contradict the save. The save decides whatever they leave out. */
function checkSameGame(record: Save, game: AnyGame, seed: string | undefined, options: object): void {
  if (record.game !== game.id) throw new UsageError(`it is a game of ${record.game}`)
  // The saved seed is not named, because it is a secret until the game is over.
  if (seed !== undefined && seed !== record.seed) throw new UsageError('it has another seed')
  const settings = flattenSettings(record.options)
  for (const [name, value] of flattenSettings(options)) {
    const saved = settings.get(name)
    if (saved === undefined) throw new UsageError(`it was begun without ${name}`)
    if (saved !== value) throw new UsageError(`it has ${name}=${saved}, not ${value}`)
  }
}

/** Returns the saved game, or `undefined` if a new game may be saved to the file. */
export async function findSave(
  { path, kind }: Target,
  game: AnyGame,
  { seed, force }: SaveFlags,
  options: object,
): Promise<Save | undefined> {
  if (kind === 'missing') return undefined
  if (kind === 'stream') throw new UsageError(`cannot save to ${showPath(path)}: it is not an ordinary file`)
  try {
    const record = await readRecordFile(path)
    checkSameGame(record, game, seed, options)
    const isOver = game.isTerminal(replay(game, record))
    // A game under way is resumed even with --force, so that repeating a command never loses it.
    return isOver && force ? undefined : record
  } catch (error) {
    if (!isForUser(error)) throw error
    if (force) return undefined
    throw new UsageError(`cannot resume ${showPath(path)}: ${error.message}; --force overwrites it with a new game`)
  }
}

export type Saver = (record: Save) => Promise<void>

/** Returns a function that saves to the file. It throws if another program has saved there, whose moves would be lost. */
export function saverTo(file: Target): Saver {
  const look = () => statSync(file.path, { throwIfNoEntry: false })
  let known = look()
  return async (record) => {
    const now = look()
    if (now && (now.mtimeMs !== known?.mtimeMs || now.size !== known.size)) {
      throw new UsageError(
        `another program has changed ${showPath(file.path)}; run the same command to resume from there`,
      )
    }
    await replaceFile(file, toJson(record))
    known = look()
  }
}

/** Returns the person's seat in a saved game. It is never guessed: a bot would play their real seat. */
export function seatIn({ meta, options }: Save, flag: number | undefined): number {
  if (meta?.seat === undefined) {
    if (flag !== undefined) return flag
    const flags = `--seat N (0 to ${options.players - 1}), and --bots if you chose any`
    throw new UsageError(`the save does not say which seat is yours; give ${flags}`)
  }
  const seat = checkInteger("the save's meta.seat", meta.seat, 0, options.players - 1)
  if (flag === undefined || flag === seat) return seat
  throw new UsageError(`you are seat ${seat} in the save, not seat ${flag}; leave out --seat to resume`)
}

/** Returns the bots that a save names, if any. A save may come from anyone, so it cannot make us run a module. */
export function botsIn({ meta, options }: Save): string[] | undefined {
  const bots: unknown = meta?.bots
  if (bots === undefined) return undefined
  if (!Array.isArray(bots) || bots.length !== options.players - 1) {
    throw invalidArgument("the save's meta.bots", 'a list with a bot for each other seat', bots)
  }
  if (bots.every(isBotName)) return bots
  const named = bots.map(show).join(', ')
  throw new UsageError(`the save's bots are ${named}; a module is run only if you name it, so give them with --bots`)
}
