import fc from 'fast-check'
import { createRng, fiefdom, meeples, replaySteps, sheriff } from 'tabletop-rules'
import { heuristicBot, mctsBot, passiveBot, simulate, tournament } from 'tabletop-rules/ai'
import { arbitraryOptions } from 'tabletop-rules/testing'
import { describe, expect, test } from 'vitest'
import { learnToInspect, watcher } from '../../bench/exploiters/inspector.js'
import { fitLogistic } from '../../bench/exploiters/regression.js'
import { explorer, learnToSmuggle } from '../../bench/exploiters/smuggler.js'
import { fiefdom as fiefdomPool } from '../../bench/strategies/fiefdom.js'
import { withHabits } from '../../bench/strategies/habits.js'
import { meeples as meeplesPool } from '../../bench/strategies/meeples.js'
import { sheriff as sheriffPool } from '../../bench/strategies/sheriff.js'
import { EACH_GAME, forAll, tally, turnsOf } from '../support/games.js'
import { atTheGate, fiefdomTurn, play, shareOf } from './positions.js'

const POOLS = { sheriff: sheriffPool, fiefdom: fiefdomPool, meeples: meeplesPool }

function turnsIn(game, settings) {
  const turns = []
  const summary = simulate(game, { seed: 1, ...settings, onGame: ({ record }) => turns.push(...turnsOf(game, record)) })
  return { summary, turns, count: tally(turns.map(({ action }) => action.type)) }
}

describe.each(EACH_GAME)('in %s', (id, game) => {
  test('the heuristic and the passive bot finish games under any options and house rules', () => {
    const short = (options) => (options.maxRounds > 30 ? { ...options, maxRounds: 30 } : options)
    forAll(20, arbitraryOptions(game).map(short), fc.nat(), (options, seed) => {
      const bots = Array.from(
        { length: options.players },
        (_, seat) => ['heuristic', 'passive', 'heuristic', 'random'][seat % 4],
      )
      expect(simulate(game, { games: 1, seed, options, bots }).games).toBe(1)
    })
  })

  test("the benchmark's simple strategies play legally", () => {
    const options = id === 'sheriff' ? { rounds: 4 } : { maxRounds: 20 }
    for (const habits of Object.values(POOLS[id])) {
      expect(simulate(game, { games: 1, seed: 1, options, bots: withHabits(habits, heuristicBot(game)) }).games).toBe(1)
    }
  })
})

test.each([
  ['Deputies and the Black Market', sheriff, { players: 6, blackMarket: true, simultaneous: true, rounds: 6 }],
  ['the second edition and small hands', sheriff, { players: 3, edition: 2, handSize: 3, royalGoods: true }],
  ['simple bribes', sheriff, { house: { simpleBribes: true, bagSize: 3, startingGold: 5 } }],
  [
    'other costs',
    fiefdom,
    { players: 3, house: { handLimit: 4, costs: { market: { wood: 1 }, feature: { stone: 6 } } } },
  ],
  ['every module', meeples, { bosses: true, drifters: true, skip: true, ghostlyMadame: true, facades: true }],
])('with %s, the heuristic bot wins most games against random ones', (_, game, options) => {
  const bots = Array.from({ length: options.players ?? 4 }, (_, seat) => (seat === 0 ? 'heuristic' : 'random'))
  expect(simulate(game, { games: 12, seed: 1, options, bots }).bots[0].winRate).toBeGreaterThan(0.6)
})

