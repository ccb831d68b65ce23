import { tables } from '../../fiefdom/tables.js'
import type { Building, FiefdomAction, FiefdomView, Shape } from '../../fiefdom/types.js'
import type { NameOf } from '../names.js'
import { addressee } from '../status.js'
import { withArticle } from '../words.js'
import { connectionsOf, isRoad, pieceOn } from './pieces.js'
import { BEARINGS, costOf, marketRate, pieceName, resourceList } from './words.js'

const price = (view: FiefdomView, piece: Building | Shape): string =>
  view.phase === 'settle' ? '' : ` for ${resourceList(costOf(view, piece))}`

function building(view: FiefdomView, kind: Building, hex: number): string {
  const old = pieceOn(view, hex)
  const isUpgrade =
    old?.owner === addressee(view) &&
    !isRoad(old.piece) &&
    tables.buildings[old.piece].points < tables.buildings[kind].points
  const work = isUpgrade
    ? `upgrade the ${old.piece} on hex ${hex} to ${withArticle(kind)}`
    : `build ${withArticle(kind)} on hex ${hex}`
  return work + price(view, kind)
}

function laying(view: FiefdomView, shape: Shape, hex: number, side: number): string {
  const ends = connectionsOf({ piece: shape, side }).map((end) => BEARINGS[end])
  const half = ends.length / 2
  const lines = ends.slice(0, half).map((end, at) => `${end} to ${ends[at + half]}`)
  return `lay ${withArticle(pieceName(shape))} on hex ${hex} (${lines.join(', ')})${price(view, shape)}`
}

function robbing(view: FiefdomView, hex: number, nameOf: NameOf): string {
  const road = pieceOn(view, hex)
  if (!road || !isRoad(road.piece) || road.owner === addressee(view)) return `move the highwayman to hex ${hex}`
  const theft = view.seats[road.owner].hand.count > 0 ? ', and steal a card' : ''
  return `put the highwayman on ${nameOf(road.owner)}'s road on hex ${hex}${theft}`
}

/** What an action of Fiefdom means in this view. */
export function fiefdomLabel(view: FiefdomView, action: FiefdomAction, nameOf: NameOf): string {
  const { trade, turn } = view
  switch (action.type) {
    case 'build':
      return building(view, action.building, action.hex)
    case 'road':
      return laying(view, action.shape, action.hex, action.side)
    case 'roll':
      return 'roll the dice'
    case 'end-turn':
      return 'end your turn'
    case 'discard':
      return `discard 1 ${action.resource}`
    case 'highwayman':
      return robbing(view, action.hex, nameOf)
    case 'banish':
      return 'banish the highwayman to the Keep'
    case 'exchange':
      return `exchange ${marketRate(view)} ${action.give} for 1 ${action.get}`
    case 'offer':
      return trade ? `add 1 ${action.resource} to your offer` : `offer 1 ${action.resource} in a trade`
    case 'request':
      return `ask for 1 ${trade?.get[action.resource] ? 'more ' : ''}${action.resource}`
    case 'propose':
      return trade
        ? `offer ${nameOf(action.player)} ${resourceList(trade.give)} for ${resourceList(trade.get)}`
        : `propose a trade to ${nameOf(action.player)}`
    case 'cancel':
      return 'withdraw your offer'
    case 'accept':
      return trade
        ? `give ${nameOf(turn)} ${resourceList(trade.get)} for ${resourceList(trade.give)}`
        : 'accept the trade'
    case 'decline':
      return `decline ${trade ? `${nameOf(turn)}'s offer` : 'the trade'}`
    case 'deal':
      return `deal ${withArticle(action.building)}`
    case 'die':
      return `throw a ${action.value}`
    case 'steal':
      return `steal 1 ${action.resource}`
  }
}
