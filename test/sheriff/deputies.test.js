import { sheriff } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { cards, draws, gold, inspection, loading, market, newGame, stand } from './positions.js'

// Seat 0 is the first Deputy and seat 3 the second. The merchants are 1, 2, 4 and 5.
const six = (seats, options) => inspection({ players: 6, ...options, seats })
/** Seat 5's bag keeps the round from ending. */
const atGate = (first, options, others) => six({ 1: first, 5: { bag: 'apple' }, ...others }, options).play('approach 1')
const together = (...position) => atGate(...position).play('0: suspect, 3: suspect')
const booty = (table) => table.view.deputies.booty
const LIAR = { bag: 'apple, silk' }
const HONEST = { bag: 'apple x3' }

describe('appointing', () => {
  const dealt = (options) => newGame({ players: 6, edition: 2, handSize: 1, ...options }).play(draws('apple x6'))

  test('a round starts with two chance steps, in which all who have not served are equally likely', () => {
    const table = dealt()
    expect(Object.values(table.odds)).toEqual(Array(6).fill(1 / 6))
    table.play('appoint 4').refuses('appoint 4', 'already-served', /seat 4 has served/)
    expect(Object.values(table.odds)).toEqual(Array(5).fill(1 / 5))
    expect(table.play('appoint 1').view).toMatchObject({ sheriff: 4, deputies: { pair: [4, 1] } })
    expect(table.told('round-started')).toMatchObject([{ round: 1, sheriff: 4 }])
  })

  test('everyone serves once in three rounds, and can then serve again', () => {
    const table = dealt({ house: { maxSetAside: 0 } })
    const open = []
    for (let round = 0; round < 4; round++) {
      open.push(table.legal().length)
      do table.play(table.legal('trust')[0] ?? table.legal()[0])
      while (table.view.round === round + 1)
    }
    expect(open).toEqual([6, 4, 2, 6])
  })

  test('six play nine rounds, and firstSheriff has no effect', () => {
    const [usual, other] = [0, 5].map((firstSheriff) =>
      sheriff.view(sheriff.initialState(1, { players: 6, firstSheriff }), 0),
    )
    expect(usual.options.rounds).toBe(9)
    expect({ ...other, options: usual.options }).toEqual(usual)
  })
})

test('a refusal names the Deputy who acts as the Sheriff', () => {
  six({ 1: LIAR }).refuses('wave', 'must-approach', /the Deputy in seat 0 must first approach/)
  atGate(LIAR, { haggleRounds: 0 })
    .play('0: trust, 3: suspect')
    .refuses('close', 'must-give-verdict', /the Deputy in seat 3 must first decide/)
    .play('inspect')
    .refuses('wave', 'must-discard', /the Deputy in seat 3 must first discard/)
})

describe('the first Deputy keeps order', () => {
  test('the other four are merchants, in order from the first Deputy’s left', () => {
    expect(market({ players: 6 }).play('1: refill, 2: refill, 4: refill, 5: refill').view.phase).toBe('load')
    expect(loading({ players: 6, simultaneous: true }).movers).toEqual([1, 2, 4, 5])
  })

  test('they open the second edition’s market', () => {
    const table = market({ players: 6, edition: 2 }).refuses('approach 3', 'not-a-merchant', /seat 3 is a Deputy/)
    expect([table.mover, table.legal()]).toEqual([0, ['approach 1', 'approach 2', 'approach 4', 'approach 5']])
  })

  test('at the end of a round the merchants draw in order, then the first Deputy, then the second', () => {
    const table = six({ 1: HONEST }, { handSize: 3 }).play(`approach 1, trust x2, ${draws('apple x18')}`)
    expect([...new Set(table.told('drew').map(({ seat }) => seat))]).toEqual([1, 2, 4, 5, 0, 3])
  })
})

