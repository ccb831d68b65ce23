import { createRng, games, sheriff } from 'tabletop-rules'
import { describeAction } from 'tabletop-rules/render'
import { expect, test } from 'vitest'
import { fold } from '../../src/cli/play/fold.js'
import { menuOf, showMenu } from '../../src/cli/play/menu.js'

const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1)

test('200 gold amounts take one line, after the actions that are listed', () => {
  const actions = [...upTo(200).map((amount) => ({ type: 'offer-gold', amount })), { type: 'silent' }]
  expect(showMenu(menuOf(sheriff, actions)).slice(0, 2)).toEqual(['      1) silent', '  2-201) offer-gold 1..200'])
})

test('a short list says what each action means, and a longer one stands in columns', () => {
  const menu = menuOf(
    sheriff,
    upTo(11).map((amount) => ({ type: 'offer-gold', amount })),
  )
  const explain = ({ amount }) => `Offer ${amount}`
  expect(showMenu(menu.slice(8, 10), explain)).toEqual([
    '   9) offer-gold 9   Offer 9',
    '  10) offer-gold 10  Offer 10',
  ])
  expect(showMenu(menu, explain)).toHaveLength(4)
})

test('values share a pattern only where all their combinations are legal', () => {
  const build = (building, hexes) => hexes.map((hex) => ({ type: 'build', building, hex }))
  const actions = [...build('farm', [0, 1, 2, 7]), ...build('port', [4, 5]), ...build('mine', [0, 1, 2, 7])]
  expect(fold(actions)).toEqual(['build farm,mine 0..2,7', 'build port 4,5'])
})

test('where exact patterns are too many, the last field is only named', () => {
  const sidesOf = (hex) => [0, 1, 2, 3, 4].filter((side) => hex & (1 << side))
  const roads = upTo(20).flatMap((hex) => sidesOf(hex).map((side) => ({ type: 'road', shape: 'curve', hex, side })))
  expect(fold(roads)).toEqual(['road curve 1..20 <side>'])
})

test.each([
  ['sheriff', { players: 5, royalGoods: true }],
  ['fiefdom', { players: 6, regionFree: true }],
  ['meeples', { bosses: true, drifters: true }],
])('every menu of %s fits on a small screen', (id, options) => {
  const game = games[id]
  const rng = createRng(id)
  let state = game.initialState(id, options)
  for (let moves = 0; moves < 1500 && !game.isTerminal(state); moves++) {
    const menu = menuOf(game, game.legalActions(state))
    const view = game.view(state, game.currentPlayer(state))
    const lines = showMenu(menu, (action) => describeAction(view, action))
    expect(lines.length).toBeLessThan(24)
    state = game.apply(state, menu[Math.floor(rng() * menu.length)].action)
  }
})
