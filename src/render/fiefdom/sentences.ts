import { counted } from '../../core/util/text.js'
import { tables } from '../../fiefdom/tables.js'
import type { FiefdomEvent, Resources } from '../../fiefdom/types.js'
import type { NameOf } from '../names.js'
import { together, withArticle, wordsFor } from '../words.js'
import { ENDINGS, pieceName, resourceList } from './words.js'

function price(paid: Resources): string {
  return tables.resources.some((resource) => paid[resource] > 0) ? ` for ${resourceList(paid)}` : ''
}

/** An event of Fiefdom as a sentence, without its full stop. */
export function fiefdomSentence(event: FiefdomEvent, nameOf: NameOf): string {
  return wordsFor(event, {
    started: ({ players, hand }) => `${counted(players, 'player')} sat down, each with ${resourceList(hand)}`,
    dealt: ({ seat, building }) => `The deal gave ${nameOf(seat)} ${withArticle(building)}`,
    built: ({ seat, building, hex, replaced, paid }) =>
      replaced
        ? `${nameOf(seat)} upgraded the ${replaced} on hex ${hex} to ${withArticle(building)}${price(paid)}`
        : `${nameOf(seat)} built ${withArticle(building)} on hex ${hex}${price(paid)}`,
    'road-built': ({ seat, shape, hex, side, paid }) =>
      `${nameOf(seat)} laid ${withArticle(pieceName(shape))} on hex ${hex}, side ${side},${price(paid)}`,
    'bonus-moved': ({ seat }) => `The bonus for roads went to ${nameOf(seat)}`,
    'turn-started': ({ seat, round }) => `${nameOf(seat)} began a turn in round ${round}`,
    rolled: ({ seat }) => `${nameOf(seat)} rolled the dice`,
    'die-thrown': ({ die, value }) => `${die === 'blue' ? 'The blue' : 'A white'} die showed ${value}`,
    'hex-rolled': ({ number, hex }) => `The dice made ${number} and named hex ${hex}`,
    activated: ({ via, seat, piece, hex }) => {
      const source = via === null ? 'The dice' : `The road on hex ${via}`
      return `${source} activated ${nameOf(seat)}'s ${pieceName(piece)} on hex ${hex}`
    },
    'road-blocked': ({ hex }) => `The highwayman blocked the road on hex ${hex}`,
    produced: ({ seat, amount, resource, hex }) => `${nameOf(seat)} gained ${amount} ${resource} from hex ${hex}`,
    'seven-rolled': ({ discards }) => {
      const owed = discards.map((count, seat) => count > 0 && `${nameOf(seat)} had to discard ${count}`)
      return `The dice made 7: ${together(owed, 'nobody had to discard')}`
    },
    discarded: ({ seat, resource }) => `${nameOf(seat)} discarded 1 ${resource}`,
    'highwayman-moved': ({ bySheriff, seat, victim, hex }) => {
      const how = bySheriff ? 'used the Sheriff to move' : 'moved'
      return `${nameOf(seat)} ${how} the highwayman to ${nameOf(victim)}'s road on hex ${hex}`
    },
    'highwayman-stayed': () => 'No other player had a road, so the highwayman stayed where he was',
    stole: ({ seat, resource, victim }) =>
      `${nameOf(seat)} stole ${resource ? `1 ${resource}` : 'a card'} from ${nameOf(victim)}`,
    banished: ({ seat, hex }) => `${nameOf(seat)} banished the highwayman from hex ${hex} to the Keep`,
    exchanged: ({ seat, rate, give, get }) => `${nameOf(seat)} exchanged ${rate} ${give} for 1 ${get} at the Market`,
    offered: ({ seat, resource }) => `${nameOf(seat)} offered 1 ${resource}`,
    requested: ({ seat, resource }) => `${nameOf(seat)} asked for 1 ${resource}`,
    proposed: ({ seat, partner }) => `${nameOf(seat)} proposed the trade to ${nameOf(partner)}`,
    cancelled: ({ seat }) => `${nameOf(seat)} withdrew the offer`,
    traded: ({ seat, partner, gave, got }) =>
      `${nameOf(partner)} accepted, and gave ${resourceList(got)} to ${nameOf(seat)} for ${resourceList(gave)}`,
    declined: ({ partner, seat }) => `${nameOf(partner)} declined ${nameOf(seat)}'s offer`,
    'turn-ended': ({ seat }) => `${nameOf(seat)} ended the turn`,
    ended: ({ reason }) => `The game ended: ${ENDINGS[reason]}`,
  })
}
