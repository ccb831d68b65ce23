import { createRequire } from 'node:module'
import { createRng, fiefdom, meeples, replay, sheriff } from 'tabletop-rules'
import { passiveBot } from 'tabletop-rules/ai'
import { toBoardgameIO } from 'tabletop-rules/boardgame.io'
import { describe, expect, test, vi } from 'vitest'
import { splitSeat } from '../../src/core/records/create-record.ts'
import { EACH_GAME, errorOf, pick, seatsOf } from '../support/games.js'
import { randomMove } from './moves.js'
import { catchErrors } from './online.js'

const require = createRequire(import.meta.url)
const { Client } = require('boardgame.io/client')
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal')

const SHORT = { sheriff: {}, fiefdom: { maxRounds: 20 }, meeples: { maxRounds: 20 } }
const bytesOf = (value) => JSON.stringify(value).length

/** Every state of the framework in a match of random moves, from one nonce. */
function playMatch(game, numPlayers, setupData, chooseMove = randomMove) {
  const adapted = toBoardgameIO(game, { secret: 'fixed' })
  const reduce = CreateGameReducer({ game: adapted })
  vi.spyOn(crypto, 'getRandomValues').mockImplementationOnce((bytes) => bytes)
  const states = [InitializeGame({ game: adapted, numPlayers, setupData })]
  const shown = ({ G }, viewer) => adapted.playerView({ G, playerID: String(viewer) })
  const rng = createRng(1)
  for (let [state] = states; !state.ctx.gameover; states.push(state)) {
    const playerID = pick(Object.keys(state.ctx.activePlayers), rng)
    const args = [chooseMove(game, shown(state, playerID).view, rng)]
    state = reduce(state, { type: 'MAKE_MOVE', payload: { type: 'play', args, playerID } })
    expect(state.transients).toBeUndefined()
  }
  return { states, shown, record: shown(states.at(-1), 'spectator').record }
}

/** All the events of a record. */
function eventsOf(game, { seed, options, actions }) {
  let state = game.initialState(seed, options)
  const later = actions.flatMap((text) => {
    const [seat = game.currentPlayer(state), notation] = splitSeat(text)
    const stepped = game.step(state, seat, [game.parseAction(notation)])
    state = stepped.state
    return stepped.events
  })
  return [...game.initialEvents(seed, options), ...later]
}

describe.each(EACH_GAME)('a whole match of %s', (id, game) => {
  const { states, shown, record } = playMatch(game, id === 'sheriff' ? 6 : 4, SHORT[id])

  test('has the movers as its active players, and the result and the record only at its end', () => {
    for (const state of states.slice(0, -1)) {
      const { view, ...rest } = shown(state, 'spectator')
      expect(Object.keys(state.ctx.activePlayers)).toEqual(view.movers.map(String).sort())
      expect(state.ctx.currentPlayer).toBe(String(view.currentPlayer))
      expect(Object.keys(rest)).toEqual(['events'])
    }
    expect(states.at(-1).ctx).toMatchObject({ activePlayers: null, gameover: game.result(replay(game, record)) })
  })

  test('tells each viewer all of its events, numbered without gaps', () => {
    const all = eventsOf(game, record)
    for (const viewer of [...seatsOf(record), 'spectator']) {
      const seen = []
      for (const state of states) seen.push(...shown(state, viewer).events.filter(({ seq }) => seq >= seen.length))
      expect(seen).toEqual(game.viewEvents(all, viewer).map((event, seq) => ({ ...event, seq })))
    }
  })

  test('can be played by the clock alone, as the manual says', () => {
    const bot = passiveBot(game)
    function passiveMove(_, view, rng) {
      const list = []
      for (let next = view; next?.legalActions.length; next = game.preview(view, list)) list.push(bot(next, rng))
      return list
    }
    expect(game.isTerminal(replay(game, playMatch(game, 4, SHORT[id], passiveMove).record))).toBe(true)
  })
})

test('what is sent does not grow with a match, and what is stored grows only by the notation', () => {
  const { states, shown } = playMatch(sheriff, 4, { rounds: 15 })
  const third = Math.floor(states.length / 3)
  const sent = (state) => bytesOf({ ...state, G: shown(state, 1) })
  const storedButActions = (state) => bytesOf(state) - bytesOf(state.G.progress.actions)
  for (const size of [sent, storedButActions]) {
    const [early, late] = [states.slice(1, third), states.slice(-third, -1)].map((part) => Math.max(...part.map(size)))
    expect(late / early).toBeLessThan(1.25)
  }
  expect(states.flatMap(({ deltalog = [] }) => deltalog)).toEqual([])
})

