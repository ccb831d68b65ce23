import { describe, test } from 'vitest'
import { inspection, loading, market, newGame } from './positions.js'

const SEATS = { 1: { bag: 'apple, silk', gold: 7, stand: 'bread x2' }, 2: { bag: 'apple' } }
const speaking = (options) => inspection({ ...options, seats: SEATS }).play('approach 1')

describe('refusals of chance', () => {
  test('a player cannot draw, and nobody can act while chance is due', () => {
    market().refuses('draw apple', 'chance-only', /draw apple: only chance/)
    newGame().refuses('refill', 'awaiting-chance', /refill: chance must first deal/)
  })

  test('a card that the deck lacks cannot be drawn', () => {
    newGame({ players: 3 }).refuses('draw bread', 'not-in-deck', /draw bread: the deck holds none/)
    newGame()
      .play('draw crossbow x5')
      .refuses('draw crossbow', 'not-in-deck', /crossbow/)
  })
})

describe('refusals at the market', () => {
  test('setting aside', () => {
    market().refuses('set-aside silk', 'not-in-hand', /silk.*seat 1 has none/)
    market()
      .play('set-aside apple x5')
      .refuses('set-aside apple', 'set-aside-limit', /5 cards/)
    market()
      .play('set-aside apple, take 0')
      .refuses('set-aside apple', 'already-took', /after the first take/)
  })

  test('taking', () => {
    market().refuses('take 0', 'take-limit', /seat 1 set 0 cards aside/)
    market()
      .play('set-aside apple x2, take 0 x2')
      .refuses('take 1', 'take-limit', /2 cards/)
    const oneEmpty = market({ piles: ['silk', ''] }).play('set-aside apple')
    oneEmpty.refuses('take 1', 'empty-pile', /pile 1.*empty/)
    market({ edition: 2 })
      .play('approach 1, set-aside apple')
      .refuses('take 0', 'not-in-this-edition', /second/)
  })

  test('leaving without a refill', () => {
    market().refuses('load apple', 'must-refill', /load apple: seat 1.*refill/)
  })

  test('discarding', () => {
    market()
      .play('set-aside apple x2, take 0 x2, refill')
      .refuses('close', 'must-discard', /seat 1 must first discard/)
      .refuses('discard silk 0', 'not-set-aside', /silk.*seat 1 has none/)
      .play('discard apple 1')
      .refuses('discard apple 0', 'wrong-pile', /on pile 0: .*pile 1/)
  })

  test('opening the market of the second edition', () => {
    market({ edition: 2 })
      .refuses('refill', 'must-open-market', /Sheriff must first approach/)
      .refuses('approach 0', 'not-a-merchant', /seat 0 is the Sheriff/)
      .refuses('approach 4', 'no-such-seat', /0 to 3/)
  })
})

describe('refusals over bags', () => {
  test('loading', () => {
    loading()
      .refuses('close', 'empty-bag', /at least 1 card/)
      .refuses('load silk', 'not-in-hand', /silk: seat 1 has none/)
      .refuses('declare apple', 'must-load', /seat 1 must first load/)
      .play('load apple x5')
      .refuses('load apple', 'bag-full', /5 cards/)
  })

  test('declaring', () => {
    loading({ players: 3 })
      .play('load apple, close, load apple, close')
      .refuses('declare bread', 'not-in-game', /bread.*3 players/)
      .refuses('silent', 'must-declare', /seat 1 must first declare/)
  })

  test('approaching', () => {
    inspection({ seats: SEATS })
      .refuses('wave', 'must-approach', /Sheriff must first approach/)
      .refuses('approach 0', 'not-a-merchant', /seat 0 is the Sheriff/)
      .refuses('approach 3', 'no-unsettled-bag', /seat 3 has no/)
      .refuses('approach 4', 'no-such-seat', /0 to 3/)
  })
})

describe('refusals in an offer', () => {
  test('terms', () => {
    speaking()
      .refuses('term 0 pass', 'not-a-merchant', /seat 0 is the Sheriff/)
      .refuses('term 3 pass', 'no-unsettled-bag', /seat 3 has no/)
      .refuses('term 4 pass', 'no-such-seat', /0 to 3/)
      .play('term 2 pass')
      .refuses('term 2 inspect', 'term-repeated', /seat 2's bag to be inspected.*has a term/)
  })

  test('gold', () => {
    speaking({ maxGoldOffer: 5 })
      .refuses('offer-gold 8', 'cannot-afford', /8 gold: seat 1 has only 7/)
      .refuses('offer-gold 6', 'over-gold-limit', /6 gold.*at most 5/)
      .play('offer-gold 3')
      .refuses('offer-gold 1', 'gold-repeated', /3 gold already/)
  })

  test('cards on the stand', () => {
    speaking()
      .refuses('offer-stand silk', 'not-on-stand', /silk.*seat 1 has none/)
      .play('offer-stand bread x2')
      .refuses('offer-stand bread', 'already-offered', /bread.*only 2/)
  })

  test('promises', () => {
    speaking()
      .refuses('offer-bag silk', 'needs-own-pass', /seat 1's own bag passes/)
      .play('term 1 pass')
      .refuses('offer-bag gouda', 'not-in-game', /gouda.*began with none/)
      .play('offer-bag silk x2')
      .refuses('offer-bag silk', 'promise-limit', /2 cards/)
  })

  test('proposing', () => {
    speaking()
      .refuses('inspect', 'must-speak', /seat 1 must first propose/)
      .refuses('propose', 'needs-gate-term', /seat 1's bag/)
      .play('term 1 pass')
      .refuses('propose', 'nothing-offered', /no gold and no card/)
  })
})

describe('refusals of the verdict and after it', () => {
  test('accepting', () => {
    speaking()
      .play('silent x3')
      .refuses('approach 2', 'must-give-verdict', /seat 1's bag/)
      .refuses('accept 2', 'no-offer', /seat 2 proposed nothing/)
      .refuses('accept 0', 'not-a-merchant', /seat 0 is the Sheriff/)
      .refuses('accept 4', 'no-such-seat', /0 to 3/)
  })

  test('demanding', () => {
    speaking({ maxGoldOffer: 20 })
      .play('silent x3')
      .refuses('demand 21', 'demand-too-high', /21 gold.* 20/)
      .play('demand 20, silent x3')
      .refuses('demand 1', 'haggling-over', /2 rounds/)
  })

  test('paying', () => {
    inspection({ haggleRounds: 0, seats: { 1: { bag: 'silk', gold: 1, stand: 'bread x2, mead' } } })
      .play('approach 1, inspect')
      .refuses('discard silk 0', 'must-pay', /seat 1 must first pay cards worth the 3 /)
      .refuses('pay apple', 'not-on-stand', /apple: seat 1 has none/)
      .refuses('pay mead', 'legal-goods-first', /mead.*seat 1 has 2/)
  })

  test('discarding what was confiscated', () => {
    inspection({ haggleRounds: 0, seats: { 1: { bag: 'silk, mead' } } })
      .play('approach 1, inspect')
      .refuses('wave', 'must-discard', /Sheriff must first discard/)
      .refuses('discard apple 0', 'not-confiscated', /apple.*none/)
      .play('discard silk 0')
      .refuses('discard mead 1', 'wrong-pile', /on pile 1: .*pile 0/)
  })
})