describe("Sheriff's heuristic", () => {
  const bot = heuristicBot(sheriff)
  const opens = ({ type }) => type === 'inspect'
  const accepts = ({ type }) => type === 'accept'
  /** With one round of offers there are no demands, so the Sheriff's next action is the verdict. */
  const atVerdict = (position) => atTheGate({ ...position, options: { haggleRounds: 1 } })
  const bribing = (gold) => `term 1 pass, offer-gold ${gold}, propose, silent, silent`

  test('plays royal goods alike, whether the option or a house rule brought them', () => {
    const copies = { 'green-apples': 2, 'golden-apples': 2, gouda: 2, bleu: 1, rye: 2, pumpernickel: 1, rooster: 2 }
    const [byOption, byHouse] = [{ royalGoods: true }, { house: { copies } }].map(
      (options) => simulate(sheriff, { games: 8, seed: 1, bots: 'heuristic', options }).seats,
    )
    expect(byHouse).toEqual(byOption)
  })

  test('opens the bag of a known liar far more often than that of an honest merchant, and neither always nor never', () => {
    const [liar, saint] = [{ lied: 4 }, { honest: 4 }].map((record) =>
      shareOf(sheriff, bot, atVerdict({ record }), opens),
    )
    expect(liar).toBeGreaterThan(saint + 0.3)
    expect(saint).toBeGreaterThan(0)
    expect(liar).toBeLessThan(1)
  })

  test('opens a bag less often, the larger the bribe', () => {
    const [none, small, large] = ['silent x3', bribing(6), bribing(25)].map((offers) =>
      shareOf(sheriff, bot, atVerdict({ offers }), opens),
    )
    expect(small).toBeLessThan(none - 0.05)
    expect(small).toBeGreaterThan(0.05)
    expect(large).toBe(0)
  })

  test('opens a bag about as often after a promise of contraband, which costs nothing to make', () => {
    const promising = atVerdict({ offers: 'term 1 pass, offer-bag crossbow, propose, silent, silent' })
    expect(shareOf(sheriff, bot, promising, opens)).toBeCloseTo(shareOf(sheriff, bot, atVerdict(), opens), 1)
  })

  test('opens a bag more often when another merchant pays for that', () => {
    const informed = atVerdict({ offers: 'silent, term 1 inspect, offer-gold 2, propose, silent' })
    expect(shareOf(sheriff, bot, informed, accepts)).toBeGreaterThan(shareOf(sheriff, bot, atVerdict(), opens) + 0.2)
  })

  test('lets no small bribe carry a bag that is known to be a lie', () => {
    const view = sheriff.view(atVerdict({ bag: 'silk x4', offers: bribing(8) }), 0)
    view.seats[1].bag.known = ['silk']
    for (let seed = 0; seed < 20; seed++) expect(bot(view, createRng(seed))).toEqual({ type: 'inspect' })
  })

  test('pays a demand now and then, honest or not, but more often when lying', () => {
    const [honest, lying] = ['apple x4', 'apple x3, silk'].map((bag) =>
      shareOf(sheriff, bot, play(sheriff, atTheGate({ bag }), 'demand 4'), ({ type }) => type === 'term'),
    )
    expect(honest).toBeGreaterThan(0)
    expect(lying).toBeGreaterThan(honest)
    expect(lying).toBeLessThan(0.5)
  })

  test("takes bribes, keeps and breaks promises, and deals about other merchants' bags", () => {
    const events = []
    const onGame = ({ record }) => events.push(...[...replaySteps(sheriff, record)].flatMap((step) => step.events))
    simulate(sheriff, { games: 20, seed: 1, bots: 'heuristic', onGame })
    const count = tally(events.map(({ type, cause }) => (type === 'gold-paid' ? cause : type)))
    for (const type of ['bribe', 'promise-kept', 'promise-broken']) expect(count[type], type).toBeGreaterThan(0)
    expect(events.some(({ type, seat, merchant }) => type === 'term-added' && seat !== merchant)).toBe(true)
  })

  test.each([
    ['slips a second bag through', 'silent, term 1 pass, term 2 pass, offer-gold 1, propose, silent'],
    ["has its maker's own bag opened", 'term 1 inspect, offer-gold 1, propose, silent, silent'],
  ])('takes no coin for a deal that %s', (_, offers) => {
    expect(shareOf(sheriff, bot, atTheGate({ offers }), accepts)).toBe(0)
  })

  test('as a Deputy trusts, suspects, agrees and objects, and claims at the Black Market', () => {
    const { count } = turnsIn(sheriff, { games: 8, bots: 'heuristic', options: { players: 6, blackMarket: true } })
    for (const type of ['trust', 'suspect', 'agree', 'object', 'claim']) expect(count[type], type).toBeGreaterThan(0)
  })

  test('collects what a house rule makes dear', () => {
    const options = { house: { values: { apple: 30 } } }
    const declared = turnsIn(sheriff, { games: 2, bots: 'heuristic', options }).turns.flatMap(
      ({ action }) => action.good ?? [],
    )
    expect(tally(declared).apple / declared.length).toBeGreaterThan(0.5)
  })
})

