import { tables } from '../../fiefdom/tables.js'
import type { Building, FiefdomAction, FiefdomView, Shape } from '../../fiefdom/types.js'
import type { NameOf } from '../names.js'
import { addressee } from '../status.js'
import { withArticle, wordsFor } from '../words.js'
import { coursesOf, isRoad, marketRate, pieceOn } from './pieces.js'
import { BEARINGS, costOf, pieceName, resourceList } from './words.js'

const price = (view: FiefdomView, piece: Building | Shape): string =>
  view.phase === 'settle' ? '' : ` for ${resourceList(costOf(view, piece))}`

function buildingOn(view: FiefdomView, kind: Building, hex: number): string {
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
  const lines = coursesOf({ piece: shape, side }).map(([from, to]) => `${BEARINGS[from]} to ${BEARINGS[to]}`)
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
  return wordsFor(action, {
    build: ({ building, hex }) => buildingOn(view, building, hex),
    road: ({ shape, hex, side }) => laying(view, shape, hex, side),
    roll: () => 'roll the dice',
    'end-turn': () => 'end your turn',
    discard: ({ resource }) => `discard 1 ${resource}`,
    highwayman: ({ hex }) => robbing(view, hex, nameOf),
    banish: () => 'banish the highwayman to the Keep',
    exchange: ({ give, get }) => `exchange ${marketRate(view)} ${give} for 1 ${get}`,
    offer: ({ resource }) => (trade ? `add 1 ${resource} to your offer` : `offer 1 ${resource} in a trade`),
    request: ({ resource }) => `ask for 1 ${trade?.get[resource] ? 'more ' : ''}${resource}`,
    propose: ({ player }) =>
      trade
        ? `offer ${nameOf(player)} ${resourceList(trade.give)} for ${resourceList(trade.get)}`
        : `propose a trade to ${nameOf(player)}`,
    cancel: () => 'withdraw your offer',
    accept: () =>
      trade ? `give ${nameOf(turn)} ${resourceList(trade.get)} for ${resourceList(trade.give)}` : 'accept the trade',
    decline: () => `decline ${trade ? `${nameOf(turn)}'s offer` : 'the trade'}`,
    deal: ({ building }) => `deal ${withArticle(building)}`,
    die: ({ value }) => `throw a ${value}`,
    steal: ({ resource }) => `steal 1 ${resource}`,
  })
}
