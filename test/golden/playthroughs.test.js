// One short game of each, written out for a person to read. They guard against change and prove no rule.
// After a change that is meant, run `npx vitest run test/golden --update` and read the diff.
import { fiefdom, meeples, sheriff } from 'tabletop-rules'
import { describeEvent, renderText } from 'tabletop-rules/render'
import { expect, test } from 'vitest'
import { ALL_MODULES, play } from '../render/games.js'

const RULE = '='.repeat(80)

/** Each seat's view is shown after every `interval` actions. */
const PLAYTHROUGHS = [
  { game: sheriff, seed: 6, options: { players: 3, rounds: 3, royalGoods: true }, interval: 25 },
  { game: fiefdom, seed: 91, options: { players: 2, targetScore: 6 }, interval: 50 },
  { game: meeples, seed: 23, options: { players: 2, ...ALL_MODULES }, interval: 50 },
]

function transcript({ game, seed, options, interval }) {
  const lines = [
    `${game.id}, seed ${seed}, ${JSON.stringify(options)}`,
    'Events are told as the referee sees them.',
    '',
  ]
  const show = (state, viewer) => lines.push('', RULE, renderText(game.view(state, viewer)), RULE, '')
  for (const [count, { mover, action, state, events }] of [...play(game, seed, options)].entries()) {
    lines.push(action ? `${count}. Seat ${mover}: ${game.formatAction(action)}` : 'Setup')
    lines.push(...events.map((event) => `    ${describeEvent(event)}`))
    if (game.isTerminal(state)) show(state, 'spectator')
    else if (count % interval === 0) for (let seat = 0; seat < options.players; seat++) show(state, seat)
  }
  return lines.join('\n')
}

test.each(PLAYTHROUGHS)('a game of $game.id goes as it always has', async (playthrough) => {
  await expect(transcript(playthrough)).toMatchFileSnapshot(`${playthrough.game.id}.txt`)
})
