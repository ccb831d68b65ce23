import { createRng, games, sheriff } from 'tabletop-rules'
import { expect, test } from 'vitest'
import { menuOf, showMenu } from '../../src/cli/play/menu.js'

const view = sheriff.view(sheriff.initialState(1), 1)
const offers = (most) => Array.from({ length: most }, (_, at) => ({ type: 'offer-gold', amount: at + 1 }))

test('200 gold amounts take one line, after the actions that are listed', () => {
  const [first, second] = showMenu(view, menuOf(sheriff, [...offers(200), { type: 'silent' }]))
  expect(first).toMatch(/^ {6}1\) silent /)
  expect(second).toBe('  2-201) offer-gold 1..200')
})

test('a short list says what each action means', () => {
  const menu = menuOf(sheriff, offers(11))
  expect(showMenu(view, menu.slice(8, 10))).toEqual([
    '  9) offer-gold 9   Offer 9 gold',
    ' 10) offer-gold 10  Offer 10 gold',
  ])
})

test.each([
  ['sheriff', { players: 5, royalGoods: true }],
  ['fiefdom', { players: 6, regionFree: true }],
  ['meeples', { bosses: true, drifters: true }],
])('every menu of %s fits in 24 lines of 80 columns', (id, options) => {
  const game = games[id]
  const rng = createRng(id)
  let state = game.initialState(id, options)
  for (let moves = 0; moves < 250 && !game.isTerminal(state); moves++) {
    const menu = menuOf(game, game.legalActions(state))
    const text = showMenu(game.view(state, game.currentPlayer(state)), menu).join('\n')
    expect(text.split('\n').length).toBeLessThan(24)
    expect(text).not.toMatch(/.{81}/)
    state = game.apply(state, menu[Math.floor(rng() * menu.length)].action)
  }
})
