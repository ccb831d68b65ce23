import { describe, expect, test } from 'vitest'
import { cards, gold, inspection, stand } from './positions.js'

const BAGS = { 1: { bag: 'apple, silk' }, 2: { bag: 'apple x2' }, 3: { bag: 'mead' } }

/** Three bags, and seat 1's at the gate. `first` adds to seat 1. */
const atGate = ({ first, ...options } = {}) =>
  inspection({ ...options, seats: { ...BAGS, 1: { ...BAGS[1], ...first } } }).play('approach 1')

describe('a round of offers', () => {
  test('the Sheriff approaches the unsettled bags in any order', () => {
    const table = inspection({ seats: BAGS })
    expect(table.legal()).toEqual(['approach 1', 'approach 2', 'approach 3'])
    expect(table.play('0: approach 2, silent x3, wave').legal()).toEqual(['approach 1', 'approach 3'])
  })

  test('every merchant speaks once, the owner of the bag at the gate first and then clockwise', () => {
    const table = inspection({ seats: BAGS }).play('approach 2, 2: silent, 3: silent, 1: silent')
    expect(table.view).toMatchObject({ phase: 'verdict', currentPlayer: 0, gate: 2 })
  })

  test('a merchant whose bag is settled still speaks, and can bribe', () => {
    const table = atGate().play('silent x3, wave, approach 2, silent x2')
    expect(table.play('1: term 2 inspect, offer-gold 1, propose').legal('accept')).toEqual(['accept 1'])
  })

  test('with haggleRounds 0 nobody speaks, and the Sheriff can only inspect or wave', () => {
    expect(atGate({ haggleRounds: 0 }).legal()).toEqual(['inspect', 'wave'])
  })

  test('a term can name anyone’s unsettled bag, once', () => {
    const table = atGate().play('silent x3, wave, approach 2')
    expect(table.legal('term')).toEqual(['term 2 pass', 'term 2 inspect', 'term 3 pass', 'term 3 inspect'])
    expect(table.play('term 3 inspect').legal('term')).toEqual(['term 2 pass', 'term 2 inspect'])
  })

  test('gold is offered once, from 1 up to what the speaker has', () => {
    const table = atGate({ first: { gold: 3 } })
    expect(table.legal('offer-gold')).toEqual(['offer-gold 1', 'offer-gold 2', 'offer-gold 3'])
    expect(table.play('offer-gold 1').legal('offer-gold')).toEqual([])
    expect(atGate({ first: { gold: 0 } }).legal('offer-gold')).toEqual([])
  })

  test('maxGoldOffer caps an offer of gold', () => {
    expect(atGate({ maxGoldOffer: 2 }).legal('offer-gold')).toEqual(['offer-gold 1', 'offer-gold 2'])
  })

  test('only cards really on the stand can be offered from it, each once', () => {
    const table = atGate({ first: { stand: 'bread, mead x2' } })
    expect(table.legal('offer-stand')).toEqual(['offer-stand bread', 'offer-stand mead'])
    expect(table.play('offer-stand bread, offer-stand mead').legal('offer-stand')).toEqual(['offer-stand mead'])
    expect(table.play('offer-stand mead').legal('offer-stand')).toEqual([])
  })

  test('contraband offered from the stand is named aloud, and stays known when the offer is dropped', () => {
    const table = atGate({ first: { stand: 'mead x2, pepper' } }).play('offer-stand mead, silent x3, demand 0')
    expect(table.seenBy(2).seats[1].contraband).toEqual({ count: 3, cards: null, known: ['mead'] })
    expect(table.play('offer-stand mead').seenBy(2).seats[1].contraband.known).toEqual(['mead'])
  })

  test('a promise from the bag can only follow the term that the speaker’s own bag passes', () => {
    expect(atGate().legal('offer-bag')).toEqual([])
    expect(atGate().play('term 1 inspect, term 2 pass').legal('offer-bag')).toEqual([])
    expect(atGate().play('term 1 pass').legal('offer-bag')).toHaveLength(8)
  })

  test('a promise may be a lie: any kind that the deck began with, however few copies it had', () => {
    const table = atGate({ royalGoods: true }).play('term 1 pass, offer-bag bleu x2')
    expect(table.view.seats[1].offer.promises).toEqual(['bleu', 'bleu'])
  })

  test('no more can be promised than the size of the bag', () => {
    expect(atGate().play('term 1 pass, offer-bag silk x2').legal('offer-bag')).toEqual([])
  })

  test.each(['offer-gold 1', 'offer-stand bread', 'offer-bag silk'])('a term and %s can be proposed', (gift) => {
    const table = atGate({ first: { stand: 'bread' } }).play('term 1 pass')
    expect(table.legal('propose')).toEqual([])
    expect(table.play(gift).legal('propose')).toEqual(['propose'])
  })

  test('an offer needs a term for the bag at the gate, which may come last', () => {
    const table = atGate().play('offer-gold 5, term 2 pass')
    expect(table.legal('propose')).toEqual([])
    expect(table.play('term 1 pass').legal('propose')).toEqual(['propose'])
  })

  test('silence drops what the speaker had built', () => {
    const table = atGate().play('term 1 pass, offer-gold 5, silent x3')
    expect(table.view.seats[1].offer).toBeNull()
    expect(table.legal('accept')).toEqual([])
  })

  test('every step of an offer is public', () => {
    const table = atGate({ first: { stand: 'mead' } })
    table.play('term 1 pass, term 3 inspect, offer-gold 5, offer-stand mead, offer-bag silk')
    expect(table.seenBy('spectator').seats[1].offer).toEqual({
      terms: [null, 'pass', null, 'inspect'],
      gold: 5,
      stand: ['mead'],
      promises: ['silk'],
    })
    expect(table.told('card-offered', 'spectator')).toMatchObject([{ card: 'mead' }, { card: 'silk' }])
  })
})

