import { describe, test } from 'vitest'
import { afterRoll, beforeRoll, newGame, PLENTY, ROLL_SEVEN } from './positions.js'

const alone = (pieces, hand, options) => afterRoll({ ...options, seats: [{ pieces, hand }] })
const twoPorts = (hand, options) =>
  afterRoll({ ...options, seats: { 0: { pieces: 'port 0', hand }, 2: { pieces: 'port 30', hand: 'metal' } } })

describe('refusals in setup and at the roll', () => {
  test('dealing', () => {
    newGame()
      .refuses('roll', 'awaiting-chance', /roll: chance must first deal/)
      .refuses('deal mill', 'not-a-basic-producer', /mill: only basic producers/)
      .play('deal farm')
      .refuses('deal farm', 'already-dealt', /farm: seat 0/)
  })

  test('building the dealt producers', () => {
    newGame({ players: 2 })
      .play('deal farm, deal mine, deal farm, deal quarry, build farm 0, build farm 30')
      .refuses('end-turn', 'must-settle', /seat 1 must first build the quarry/)
      .refuses('build mine 31', 'not-dealt', /mine.*seat 1.*quarry/)
      .refuses('build quarry 1', 'outside-region', /hex 1: .*30 to 39/)
      .refuses('build quarry 30', 'hex-occupied', /hex 30: seat 1's farm/)
  })

  test('rolling', () => {
    beforeRoll()
      .refuses('end-turn', 'must-roll', /seat 0 must first roll/)
      .refuses('die 6', 'chance-only', /6: only chance/)
      .play('roll')
      .refuses('steal food', 'awaiting-chance', /throw a die/)
    afterRoll().refuses('roll', 'already-rolled', /seat 0 has rolled/)
  })
})

describe('refusals of building', () => {
  test('the cost names what is lacking', () => {
    alone('', 'stone, wood, food').refuses('build farm 0', 'cannot-afford', /costs 1 cloth and seat 0 has none/)
    alone('farm 0', 'metal, food').refuses('build mill 0', 'cannot-afford', /2 food and 3 metal.* 1 food and 1 metal/)
    alone('', 'stone x2, wood').refuses('road bend 0 0', 'cannot-afford', /2 wood and seat 0 has only 1/)
  })

  test('the hex', () => {
    alone('straight 1 0', PLENTY)
      .refuses('build farm 10', 'outside-region', /hex 10: .*0 to 9/)
      .refuses('road straight 10 0', 'outside-region', /straight road on hex 10/)
      .refuses('build farm 1', 'hex-occupied', /hex 1: seat 0's straight/)
  })

  test('the pool', () => {
    alone('farm 0, curve 1 0, bend 2 0', PLENTY)
      .refuses('build farm 3', 'none-in-pool', /1 farm/)
      .refuses('road curve 3 0', 'none-in-pool', /2 curved/)
  })

  test('upgrades', () => {
    alone('mine 0, market 1', PLENTY)
      .refuses('build mill 0', 'upgrade-mismatch', /mill.*farm.*mine/)
      .refuses('build mill 1', 'nothing-to-upgrade', /seat 0's own basic producers/)
      .refuses('build mill 2', 'nothing-to-upgrade', /hex 2/)
  })

  test('the side of a road', () => {
    alone('', PLENTY).refuses('road crossroads 0 4', 'no-such-side', /0 to 2; side 1/)
  })
})

describe('refusals of the Market and the Sheriff', () => {
  test('exchanging', () => {
    alone('', PLENTY).refuses('exchange wood food', 'no-market', /seat 0 has no Market/)
    alone('market 0', 'wood x3, food x2')
      .refuses('exchange wood wood', 'same-resource', /must differ/)
      .refuses('exchange food wood', 'cannot-afford', /3 food and seat 0 has only 2/)
  })

  test.each([
    ['before', beforeRoll],
    ['after', afterRoll],
  ])('the Sheriff %s the roll', (_, position) => {
    position()
      .refuses('banish', 'no-sheriff', /seat 0 has no Sheriff/)
      .refuses('highwayman 10', 'no-sheriff', /hex 10.*no Sheriff/)
    position({ seats: [{ pieces: 'sheriff 0' }] })
      .refuses('banish', 'not-on-own-road', /seat 0's roads/)
      .refuses('highwayman 10', 'sheriff-not-activated', /seat 0's Sheriff is not activated/)
    position({ seats: [{ pieces: 'sheriff 0', activated: 'sheriff' }] }).refuses(
      'highwayman 10',
      'not-a-road',
      /hex 10/,
    )
  })
})

describe('refusals around a 7', () => {
  test('discarding', () => {
    afterRoll().refuses('discard food', 'no-discard-due', /only after a 7/)
    beforeRoll({ seats: { 1: { hand: 'food x9' } } })
      .play(`${ROLL_SEVEN}, discard food`)
      .refuses('end-turn', 'must-discard', /seat 1 must first discard 3 cards/)
      .refuses('discard wood', 'not-in-hand', /wood: seat 1 has none/)
  })

  test('moving the highwayman and stealing', () => {
    const seats = [{ pieces: 'straight 0 0' }, { pieces: 'straight 10 0, straight 11 0, farm 12', hand: 'food' }]
    beforeRoll({ highwayman: 10, seats })
      .play(ROLL_SEVEN)
      .refuses('end-turn', 'must-move-highwayman', /seat 0 must first put the highwayman/)
      .refuses('highwayman 12', 'not-a-road', /hex 12.*no road/)
      .refuses('highwayman 0', 'own-road', /seat 0's own/)
      .refuses('highwayman 10', 'highwayman-stays', /hex 10.*another road/)
      .play('highwayman 11')
      .refuses('steal wood', 'not-in-hand', /wood: seat 1 has none/)
  })
})

describe('refusals of trading', () => {
  test('opening an offer', () => {
    alone('', 'wood').refuses('offer wood', 'no-port', /seat 0 has no Port/)
    alone('port 0', 'wood').refuses('offer wood', 'no-partner', /nobody else has a Port/)
    twoPorts('wood').refuses('offer food', 'not-in-hand', /food: seat 0 has none/)
    twoPorts(PLENTY)
      .play('build farm 1')
      .refuses('offer wood', 'already-built', /first build/)
    twoPorts('wood', { maxOffers: 1 })
      .play('offer wood, cancel')
      .refuses('offer wood', 'offer-limit', /1 offer a turn/)
  })

  test.each(['request wood', 'propose 2', 'cancel', 'accept', 'decline'])('%s with no offer open', (action) => {
    twoPorts('wood').refuses(action, 'no-open-offer', /no trade is open/)
  })

  test('adding cards', () => {
    twoPorts('wood x2, food x5, metal')
      .play('offer wood x2, request metal')
      .refuses('end-turn', 'offer-open', /seat 0 must first propose or cancel/)
      .refuses('offer wood', 'not-in-hand', /wood: seat 0 has only 2/)
      .refuses('offer metal', 'on-both-sides', /metal.*other side/)
      .refuses('request wood', 'on-both-sides', /wood.*other side/)
      .play('offer food x3, request metal x4')
      .refuses('offer food', 'side-full', /5 cards/)
      .refuses('request cloth', 'side-full', /5 cards/)
  })

  test('proposing', () => {
    twoPorts('wood')
      .play('offer wood')
      .refuses('propose 2', 'nothing-requested', /both sides/)
      .play('request metal')
      .refuses('propose 0', 'own-seat', /seat 0.*themselves/)
      .refuses('propose 1', 'not-a-partner', /seat 1 has no Port/)
      .refuses('propose 4', 'no-such-seat', /0 to 3/)
  })

  test('answering', () => {
    twoPorts('wood')
      .play('offer wood, request metal x2, propose 2')
      .refuses('cancel', 'must-answer', /seat 2 must first accept or decline/)
      .refuses('accept', 'cannot-afford', /2 metal and seat 2 has only 1/)
  })
})
