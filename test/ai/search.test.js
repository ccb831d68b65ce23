import { createRng, fiefdom, meeples, sheriff } from 'tabletop-rules'
import { heuristicBot, mctsBot, passiveBot, randomBot, simulate } from 'tabletop-rules/ai'
import { describe, expect, test } from 'vitest'
import { EACH_GAME, errorOf, partsOf, throughJson } from '../support/games.js'
import { atTheGate, fiefdomTurn, play, shareOf } from './positions.js'

const choice = (game, settings, state, seat = game.currentPlayer(state)) =>
  mctsBot(game, { iterations: 60, ...settings })(game.view(state, seat), createRng(1))

/** The worlds in which the search played on, as the referee sees them. */
function worldsBehind(state) {
  const worlds = []
  const spy = { ...sheriff, clone: (world) => (worlds.push(sheriff.clone(world)), sheriff.clone(world)) }
  for (let seed = 0; seed < 40; seed++) mctsBot(spy, { iterations: 6 })(sheriff.view(state, 0), createRng(seed))
  return worlds
}

describe("the search's belief about a bag", () => {
  const honestShare = (position) => {
    const bags = worldsBehind(atTheGate(position)).map((world) => sheriff.view(world, 1).seats[1].bag.cards)
    return bags.filter((cards) => cards.every((card) => card === 'apple')).length / bags.length
  }

  test("follows the merchant's record, the size of the bag and the bribe", () => {
    const usual = honestShare({})
    expect(usual).toBeGreaterThan(0.45)
    expect(usual).toBeLessThan(0.8)
    expect(honestShare({ bag: 'apple x2' })).toBeGreaterThan(usual)
    expect(honestShare({ record: { honest: 9 } })).toBeGreaterThan(usual)
    expect(honestShare({ record: { lied: 9 } })).toBeLessThan(usual / 2)
    expect(honestShare({ offers: 'term 1 pass, offer-gold 20, propose, silent, silent' })).toBeLessThan(usual / 2)
  })

  test('honours the view and the rules, also when no apple is left to believe in', () => {
    const state = atTheGate({ bag: 'silk x4', options: { house: { copies: { apple: 1 } } } })
    for (const world of worldsBehind(state)) {
      expect(sheriff.violations(world)).toEqual([])
      expect(sheriff.view(world, 0)).toEqual(sheriff.view(state, 0))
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
  const state = fiefdomTurn({}, { cards: { stone: 1, wood: 1 } })
  const roads = (world) => fiefdom.scoreBreakdown(world).map((score) => score.roads)

  test.each([1e-6, 1, 1e9])('sets what the search plays for, on a scale of %d', (scale) => {
    expect(choice(fiefdom, {}, state).type).toBe('end-turn')
    expect(
      choice(fiefdom, { evaluate: (world) => Float64Array.from(roads(world), (points) => points * scale) }, state).type,
    ).toBe('road')
  })

  test.each([[undefined], [7], [[1]], [[1, NaN]], ['ab']])('is refused if it gives %o', (values) => {
    expect(errorOf(() => choice(fiefdom, { evaluate: () => values }, state)).message).toContain('2 finite numbers')
  })

  test("is, without one, a wrapper's own scores", () => {
    const hoarding = {
      ...fiefdom,
      scores: (world) => fiefdom.view(world, 'referee').seats.map(({ points }) => -points),
    }
    const rich = fiefdomTurn({ chance: 'manual' }, { cards: { metal: 1, cloth: 1, food: 1 } })
    expect(choice(fiefdom, {}, rich).type).toBe('build')
    expect(choice(hoarding, { iterations: 400 }, rich).type).toBe('end-turn')
  })
})

test('in Fiefdom the last metal goes on a Market, though a rival with a road could be robbed of more', () => {
  const blank = 'roll, die 6, die 6, die 1'
  const script = [
    'deal quarry, deal forester, deal farm, deal mine, build quarry 4, build farm 34, build mine 37, build forester 7',
    `${blank}, end-turn, ${blank}, road straight 30 0, end-turn, ${blank}`,
  ]
  const state = play(fiefdom, fiefdom.initialState(0, { players: 2, chance: 'manual' }), script.join(', '))
  const bot = mctsBot(fiefdom, { iterations: 1000 })
  expect(shareOf(fiefdom, bot, state, ({ building }) => building === 'market', 10)).toBe(1)
})

test('a seat that moves at the same time as others is searched for as itself', () => {
  const state = play(sheriff, sheriff.initialState(1, { simultaneous: true }), 'refill x3')
  const first = sheriff.view(state, 3).legalActions[0]
  const loaded = sheriff.step(state, 3, [first]).state
  const evaluate = (world) => sheriff.view(world, 'referee').seats.map(({ bag }) => -bag.count)
  expect(sheriff.currentPlayer(loaded)).toBe(1)
  expect(choice(sheriff, { evaluate }, loaded, 3)).toEqual({ type: 'close' })
})

test.each([
  [sheriff, { players: 6, blackMarket: true, simultaneous: true, rounds: 2, chance: 'secure' }],
  [sheriff, { players: 3, handSize: 1, edition: 2, rounds: 3, house: { simpleBribes: true, startingGold: 0 } }],
  [fiefdom, { regionFree: true, simultaneous: true, maxRounds: 8, house: { startingResources: 3, handLimit: 2 } }],
  [meeples, { players: 2, bosses: true, skip: true, ghostlyMadame: true, house: { barPrices: [1, 1, 1, 2, 2, 3] } }],
])('the search finishes games with the new options (%#)', (game, options) => {
  expect(simulate(game, { games: 1, seed: 1, options, bots: 'mcts:10' }).games).toBe(1)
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
