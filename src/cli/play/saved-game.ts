import type { GameRecord, OptionsInput } from '../../core/contract.js'
import { replay } from '../../core/records/replay.js'
import { parseRecord, type AnyGame, type AnyOptions } from '../../games.js'
import { lookAt, showPath } from '../files.js'
import { isMistake, Mistake } from '../mistake.js'
import { holdsSeveralRecords, readRecordText } from '../record-file.js'
import { spellSettings } from '../settings.js'

/** What the flags say of the game. Whatever they leave open, a saved game decides. */
export interface Wishes {
  readonly game: AnyGame
  readonly seed: string | undefined
  readonly options: OptionsInput<AnyOptions>
}

function readMatchingRecord(path: string, { game, seed, options }: Wishes): GameRecord<AnyOptions> {
  const text = readRecordText(path)
  if (holdsSeveralRecords(text)) throw new Mistake('it holds several records')
  const record = parseRecord(text)
  if (record.game !== game.id) throw new Mistake(`it is a game of ${record.game}`)
  // The saved seed is a secret until the game is over.
  if (seed !== undefined && seed !== record.seed) throw new Mistake('it has another seed')
  const settings = spellSettings(record.options)
  for (const [name, value] of spellSettings(options)) {
    const saved = settings.get(name)
    if (saved === undefined) throw new Mistake(`it was begun without ${name}`)
    if (saved !== value) throw new Mistake(`it has ${name}=${saved}, not ${value}`)
  }
  return record
}

/** The game to resume from a file, or `undefined` if a new one may be saved there. */
export function findSavedGame(
  path: string,
  wishes: Wishes,
  force: boolean,
  inputs: readonly string[],
): GameRecord<AnyOptions> | undefined {
  const { kind } = lookAt(path, inputs)
  if (kind === 'nothing') return undefined
  if (kind === 'stream') throw new Mistake(`cannot save to ${showPath(path)}: it is no ordinary file`)
  try {
    const record = readMatchingRecord(path, wishes)
    const over = wishes.game.isTerminal(replay(wishes.game, record))
    // Even with --force a game under way is resumed, so that repeating a command never loses one.
    return over && force ? undefined : record
  } catch (error) {
    if (!isMistake(error)) throw error
    if (force) return undefined
    throw new Mistake(`cannot resume ${showPath(path)}: ${error.message}; --force overwrites it with a new game`)
  }
}
