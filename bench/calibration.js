// Checks that analyse's winChance is calibrated: of the positions that it rates at 30%, about 30% should be won.
//   npm run bench:calibration -- [game] [games]
// Four heuristic bots play with default options. One random decision of each seat is analysed, and the chance of the
// action that the bot then takes is compared with that seat's share of the win.
import { createRng, games } from 'tabletop-rules'
import { analyse, heuristicBot, simulate } from 'tabletop-rules/ai'

const ITERATIONS = 50
const BAND_TOPS = [0.05, 0.15, 0.3, 0.5, 0.75, 1]

const given = process.argv.slice(2)
const count = Number(given.find(Number) ?? 500)
const ids = Object.keys(games).filter((id) => given.includes(id))
const mean = (items, numberOf) => items.reduce((total, item) => total + numberOf(item), 0) / items.length
const percent = (share) => `${(100 * share).toFixed(1)}%`

function predictionsIn(game) {
  const heuristic = heuristicBot(game)
  const rng = createRng('calibration')
  const predictions = []
  let decisions = []

  function bot(view, random) {
    const action = heuristic(view, random)
    if (view.legalActions.length > 1) (decisions[view.viewer] ??= []).push({ view, action })
    return action
  }

  function onGame({ index, result: { winners } }) {
    for (const [seat, own] of decisions.entries()) {
      const { view, action } = own[Math.floor(rng() * own.length)]
      const [{ winChance }] = analyse(
        game,
        { ...view, legalActions: [action] },
        { iterations: ITERATIONS, seed: index },
      )
      predictions.push({ winChance, won: Number(winners.includes(seat)) / winners.length })
    }
    decisions = []
  }

  simulate(game, { games: count, seed: 'calibration', bots: bot, onGame })
  return predictions
}

for (const id of ids.length > 0 ? ids : Object.keys(games)) {
  const predictions = predictionsIn(games[id])
  const error = (guess) => mean(predictions, (each) => (guess(each) - each.won) ** 2).toFixed(3)
  console.log(`${id}: Brier score ${error(({ winChance }) => winChance)}, against ${error(() => 1 / 4)} for always 25%`)
  for (const top of BAND_TOPS) {
    const band = predictions.filter(({ winChance }) => BAND_TOPS.find((each) => winChance <= each) === top)
    if (band.length === 0) continue
    const [predicted, won] = [mean(band, ({ winChance }) => winChance), mean(band, ({ won }) => won)]
    console.log(
      `  up to ${percent(top)}: ${band.length} positions, predicted ${percent(predicted)}, won ${percent(won)}`,
    )
  }
}
