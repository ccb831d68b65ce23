// The command `play`.
import type { Command } from 'commander'
import { lineUp } from '../../ai/runs/lineup.js'
import { checkInteger } from '../../core/arguments.js'
import { listed, printable } from '../../core/util/text.js'
import { createRecord, randomSeed, replay } from '../../index.js'
import type { AnyEvent, AnyGame, AnyView } from '../../index.js'
import { describeEvent, renderText } from '../../render/index.js'
import { BOT_KINDS, loadBot, readBots } from '../bots.js'
import { showPath } from '../errors.js'
import { countPlayers, gameCommand, integer, readOptions, text, type GameFlags } from '../flags.js'
import { print, wrap } from '../output.js'
import { describeSetup, storyOf } from '../story.js'
import { findTarget, type Target } from '../write-files.js'
import { openKeyboard } from './keyboard.js'
import { Match } from './match.js'
import { askForMove } from './prompt.js'
import { botsIn, findSave, saverTo, seatIn, type Save, type SaveFlags, type Saver } from './saved-game.js'

interface PlayFlags extends GameFlags, SaveFlags {
  readonly seat?: number
  readonly bots?: string
  readonly save?: string
}

const DEFAULT_BOT = 'heuristic'
/** How many of the latest events are printed again when a game is resumed. */
const RECAP = 10

function printEvents(events: readonly AnyEvent[]): void {
  print(...events.map((event) => wrap(describeEvent(event))))
}

function printOpening({ game, record, seat }: Match, bots: readonly string[], eventCount: number): void {
  const others = bots.map((bot, at) => `${printable(bot)} in seat ${at < seat ? at : at + 1}`)
  print(
    wrap(`${describeSetup(game, record.options)}.`),
    wrap(`You are Seat ${seat}, against ${listed(others, 'and')}.`),
    'Type a move, or the number of an action. You can also type "help" or "rules".',
    '',
  )
  let latest: AnyEvent[] = []
  for (const events of storyOf(game, record, seat)) latest = [...latest, ...events].slice(-eventCount)
  printEvents(latest)
}

/** Prints the last table and the seed, which is no longer a secret. */
function printEnding(view: AnyView, { seed }: Save, file: Target | undefined): void {
  print('', renderText(view), '', `The seed was "${printable(seed)}".`)
  if (file) print(`The finished game is in ${showPath(file.path)}.`)
}

/** Plays until the game is over or the person leaves, and saves after every step. */
async function playMatch(match: Match, file: Target | undefined, save: Saver | undefined): Promise<void> {
  const keyboard = openKeyboard()
  for (let view = match.view(); view.currentPlayer !== null; view = match.view()) {
    // Where several seats move at once, the person goes first.
    const mover = view.movers.includes(match.seat) ? match.seat : view.currentPlayer
    const actions = mover === match.seat ? await askForMove(match.game, view, keyboard) : [match.choose(mover)]
    if (actions === null) break
    const events = match.play(mover, actions)
    await save?.(match.record)
    printEvents(events)
  }
  keyboard.close()
  if (match.view().result) printEnding(match.view(), match.record, file)
  else if (file) print(`Saved in ${showPath(file.path)}. Run the same command to resume.`)
  else print('You left the game. With --save FILE, a game can be resumed.')
}

async function run(game: AnyGame, flags: PlayFlags): Promise<void> {
  const options = readOptions(game, flags)
  const named = readBots(flags.bots ?? DEFAULT_BOT)
  const players = countPlayers(game, options, named.bots.length > 1 ? named.bots.length + 1 : 0)
  // This is made before a save is read, so that a bad seed or option is always reported as such.
  const fresh = createRecord(game, flags.seed ?? randomSeed(), { ...options, players }, [])
  const file = flags.save === undefined ? undefined : await findTarget(flags.save, named.modules)
  const save = file && saverTo(file)
  const saved = file && (await findSave(file, game, flags, options))
  const record = saved ?? fresh

  const state = replay(game, record)
  if (game.isTerminal(state)) {
    printEnding(game.view(state, 'spectator'), record, file)
    return
  }

  const opponents = record.options.players - 1
  const seat = checkInteger('--seat', saved ? seatIn(saved, flags.seat) : (flags.seat ?? 0), 0, opponents)
  const bots =
    (flags.bots === undefined ? botsIn(record) : undefined) ?? lineUp('--bots', named.bots, opponents).map(String)
  const { meta, actions, ...setup } = record
  const seated = { ...setup, meta: { ...meta, seat, bots }, actions }
  const match = new Match(game, seated, seat, await Promise.all(bots.map((bot) => loadBot(game, bot))))

  if (saved) print('Resuming the saved game.')
  else await save?.(seated)
  printOpening(match, bots, saved ? RECAP : Infinity)
  await playMatch(match, file, save)
}

export function playCommand(): Command {
  const bots = `One bot for each other seat, or one for all: ${BOT_KINDS}. Default: ${DEFAULT_BOT}.`
  return gameCommand('play')
    .description('Play a game against bots.')
    .option('--seat <N>', 'Your seat. Default: 0.', integer('--seat', 0))
    .option('--bots <A,B,C>', bots, text)
    .option('--seed <SEED>', 'Any text. Default: a random seed, which is shown when the game is over.', text)
    .option('--save <FILE>', 'Save to FILE after every move. If FILE holds this game, resume it.', text)
    .option('--force', 'Let --save overwrite a finished game, or a file that it cannot resume.')
    .addHelpText('after', '\nExample:\n  tabletop-rules play sheriff --players 3 --save game.json')
    .action(run)
}
