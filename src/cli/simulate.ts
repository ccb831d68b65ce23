// The command `simulate`.
import progress from 'cli-progress'
import type { Command } from 'commander'
import type { Standing, Summary } from '../ai/index.js'
import { lineUp } from '../ai/runs/lineup.js'
import { counted, printable, show } from '../core/util/text.js'
import type { AnyGame } from '../index.js'
import { simulateParallel } from '../node/index.js'
import { table } from '../render/layout.js'
import { BOT_KINDS, readBot, readBots } from './bots.js'
import { countPlayers, gameCommand, integer, readOptions, text, type GameFlags } from './flags.js'
import { print, toJson, wrap } from './output.js'
import { describeSetup } from './story.js'
import { findFreeTarget, lineWriter } from './write-files.js'

interface SimulateFlags extends GameFlags {
  readonly games: number
  readonly bots: string
  readonly seed: string
  readonly workers?: number
  readonly json?: true
  readonly records?: string
  readonly force?: true
}

const DEFAULT_GAMES = 100
const HEADINGS = ['Win rate', '95% interval', 'Mean score']

const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`.padStart('100.0%'.length)

function figures({ winRate, interval: [low, high], meanScore }: Standing): string[] {
  return [percent(winRate), `${percent(low)} to ${percent(high)}`, meanScore.toFixed(1)]
}

function report(game: AnyGame, { games, options, ranges, bots, seats, length, endReasons }: Summary): string[] {
  const endings = Object.entries(endReasons).map(([reason, count]) => `${reason} (${counted(count, 'game')})`)
  return [
    wrap(`${counted(games, 'game')} of ${describeSetup(game, options)}, seed ${show(ranges[0].seed)}`),
    '',
    ...table([
      ['Bot', ...HEADINGS],
      ...bots.map((bot, place) => [`${place} ${printable(bot.name)}`, ...figures(bot)]),
      ['', '', '', ''],
      ['Seat', ...HEADINGS],
      ...seats.map((standing, seat) => [String(seat), ...figures(standing)]),
    ]).map((line) => line.trimEnd()),
    '',
    `Length: ${length.mean.toFixed(1)} actions on average, from ${length.min} to ${length.max}`,
    `Ended by: ${endings.join(', ')}`,
  ]
}

/** Starts a progress bar on stderr. It draws nothing unless stderr is a terminal. */
function startProgressBar(games: number): progress.SingleBar {
  const bar = new progress.SingleBar({
    stream: process.stderr,
    format: '[{bar}] {value}/{total} games, {duration_formatted}',
    clearOnComplete: true,
    // With these two the bar changes no mode of the terminal, so nothing has to be restored after Ctrl-C.
    linewrap: true,
    gracefulExit: false,
  })
  bar.start(games, 0)
  return bar
}

async function run(game: AnyGame, flags: SimulateFlags): Promise<void> {
  const { games, seed, workers, records } = flags
  const given = readOptions(game, flags)
  const named = readBots(flags.bots)
  const players = countPlayers(game, given, named.bots.length)
  const bots = lineUp('--bots', named.bots, players).map(String).map(readBot)
  const writeLine = records && lineWriter(await findFreeTarget(records, named.modules, flags.force))

  const bar = startProgressBar(games)
  const summary = await simulateParallel(game, {
    games,
    seed,
    workers,
    bots,
    options: { ...given, players },
    onProgress: (done) => {
      bar.update(done)
    },
    // Without `onGame` the workers make no records, which is faster.
    onGame: writeLine ? ({ record }) => writeLine(toJson(record)) : undefined,
  }).finally(() => {
    bar.stop()
  })
  print(...(flags.json ? [toJson(summary, 2)] : report(game, summary)))
}

export function simulateCommand(): Command {
  return gameCommand('simulate')
    .description('Play many games between bots, and compare them.')
    .option('--games <N>', 'How many games to play.', integer('--games', 1), DEFAULT_GAMES)
    .option('--bots <A,B,C>', `One bot for each seat, or one for all: ${BOT_KINDS}.`, text, 'random')
    .option('--seed <SEED>', 'Any text. The same seed gives the same games.', text, '1')
    .option('--workers <N>', 'How many threads to use. Default: one for each processor.', integer('--workers', 1))
    .option('--json', 'Print only the summary, as JSON.')
    .option('--records <FILE>', 'Write the record of each game to FILE, one on each line.', text)
    .option('--force', 'Let --records overwrite a file.')
    .addHelpText('after', '\nExample:\n  tabletop-rules simulate meeples --games 200 --bots heuristic,random,random')
    .action(run)
}
