import { describe, expect, test } from 'vitest'
import { afterRoll, hand, IDLE_TURN, PLENTY, resources, ROLL_NOTHING, ROLL_SEVEN, withOpenHands } from './positions.js'

const PORT = { pieces: 'port 0', hand: 'wood x2, food' }

/** Seat 0 and seat 2 have Ports. `first` adds to seat 0. */
const twoPorts = ({ first, ...options } = {}) =>
  afterRoll({ ...options, seats: { 0: { ...PORT, ...first }, 2: { pieces: 'port 30', hand: 'metal x2' } } })

const partners = (table) => table.play('offer wood, request metal').legal('propose')

describe('who may trade', () => {
  test('a Port trades with any other player who has a Port', () => {
    expect(partners(twoPorts())).toEqual(['propose 2'])
  })

  test('an activated Port also trades with the seats directly before and after, the last being next to seat 0', () => {
    const seats = { 0: { ...PORT, activated: 'port' }, 3: { pieces: 'port 30' } }
    expect(partners(afterRoll({ players: 6, seats }))).toEqual(['propose 1', 'propose 3', 'propose 5'])
  })

  test('neighbours go by seat, even where their regions do not touch', () => {
    expect(partners(afterRoll({ players: 2, seats: [{ ...PORT, activated: 'port' }] }))).toEqual(['propose 1'])
  })

  test('the player on turn needs a Port, whatever a neighbour’s Port can do', () => {
    const table = afterRoll({ seats: [{ hand: 'wood' }, { pieces: 'port 10', activated: 'port' }] })
    expect(table.legal('offer')).toEqual([])
  })

  test('only the activation of the Port on turn counts', () => {
    const table = afterRoll({ seats: { 0: PORT, 2: { pieces: 'port 30', activated: 'port' } } })
    expect(partners(table)).toEqual(['propose 2'])
  })

  test('no offer can be opened without a partner', () => {
    expect(afterRoll({ seats: [PORT] }).legal()).toEqual(['end-turn'])
  })

  test.each(['build farm 1', 'road straight 1 0'])(
    'trading with players ends with %s, until the next turn',
    (build) => {
      const table = twoPorts({ first: { hand: PLENTY } }).play(build)
      expect(table.legal('offer')).toEqual([])
      table.play(`end-turn, ${IDLE_TURN}, ${IDLE_TURN}, ${IDLE_TURN}, ${ROLL_NOTHING}`)
      expect(table.legal('offer')).toHaveLength(5)
    },
  )

  test('using the Market does not end trading', () => {
    const table = twoPorts({ first: { pieces: 'port 0, market 1', hand: 'wood x3' } })
    expect(table.play('exchange wood food').legal('offer')).toEqual(['offer food'])
  })
})

describe('an offer', () => {
  test('it opens with a card that the player holds', () => {
    expect(twoPorts().legal()).toEqual(['end-turn', 'offer food', 'offer wood'])
  })

  test('while it is open, the player can only add to it or cancel', () => {
    const table = twoPorts({ first: { pieces: 'port 0, market 1', hand: 'wood x3, stone' } }).play('offer stone')
    const requests = ['food', 'cloth', 'metal', 'wood'].map((resource) => `request ${resource}`)
    expect(table.legal()).toEqual(['offer wood', ...requests, 'cancel'])
  })

  test('a requested resource cannot be offered', () => {
    expect(twoPorts().play('offer wood, request food').legal('offer')).toEqual(['offer wood'])
  })

  test('each side takes at most 5 cards', () => {
    const table = twoPorts({ first: { hand: PLENTY } }).play(
      'offer wood x4, offer food, request metal x4, request cloth',
    )
    expect(table.legal()).toEqual(['propose 2', 'cancel'])
  })

  test('accepting swaps the cards and closes the offer', () => {
    const table = twoPorts().play('offer wood, request metal x2, offer food, propose 2, 2: accept')
    expect([hand(table, 0), hand(table, 2)]).toEqual([resources('wood, metal x2'), resources('wood, food')])
    expect(table.view).toMatchObject({ trade: null, phase: 'main', currentPlayer: 0 })
  })

  test('a partner who lacks what is asked can only decline, and is still asked', () => {
    const table = twoPorts().play('offer wood, request metal x3, propose 2')
    expect([table.mover, table.legal()]).toEqual([2, ['decline']])
  })

  test.each(['cancel', 'propose 2, decline'])('"%s" closes it and moves nothing', (ending) => {
    const table = twoPorts().play(`offer wood, request metal, ${ending}`)
    expect([hand(table, 0), hand(table, 2)]).toEqual([resources(PORT.hand), resources('metal x2')])
    expect(table.view).toMatchObject({ trade: null, phase: 'main', currentPlayer: 0 })
  })

  test('it counts towards maxOffers when it is opened, however it ends', () => {
    const table = twoPorts().play('offer wood, cancel, offer wood, request metal, propose 2, decline')
    expect(table.play('offer wood, request metal, propose 2, accept').legal('offer')).toEqual([])
    expect(table.play('end-turn').view.offersMade).toBe(0)
  })

  test('with maxOffers 0 there is no trading', () => {
    expect(twoPorts({ maxOffers: 0 }).legal()).toEqual(['end-turn'])
  })

  test('it is public, and shows that the offered cards are there', () => {
    const table = withOpenHands(twoPorts({ turn: 3, first: { pieces: 'port 0, straight 1 0' } }))
    table.play(`end-turn, ${IDLE_TURN}, ${ROLL_SEVEN}, highwayman 1, steal food, end-turn`)
    table.play(`${IDLE_TURN}, ${IDLE_TURN}, ${ROLL_NOTHING}`)
    expect(table.seenBy(3).seats[0].hand.known).toEqual(resources('wood'))
    const seen = table.play('offer wood x2, request metal').seenBy(3)
    expect(seen.trade).toEqual({ give: resources('wood x2'), get: resources('metal'), partner: null })
    expect(seen.seats[0].hand.known).toEqual(resources('wood x2'))
  })
})
