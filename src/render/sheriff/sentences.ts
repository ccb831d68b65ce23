import { counted } from '../../core/util/text.js'
import { BLACK_MARKET_PRICE } from '../../sheriff/tables.js'
import type { SheriffEvent } from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import { together } from '../words.js'
import { cardList, demandWords, ENDINGS, oneCard, someCards, verdictWords } from './words.js'

type Of<Type> = Extract<SheriffEvent, { type: Type }>

const PURPOSES = { bribe: 'as a bribe', debt: 'towards the debt', promise: 'as promised' }

function passed({ merchant, goods, contrabandCount, contraband }: Of<'passed'>, nameOf: NameOf): string {
  const smuggled = `${counted(contrabandCount, 'card')} of contraband${contraband ? ` (${cardList(contraband)})` : ''}`
  const delivered = together([goods.length > 0 && cardList(goods), contrabandCount > 0 && smuggled])
  return `${nameOf(merchant)}'s bag passed, and brought ${delivered} to the stand`
}

function inspected({ merchant, delivered, confiscated }: Of<'inspected'>, nameOf: NameOf): string {
  const opening = `The Sheriff inspected ${nameOf(merchant)}'s bag`
  if (confiscated.length === 0) return `${opening} and found ${cardList(delivered)}, as declared`
  const rest = delivered.length > 0 ? `; ${cardList(delivered)} reached the stand` : ''
  return `${opening} and confiscated ${cardList(confiscated)}${rest}`
}

/** An event of Sheriff of Nottingham as a sentence, without its full stop. */
export function sheriffSentence(event: SheriffEvent, nameOf: NameOf): string {
  switch (event.type) {
    case 'started':
      return `${event.players} players sat down with ${event.gold} gold each and a deck of ${event.cards} cards`
    case 'removed':
      return `The deal put ${oneCard(event.card)} away face down`
    case 'drew':
      return `${nameOf(event.seat)} drew ${oneCard(event.card)}`
    case 'turned-up':
      return `The deal turned up ${oneCard(event.card)} on pile ${event.pile}`
    case 'reshuffled': {
      const parts = event.fromPiles.map((count, pile) => count > 0 && `${counted(count, 'card')} from pile ${pile}`)
      return `The deck ran out, and ${together(parts)} became the new one`
    }
    case 'draws-skipped':
      return `No card was left, so ${nameOf(event.seat)} missed ${counted(event.count, 'draw')}`
    case 'round-started':
      return `Round ${event.round} began, with ${nameOf(event.sheriff)} in charge of the gate`
    case 'market-opened':
      return `The market opened, with ${nameOf(event.merchant)} first`
    case 'set-aside':
      return `${nameOf(event.seat)} set ${oneCard(event.card)} aside, face ${event.faceUp ? 'up' : 'down'}`
    case 'took':
      return `${nameOf(event.seat)} took ${oneCard(event.card)} from pile ${event.pile}`
    case 'refilled':
      return `${nameOf(event.seat)} asked the deck for ${event.count === 0 ? 'no cards' : counted(event.count, 'card')}`
    case 'discarded': {
      const card = event.from === 'confiscated' ? `the confiscated ${event.card}` : oneCard(event.card)
      return `${nameOf(event.seat)} discarded ${card} on pile ${event.pile}`
    }
    case 'loaded':
      return `${nameOf(event.seat)} put ${oneCard(event.card)} in the bag`
    case 'closed':
      return `${nameOf(event.seat)} closed the bag`
    case 'declared':
      return `${nameOf(event.seat)} declared ${someCards(event.count, event.good)}`
    case 'approached':
      return `${nameOf(event.merchant)} was called to the gate`
    case 'term-added': {
      const bag = event.merchant === event.seat ? 'their own bag' : `${nameOf(event.merchant)}'s bag`
      return `${nameOf(event.seat)} asked the Sheriff to ${event.verdict} ${bag}`
    }
    case 'gold-offered':
      return `${nameOf(event.seat)} offered ${event.amount} gold`
    case 'card-offered': {
      const verb = event.from === 'bag' ? 'promised' : 'offered'
      return `${nameOf(event.seat)} ${verb} ${oneCard(event.card)} from the ${event.from}`
    }
    case 'proposed':
      return `${nameOf(event.seat)} put the offer to the Sheriff`
    case 'stayed-silent':
      return `${nameOf(event.seat)} made no offer`
    case 'demanded':
      return `The Sheriff demanded ${demandWords(event.amount)}`
    case 'accepted':
      return `The Sheriff accepted ${nameOf(event.merchant)}'s offer`
    case 'gold-paid':
      return `${nameOf(event.from)} paid ${event.amount} gold to ${nameOf(event.to)} ${PURPOSES[event.cause]}`
    case 'card-paid':
      return `${nameOf(event.from)} gave ${nameOf(event.to)} ${oneCard(event.card)} ${PURPOSES[event.cause]}`
    case 'promise-broken':
      return `${nameOf(event.merchant)} broke a promise: the ${event.card} was not in the bag`
    case 'promise-kept':
      return `${nameOf(event.merchant)} gave ${nameOf(event.sheriff)} the promised ${event.card} from the bag`
    case 'passed':
      return passed(event, nameOf)
    case 'inspected':
      return inspected(event, nameOf)
    case 'debt-incurred':
      return `${nameOf(event.debtor)} owed ${nameOf(event.creditor)} a penalty of ${event.amount}`
    case 'debt-forgiven':
      return `${nameOf(event.debtor)} had nothing left, so ${nameOf(event.creditor)} forgave the last ${event.amount}`
    case 'appointed':
      return `${nameOf(event.seat)} was appointed ${event.first ? 'first' : 'second'} Deputy`
    case 'suspected':
    case 'trusted':
      return `${nameOf(event.seat)} ${event.type} ${nameOf(event.merchant)}'s bag`
    case 'verdict-proposed':
      return `${nameOf(event.seat)} wanted to ${verdictWords(event.verdict, event.merchant, nameOf)}`
    case 'agreed':
    case 'objected':
      return `${nameOf(event.seat)} ${event.type}`
    case 'booty-gold-paid':
      return `${nameOf(event.from)} paid ${event.amount} gold into the Booty ${PURPOSES[event.cause]}`
    case 'booty-card-paid':
      return `${nameOf(event.from)} put ${oneCard(event.card)} into the Booty ${PURPOSES[event.cause]}`
    case 'booty-debt-incurred':
      return `${nameOf(event.debtor)} owed the Booty a penalty of ${event.amount}`
    case 'booty-debt-forgiven':
      return `${nameOf(event.debtor)} had nothing left, so the Deputies forgave the last ${event.amount}`
    case 'booty-gold-split': {
      const odd = event.toBank > 0 ? `, and ${event.toBank} went to the bank` : ''
      return `${together(event.deputies.map(nameOf))} took ${event.each} gold each from the Booty${odd}`
    }
    case 'shared':
      return `${nameOf(event.seat)} took ${oneCard(event.card)} from the Booty`
    case 'booty-card-discarded':
      return `The Booty's odd card, ${oneCard(event.card)}, went on pile ${event.pile}`
    case 'claimed':
      return `${nameOf(event.seat)} gave up ${someCards(BLACK_MARKET_PRICE, event.card)} for ${counted(event.value, 'point')} at the Black Market`
    case 'kept':
      return `${nameOf(event.seat)} claimed nothing at the Black Market`
    case 'contraband-shown':
      return `${nameOf(event.seat)} turned up the contraband: ${cardList(event.cards)}`
    case 'ended':
      return `The game ended: ${ENDINGS[event.reason]}`
  }
}
