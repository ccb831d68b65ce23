import { sheriff, tables } from 'tabletop-rules/sheriff'
import { list, Table, without } from '../support/table.js'

const NAMES = Object.keys(tables.cards)
const isLegal = (card) => tables.goods.includes(card)
const sorted = (cards) => cards.toSorted((one, other) => NAMES.indexOf(one) - NAMES.indexOf(other))
const faceDown = (cards) => ({ count: cards.length, cards: sorted(cards), known: [] })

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
  seat.contraband = faceDown(stand.filter((card) => !isLegal(card)))
}

/**
 * The start of the first market; by default four play and seat 0 is Sheriff. `seats` gives any seat its `hand`, `stand`
 * and `gold`, and the last seat whose gold is not given makes up the total. Piles run from bottom to top. With `deck`,
 * every card that is named nowhere lies on the Sheriff's stand.
 */
export function market({ seats = {}, piles, deck, hand = 'apple x6', ...options } = {}) {
  return Table.arrange(sheriff, options, (view) => {
    const box = [...view.deck.cards, ...view.piles.flat(), ...view.seats.flatMap((seat) => seat.hand.cards)]
    const given = view.seats.map((_, seat) => ({ hand, ...seats[seat] }))
    view.piles = (piles ?? (options.edition === 2 ? [''] : ['cheese x5', 'cheese x5'])).map((pile) => list(pile))
    const rest = without(box, [
      ...view.piles.flat(),
      ...given.flatMap((one) => [...list(one.hand), ...list(one.stand)]),
    ])
    view.deck = faceDown(deck === undefined ? rest : list(deck))

    view.seats.forEach((seat, index) => {
      const spare = index === view.sheriff ? without(rest, view.deck.cards) : []
      seat.hand = faceDown(list(given[index].hand))
      seat.gold = given[index].gold ?? 50
      putOnStand(seat, [...list(given[index].stand), ...spare])
    })
    const missingGold = view.seats.reduce((missing, { gold }) => missing + 50 - gold, 0)
    if (missingGold !== 0) view.seats[given.findLastIndex(({ gold }) => gold === undefined)].gold += missingGold
  })
}

/** The first loading, after a market at which nobody set anything aside. */
export function loading(position) {
  const table = market(position)
  if (table.view.phase === 'open') table.play(table.legal()[0])
  return table.play(`refill x${table.view.seats.length - 1}`)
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