describe('suspicion', () => {
  test('the first Deputy speaks, and then the second', () => {
    const table = atGate(LIAR).refuses('wave', 'must-suspect-or-trust', /seat 0 must first suspect or trust seat 1's/)
    expect(table.play('0: trust').mover).toBe(3)
  })

  test('a bag that both trust passes, with no offers', () => {
    const table = atGate(LIAR).play('trust x2')
    expect([table.view.phase, stand(table, 1)]).toEqual(['approach', ['apple', 'silk']])
  })

  test.each([
    ['suspect, trust', 0],
    ['trust, suspect', 3],
  ])('after "%s" seat %i is the Sheriff alone: the verdict, the debt and the discards are theirs', (said, deputy) => {
    const table = atGate(LIAR).play(`${said}, silent x4, ${deputy}: inspect, ${deputy}: discard silk 1`)
    expect([gold(table)[deputy], gold(table)[1], booty(table).gold]).toEqual([54, 46, 0])
    expect(table.view).toMatchObject({ currentPlayer: 0, sheriff: 0 })
  })

  test('every merchant speaks, and only of the bag at the gate', () => {
    const table = together(LIAR).refuses('term 5 pass', 'not-at-gate', /only for the bag at the gate/)
    expect(table.legal('term')).toEqual(['term 1 pass', 'term 1 inspect'])
    expect(table.play('1: silent, 2: silent, 4: silent, 5: silent').mover).toBe(0)
  })

  test('a demand stands at once, and is limited by the merchants’ gold alone', () => {
    const table = together(LIAR, {}, { 3: { gold: 99 } }).play('silent x4')
    table.refuses('demand 51', 'demand-too-high', /50/)
    expect(table.play('demand 50').view).toMatchObject({ phase: 'offer', demand: 50 })
  })
})

describe('when both suspect', () => {
  const BRIBE = 'term 1 pass, offer-gold 5, offer-stand bread, offer-bag silk, propose, silent x3, accept 1'
  const bribed = () => together({ ...LIAR, stand: 'bread' }).play(BRIBE)

  test('nothing is paid or shown until the second Deputy has answered', () => {
    const table = bribed().refuses('wave', 'must-agree-or-object', /seat 3 must first agree/)
    expect([table.mover, gold(table)[1], table.view.seats[1].bag.count]).toEqual([3, 50, 2])
    expect(table.seenBy(2).deputies.choice).toEqual({ type: 'accept', merchant: 1 })
  })

  test('and agree, a bribe goes to the Booty, promised cards included', () => {
    const table = bribed().play('agree')
    expect(table.seenBy('spectator').deputies.booty).toEqual({ gold: 5, cards: ['bread', 'silk'] })
    expect([...table.told('gold-paid'), ...table.told('card-paid'), ...table.told('promise-kept')]).toEqual([])
    expect(table.scores.filter((_, seat) => seat % 3 === 0)).toEqual([50, 50])
  })

  test('and agree, a liar’s debt goes to the Booty in gold and then cards, and the first Deputy discards', () => {
    const table = together({ bag: 'silk x2', gold: 1, stand: 'bread' }).play('silent x4, inspect, agree')
    expect(table.view.debt).toEqual({ debtor: 1, creditor: 0, amount: 7, toBooty: true })
    table.play('1: pay bread, 0: discard silk 0 x2')
    expect(booty(table)).toEqual({ gold: 1, cards: ['bread'] })
    expect(table.told('booty-debt-forgiven')).toMatchObject([{ debtor: 1, amount: 4 }])
  })

  test('and agree, each owes half for an honest bag from their own gold and stand, the first first', () => {
    const poor = { gold: 1, stand: 'chicken' }
    const table = together(HONEST, {}, { 0: poor, 3: poor }).play('silent x4, inspect, agree')
    expect(table.view).toMatchObject({ debt: { debtor: 0, creditor: 1, amount: 2 }, deputies: { secondOwes: 3 } })
    table.play('0: pay chicken, 3: pay chicken')
    expect([gold(table)[1], stand(table, 1)]).toEqual([52, cards('apple x3, chicken x2')])
  })

  test('and the second objects to an inspection, the first opens the bag alone', () => {
    expect(gold(together(HONEST).play('silent x4, inspect, object')).slice(0, 4)).toEqual([44, 56, 50, 50])
  })

  test('and the second objects to a bribe for opening it, the first opens it alone and keeps the bribe', () => {
    const table = together(HONEST).play('silent, term 1 inspect, offer-gold 9, propose, silent x2, accept 2, object')
    expect(gold(table).slice(0, 4)).toEqual([53, 56, 41, 50])
  })

  test.each(['silent x4, wave', BRIBE])(
    'and the second objects to "%s", offers lapse and they inspect alone',
    (script) => {
      const table = together({ ...LIAR, stand: 'bread' }).play(`${script}, object, 3: discard silk 0`)
      expect([gold(table).slice(0, 4), booty(table)]).toEqual([[50, 46, 50, 54], { gold: 0, cards: [] }])
    },
  )
})

describe('the Booty is split when no bag is unsettled', () => {
  const split = (offer, held) =>
    six({ 1: { bag: 'apple', stand: held } }).play(
      `approach 1, suspect x2, term 1 pass, ${offer}, propose, silent x3, accept 1, agree`,
    )

  test('each gets half of the gold, and an odd coin goes to the bank', () => {
    const table = split('offer-gold 7')
    expect([gold(table)[0], gold(table)[3], table.view.bank]).toEqual([53, 53, 1])
  })

  test('they take one card each, the first Deputy first, for as long as both can; an odd card goes on pile 0', () => {
    const table = split('offer-stand bread x2, offer-stand silk, offer-stand mead x2', 'bread x2, silk, mead x2')
    table.refuses('share apple', 'not-in-booty', /Booty has none/).refuses('wave', 'must-share', /seat 0 must/)
    table.play('0: share silk, 3: share mead, 0: share mead, 3: share bread')
    expect([stand(table, 0), stand(table, 3)]).toEqual([
      ['mead', 'silk'],
      ['bread', 'mead'],
    ])
    expect(table.view.piles[0].at(-1)).toBe('bread')
    expect(table.seenBy(1).seats[0].contraband.known).toEqual(['mead', 'silk'])
  })

  test('the worked example: one Deputy gains 6 + 8 - 3, and the other 6 - 3', () => {
    const table = six({ 1: LIAR, 2: LIAR, 4: LIAR, 5: HONEST })
      .play('approach 1, trust x2')
      .play('approach 2, suspect x2, term 2 pass, offer-gold 12, propose, silent x3, accept 2, agree')
      .play('approach 4, trust, suspect, term 4 pass, offer-gold 8, propose, silent x3, accept 4')
      .play('approach 5, suspect x2, silent x4, inspect, agree')
    expect([gold(table)[3] - 50, gold(table)[0] - 50]).toEqual([6 + 8 - 3, 6 - 3])
  })
})
