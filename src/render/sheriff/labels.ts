import { sumOf } from '../../core/util/lists.js'
import { counted } from '../../core/util/text.js'
import { hasSimpleBribes } from '../../sheriff/house.js'
import { BLACK_MARKET_PRICE, DEPUTY_COUNT, tables, type BlackMarketGood } from '../../sheriff/tables.js'
import type { Card, Good, SheriffAction, SheriffView } from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import { addressee } from '../status.js'
import { wordsFor } from '../words.js'
import { oneCard, someCards, valueOf } from './cards.js'
import { bagName, bribeWords, cardsToDraw, demandWords, offerWords, ownSeat, termWords } from './words.js'

type Verdict = Extract<SheriffAction, { type: 'accept' | 'inspect' | 'wave' }>

function refilling(view: SheriffView): string {
  const toDraw = cardsToDraw(view)
  if (toDraw > 0) return `draw ${counted(toDraw, 'card')} from the deck`
  return ownSeat(view)?.aside.count ? 'draw no cards' : 'keep your hand'
}

function declaring(view: SheriffView, good: Good): string {
  const cards = ownSeat(view)?.bag.cards ?? []
  if (cards.length === 0) return `declare ${good}`
  return `declare ${someCards(cards.length, good)} (${cards.every((card) => card === good) ? 'the truth' : 'a lie'})`
}

function approaching(view: SheriffView, merchant: number, nameOf: NameOf): string {
  if (view.phase === 'open') return `let ${nameOf(merchant)} go first at the market`
  const seat = view.seats.at(merchant)
  const said = seat?.declared ? ` with “${someCards(seat.bag.count, seat.declared)}”` : ''
  return `call ${nameOf(merchant)} to the gate${said}`
}

function promising(view: SheriffView, card: Card): string {
  const seat = ownSeat(view)
  const copiesIn = (cards: readonly Card[] = []): number => cards.filter((each) => each === card).length
  const isBluff = seat?.bag.cards && copiesIn(seat.bag.cards) <= copiesIn(seat.offer?.promises)
  return `promise ${oneCard(card)} from your bag${isBluff ? ' (a bluff)' : ''}`
}

function proposing(view: SheriffView, nameOf: NameOf): string {
  const offer = ownSeat(view)?.offer
  if (!offer || !view.legalActions.some(({ type }) => type === 'propose')) return 'propose your offer'
  return `propose ${offerWords(offer, nameOf, addressee(view))}`
}

/** The seats whose bags a verdict opens. */
function openedBy({ seats, gate }: SheriffView, verdict: Verdict): number[] {
  if (verdict.type !== 'accept') return verdict.type === 'inspect' && gate !== null ? [gate] : []
  return (seats.at(verdict.merchant)?.offer?.terms ?? []).flatMap((term, seat) => (term === 'inspect' ? seat : []))
}

/** What a verdict costs if every bag that it opens is honest. */
function riskOf(view: SheriffView, verdict: Verdict): number {
  return sumOf(openedBy(view, verdict), (seat) => {
    const { declared, bag } = view.seats[seat]
    return declared ? bag.count * tables.cards[declared].penalty : 0
  })
}

/** A verdict as one player carries it out alone or, if it is `shared`, as two Deputies do together. */
function settling(view: SheriffView, verdict: Verdict, shared: boolean, nameOf: NameOf): string {
  const risk = riskOf(view, verdict)
  const risking = risk > 0 ? `, risking ${shared ? `${risk / DEPUTY_COUNT} gold each` : `${risk} gold`}` : ''
  if (verdict.type === 'wave') return `let ${bagName(view.gate, nameOf)} pass for free`
  if (verdict.type === 'inspect') return `inspect ${bagName(view.gate, nameOf)}${risking}`
  const offer = view.seats.at(verdict.merchant)?.offer
  if (!offer || view.phase === 'offer') return `accept ${nameOf(verdict.merchant)}'s offer`
  // The giver is named unless they own the bag at the gate, so two equal offers never have the same label.
  const giver = verdict.merchant === view.gate ? '' : ` from ${nameOf(verdict.merchant)}`
  return `take ${bribeWords(offer)}${giver}${shared ? ' for the Booty' : ''} and ${termWords(offer.terms, nameOf)}${risking}`
}

