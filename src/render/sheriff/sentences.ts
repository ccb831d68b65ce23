import { counted } from '../../core/util/text.js'
import { BLACK_MARKET_PRICE } from '../../sheriff/tables.js'
import type { SheriffEvent } from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import { together, wordsFor } from '../words.js'
import { cardList, oneCard, someCards } from './cards.js'
import { demandWords, ENDINGS, verdictWords } from './words.js'

type Of<Type> = Extract<SheriffEvent, { type: Type }>

const PURPOSES = { bribe: 'as a bribe', debt: 'towards the debt', promise: 'as promised' }

/** Who acted at the gate. Only an event of a game of six names them. */
function officers({ deputies }: { deputies?: number[] | undefined }, nameOf: NameOf): string {
  return deputies ? together(deputies.map(nameOf)) : 'The Sheriff'
}

function passed(event: Of<'passed'>, nameOf: NameOf): string {
  const { merchant, goods, contrabandCount, contraband } = event
  const smuggled = `${counted(contrabandCount, 'card')} of contraband${contraband ? ` (${cardList(contraband)})` : ''}`
  const delivered = together([goods.length > 0 && cardList(goods), contrabandCount > 0 && smuggled])
  return `${officers(event, nameOf)} let ${nameOf(merchant)}'s bag pass, which brought ${delivered} to the stand`
}

function inspected(event: Of<'inspected'>, nameOf: NameOf): string {
  const { merchant, delivered, confiscated, deputies } = event
  const opening = `${officers(event, nameOf)} inspected ${nameOf(merchant)}'s bag${deputies?.length === 1 ? ' alone' : ''}`
  if (confiscated.length === 0) return `${opening} and found ${cardList(delivered)}, as declared`
  const rest = delivered.length > 0 ? `; ${cardList(delivered)} reached the stand` : ''
  return `${opening} and confiscated ${cardList(confiscated)}${rest}`
}