describe('the Sheriff’s choice', () => {
  test('waving a bag through takes no bribe, and the offers lapse', () => {
    const table = atGate().play('term 1 pass, offer-gold 9, propose, silent x2, wave')
    expect(gold(table)).toEqual([50, 50, 50, 50])
    expect(table.play('approach 2, silent x3').legal('accept')).toEqual([])
  })

  test('inspecting a bag takes no bribe, even one that asked for it', () => {
    const table = atGate().play('silent, term 1 inspect, offer-gold 9, propose, silent, inspect')
    expect(gold(table)).toEqual([54, 46, 50, 50])
  })

  test('the accepted offer’s gold and stand cards go to the Sheriff, and the other offers lapse', () => {
    const table = atGate({ first: { stand: 'bread x2, mead' } })
    table.play('term 1 pass, offer-gold 8, offer-stand bread, offer-stand mead, propose')
    table.play('term 1 inspect, offer-gold 20, propose, silent')
    expect(table.legal('accept')).toEqual(['accept 1', 'accept 2'])
    expect(gold(table.play('accept 1'))).toEqual([58, 42, 50, 50])
    expect(stand(table, 0)).toEqual(['bread', 'mead'])
    expect(stand(table, 1)).toEqual(cards('bread, apple, silk'))
    expect(table.view.seats[2].offer).toBeNull()
  })

  test('contraband that changes hands is shown to all', () => {
    const table = atGate({ first: { stand: 'mead' } })
    table.play('term 1 pass, offer-stand mead, propose, silent x2, accept 1')
    expect(table.told('card-paid', 3)).toMatchObject([{ from: 1, to: 0, card: 'mead', cause: 'bribe' }])
    expect(table.seenBy(3).seats[0].contraband.known).toEqual(['mead'])
  })

  test('a deal binds: the bag at the gate first, then the others in order from the Sheriff’s left', () => {
    const table = inspection({ seats: BAGS }).play('approach 2')
    table.play('term 3 pass, term 2 pass, term 1 pass, offer-gold 1, propose, silent x2, accept 2')
    expect(table.told('passed').map(({ merchant }) => merchant)).toEqual([2, 1, 3])
    expect(table.view.phase).toBe('replenish')
  })

  test('each bag of a deal has its debt and discards before the next', () => {
    const table = atGate({ first: { gold: 0, stand: 'chicken' } })
    table.play('silent, term 1 inspect, term 2 pass, offer-gold 1, propose, silent, accept 2, 1: pay chicken')
    expect(table.told('passed')).toEqual([])
    expect(table.play('0: discard silk 0').told('passed')).toMatchObject([{ merchant: 2 }])
    expect(table.legal()).toEqual(['approach 3'])
  })

  test('the bribe is paid before the terms, so the Sheriff can pay a penalty out of it', () => {
    const table = inspection({ seats: { ...BAGS, 0: { gold: 0 } } }).play('approach 2')
    table.play('term 2 inspect, offer-gold 5, propose, silent x2, accept 2')
    expect(gold(table).slice(0, 3)).toEqual([1, 50, 49])
  })

  test('a demand makes all offers lapse and starts a new round of offers', () => {
    const table = atGate().play('term 1 pass, offer-gold 2, propose, silent x2, demand 10')
    expect(table.view).toMatchObject({ phase: 'offer', currentPlayer: 1, demand: 10, haggled: 2 })
    expect(table.play('silent x3').legal('accept')).toEqual([])
  })

  test('a demand is only talk: a lower offer can still be accepted', () => {
    const table = atGate().play('silent x3, demand 10, term 1 pass, offer-gold 1, propose, silent x2, accept 1')
    expect(gold(table)).toEqual([51, 49, 50, 50])
  })

  test('demands end after haggleRounds rounds of offers, counted afresh for each bag', () => {
    const table = atGate({ haggleRounds: 3 }).play('silent x3, demand 0, silent x3, demand 0, silent x3')
    expect(table.legal()).toEqual(['inspect', 'wave'])
    expect(table.play('wave, approach 2, silent x3').legal()).toContain('demand 0')
  })

  test('a demand runs from 0 to the most gold that any merchant has', () => {
    const seats = { 1: { bag: 'apple', gold: 1 }, 2: { gold: 2 }, 3: { gold: 0 } }
    const table = inspection({ seats }).play('approach 1, silent x3')
    expect(table.legal('demand')).toEqual(['demand 0', 'demand 1', 'demand 2'])
  })

  test('maxGoldOffer caps a demand', () => {
    expect(atGate({ maxGoldOffer: 1 }).play('silent x3').legal('demand')).toEqual(['demand 0', 'demand 1'])
  })
})

