// Seeded games for the tests of rendering. Some actions are favoured, since random play rarely builds or bargains.
import { createRng } from 'tabletop-rules'
import { tables as fiefdomTables } from 'tabletop-rules/fiefdom'
import { tables as sheriffTables } from 'tabletop-rules/sheriff'

/** The weight of each type of action. Any other has weight 1. */
const WEIGHTS = {
  sheriff: {
    load: 3,
    term: 4,
    'offer-gold': 2,
    propose: 4,
    silent: 0.4,
    accept: 3,
    take: 3,
    suspect: 4,
    agree: 2,
    claim: 9,
  },
  fiefdom: { build: 30, road: 10, 'end-turn': 0.5, exchange: 2, request: 2, propose: 6, accept: 3, cancel: 0.3 },
  meeples: { build: 9, facade: 9 },
}

function pick(items, weightOf, rng) {
  let left = rng() * items.reduce((total, item) => total + weightOf(item), 0)
  return items.find((item) => (left -= weightOf(item)) < 0) ?? items[0]
}

function choose(game, state, rng) {
  if (game.currentPlayer(state) === 'chance') {
    return pick(game.chanceOutcomes(state), ({ probability }) => probability, rng).action
  }
  const actions = game.legalActions(state)
  const type = pick([...new Set(actions.map(({ type }) => type))], (type) => WEIGHTS[game.id][type] ?? 1, rng)
  const ofType = actions.filter((action) => action.type === type)
  // Most of a list of gold amounts is ruinous.
  return pick('amount' in ofType[0] ? ofType.slice(0, 8) : ofType, () => 1, rng)
}

/** Yields `{ state, events }` after setup, and `{ mover, action, state, events }` after each action of a whole game. */
export function* play(game, seed, options) {
  const rng = createRng(`play:${seed}`)
  let state = game.initialState(seed, options)
  yield { state, events: game.initialEvents(seed, options) }
  while (!game.isTerminal(state)) {
    const mover = game.currentPlayer(state)
    const action = choose(game, state, rng)
    const next = game.step(state, mover, [action])
    state = next.state
    yield { mover, action, state, events: next.events }
  }
}

/** The state after a script of actions in the notation, with manual chance. */
export function scripted(game, options, script) {
  const actions = script.split(/[,\n]/).filter((text) => text.trim() !== '')
  return actions.map(game.parseAction).reduce(game.apply, game.initialState(0, { ...options, chance: 'manual' }))
}

/** Every seat, the spectator and the referee. */
export function viewersOf(state) {
  return [...Array(state.options.players).keys(), 'spectator', 'referee']
}

export const ALL_MODULES = { bosses: true, drifters: true, skip: true, ghostlyMadame: true, facades: true }

const each = (keys, value) => Object.fromEntries(keys.map((key, at) => [key, value(at)]))
const CARDS = Object.keys(sheriffTables.cards)
const PIECES = [...Object.keys(fiefdomTables.buildings), 'straight', 'curved', 'crossroads']

/** The most and the least that the house rules allow. */
export const EXTREMES = {
  richSheriff: {
    players: 6,
    blackMarket: true,
    simultaneous: true,
    handSize: 7,
    haggleRounds: 5,
    house: { startingGold: 200, copies: each(CARDS, () => 60), values: each(CARDS, () => 99) },
  },
  poorSheriff: {
    players: 6,
    edition: 2,
    handSize: 1,
    house: {
      startingGold: 0,
      bagSize: 1,
      maxSetAside: 0,
      simpleBribes: true,
      copies: each(CARDS, (at) => (at % 6 ? 0 : 3)),
    },
  },
  dearFiefdom: {
    players: 6,
    simultaneous: true,
    house: {
      startingResources: 9,
      handLimit: 1,
      costs: each(PIECES, (at) => ({ food: 9, cloth: 9, stone: 9, metal: 9 - (at >> 3), wood: 9 - (at % 8) })),
    },
  },
  poorMeeples: { house: { gold: 0, stone: 0, barPrices: [20, 20, 20, 20, 20, 20] } },
}
