// A spectator who is told only the events keeps a ledger, which must always match the spectator's view.
import { fiefdom, meeples, sheriff } from 'tabletop-rules'
import { expect, test } from 'vitest'
import { anyGame, forAll, seatsOf, sum, turnsOf } from '../support/games.js'

/** `entries` says for each type of event how it changes the ledger, and `read` what the ledger is by the view. */
function follow(game, runs, open, entries, read) {
  forAll(runs, anyGame(game), ({ record }) => {
    const ledger = open(record)
    function hear(events, state) {
      for (const event of game.viewEvents(events, 'spectator')) entries[event.type]?.(ledger, event)
      expect(JSON.stringify(ledger)).toBe(JSON.stringify(read(game.view(state, 'spectator'))))
    }
    hear(game.initialEvents(record.seed, record.options), game.initialState(record.seed, record.options))
    for (const { events, state } of turnsOf(game, record)) hear(events, state)
  })
}

const zeros = (record) => seatsOf(record).map(() => 0)

test("Sheriff's events follow everyone's gold and every count of cards", () => {
  expect.hasAssertions()
  const entries = {
    started: (ledger, { gold, cards }) => (ledger.gold.fill(gold), (ledger.deck = cards)),
    removed: (ledger) => ledger.deck--,
    drew: (ledger, { seat }) => (ledger.deck--, ledger.hands[seat]++),
    'turned-up': (ledger, { pile, card }) => (ledger.deck--, ledger.piles[pile].push(card)),
    reshuffled: (ledger, { fromPiles }) =>
      fromPiles.forEach((cards, pile) => (ledger.deck += ledger.piles[pile].splice(0, cards).length)),
    'set-aside': (ledger, { seat }) => ledger.hands[seat]--,
    took: (ledger, { seat, pile }) => (ledger.piles[pile].pop(), ledger.hands[seat]++),
    discarded: (ledger, { pile, card }) => ledger.piles[pile].push(card),
    declared: (ledger, { seat, count }) => (ledger.hands[seat] -= count),
    'gold-paid': (ledger, { from, to, amount }) => ((ledger.gold[from] -= amount), (ledger.gold[to] += amount)),
    'card-paid': (ledger, { from, to }) => (ledger.stands[from]--, ledger.stands[to]++),
    'promise-kept': (ledger, event) => ledger.stands[event.sheriff]++,
    passed: (ledger, { merchant, goods, contrabandCount }) =>
      (ledger.stands[merchant] += goods.length + contrabandCount),
    'booty-gold-paid': (ledger, { from, amount }) => (ledger.gold[from] -= amount),
    'booty-card-paid': (ledger, { from, cause }) => cause !== 'promise' && ledger.stands[from]--,
    'booty-gold-split': (ledger, { deputies, each }) => deputies.forEach((seat) => (ledger.gold[seat] += each)),
    shared: (ledger, { seat }) => ledger.stands[seat]++,
    'booty-card-discarded': (ledger, { pile, card }) => ledger.piles[pile].push(card),
    claimed: (ledger, { seat }) => (ledger.stands[seat] -= 3),
    inspected: (ledger, { merchant, delivered }) => (ledger.stands[merchant] += delivered.length),
  }
  follow(
    sheriff,
    25,
    (record) => ({
      gold: zeros(record),
      hands: zeros(record),
      stands: zeros(record),
      deck: 0,
      piles: record.options.edition === 1 ? [[], []] : [[]],
    }),
    entries,
    ({ seats, deck, piles }) => ({
      gold: seats.map(({ gold }) => gold),
      hands: seats.map(({ hand }) => hand.count),
      stands: seats.map(({ goods, contraband }) => sum(Object.values(goods)) + contraband.count),
      deck: deck.count,
      piles,
    }),
  )
})

test("Fiefdom's events follow every hand's size, the map, the bonus and the highwayman", () => {
  expect.hasAssertions()
  const size = (resources) => sum(Object.values(resources))
  function put(ledger, { seat, hex, paid, building, shape }) {
    ledger.hands[seat] -= size(paid)
    ledger.map[hex] = `${seat} ${building ?? shape}`
  }
  const entries = {
    started: (ledger, { hand }) => ledger.hands.fill(size(hand)),
    built: put,
    'road-built': put,
    'bonus-moved': (ledger, { seat }) => (ledger.roadBonus = seat),
    produced: (ledger, { seat, amount }) => (ledger.hands[seat] += amount),
    discarded: (ledger, { seat }) => ledger.hands[seat]--,
    'highwayman-moved': (ledger, { hex }) => (ledger.highwayman = hex),
    banished: (ledger) => (ledger.highwayman = null),
    stole: (ledger, { seat, victim }) => (ledger.hands[seat]++, ledger.hands[victim]--),
    exchanged: (ledger, { seat, rate }) => (ledger.hands[seat] += 1 - rate),
    traded(ledger, { seat, partner, gave, got }) {
      ledger.hands[seat] += size(got) - size(gave)
      ledger.hands[partner] += size(gave) - size(got)
    },
  }
  follow(
    fiefdom,
    25,
    (record) => ({ hands: zeros(record), map: {}, roadBonus: null, highwayman: null }),
    entries,
    ({ seats, pieces, roadBonus, highwayman }) => ({
      hands: seats.map(({ hand }) => hand.count),
      map: Object.fromEntries(pieces.map(({ hex, owner, piece }) => [hex, `${owner} ${piece}`])),
      roadBonus,
      highwayman,
    }),
  )
})

test("Meeples' events follow everyone's gold, stone and bars, and every building", () => {
  expect.hasAssertions()
  function add(ledger, seat, { gold = 0, stone = 0 }, sign = 1) {
    ledger.gold[seat] += sign * gold
    ledger.stone[seat] += sign * stone
  }
  const enter = (ledger, { building }) => ledger.inside[building]++
  const leave = (ledger, event) => (ledger.inside[event.building] -= event.meeples.length)
  const entries = {
    ...{ stationed: enter, dealt: enter, entered: enter, arrested: leave, lured: leave, fled: leave },
    took: (ledger, { from }) => typeof from === 'number' && (ledger.inside[from] = 0),
    claimed: (ledger, { seat, building }) => (ledger.owners[building] = seat),
    built: (ledger, { seat, building, paid }) => (add(ledger, seat, paid, -1), (ledger.owners[building] = seat)),
    'facade-built': (ledger, { seat, paid }) => add(ledger, seat, paid, -1),
    drew: (ledger, { seat, piece }) => add(ledger, seat, { [piece]: 1 }),
    stashed: (ledger, { seat, piece }) => add(ledger, seat, { [piece]: 1 }, -1),
    'poster-taken': (ledger, event) => add(ledger, event.seat, event),
    exploded: (ledger, { stoneLost }) => stoneLost.forEach((stone, seat) => add(ledger, seat, { stone }, -1)),
    'bar-bought': (ledger, { seat, price }) => (add(ledger, seat, { gold: price }, -1), ledger.bars[seat]++),
  }
  follow(
    meeples,
    60,
    (record) => ({
      gold: zeros(record),
      stone: zeros(record),
      bars: zeros(record),
      owners: Array(12).fill(null),
      inside: Array(12).fill(0),
    }),
    entries,
    ({ seats, buildings }) => ({
      ...Object.fromEntries(['gold', 'stone', 'bars'].map((what) => [what, seats.map((seat) => seat[what])])),
      owners: buildings.map(({ owner }) => owner),
      inside: buildings.map((building) => building.meeples.length),
    }),
  )
})
