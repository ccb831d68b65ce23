import { randomBytes } from 'node:crypto'
import { createRecord } from '../../core/records/create-record.js'
import { checkSeed } from '../../core/chance/rng.js'
import { listed, printable } from '../../core/util/text.js'
import type { AnyEvent } from '../../games.js'
import { describeEvent, renderText } from '../../render/index.js'
import { BOT_KINDS, botLabel, fillSeats, loadBot, modulesOf, readBots, type BotChoice } from '../bots.js'
import type { Command } from '../command.js'
import { showPath } from '../files.js'
import { flagFor, GAME_SUBJECT, gameNamed, OPTION_FLAGS, readOptions, resolveOptions } from '../game-flags.js'
import { wrap } from '../layout.js'
import { print } from '../output.js'
import { describeSetup, storyOf } from '../story.js'
import { openKeyboard } from './keyboard.js'
import { Match } from './match.js'
import { askPerson } from './person.js'
import { SaveFile } from './save-file.js'
import { findSavedGame } from './saved-game.js'

const DEFAULT_BOT = 'heuristic'
const SEED_BYTES = 12
/** How many of the last events a resumed game tells again. */
const RECAP = 10

const FLAGS = {
  seat: { value: 'N', about: 'Your seat. Default: 0.' },
  bots: {
    value: 'A,B,C',
    about: `One bot for each other seat, or one for all: ${BOT_KINDS}. Default: ${DEFAULT_BOT}.`,
  },
  seed: { value: 'SEED', about: 'Any text. Default: a random one, which is shown when the game is over.' },
  ...OPTION_FLAGS,
  save: { value: 'FILE', about: 'Keep the record in FILE after every move. If FILE holds this game, resume it.' },
  force: { about: 'Let --save overwrite a finished game, or a file that it cannot resume.' },
}

function tell(events: readonly AnyEvent[]): void {
  print(...events.flatMap((event) => wrap(describeEvent(event))))
}

function lastEvents({ game, record, seat }: Match, count: number): AnyEvent[] {
  let last: AnyEvent[] = []
  for (const events of storyOf(game, record, seat)) last = [...last, ...events].slice(-count)
  return last
}

function introduce({ game, record, seat }: Match, opponents: readonly BotChoice[]): void {
  const others = opponents.map((bot, at) => `${botLabel(bot)} in seat ${at < seat ? at : at + 1}`)
  print(
    ...wrap(`A game of ${describeSetup(game, record.options)}.`),
    ...wrap(`You are Seat ${seat}, against ${listed(others, 'and')}.`),
    'Choose an action by its number, or type it. There are also "help" and "quit".',
    '',
  )
}

/** Plays until the game is over or the person leaves. */
async function playOn(match: Match, file: SaveFile | undefined): Promise<void> {
  const keyboard = openKeyboard()
  for (let view = match.view(); view.currentPlayer !== null; view = match.view()) {
    // Where several move at once, the person does not wait to see what the bots do.
    const mover = view.movers.includes(match.seat) ? match.seat : view.currentPlayer
    const action = mover === match.seat ? await askPerson(match.game, view, keyboard) : match.choiceOf(mover)
    if (action === null) break
    const events = match.play(mover, action)
    file?.keep(match.record)
    tell(events)
  }
  keyboard.close()
}

function sayGoodbye(match: Match, path: string | undefined, asked: string | undefined): void {
  const view = match.view()
  if (view.result) {
    print('', renderText(view), '', `The seed was "${printable(match.record.seed)}".`)
    if (path !== undefined) print(`The finished game is in ${showPath(path)}.`)
  } else if (path === undefined) print('You left the game. With --save FILE, a game can be resumed.')
  else print(`Saved in ${showPath(path)}. Run the same command${path === asked ? '' : ' with that file'} to resume.`)
}

export const playCommand: Command<keyof typeof FLAGS> = {
  name: 'play',
  about: 'Play a game against bots.',
  subject: GAME_SUBJECT,
  flags: FLAGS,
  suggest: flagFor,
  example: 'play sheriff --players 3 --save game.json',

  async run(name, flags) {
    const game = gameNamed(name)
    const bots = readBots(flags.text('bots') ?? DEFAULT_BOT)
    const wishes = { game, seed: flags.text('seed'), options: readOptions(game, flags) }
    const options = resolveOptions(game, wishes.options, bots.length > 1 ? bots.length + 1 : undefined)
    const seed = checkSeed(wishes.seed ?? randomBytes(SEED_BYTES).toString('hex'))

    const path = flags.text('save')
    const saved = path === undefined ? undefined : findSavedGame(path, wishes, flags.has('force'), modulesOf(bots))
    const record = saved ?? createRecord(game, seed, options, [])
    const seat = flags.integer('seat', 0, record.options.players - 1) ?? 0
    const opponents = fillSeats(bots, record.options.players - 1)
    const match = new Match(game, record, seat, await Promise.all(opponents.map((bot) => loadBot(game, bot))))
    const file = path === undefined ? undefined : new SaveFile(path)

    if (saved) print('Resuming the saved game.')
    else file?.keep(record)
    introduce(match, opponents)
    tell(lastEvents(match, saved ? RECAP : Infinity))
    await playOn(match, file)
    sayGoodbye(match, file?.path, path)
  },
}