/** An event of Sheriff of Nottingham as a sentence, without its full stop. */
export function sheriffSentence(event: SheriffEvent, nameOf: NameOf): string {
  return wordsFor(event, {
    started: ({ players, gold, cards }) =>
      `${players} players sat down with ${gold} gold each and a deck of ${cards} cards`,
    removed: ({ card }) => `The deal put ${oneCard(card)} away face down`,
    drew: ({ seat, card }) => `${nameOf(seat)} drew ${oneCard(card)}`,
    'turned-up': ({ card, pile }) => `The deal turned up ${oneCard(card)} on pile ${pile}`,
    reshuffled: ({ fromPiles }) => {
      const parts = fromPiles.map((count, pile) => count > 0 && `${counted(count, 'card')} from pile ${pile}`)
      return `The deck ran out, and ${together(parts)} became the new one`
    },
    'draws-skipped': ({ seat, count }) => `No card was left, so ${nameOf(seat)} missed ${counted(count, 'draw')}`,
    'round-started': ({ round, deputies, sheriff }) =>
      `Round ${round} began, with ${together((deputies ?? [sheriff]).map(nameOf))} in charge of the gate`,
    'market-opened': ({ merchant }) => `The market opened, with ${nameOf(merchant)} first`,
    'set-aside': ({ seat, card, faceUp }) =>
      `${nameOf(seat)} set ${oneCard(card)} aside, face ${faceUp ? 'up' : 'down'}`,
    took: ({ seat, card, pile }) => `${nameOf(seat)} took ${oneCard(card)} from pile ${pile}`,
    refilled: ({ seat, count }) =>
      `${nameOf(seat)} asked the deck for ${count === 0 ? 'no cards' : counted(count, 'card')}`,
    discarded: ({ seat, from, card, pile }) =>
      `${nameOf(seat)} discarded ${from === 'aside' ? oneCard(card) : `the confiscated ${card}`} on pile ${pile}`,
    loaded: ({ seat, card }) => `${nameOf(seat)} put ${oneCard(card)} in the bag`,
    closed: ({ seat }) => `${nameOf(seat)} closed the bag`,
    declared: ({ seat, count, good }) => `${nameOf(seat)} declared ${someCards(count, good)}`,
    approached: (event) => `${officers(event, nameOf)} called ${nameOf(event.merchant)} to the gate`,
    'term-added': ({ merchant, seat, verdict }) => {
      const bag = merchant === seat ? 'their own bag' : `${nameOf(merchant)}'s bag`
      return `${nameOf(seat)} asked for ${bag} to ${verdict === 'pass' ? 'pass' : 'be inspected'}`
    },
    'gold-offered': ({ seat, amount }) => `${nameOf(seat)} offered ${amount} gold`,
    'card-offered': ({ from, seat, card }) => {
      const verb = from === 'bag' ? 'promised' : 'offered'
      return `${nameOf(seat)} ${verb} ${oneCard(card)} from the ${from}`
    },
    proposed: ({ seat }) => `${nameOf(seat)} proposed the offer`,
    'stayed-silent': ({ seat }) => `${nameOf(seat)} made no offer`,
    demanded: (event) => `${officers(event, nameOf)} demanded ${demandWords(event.amount)}`,
    accepted: (event) => `${officers(event, nameOf)} accepted ${nameOf(event.merchant)}'s offer`,
    'gold-paid': ({ from, amount, to, cause }) =>
      `${nameOf(from)} paid ${amount} gold to ${nameOf(to)} ${PURPOSES[cause]}`,
    'card-paid': ({ from, to, card, cause }) =>
      `${nameOf(from)} gave ${nameOf(to)} ${oneCard(card)} ${PURPOSES[cause]}`,
    'promise-broken': ({ merchant, card }) =>
      `${nameOf(merchant)} broke a promise: the promised ${card} was not in the bag`,
    'promise-kept': ({ merchant, sheriff, card }) =>
      `${nameOf(merchant)} gave ${nameOf(sheriff)} the promised ${card} from the bag`,
    passed: (event) => passed(event, nameOf),
    inspected: (event) => inspected(event, nameOf),
    'debt-incurred': ({ debtor, creditor, amount }) =>
      `${nameOf(debtor)} owed ${nameOf(creditor)} a penalty of ${amount}`,
    'debt-forgiven': ({ debtor, creditor, amount }) =>
      `${nameOf(debtor)} had nothing left, so ${nameOf(creditor)} forgave the last ${amount}`,
    appointed: ({ seat, first }) => `${nameOf(seat)} was appointed ${first ? 'first' : 'second'} Deputy`,
    suspected: ({ seat, merchant }) => `${nameOf(seat)} suspected ${nameOf(merchant)}'s bag`,
    trusted: ({ seat, merchant }) => `${nameOf(seat)} trusted ${nameOf(merchant)}'s bag`,
    'verdict-proposed': ({ seat, verdict, merchant }) =>
      `${nameOf(seat)} wanted to ${verdictWords(verdict, merchant, nameOf)}`,
    agreed: ({ seat }) => `${nameOf(seat)} agreed with the other Deputy's verdict`,
    objected: ({ seat }) => `${nameOf(seat)} objected to the other Deputy's verdict`,
    'booty-gold-paid': ({ from, amount, cause }) =>
      `${nameOf(from)} paid ${amount} gold into the Booty ${PURPOSES[cause]}`,
    'booty-card-paid': ({ from, card, cause }) =>
      `${nameOf(from)} put ${oneCard(card)} into the Booty ${PURPOSES[cause]}`,
    'booty-debt-incurred': ({ debtor, amount }) => `${nameOf(debtor)} owed the Booty a penalty of ${amount}`,
    'booty-debt-forgiven': ({ debtor, amount }) =>
      `${nameOf(debtor)} had nothing left, so the Deputies forgave the last ${amount}`,
    'booty-gold-split': ({ toBank, deputies, each }) => {
      const odd = toBank > 0 ? `, and ${toBank} went to the bank` : ''
      return `${together(deputies.map(nameOf))} took ${each} gold each from the Booty${odd}`
    },
    shared: ({ seat, card }) => `${nameOf(seat)} took ${oneCard(card)} from the Booty`,
    'booty-card-discarded': ({ card, pile }) => `The Booty's odd card, ${oneCard(card)}, went on pile ${pile}`,
    claimed: ({ seat, card, value }) =>
      `${nameOf(seat)} gave up ${someCards(BLACK_MARKET_PRICE, card)} for ${counted(value, 'point')} at the Black Market`,
    kept: ({ seat }) => `${nameOf(seat)} claimed nothing at the Black Market`,
    'contraband-shown': ({ seat, cards }) => `${nameOf(seat)} turned up the contraband: ${cardList(cards)}`,
    ended: ({ reason }) => `The game ended: ${ENDINGS[reason]}`,
  })
}
