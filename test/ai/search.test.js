import { createRng, fiefdom, meeples, sheriff } from 'tabletop-rules'
import { analyse, heuristicBot, mctsBot, passiveBot, randomBot, simulate } from 'tabletop-rules/ai'
import { describe, expect, test } from 'vitest'
import { kuhnPoker } from '../../examples/kuhn-poker.ts'
import { EACH_GAME, errorOf, partsOf, throughJson } from '../support/games.js'
import { atTheGate, fiefdomTurn, play, shareOf } from './positions.js'
import { nim } from './small-games.js'

const choice = (game, settings, state, seat = game.currentPlayer(state)) =>
  mctsBot(game, { iterations: 60, ...settings })(game.view(state, seat), createRng(1))

/** The states in which the Sheriff's search makes its playouts. */
function samplesBehind(state, iterations) {
  const samples = []
  const spy = { ...sheriff, clone: (sample) => (samples.push(sheriff.clone(sample)), sheriff.clone(sample)) }
  analyse(spy, { ...sheriff.view(state, 0), legalActions: [{ type: 'wave' }] }, { iterations })
  return samples.slice(-iterations)
}

describe("the search's belief about a bag", () => {
  const honestShare = (position) => {
    const bags = samplesBehind(atTheGate(position), 150).map((sample) => sheriff.view(sample, 1).seats[1].bag.cards)
    return bags.filter((cards) => cards.every((card) => card === 'apple')).length / bags.length
  }

  test("follows the merchant's record, the size of the bag and the bribe", () => {
    const usual = honestShare({})
    expect(usual).toBeGreaterThan(0.3)
    expect(usual).toBeLessThan(0.8)
    expect(honestShare({ bag: 'apple' })).toBeGreaterThan(usual)
    expect(honestShare({ record: { honest: 9 } })).toBeGreaterThan(usual)
    expect(honestShare({ record: { lied: 9 } })).toBeLessThan(usual)
    expect(honestShare({ offers: 'term 1 pass, offer-gold 20, propose, silent, silent' })).toBeLessThan(usual / 2)
  })

  test('honours the view and the rules, also when no apple is left to believe in', () => {
    const state = atTheGate({ bag: 'silk x4', options: { house: { copies: { apple: 1 } } } })
    for (const sample of samplesBehind(state, 20)) {
      expect(sheriff.violations(sample)).toEqual([])
      expect(sheriff.view(sample, 0)).toEqual(sheriff.view(state, 0))
    }
  })
})

describe('sample', () => {
  test.each([
    ['crossbow x4', 'inspect'],
    ['apple x4', 'wave'],
  ])('that knows of a bag of %s makes the search %s it, and its state stays as it is', (bag, verdict) => {
    const state = atTheGate({ bag, options: { haggleRounds: 1 } })
    const before = throughJson(state)
    const bot = mctsBot(sheriff, { iterations: 20, sample: () => state })
    expect(shareOf(sheriff, bot, state, ({ type }) => type === verdict, 20)).toBe(1)
    expect(state).toEqual(before)
  })

  test('may give a state with manual chance', () => {
    const state = play(meeples, meeples.initialState(1), 'claim 0, claim 5, claim 6, claim 11')
    const sample = (view) => meeples.sampleState(view, 1, { chance: 'manual' })
    expect(choice(meeples, { sample }, state).type).toBe('take')
  })

  test.each([
    ['nothing', () => undefined, /sample gives/],
    ["another game's state", () => meeples.initialState(1), /sample gives/],
    ['a state that is not behind the view', () => sheriff.initialState(1), /not legal in the state/],
  ])('is refused if it gives %s', (_, sample, cause) => {
    expect(errorOf(() => choice(sheriff, { sample }, atTheGate())).message).toMatch(cause)
  })
})

describe('evaluate', () => {
  const state = fiefdomTurn({}, { cards: { stone: 1, wood: 1 }, market: true })
  const roads = (sample) => fiefdom.scoreBreakdown(sample).map((score) => score.roads)

  test.each([1e-6, 1, 1e9])('sets what the search plays for, on a scale of %d', (scale) => {
    expect(choice(fiefdom, {}, state).type).toBe('end-turn')
    expect(
      choice(fiefdom, { evaluate: (sample) => Float64Array.from(roads(sample), (points) => points * scale) }, state)
        .type,
    ).toBe('road')
  })

  test.each([[undefined], [7], [[1]], [[1, NaN]], ['ab']])('is refused if it gives %o', (values) => {
    expect(errorOf(() => choice(fiefdom, { evaluate: () => values }, state)).message).toContain('2 finite numbers')
  })
})

