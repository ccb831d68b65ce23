import { simulateParallel } from '../../node/simulate-parallel.js'
import { BOT_KINDS, fillSeats, modulesOf, readBots } from '../bots.js'
import type { Command } from '../command.js'
import { linesFile } from '../files.js'
import { flagFor, GAME_SUBJECT, gameNamed, OPTION_FLAGS, readOptions, resolveOptions } from '../game-flags.js'
import { print, toJson } from '../output.js'
import { withProgressBar } from './progress.js'
import { report } from './report.js'

const DEFAULTS = { games: 100, seed: '1', bots: 'random' }

const FLAGS = {
  games: { value: 'N', about: `How many games to play. Default: ${DEFAULTS.games}.` },
  bots: {
    value: 'A,B,C',
    about: `One bot for each seat, or one for all: ${BOT_KINDS}. They move one seat on with each game. Default: ${DEFAULTS.bots}.`,
  },
  seed: { value: 'SEED', about: `Any text. The same seed gives the same games. Default: ${DEFAULTS.seed}.` },
  ...OPTION_FLAGS,
  workers: { value: 'N', about: 'How many threads to use. Default: one for each processor.' },
  json: { about: 'Print only the summary, as JSON.' },
  records: { value: 'FILE', about: 'Write the record of each game to FILE, one on each line.' },
  force: { about: 'Let --records overwrite a file.' },
}

export const simulateCommand: Command<keyof typeof FLAGS> = {
  name: 'simulate',
  about: 'Play many games between bots, and compare them.',
  subject: GAME_SUBJECT,
  flags: FLAGS,
  suggest: flagFor,
  example: 'simulate meeples --games 200 --bots heuristic,random,random',

  async run(name, flags) {
    const game = gameNamed(name)
    const bots = readBots(flags.text('bots') ?? DEFAULTS.bots)
    const options = resolveOptions(game, readOptions(game, flags), bots.length)
    const settings = {
      games: flags.integer('games', 1) ?? DEFAULTS.games,
      seed: flags.text('seed') ?? DEFAULTS.seed,
      bots: fillSeats(bots, options.players),
      options,
      workers: flags.integer('workers', 1),
    }
    const path = flags.text('records')
    const file = path === undefined ? undefined : linesFile(path, flags.has('force'), modulesOf(bots))
    const onGame = ({ record }: { record: unknown }): void => file?.writeLine(toJson(record))

    const summary = await withProgressBar(settings.games, (onProgress) =>
      // Without a listener, the workers are spared making records.
      simulateParallel(game, { ...settings, onProgress, onGame: file && onGame }),
    )
    file?.close()
    if (flags.has('json')) print(toJson(summary, '  '))
    else print(...report(game, summary))
  },
}
