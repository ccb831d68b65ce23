import { describe, test } from 'vitest'
import { duel, newGame, placeAll, town, visit } from './positions.js'

const bosses = true

describe('refusals in setup', () => {
  test('stationing and dealing', () => {
    newGame({ bosses })
      .refuses('deal miner', 'awaiting-chance', /deal miner: chance must first station/)
      .refuses('station 0', 'not-a-station', /building 0.*sheriff.*2, 3, 8 or 9/)
      .play('station 2')
      .refuses('station 3', 'not-a-station', /baron.*8 or 9/)
    newGame()
      .play('deal deputy x4')
      .refuses('deal deputy', 'none-left-to-deal', /deal deputy/)
  })

  test('claiming', () => {
    newGame()
      .play('deal builder x21, deal miner x6, deal robber x5, deal deputy x4, claim 5')
      .refuses('take 0', 'must-claim', /seat 2 must first claim/)
      .refuses('claim 1', 'not-a-corner', /building 1.*0, 5, 6 and 11/)
      .refuses('claim 5', 'already-claimed', /building 5: seat 3/)
  })
})

describe('refusals in taking and placing', () => {
  test('taking', () => {
    town()
      .refuses('pass', 'must-take', /seat 0 must first take/)
      .refuses('die 6', 'chance-only', /6: only chance/)
      .refuses('take 3', 'nothing-to-take', /building 3.*no meeple/)
      .refuses('take jail', 'nothing-to-take', /jail.*no meeple/i)
  })

  test('placing', () => {
    town({ inside: { 3: 'builder, miner x2' } })
      .play('take 3')
      .refuses('resolve 4', 'must-place', /seat 0 must first place the 3 /)
      .refuses('place robber 4', 'not-in-hand', /robber.*seat 0 holds .*builder.*miner/)
      .refuses('place miner 7', 'not-next-space', /space 7: .*(2 or 4|4 or 2)/)
      .play('place builder 4')
      .refuses('place miner 4', 'space-occupied', /space 4: .*builder/)
      .refuses('place miner 2', 'not-next-space', /space 2: .* is 5/)
  })

  test('a full street', () => {
    town({ saloon: 'builder x13, madame' })
      .play(`take saloon, ${placeAll('builder', [0, 1, 2, 3, 4, 5])}, place madame 13`)
      .play(placeAll('builder', [6, 7, 8, 9, 10, 11]))
      .refuses('place builder 13', 'street-full', /space 13: no doorway is free/)
  })

  test('challenging', () => {
    town({ players: 3, inside: { 0: 'miner' }, east: ['robber', 0] })
      .play('take 0, place miner 12')
      .refuses('showdown', 'must-challenge', /seat 0 must first challenge/)
      .refuses('challenge 0', 'own-seat', /seat 0.*themselves/)
      .refuses('challenge 3', 'no-such-seat', /0 to 2/)
  })

  test('Skip', () => {
    town({ inside: { 3: 'miner' } })
      .play('take 3')
      .refuses('cross', 'skip-not-in-hand', /seat 0 does not hold Skip/)
    town({ skip: true, saloon: 'skip, miner x3' })
      .play('take saloon')
      .refuses('cross', 'not-at-doorway', /only from a doorway/)
      .refuses('place skip 12', 'skip-needs-doorway', /space 12.*doorways/)
      .play('place miner 5, place miner 13')
      .refuses('cross', 'not-at-doorway', /only from a doorway/)
      .play('place miner 6')
      .refuses('cross', 'crossing-blocked', /miner is in doorway 5/)
  })
})

describe('refusals in resolving', () => {
  test('choosing what to resolve', () => {
    town({ skip: true, ghostlyMadame: true, doorways: ['skip', 'ghost', 'miner'], west: ['miner', 1] })
      .refuses('take saloon', 'must-resolve', /seat 0 must first resolve/)
      .refuses('resolve 0', 'skip-stays-outside', /doorway 0: Skip/)
      .refuses('resolve 1', 'ghost-goes-last', /doorway 1: the Ghost waits/)
      .refuses('resolve 3', 'empty-doorway', /doorway 3: nobody/)
      .refuses('showdown', 'no-showdown', /both Showdown spaces/)
  })

  test('building', () => {
    visit('builder', '', { marquees: { 4: { owner: 2 } }, seats: { 2: { gold: 1, stone: 2 } } }).refuses(
      'facade gold',
      'must-build-or-pass',
      /seat 2 must first .*building 4/,
    )
  })

  test('drawing', () => {
    visit('robber', 'miner')
      .refuses('pass', 'awaiting-chance', /draw a piece/)
      .refuses('draw dynamite', 'not-in-bag', /dynamite: the bag holds none/)
  })

  test('the Showdown', () => {
    duel('miner', 'drifter', { drifters: true })
      .refuses('reroll', 'must-declare', /seat 2 must first declare/)
      .play('declare builder')
      .refuses('reroll', 'awaiting-chance', /throw a die/)
      .play('die 1, die 2')
      .refuses('declare deputy', 'must-reroll-or-pass', /seat 1 must first reroll/)
  })

  test('the Badge', () => {
    visit('sheriff', 'robber', { bosses }).refuses('stash gold', 'must-collect-or-pass', /seat 0 must first collect/)
  })

  test('the Loot Bag', () => {
    visit('baron', 'miner', { bosses, seats: [{ stone: 1 }] })
      .play('draw gold x3')
      .refuses('bounty', 'must-stash', /seat 0 must first stash/)
      .refuses('stash stone', 'not-drawn', /stone.*three pieces/)
  })

  test('the Freemason', () => {
    visit('freemason', '', { bosses, seats: [{ stone: 2 }] })
      .play('build')
      .refuses('pass', 'must-discount', /seat 0 must first name/)
      .refuses('discount stone', 'cannot-afford', /1 gold and 1 stone to pay.*0 gold and 2 stone/)
    town({ bosses, doorways: ['freemason'], seats: [{ stone: 3 }] })
      .play('resolve 0, build')
      .refuses('discount gold', 'not-in-cost', /building 0 costs no gold/)
  })

  test('facades', () => {
    const marquees = { 4: { owner: 2, upgraded: true }, 7: { owner: 1, upgraded: true, facade: 'gold' } }
    visit('builder', '', { facades: true, marquees, seats: { 2: { gold: 1, stone: 2 } } })
      .refuses('build', 'must-take-facade-or-pass', /seat 2 must first take a facade for building 4/)
      .refuses('facade gold', 'facade-taken', /gold facade.*building 7/)
  })
})