describe('a wrapper', () => {
  test.each(EACH_GAME)('that replaces nothing in %s makes the same choices as the game', (id, game) => {
    const options = id === 'sheriff' ? { players: 3, rounds: 1 } : { players: 2, maxRounds: 3 }
    const [own, wrapped] = [game, { ...game, scores: (state) => game.scores(state) }].map((searched) => {
      const records = []
      const bots = mctsBot(searched, { iterations: 12 })
      simulate(game, { games: 1, seed: 1, options, bots, onGame: ({ record }) => records.push(record) })
      return records
    })
    expect(wrapped).toEqual(own)
  })

  test('that has scores of its own is searched by them', () => {
    const hoarding = { ...fiefdom, scores: (state) => fiefdom.scores(state).map((points) => -points) }
    const rich = fiefdomTurn({}, { cards: { metal: 1, cloth: 1, food: 1 } })
    expect(choice(fiefdom, {}, rich).type).toBe('build')
    expect(choice(hoarding, { iterations: 200 }, rich).type).toBe('end-turn')
  })

  test('that has a result of its own is searched by it', () => {
    function result(state) {
      const usual = fiefdom.result(state)
      return (
        usual && {
          ...usual,
          ranks: usual.ranks.toReversed(),
          winners: usual.winners.map((seat) => usual.ranks.length - 1 - seat),
        }
      )
    }
    const state = fiefdomTurn({ targetScore: 4, maxRounds: 1 }, { cards: { stone: 1, wood: 1 } })
    expect(choice(fiefdom, {}, state).type).toBe('road')
    expect(choice({ ...fiefdom, result }, {}, state).type).toBe('end-turn')
  })
})

describe("in a user's game, the search", () => {
  const kuhn = (script) => play(kuhnPoker, kuhnPoker.initialState(1, { chance: 'manual' }), script)

  test.each([
    ['calls with the king', 'deal jack, deal king, bet', 'bet'],
    ['folds the jack', 'deal queen, deal jack, bet', 'pass'],
    ['bets the king after a pass', 'deal queen, deal king, pass', 'bet'],
  ])('%s in Kuhn poker', (_, script, type) => {
    const bot = mctsBot(kuhnPoker, { iterations: 200 })
    expect(shareOf(kuhnPoker, bot, kuhn(script), (action) => action.type === type, 4)).toBe(1)
  })

  test.each([5, 6, 7, 9, 10])('leaves a multiple of four of %d sticks in Nim', (sticks) => {
    const game = nim(sticks)
    expect(choice(game, { iterations: 600 }, game.initialState(1)).count).toBe(sticks % 4)
  })
})

describe('the search in Meeples', () => {
  // One round for two. Seat 0 leads by 7 to 5, and seat 1 has the stone for the free corner 0. Robbing the Miner brings
  // seat 0 to 9 at most. The Builder would then bring seat 1 to 10, unless it is moved out of reach.
  const start = play(meeples, meeples.initialState(1, { players: 2, maxRounds: 1 }), 'claim 5, claim 6')
  const threat = meeples.arrange(start, (view) => {
    const inside = { 1: ['builder'], 8: ['robber'], 9: ['miner'] }
    for (const [at, building] of view.buildings.entries()) building.meeples = inside[at] ?? []
    view.saloon = []
    view.seats[0].gold = 2
    view.seats[1].stone = 3
  })
  const takes = (bot, building) => shareOf(meeples, bot, threat, ({ from }) => from === building, 5)

  test('gives up the richest hand to spoil the turn of a rival', () => {
    expect(takes(heuristicBot(meeples), 8)).toBe(1)
    const bot = mctsBot(meeples, { iterations: 200 })
    expect(takes(bot, 1)).toBe(1)
    expect(shareOf(meeples, bot, play(meeples, threat, 'take 1'), ({ space }) => space === 2, 5)).toBe(1)
  })

  test('does so for a wrapper that has ids of its own', () => {
    const flip = (id) => meeples.actionCount - 1 - id
    const flipped = {
      ...meeples,
      actionId: (action) => flip(meeples.actionId(action)),
      actionFromId: (id) => meeples.actionFromId(flip(id)),
      legalActionIds: (state) => meeples.legalActionIds(state).map(flip).reverse(),
      applyIdInPlace: (state, id) => meeples.applyIdInPlace(state, flip(id)),
    }
    expect(takes(mctsBot(flipped, { iterations: 200 }), 1)).toBe(1)
  })

  test('keeps to the actions that its view offers', () => {
    const view = meeples.view(threat, 0)
    const legalActions = view.legalActions.filter(({ from }) => from !== 1)
    expect(legalActions).toContainEqual(mctsBot(meeples, { iterations: 200 })({ ...view, legalActions }, createRng(1)))
  })

  test('plays only legal actions in its playouts, with every module', () => {
    const illegal = []
    function applyIdInPlace(state, id) {
      if (!meeples.legalActionIds(state).includes(id)) illegal.push(id)
      meeples.applyIdInPlace(state, id)
    }
    const options = {
      players: 2,
      maxRounds: 4,
      bosses: true,
      drifters: true,
      skip: true,
      ghostlyMadame: true,
      facades: true,
    }
    simulate(meeples, { games: 1, seed: 1, options, bots: mctsBot({ ...meeples, applyIdInPlace }, { iterations: 5 }) })
    expect(illegal).toEqual([])
  })
})