describe('promises', () => {
  test('promised cards that are in the bag go to the Sheriff’s stand in the open, one for each promise', () => {
    const table = atGate({ first: { bag: 'apple x2, silk x2' } })
    table.play('term 1 pass, offer-bag silk, offer-bag apple, propose, silent x2, accept 1')
    expect(stand(table, 0)).toEqual(['apple', 'silk'])
    expect(stand(table, 1)).toEqual(['apple', 'silk'])
    expect(table.told('promise-kept', 3)).toMatchObject([{ card: 'apple' }, { card: 'silk' }])
  })

  test('a promised card that is not in the bag is not owed, the pass stands and the bag is not shown', () => {
    const table = atGate({ first: { stand: 'mead' } }).play('term 1 pass, offer-bag mead, propose, silent x2, accept 1')
    expect(stand(table, 0)).toEqual([])
    expect(stand(table, 1)).toEqual(cards('apple, mead, silk'))
    expect(table.seenBy(0).seats[1].contraband).toEqual({ count: 2, cards: null, known: [] })
  })

  test('two promises of a card that the bag has once give one card', () => {
    const table = atGate().play('term 1 pass, offer-bag silk x2, propose, silent x2, accept 1')
    expect(stand(table, 0)).toEqual(['silk'])
  })

  test('promises count only if their own offer is the one accepted', () => {
    const table = atGate().play('term 1 pass, offer-bag silk, propose, term 1 pass, offer-gold 1, propose, silent')
    expect(stand(table.play('accept 2'), 0)).toEqual([])
  })

  test('a promise is kept from the speaker’s own bag, not from the one at the gate', () => {
    const table = atGate().play('silent, term 1 pass, term 2 pass, offer-bag apple, offer-bag silk, propose, silent')
    expect(stand(table.play('accept 2'), 0)).toEqual(['apple'])
    expect(stand(table, 1)).toEqual(['apple', 'silk'])
    expect(stand(table, 2)).toEqual(['apple'])
  })
})
