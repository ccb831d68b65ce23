// The ways to drive a game. Each takes a game and gives a function that does a little work and says how much.
import { createRng } from 'tabletop-rules'
import { createEnv, simulate } from 'tabletop-rules/ai'

const rng = createRng('bench')
const pick = (list) => list[Math.floor(rng() * list.length)]
let seed = 0

export const ALL_VARIANTS = {
  meeples: { bosses: true, drifters: true, skip: true, ghostlyMadame: true, facades: true },
  sheriff: { edition: 2, royalGoods: true, handSize: 7, removedCards: 10, blackMarket: true, players: 6 },
  fiefdom: { regionFree: true, upgrade: 'any' },
}

const playout = (game, options) => () => game.playoutInPlace(game.clone(game.initialState(seed++, options)), rng)

const apply = (game, options) => () => {
  let state = game.initialState(seed++, options)
  let decisions = 0
  for (let legal; (legal = game.legalActions(state)).length > 0; decisions++) state = game.apply(state, pick(legal))
  return decisions
}

const step = (game) => () => {
  let state = game.initialState(seed++)
  let decisions = 0
  for (; !game.isTerminal(state); decisions++) {
    state = game.step(state, game.currentPlayer(state), [pick(game.legalActions(state))]).state
  }
  return decisions
}

function env(game) {
  const { count, masks, actionCount, step } = createEnv(game, { count: 16, seed: seed++ })
  const ids = new Int32Array(count)
  const legal = new Int32Array(actionCount)
  return () => {
    for (let index = 0; index < count; index++) {
      let found = 0
      const mask = masks.subarray(index * actionCount, (index + 1) * actionCount)
      for (let id = mask.indexOf(1); id >= 0; id = mask.indexOf(1, id + 1)) legal[found++] = id
      ids[index] = legal[Math.floor(rng() * found)]
    }
    step(ids)
    return count
  }
}

/** Up to 50 states from all over a random game, at which a player has a choice. */
function positions(game) {
  const saves = []
  for (let state = game.initialState(0); !game.isTerminal(state);) {
    const legal = game.legalActions(state)
    if (legal.length > 1) saves.push(JSON.stringify(state))
    state = game.apply(state, pick(legal))
  }
  return saves.filter((_, at) => at % Math.ceil(saves.length / 50) === 0).map(game.parseState)
}

// Copies are kept: if the views themselves lived long, V8 would make all later ones in its old generation, which is slow.
const viewsOf = (game) =>
  positions(game).map((state) => JSON.parse(JSON.stringify(game.view(state, game.currentPlayer(state)))))

function clone(game) {
  const states = positions(game)
  return () => states.map((state) => game.clone(state)).length
}

function observe(game) {
  const [views, out] = [viewsOf(game), new Float32Array(game.observationSize)]
  return () => views.map((view) => game.observe(view, out)).length
}

function sample(game) {
  const views = viewsOf(game)
  return () => views.map((view) => game.sampleState(view, seed++)).length
}

/** `against` names the path that this one is a variant of. */
export const PATHS = [
  { name: 'playoutInPlace', prepare: playout },
  {
    name: 'playoutInPlace, all variants',
    prepare: (game) => playout(game, ALL_VARIANTS[game.id]),
    against: 'playoutInPlace',
  },
  { name: 'legalActions + apply', prepare: apply },
  {
    name: 'apply, all variants',
    prepare: (game) => apply(game, ALL_VARIANTS[game.id]),
    against: 'legalActions + apply',
  },
  { name: 'simulate', prepare: (game) => () => simulate(game, { games: 4, seed: seed++ }).length.total },
  {
    name: 'simulate, heuristic bots',
    prepare: (game) => () => simulate(game, { games: 4, seed: seed++, bots: 'heuristic' }).length.total,
  },
  { name: 'createEnv', prepare: env },
  { name: 'step', prepare: step },
  { name: 'clone', prepare: clone },
  { name: 'sampleState', prepare: sample },
  { name: 'observe', prepare: observe },
]