test("the search's choice does not depend on what is really in a bag", () => {
  const [honest, lying] = ['apple x4', 'silk x4'].map((bag) =>
    analyse(sheriff, sheriff.view(atTheGate({ bag }), 0), { iterations: 60 }),
  )
  expect(lying).toEqual(honest)
})

test('in Fiefdom, the search makes trades for several cards, which the heuristic bot never asks for', () => {
  const scripts = []
  simulate(fiefdom, {
    games: 1,
    seed: 2,
    options: { players: 3 },
    bots: 'mcts:100',
    onGame: ({ record }) => scripts.push(record.actions.join()),
  })
  expect(scripts[0]).toMatch(/(request \w+,){2}propose \d,accept/)
})

test('a seat that moves at the same time as others is searched for as itself', () => {
  const state = play(sheriff, sheriff.initialState(1, { simultaneous: true }), 'refill x3')
  const first = sheriff.view(state, 3).legalActions[0]
  const loaded = sheriff.step(state, 3, [first]).state
  const evaluate = (sample) => sheriff.view(sample, 'referee').seats.map(({ bag }) => -bag.count)
  expect(sheriff.currentPlayer(loaded)).toBe(1)
  expect(choice(sheriff, { evaluate }, loaded, 3)).toEqual({ type: 'close' })
})

test.each([
  [sheriff, { players: 6, blackMarket: true, simultaneous: true, rounds: 1, chance: 'secure' }],
  [sheriff, { players: 3, handSize: 1, edition: 2, rounds: 3, house: { simpleBribes: true, startingGold: 0 } }],
  [fiefdom, { regionFree: true, simultaneous: true, maxRounds: 8, house: { startingResources: 3, handLimit: 2 } }],
  [meeples, { players: 2, bosses: true, skip: true, ghostlyMadame: true, house: { barPrices: [1, 1, 1, 2, 2, 3] } }],
])('the search finishes games with the new options (%#)', (game, options) => {
  expect(simulate(game, { games: 1, seed: 1, options, bots: 'mcts:6' }).games).toBe(1)
})

test('a policy that plays illegally is refused', () => {
  const policy = (view) => (view.phase === 'place' ? { type: 'build' } : view.legalActions[0])
  const state = play(meeples, meeples.initialState(1), 'claim 0, claim 5, claim 6, claim 11')
  expect(errorOf(() => choice(meeples, { policy }, state)).message).toBe('the policy chose "build", which is not legal')
})

test.each(EACH_GAME)('in %s, a bot answers or refuses a view in which any one number is absurd', (_, game) => {
  const bots = [heuristicBot(game), passiveBot(game), mctsBot(game, { iterations: 4 })]
  const views = new Map()
  const random = randomBot(game)
  const collect = (view, rng) => {
    if (view.legalActions.length > 1)
      views.set(view.phase, throughJson({ ...view, legalActions: view.legalActions.slice(-4) }))
    return random(view, rng)
  }
  simulate(game, {
    games: 1,
    seed: 1,
    bots: collect,
    options: { players: 3, ...(game === sheriff ? {} : { maxRounds: 30 }) },
  })
  const rng = createRng(1)
  for (const view of views.values()) {
    const numbers = partsOf(view).flatMap((part) =>
      Object.keys(part).flatMap((key) => (typeof part[key] === 'number' ? [[part, key]] : [])),
    )
    for (const [part, key] of numbers) {
      const sound = part[key]
      part[key] = [1e9, -1e9, 9e6, Infinity, NaN][Math.floor(rng() * 5)]
      for (const bot of bots) {
        try {
          expect(view.legalActions).toContainEqual(bot(view, rng))
        } catch (error) {
          if (error.name !== 'RulesError') throw error
        }
      }
      part[key] = sound
    }
  }
})
