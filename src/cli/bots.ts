// Bots as --bots names them: a bot of the library, or an export of the user's own module.
import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import type { Bot } from '../ai/bots/bot.js'
import { BOT_NAMES, botOf, isBotName, type BotName } from '../ai/runs/lineup.js'
import { invalidArgument } from '../core/arguments.js'
import { explain, listed, show } from '../core/util/text.js'
import type { AnyAction, AnyGame, AnyView } from '../index.js'
import { showPath, UsageError } from './errors.js'

export type AnyBot = Bot<AnyView, AnyAction>
export type BotChoice = BotName | { module: string; export: string }

export const BOT_KINDS = listed([...BOT_NAMES, 'the path of a module'], 'or')

const MODULE = /^(.*\.[cm]?[jt]s)(?:#([\w$]+))?$/

function readBot(text: string): BotChoice {
  if (isBotName(text)) return text
  const found = MODULE.exec(text)
  if (!found) throw invalidArgument('a bot', BOT_KINDS, text)
  const [, module, name = 'default'] = found
  if (!existsSync(module)) throw new UsageError(`the bot module ${showPath(module)} does not exist`)
  return { module, export: name }
}

/** Parses the value of --bots. */
export function readBots(list: string): BotChoice[] {
  return list.split(',').map((text) => readBot(text.trim()))
}

/** Returns a bot as it is written in --bots. */
export function formatBot(bot: BotChoice): string {
  if (typeof bot === 'string') return bot
  return bot.export === 'default' ? bot.module : `${bot.module}#${bot.export}`
}

/** Returns one bot for each of `seats` seats, from a list of that many or from one bot for all. */
export function fillSeats(bots: readonly BotChoice[], seats: number): BotChoice[] {
  if (bots.length === 1 || bots.length === seats)
    return Array.from({ length: seats }, (_, at) => bots[at % bots.length])
  const allowed = seats === 1 ? 'one bot' : `one bot for all, or one for each of ${seats} seats`
  throw new UsageError(`--bots must name ${allowed}, not ${bots.length}`)
}

/** Returns the files that these bots come from. */
export function modulesOf(bots: readonly BotChoice[]): string[] {
  return bots.flatMap((bot) => (typeof bot === 'string' ? [] : [bot.module]))
}

export async function loadBot(game: AnyGame, bot: BotChoice): Promise<AnyBot> {
  if (typeof bot === 'string') return botOf(game, bot)
  const exported = (await import(pathToFileURL(bot.module).href).catch((cause: unknown) => {
    throw new UsageError(`the bot module ${showPath(bot.module)} did not load: ${explain(cause)}`)
  })) as Record<string, unknown>
  const found = exported[bot.export]
  if (typeof found === 'function') return botOf(game, found)
  throw invalidArgument(`export ${show(bot.export)} of ${showPath(bot.module)}`, 'a bot', found)
}
