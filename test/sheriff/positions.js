import { sheriff, tables } from 'tabletop-rules/sheriff'
import { list, Table, without } from '../support/table.js'

const NAMES = Object.keys(tables.cards)
const isLegal = (card) => tables.goods.includes(card)
const sorted = (cards) => cards.toSorted((one, other) => NAMES.indexOf(one) - NAMES.indexOf(other))

/** A `list` of cards, in the order that views use. */
export const cards = (text) => sorted(list(text))

export const newGame = (options) => Table.start(sheriff, options)

/** The script that draws these cards. */
export const draws = (text) =>
  list(text)
    .map((card) => `draw ${card}`)
    .join(', ')

function putOnStand(seat, stand) {
  for (const good of tables.goods) seat.goods[good] = stand.filter((card) => card === good).length
  seat.contraband.cards = stand.filter((card) => !isLegal(card))
}

/**
 * The start of the first market; by default four play and seat 0 is Sheriff. `seats` gives any seat its `hand`, `stand`
 * and `gold`. Piles run from bottom to top. With `deck`, every card that is named nowhere lies on the Sheriff's stand.
 */
export function market({ seats = {}, piles, deck, hand = 'apple x6', ...options } = {}) {
  const table = Table.arrange(sheriff, options, (view) => {
    view.piles = (piles ?? (options.edition === 2 ? [''] : ['cheese x5', 'cheese x5'])).map((pile) => list(pile))
    view.seats.forEach((seat, index) => {
      const given = { hand, gold: seat.gold, ...seats[index] }
      seat.hand.cards = list(given.hand)
      seat.gold = given.gold
      putOnStand(seat, list(given.stand))
    })
    if (view.deputies) seatDeputies(view)
  })
  if (deck === undefined) return table
  const spare = [...stand(table, table.view.sheriff), ...without(table.view.deck.cards, list(deck))]
  return table.arrange((view) => putOnStand(view.seats[view.sheriff], spare))
}

/** With six players, seat 0 is the first Deputy and seat 3 the second. */
function seatDeputies(view) {
  Object.assign(view.deputies, { pair: [0, 3], served: [0, 3] })
  view.sheriff = 0
  if (view.market) view.market.firstMerchant = view.actor = 1
}

/** The first loading, after a market at which nobody set anything aside. */
export function loading(position) {
  const table = market(position)
  if (table.view.phase === 'open') table.play(table.legal()[0])
  while (table.view.phase === 'market') table.play('refill')
  return table
}

/** The first inspection. A seat's `bag` was its whole hand, and is `declared` as apples by default. Others have none. */
export function inspection({ seats, ...position }) {
  const withHands = Object.entries(seats).map(([index, seat]) => [index, { ...seat, hand: seat.bag ?? '' }])
  const table = loading({ ...position, hand: '', seats: Object.fromEntries(withHands) })
  while (table.view.phase === 'load') {
    for (const card of list(seats[table.mover].bag)) table.play(`load ${card}`)
    table.play('close')
  }
  while (table.view.phase === 'declare') table.play(`declare ${seats[table.mover].declared ?? 'apple'}`)
  return table
}

/** The end of a game of one round in which nobody had a bag, so that gold and stands are as given. */
export const finished = (position) => loading({ ...position, hand: '', rounds: 1 })

export const gold = (table) => table.view.seats.map((seat) => seat.gold)

export const hand = (table, seat) => table.view.seats[seat].hand.cards

/** Every card on a seat's stand. */
export function stand(table, seat) {
  const { goods, contraband } = table.view.seats[seat]
  return [...tables.goods.flatMap((good) => Array(goods[good]).fill(good)), ...contraband.cards]
}
