// Draws the pictures in docs/images. Run it after `npm run build`; it gives the same files every time.
import { writeFileSync } from 'node:fs'
import { createRng, fiefdom, meeples, sheriff } from 'tabletop-rules'
import { renderSvg } from 'tabletop-rules/render'

const MOST_GAMES = 200

const howMany = (items, test) => items.filter(test).length

/** Each picture is the first position that `isWorthDrawing`. Players pick types of action by these `weights`. */
const SCENES = [
  {
    game: sheriff,
    options: { players: 6, royalGoods: true, blackMarket: true, maxGoldOffer: 9 },
    weights: {
      load: 3,
      take: 3,
      term: 2,
      'offer-gold': 4,
      'offer-stand': 0.3,
      propose: 9,
      silent: 0.3,
      accept: 3,
      suspect: 4,
      agree: 4,
      claim: 9,
    },
    isWorthDrawing: ({ phase, deputies, seats, gate, currentPlayer }) =>
      phase === 'offer' &&
      deputies.booty.cards.length > 0 &&
      seats.some(({ claimed }) => claimed.length > 0) &&
      seats[gate].offer?.terms[gate] === 'pass' &&
      seats[currentPlayer].bag.count > 2 &&
      seats[currentPlayer].offer?.gold > 0 &&
      seats[currentPlayer].offer.terms[gate] === 'inspect',
  },
  {
    game: fiefdom,
    options: { players: 6, maxRounds: 120 },
    weights: { build: 30, road: 6, 'end-turn': 0.5, exchange: 2, request: 2, propose: 6, accept: 3, cancel: 0.3 },
    isWorthDrawing: ({ phase, pieces, highwayman, seats, legalActions }) =>
      phase === 'answer' &&
      legalActions.some(({ type }) => type === 'accept') &&
      highwayman !== null &&
      pieces.length > 36 &&
      howMany(pieces, ({ piece }) => piece === 'curve' || piece === 'crossroads') > 1 &&
      seats.some(({ activated }) => activated.market || activated.port),
  },
  {
    game: meeples,
    options: { players: 4, bosses: true, drifters: true, skip: true, ghostlyMadame: true, facades: true },
    weights: { build: 50, facade: 50 },
    isWorthDrawing: ({ phase, hand, direction, spaces, buildings, jail, graves }) =>
      phase === 'place' &&
      direction !== null &&
      hand.length > 1 &&
      jail.length > 0 &&
      graves.length < 6 &&
      (spaces[12] ?? spaces[13]) !== null &&
      buildings.some(({ upgraded }) => upgraded) &&
      howMany(buildings, ({ owner }) => owner !== null) > 5,
  },
]

/** Picks a type of action by weights, and then any action of that type. */
function choose(actions, weights, rng) {
  const types = [...new Set(actions.map(({ type }) => type))]
  const weightOf = (type) => weights[type] ?? 1
  let left = rng() * types.reduce((total, type) => total + weightOf(type), 0)
  const chosen = types.find((type) => (left -= weightOf(type)) < 0) ?? types[0]
  const ofType = actions.filter(({ type }) => type === chosen)
  return ofType[Math.floor(rng() * ofType.length)]
}

function findView({ game, options, weights, isWorthDrawing }) {
  for (let seed = 0; seed < MOST_GAMES; seed++) {
    const rng = createRng(seed)
    let state = game.initialState(seed, options)
    while (!game.isTerminal(state)) {
      const view = game.view(state, game.currentPlayer(state))
      if (isWorthDrawing(view)) return view
      state = game.apply(state, choose(view.legalActions, weights, rng))
    }
  }
  throw new Error(`none of ${MOST_GAMES} games of ${game.id} had a position worth drawing`)
}

for (const scene of SCENES) {
  const file = `docs/images/${scene.game.id}.svg`
  writeFileSync(new URL(`../${file}`, import.meta.url), `${renderSvg(findView(scene))}\n`)
  console.log(`Wrote ${file}`)
}