describe('the deal', () => {
  const { G } = InitializeGame({ game: toBoardgameIO(sheriff), numPlayers: 4 })
  const dealOf = (settings, match = G) => toBoardgameIO(sheriff, settings).playerView({ G: match, playerID: '1' })

  test('is the same on servers that share a secret, and on no others', () => {
    expect(dealOf({ secret: 'one' })).toEqual(dealOf({ secret: 'one' }))
    expect(dealOf({ secret: 'one' })).not.toEqual(dealOf({ secret: 'two' }))
    expect(dealOf()).not.toEqual(dealOf({ secret: undefined }))
  })

  test('is new for each match', () => {
    const game = toBoardgameIO(sheriff, { secret: 'one' })
    const [first, second] = [1, 2].map(() => dealOf({ secret: 'one' }, InitializeGame({ game, numPlayers: 4 }).G))
    expect(first).not.toEqual(second)
  })

  test.each([undefined, null, '', ' 0', '00', '4', '-1', 'referee'])('is hidden from the playerID %j', (playerID) => {
    expect(toBoardgameIO(sheriff).playerView({ G, playerID }).view.viewer).toBe('spectator')
  })
})

describe('options', () => {
  const optionsOf = (game, setupData) =>
    InitializeGame({ game: toBoardgameIO(game), numPlayers: 4, setupData }).G.options

  test('have secure chance, and simultaneous moves where a game has them unless they are turned off', () => {
    expect(optionsOf(fiefdom, null)).toMatchObject({ players: 4, chance: 'secure', simultaneous: true })
    expect(optionsOf(sheriff, { simultaneous: false, players: 4, chance: 'secure' }).simultaneous).toBe(false)
    expect(optionsOf(meeples)).not.toHaveProperty('simultaneous')
    expect(toBoardgameIO(sheriff)).toMatchObject({ name: 'sheriff', minPlayers: 3, maxPlayers: 6 })
  })

  test.each([
    [undefined, 2, /players/],
    [{ players: 3 }, 4, /option players is 4 in this match, not 3/],
    [{ chance: 'seeded' }, 4, /option chance is "secure"/],
    [{ chance: 'manual' }, 4, /option chance is "secure"/],
    [{ seed: 1 }, 4, /no option "seed"/],
    [{ simultaneous: null }, 4, /simultaneous/],
    [{ house: { startingGold: -1 } }, 4, /startingGold/],
    ['rounds', 4, /setupData must be an object/],
    [[], 4, /setupData must be an object/],
  ])('%j for %i players are refused', (setupData, numPlayers, words) => {
    expect(toBoardgameIO(sheriff).validateSetupData(setupData, numPlayers)).toMatch(words)
  })
})

test.each([
  [undefined, {}],
  ['sheriff', {}],
  [sheriff, 'secret'],
  [sheriff, { secret: '' }],
  [sheriff, { secret: 42 }],
  [sheriff, { secrte: 'misspelled' }],
])('bad arguments are refused (%#)', (game, settings) => {
  expect(errorOf(() => toBoardgameIO(game, settings)).code).toBe('invalid-argument')
})

test('a client with no server plays, and prints why a move is refused', () => {
  const errors = catchErrors()
  const client = Client({ game: toBoardgameIO(sheriff), numPlayers: 3, playerID: '1', debug: false })
  client.moves.play([{ type: 'inspect' }])
  expect(errors).toEqual([expect.stringContaining('cannot inspect')])
  client.moves.play([{ type: 'refill' }])
  expect(client.getState().G.view).toMatchObject({ viewer: 1, currentPlayer: 2 })
})

test("a wrapper's members are used, and it needs only those of the first release", () => {
  const { chance } = meeples.optionSpecs
  const own = {
    ...meeples,
    ...Object.fromEntries(['movers', 'preview', 'arrange', 'houseRuleSpecs'].map((name) => [name, undefined])),
    optionSpecs: { ...meeples.optionSpecs, chance: { ...chance, values: ['seeded', 'manual'] } },
    step: (state, ...rest) => meeples.step(structuredClone(state), ...rest),
    view: (state, viewer) => ({ ...meeples.view(state, viewer), mine: true }),
    viewKey: JSON.stringify,
  }
  const { states, shown, record } = playMatch(own, 2, { maxRounds: 2 })
  expect(shown(states[1], 0).view.mine).toBe(true)
  expect(record.options.chance).toBe('seeded')
})
