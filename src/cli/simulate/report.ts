import type { Standing, Summary } from '../../ai/runs/summary.js'
import { counted, printable, show } from '../../core/util/text.js'
import type { AnyGame } from '../../games.js'
import { table, wrap } from '../layout.js'
import { describeSetup } from '../story.js'

const HEADINGS = ['Win rate', '95% interval', 'Mean score']

const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`

function figures({ winRate, interval: [low, high], meanScore }: Standing): string[] {
  return [percent(winRate), `${percent(low)} to ${percent(high).padStart('00.0%'.length)}`, meanScore.toFixed(1)]
}

/** A summary, for a person to read. */
export function report(game: AnyGame, summary: Summary): string[] {
  const { games, options, ranges, bots, seats, length, endReasons } = summary
  const endings = Object.entries(endReasons).map(([reason, count]) => `${reason} (${counted(count, 'game')})`)
  return [
    ...wrap(`${counted(games, 'game')} of ${describeSetup(game, options)}, seed ${show(ranges[0].seed)}`),
    '',
    ...table([
      ['Bot', ...HEADINGS],
      ...bots.map((bot, place) => [`${place} ${printable(bot.name)}`, ...figures(bot)]),
      [],
      ['Seat', ...HEADINGS],
      ...seats.map((standing, seat) => [String(seat), ...figures(standing)]),
    ]),
    '',
    `Length: ${length.mean.toFixed(1)} actions on average, from ${length.min} to ${length.max}`,
    `Ended by: ${endings.join(', ')}`,
  ]
}
