// Bots as --bots names them: a bot of the library, or an export of the user's own module.
import { existsSync } from 'node:fs'
import type { Bot } from '../ai/bots/bot.js'
import { BOT_NAMES, botOf, isBotName, type BotName } from '../ai/runs/lineup.js'
import { invalidArgument } from '../core/arguments.js'
import { listed } from '../core/util/text.js'
import type { AnyAction, AnyGame, AnyView } from '../index.js'
import { addressOf, importExport } from '../node/modules.js'
import { showPath, UsageError } from './errors.js'

export type AnyBot = Bot<AnyView, AnyAction>

export const BOT_KINDS = listed([...BOT_NAMES, 'the path of a module'], 'or')

const MODULE = /^(.*\.[cm]?[jt]s)(?:#([\w$]+))?$/

/** Returns a library bot's name, or where to import the user's own. */
export function readBot(text: string): BotName | { module: string; export: string } {
  if (isBotName(text)) return text
  const found = MODULE.exec(text)
  if (!found) throw invalidArgument('a bot', BOT_KINDS, text)
  const [, module, name = 'default'] = found
  if (!existsSync(module)) throw new UsageError(`the bot module ${showPath(module)} does not exist`)
  return { module, export: name }
}

/** Returns the bots that the value of --bots lists, and the files of those that are the user's own. */
export function readBots(list: string): { bots: string[]; modules: string[] } {
  const bots = list.split(',').map((text) => text.trim())
  return { bots, modules: bots.map(readBot).flatMap((bot) => (typeof bot === 'string' ? [] : bot.module)) }
}

export async function loadBot(game: AnyGame, text: string): Promise<AnyBot> {
  const bot = readBot(text)
  return botOf(game, typeof bot === 'string' ? bot : await importExport('bot', addressOf('bot', bot)))
}