/** A first Deputy's label also says what an objection would do: one Deputy then inspects the bag alone. */
function judging(view: SheriffView, verdict: Verdict, nameOf: NameOf): string {
  if (!view.deputies?.together) return settling(view, verdict, false, nameOf)
  const [second, risk] = [nameOf(view.deputies.pair[1]), riskOf(view, verdict)]
  const otherwise = risk > 0 ? `you do it alone and risk all ${risk}` : `${second} inspects it alone`
  return `${settling(view, verdict, true, nameOf)}; if ${second} objects, ${otherwise}`
}

function objecting(view: SheriffView, nameOf: NameOf): string {
  const { deputies } = view
  if (!deputies?.choice) return 'object'
  const inspecting = `inspect ${bagName(view.gate, nameOf)} alone`
  const ownRisk = riskOf(view, { type: 'inspect' })
  if (riskOf(view, deputies.choice) === 0) return `object, and ${inspecting}, risking ${ownRisk} gold`
  const keeping = deputies.choice.type === 'accept' ? 'keep the bribe and ' : ''
  return `object, and leave ${nameOf(deputies.pair[0])} to ${keeping}${inspecting}`
}

/** The second Deputy's choice decides who deals with the bag, so their label says who will. */
function suspecting(view: SheriffView, word: 'suspect' | 'trust', nameOf: NameOf): string {
  const said = `${word} ${bagName(view.gate, nameOf)}`
  if (view.deputies?.suspicions.length !== 1) return said
  const first = nameOf(view.deputies.pair[0])
  if (view.deputies.suspicions[0])
    return `${said}, and ${word === 'suspect' ? 'deal with it together with' : 'leave it to'} ${first}`
  return `${said}, and ${word === 'suspect' ? 'deal with it alone' : 'let it pass'}`
}

function claiming({ blackMarket }: SheriffView, card: BlackMarketGood): string {
  const value = blackMarket?.[card].at(0)
  return `give up ${someCards(BLACK_MARKET_PRICE, card)} ${value ? `for ${counted(value, 'point')}` : 'at the Black Market'}`
}

/** What an action of Sheriff of Nottingham means in this view. */
export function sheriffLabel(view: SheriffView, action: SheriffAction, nameOf: NameOf): string {
  const { deputies } = view
  const bagSize = ownSeat(view)?.bag.count
  return wordsFor(action, {
    'set-aside': ({ card }) => `set ${oneCard(card)} aside`,
    take: ({ pile }) => `take the ${view.piles.at(pile)?.at(-1) ?? 'top card'} from pile ${pile}`,
    refill: () => refilling(view),
    discard: ({ card, pile }) => `discard ${oneCard(card)} on pile ${pile}`,
    load: ({ card }) => `put ${oneCard(card)} in your bag`,
    close: () => `close your bag${bagSize ? ` with ${counted(bagSize, 'card')}` : ''}`,
    declare: ({ good }) => declaring(view, good),
    approach: ({ merchant }) => approaching(view, merchant, nameOf),
    term: ({ merchant, verdict }) => {
      const bag = bagName(merchant, nameOf, addressee(view))
      return verdict === 'pass' ? `ask to let ${bag} pass` : `ask to have ${bag} inspected`
    },
    'offer-gold': ({ amount }) => `offer ${amount} gold${hasSimpleBribes(view.options) ? ' to let your bag pass' : ''}`,
    'offer-stand': ({ card }) => `offer ${oneCard(card)} from your stand`,
    'offer-bag': ({ card }) => promising(view, card),
    propose: () => proposing(view, nameOf),
    silent: () => (ownSeat(view)?.offer ? 'drop your offer' : 'make no offer'),
    accept: (action) => judging(view, action, nameOf),
    inspect: (action) => judging(view, action, nameOf),
    wave: (action) => judging(view, action, nameOf),
    demand: ({ amount }) => `demand ${demandWords(amount)}`,
    suspect: ({ type }) => suspecting(view, type, nameOf),
    trust: ({ type }) => suspecting(view, type, nameOf),
    agree: () => (deputies?.choice ? `agree to ${settling(view, deputies.choice, true, nameOf)}` : 'agree'),
    object: () => objecting(view, nameOf),
    share: ({ card }) => `take ${oneCard(card)} from the Booty, worth ${valueOf(view, card)}`,
    claim: ({ card }) => claiming(view, card),
    keep: () => 'keep your contraband',
    appoint: ({ player }) => `appoint ${nameOf(player)} as a Deputy`,
    pay: ({ card }) => `pay with ${oneCard(card)}, worth ${valueOf(view, card)}`,
    draw: ({ card }) => `draw ${oneCard(card)}`,
  })
}
