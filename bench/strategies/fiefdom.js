import { tables } from 'tabletop-rules/fiefdom'
import { during, find, most, own, shuns } from './habits.js'

const odds = ({ options }, hex) => 6 - Math.abs(7 - options.numbering[hex % 10])
const output = (piece) => Math.max(...Object.values(tables.buildings[piece]?.produces ?? [0]))
const roadsOf = (view) => view.pieces.filter(({ owner, side }) => owner === view.viewer && side !== null).length

/** Builds one of these whenever it can, on the likeliest hex. */
const builds = (fits) =>
  during('main', (view) => {
    const sites = view.legalActions.filter(({ type, building }) => type === 'build' && fits(building))
    return most(sites, ({ building, hex }) => (output(building) > 0 ? odds(view, hex) : -odds(view, hex)))
  })

/** What a road would bring its owner in 36 rounds, by the producers that it points at. */
function roadYield(view, { shape, hex, side }) {
  const from = tables.hexes[hex]
  const reached = tables.roads[shape].connects.map((turn) => {
    const { q, r } = tables.directions[(side + turn) % 6]
    const target = tables.hexes.findIndex((to) => to.q === from.q + q && to.r === from.r + r)
    return output(view.pieces.find((piece) => piece.hex === target && piece.owner === view.viewer)?.piece)
  })
  return odds(view, hex) * reached.reduce((total, cards) => total + cards)
}

/** Lays up to `count` roads, where they yield most, once it has a Market and `points`. */
const laysRoads = (count, points = 0) =>
  during('main', (view) => {
    if (roadsOf(view) >= count || own(view).points < points || own(view).pool.market > 0) return undefined
    return most(
      view.legalActions.filter(({ type }) => type === 'road'),
      (road) => roadYield(view, road),
    )
  })

/** Offers the card that it has most of for `count` of a partner's that it has least of. */
const asks = (count) => (view) => {
  const { cards } = own(view).hand
  const give = most(tables.resources, (resource) => cards[resource])
  if (view.phase === 'main') return cards[give] > 1 ? find(view, { type: 'offer', resource: give }) : undefined
  if (view.phase !== 'offer') return undefined
  const partner = (view.turn + 1 + (view.offersMade % (view.seats.length - 1))) % view.seats.length
  const held = view.seats[partner].hand.known
  const get = most(tables.resources, (resource) => (held[resource] >= count ? -cards[resource] : -Infinity))
  const next = view.trade.get[get] < count ? { type: 'request', resource: get } : { type: 'propose', player: partner }
  return find(view, next) ?? find(view, { type: 'cancel' })
}

export const fiefdom = {
  'lays no road': [shuns(({ type }) => type === 'road')],
  'lays a road at once': [laysRoads(1)],
  'lays three roads': [laysRoads(3)],
  'lays a road, and builds the Sheriff': [builds((building) => building === 'sheriff'), laysRoads(1)],
  'lays a road at 5 points': [laysRoads(1, 5)],
  'lays a road at 7 points': [laysRoads(1, 7)],
  'lays a road at 8 points': [laysRoads(1, 8)],
  'builds the Market first': [builds((building) => building === 'market')],
  'builds the Port early': [builds((building) => building === 'port')],
  'builds whatever it can': [builds((building) => building === 'market'), builds(() => true)],
  'upgrades whenever it can': [builds((building) => output(building) === 2)],
  'never trades': [shuns(({ type }) => type === 'offer' || type === 'accept')],
  'accepts every trade': [(view) => find(view, { type: 'accept' })],
  'asks for one card for one': [asks(1)],
  'asks for two cards for one': [asks(2)],
}
