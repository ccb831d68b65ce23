import { counted } from '../../core/util/text.js'
import { tables } from '../../fiefdom/tables.js'
import type { FiefdomEvent, Resources } from '../../fiefdom/types.js'
import type { NameOf } from '../names.js'
import { present, together, withArticle } from '../words.js'
import { ENDINGS, pieceName, resourceList } from './words.js'

function price(paid: Resources): string {
  return tables.resources.some((resource) => paid[resource] > 0) ? ` for ${resourceList(paid)}` : ''
}

function seven(discards: readonly number[], nameOf: NameOf): string {
  const owed = present(discards.map((count, seat) => count > 0 && `${nameOf(seat)} had to discard ${count}`))
  return `The dice made 7: ${owed.length > 0 ? together(owed) : 'nobody had to discard'}`
}

/** An event of Fiefdom as a sentence, without its full stop. */
export function fiefdomSentence(event: FiefdomEvent, nameOf: NameOf): string {
  switch (event.type) {
    case 'started':
      return `${counted(event.players, 'player')} sat down, each with ${resourceList(event.hand)}`
    case 'dealt':
      return `The deal gave ${nameOf(event.seat)} ${withArticle(event.building)}`
    case 'built': {
      const { seat, building, hex, replaced, paid } = event
      return replaced
        ? `${nameOf(seat)} upgraded the ${replaced} on hex ${hex} to ${withArticle(building)}${price(paid)}`
        : `${nameOf(seat)} built ${withArticle(building)} on hex ${hex}${price(paid)}`
    }
    case 'road-built': {
      const { seat, shape, hex, side, paid } = event
      return `${nameOf(seat)} laid ${withArticle(pieceName(shape))} on hex ${hex}, side ${side},${price(paid)}`
    }
    case 'bonus-moved':
      return `The bonus for roads went to ${nameOf(event.seat)}`
    case 'turn-started':
      return `${nameOf(event.seat)} began a turn in round ${event.round}`
    case 'rolled':
      return `${nameOf(event.seat)} rolled the dice`
    case 'die-thrown':
      return `${event.die === 'blue' ? 'The blue' : 'A white'} die showed ${event.value}`
    case 'hex-rolled':
      return `The dice made ${event.number} and named hex ${event.hex}`
    case 'activated': {
      const source = event.via === null ? 'The dice' : `The road on hex ${event.via}`
      return `${source} activated ${nameOf(event.seat)}'s ${pieceName(event.piece)} on hex ${event.hex}`
    }
    case 'road-blocked':
      return `The highwayman blocked the road on hex ${event.hex}`
    case 'produced':
      return `${nameOf(event.seat)} gained ${event.amount} ${event.resource} from hex ${event.hex}`
    case 'seven-rolled':
      return seven(event.discards, nameOf)
    case 'discarded':
      return `${nameOf(event.seat)} discarded 1 ${event.resource}`
    case 'highwayman-moved': {
      const how = event.bySheriff ? 'used the Sheriff to move' : 'moved'
      return `${nameOf(event.seat)} ${how} the highwayman to ${nameOf(event.victim)}'s road on hex ${event.hex}`
    }
    case 'highwayman-stayed':
      return 'No other player had a road, so the highwayman stayed where he was'
    case 'stole':
      return `${nameOf(event.seat)} stole ${event.resource ? `1 ${event.resource}` : 'a card'} from ${nameOf(event.victim)}`
    case 'banished':
      return `${nameOf(event.seat)} banished the highwayman from hex ${event.hex} to the Keep`
    case 'exchanged':
      return `${nameOf(event.seat)} exchanged ${event.rate} ${event.give} for 1 ${event.get} at the Market`
    case 'offered':
      return `${nameOf(event.seat)} offered 1 ${event.resource}`
    case 'requested':
      return `${nameOf(event.seat)} asked for 1 ${event.resource}`
    case 'proposed':
      return `${nameOf(event.seat)} proposed the trade to ${nameOf(event.partner)}`
    case 'cancelled':
      return `${nameOf(event.seat)} withdrew the offer`
    case 'traded': {
      const { seat, partner, gave, got } = event
      return `${nameOf(partner)} accepted, and gave ${resourceList(got)} to ${nameOf(seat)} for ${resourceList(gave)}`
    }
    case 'declined':
      return `${nameOf(event.partner)} declined ${nameOf(event.seat)}'s offer`
    case 'turn-ended':
      return `${nameOf(event.seat)} ended the turn`
    case 'ended':
      return `The game ended: ${ENDINGS[event.reason]}`
  }
}