describe("Fiefdom's heuristic", () => {
  test('lays a road only in the turn that wins, and proposes trades that are taken', () => {
    const { turns, count } = turnsIn(fiefdom, { games: 12, bots: 'heuristic' })
    const roads = turns.filter(({ action }) => action.type === 'road')
    expect(roads.length).toBeGreaterThan(0)
    expect(roads.filter(({ state }) => !fiefdom.isTerminal(state))).toEqual([])
    expect(count.accept / count.propose).toBeGreaterThan(0.8)
  })

  test('takes the bonus for roads when the limit on rounds is near', () => {
    const choice = (maxRounds) => {
      const state = fiefdomTurn({ maxRounds }, { cards: { stone: 1, wood: 1 }, market: true })
      return heuristicBot(fiefdom)(fiefdom.view(state, 0), createRng(1)).type
    }
    expect([choice(5), choice(500)]).toEqual(['road', 'end-turn'])
  })

  test('with no way to a Market, lays a road, and the thefts that follow lead to a win', () => {
    // A Market takes metal, cloth and food. Seat 0 can only lay roads, and seat 1 has all but the metal.
    const start = fiefdom.initialState(0, { players: 2, chance: 'manual', house: { startingResources: 0 } })
    const deals = 'deal quarry, deal forester, deal farm, deal pasture'
    const sites = 'build quarry 4, build farm 34, build pasture 37, build forester 7'
    const settled = fiefdom.view(play(fiefdom, start, `${deals}, ${sites}`), 'referee')
    const [bot, rng] = [heuristicBot(fiefdom), createRng(1)]
    const state = fiefdom.sampleState(settled, 1)
    for (let seat; (seat = fiefdom.currentPlayer(state)) !== null;) {
      fiefdom.applyIdInPlace(state, fiefdom.actionId(bot(fiefdom.view(state, seat), rng)))
    }
    expect(fiefdom.result(state).reason).toBe('target')
  })

  test('keeps to the hand limit in force', () => {
    const exchanges = (handLimit) => {
      const state = fiefdomTurn({ house: { handLimit } }, { cards: { stone: 3 }, market: true })
      return heuristicBot(fiefdom)(fiefdom.view(state, 0), createRng(1)).type === 'exchange'
    }
    expect([exchanges(2), exchanges(7)]).toEqual([true, false])
  })
})

describe('the learned exploiters', () => {
  test('the regression finds the rate of each feature', () => {
    const example = (name, label) => ({ features: [name], label })
    const examples = Array.from({ length: 400 }, (_, at) => [
      example('rare', at % 5 === 0),
      example('usual', at % 5 > 0),
    ])
    const predict = fitLogistic(examples.flat())
    expect(predict(['rare'])).toBeCloseTo(0.2, 1)
    expect(predict(['usual'])).toBeCloseTo(0.8, 1)
  })

  test('learn from every bag, and then play legally', async () => {
    const [usual, bags, trials] = [heuristicBot(sheriff), [], []]
    const run = (agents) => tournament(sheriff, { agents, games: 2, seed: 1, options: { rounds: 4 } })
    await run(Array(4).fill(watcher(usual, bags)))
    await run([explorer(usual, trials), usual, usual, usual])
    expect([bags.length, trials.length]).toEqual([2 * 4 * 3, 2 * 3])
    const exploiter = learnToInspect(bags)(learnToSmuggle(trials)(usual), 4)
    expect((await run([exploiter, usual, usual, usual])).games).toBe(2)
  })
})

