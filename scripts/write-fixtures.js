// Writes saves and records in today's format to test/fixtures/v<version>/. Run it once for a new format version. It
// never overwrites a file: the fixtures stand for what users have on disk.
import { mkdirSync, writeFileSync } from 'node:fs'
import { createRecord, createRng, games } from 'tabletop-rules'
import { heuristicBot, randomBot } from 'tabletop-rules/ai'

const ALL_MODULES = { bosses: true, drifters: true, skip: true, ghostlyMadame: true, facades: true }
const OPTIONS = {
  sheriff: {
    standard: { rounds: 3, simultaneous: true, chance: 'secure' },
    variants: {
      players: 6,
      edition: 2,
      royalGoods: true,
      blackMarket: true,
      rounds: 3,
      chance: 'manual',
      house: { copies: { silk: 60 } },
    },
  },
  fiefdom: {
    standard: { maxRounds: 40, simultaneous: true, chance: 'secure' },
    variants: {
      players: 3,
      regionFree: true,
      highwaymanStops: 'owner',
      maxRounds: 40,
      chance: 'manual',
      house: { handLimit: 4 },
    },
  },
  meeples: { standard: { chance: 'secure' }, variants: { ...ALL_MODULES, chance: 'manual', house: { gold: 50 } } },
}

/** A whole game, with the state at the last moment of each phase. */
function play(game, seed, options, bot) {
  const rng = createRng(seed)
  const actions = []
  const entries = []
  const saves = {}
  let state = game.initialState(seed, options)
  for (; ; state = game.apply(state, actions.at(-1))) {
    saves[game.view(state, 'referee').phase] = { after: actions.length, state }
    const mover = game.currentPlayer(state)
    if (mover === null) break
    const legal = game.legalActions(state)
    actions.push(mover === 'chance' ? legal[Math.floor(rng() * legal.length)] : bot(game.view(state, mover), rng))
    entries.push({ seat: mover, actions: actions.slice(-1) })
  }
  return { record: createRecord(game, seed, options, entries), result: game.result(state), saves }
}

for (const game of Object.values(games)) {
  const folder = `test/fixtures/v${game.initialState(0).version}`
  const write = (name, text) => writeFileSync(`${folder}/${game.id}-${name}`, `${text}\n`, { flag: 'wx' })
  mkdirSync(folder, { recursive: true })
  for (const [name, options] of Object.entries(OPTIONS[game.id])) {
    const bots = [randomBot(game), heuristicBot(game)]
    const played = Array.from({ length: 60 }, (_, seed) => play(game, seed, options, bots[seed % 2]))
    const [richest] = played.sort((a, b) => Object.keys(b.saves).length - Object.keys(a.saves).length)
    write(`${name}.json`, JSON.stringify(richest))
  }
}