describe('no bot but the random and the passive one passes up a sure win in one action', () => {
  const botsOf = (game) => [
    heuristicBot(game),
    mctsBot(game, { iterations: 1 }),
    mctsBot(game, { iterations: 20, policy: passiveBot(game) }),
  ]
  function expectWin(game, state) {
    const seat = game.currentPlayer(state)
    for (const bot of botsOf(game)) {
      const action = bot(game.view(state, seat), createRng(1))
      expect(game.result(game.apply(state, action))?.winners, bot.name).toContain(seat)
    }
  }

  test.each([
    ['any building', { targetScore: 3 }, { metal: 1, cloth: 1, food: 1 }],
    ['the first road', { targetScore: 4 }, { stone: 1, wood: 1 }],
    ['the first road, anywhere on the map', { targetScore: 4, regionFree: true }, { stone: 1, wood: 1 }],
  ])('in Fiefdom, by %s', (_, options, cards) => expectWin(fiefdom, fiefdomTurn(options, { cards })))

  test('in Sheriff, by opening the last bag, when letting it pass could cost the lead', () => {
    const state = atTheGate({ record: { honest: 9 }, options: { rounds: 1, edition: 2 }, gate: 3 })
    // Four apples would leave 90 - 8 against 44 + 8, their value of 8 and the King's 20. One of each good would bring over 60.
    const leading = sheriff.arrange(state, (table) => {
      table.seats[0].gold = 90
      for (const seat of [1, 2]) table.seats[seat].gold = 0
      table.seats[3].gold = 44
    })
    expectWin(sheriff, leading)
  })

  test('in Meeples, wherever random play comes to one', () => {
    let found = 0
    for (let seed = 0; seed < 60; seed++) {
      const { turns } = turnsIn(meeples, { games: 1, seed, options: { players: 2, maxRounds: 3, chance: 'manual' } })
      const { before, mover } = turns.at(-1)
      const wins = (action) => meeples.result(meeples.apply(before, action))?.winners.includes(mover)
      const legal = meeples.legalActions(before)
      if (legal.length < 2 || !legal.some(wins)) continue
      found++
      expectWin(meeples, before)
    }
    expect(found).toBeGreaterThan(0)
  })
})

describe('the passive bot', () => {
  test('with no legal good in hand, takes one that a pile shows', () => {
    const start = sheriff.arrange(sheriff.initialState(1, { handSize: 1 }), (table) => {
      table.seats[1].hand.cards = ['mead']
      table.piles = [
        ['apple', 'silk'],
        ['silk', 'apple'],
      ]
    })
    const view = sheriff.view(sheriff.apply(start, { type: 'set-aside', card: 'mead' }), 1)
    expect(passiveBot(sheriff)(view, createRng(1))).toEqual({ type: 'take', pile: 1 })
  })

  test('in Sheriff is honest, offers nothing and opens nothing', () => {
    const { count, turns } = turnsIn(sheriff, { games: 2, bots: 'passive', options: { rounds: 4 } })
    expect(Object.keys(count).sort()).toEqual(['approach', 'close', 'declare', 'load', 'refill', 'silent', 'wave'])
    expect(sheriff.view(turns.at(-1).state, 0).seats.map(({ record }) => record.lied)).toEqual([0, 0, 0, 0])
    expect(
      turnsIn(sheriff, { games: 1, bots: 'passive', options: { players: 6, rounds: 2 } }).count.suspect,
    ).toBeUndefined()
  })

  test('drops an offer that a person left half built', () => {
    const state = atTheGate({ offers: 'term 1 pass, offer-gold 30' })
    expect(passiveBot(sheriff)(sheriff.view(state, 1), createRng(1))).toEqual({ type: 'silent' })
  })

  test('in Fiefdom only rolls and ends its turn, and in Meeples never builds', () => {
    const { count } = turnsIn(fiefdom, { games: 1, bots: 'passive', options: { maxRounds: 4 } })
    expect(count).toEqual({ build: 8, roll: 16, 'end-turn': 16 })
    expect(turnsIn(meeples, { games: 2, bots: 'passive', options: { maxRounds: 10 } }).count.build).toBeUndefined()
  })
})
