import { sumOf } from '../../core/util/lists.js'
import { counted } from '../../core/util/text.js'
import { inForce } from '../../sheriff/house.js'
import { BLACK_MARKET_PRICE, tables } from '../../sheriff/tables.js'
import type { Card, Good, SheriffAction, SheriffOffer, SheriffSeatView, SheriffView } from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import { addressee } from '../status.js'
import { present, together } from '../words.js'
import { blackMarketPiles, cardList, cardsToDraw, demandWords, oneCard, ownSeat, someCards, valueOf } from './words.js'

type Verdict = Extract<SheriffAction, { type: 'accept' | 'inspect' | 'wave' }>

/** Cards of more kinds than this are summed up, to keep a label short. */
const MOST_KINDS = 2

function seatAt({ seats }: SheriffView, seat: number | null): SheriffSeatView | undefined {
  return seat === null ? undefined : seats.at(seat)
}

function bagName(view: SheriffView, seat: number | null, nameOf: NameOf): string {
  if (seat === null) return 'the bag'
  return seat === addressee(view) ? 'your bag' : `${nameOf(seat)}'s bag`
}

function fewWords(view: SheriffView, cards: readonly Card[]): string {
  if (new Set(cards).size <= MOST_KINDS) return cardList(cards)
  return `${cards.length} cards worth ${sumOf(cards, (card) => valueOf(view, card))}`
}

function bribe(view: SheriffView, { gold, stand, promises }: SheriffOffer): string {
  return together([
    gold > 0 && `${gold} gold`,
    stand.length > 0 && fewWords(view, stand),
    promises.length > 0 && `a promise of ${fewWords(view, promises)}`,
  ])
}

function favours(view: SheriffView, { terms }: SheriffOffer, nameOf: NameOf): string {
  const bags = (wanted: string): string[] =>
    present(terms.map((verdict, seat) => verdict === wanted && bagName(view, seat, nameOf)))
  const [passed, opened] = [bags('pass'), bags('inspect')]
  return together([
    passed.length > 0 && `let ${together(passed)} pass`,
    opened.length > 0 && `inspect ${together(opened)}`,
  ])
}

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
  const seat = seatAt(view, merchant)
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
  return `propose ${bribe(view, offer)} to ${favours(view, offer, nameOf)}`
}

/** Only the owner of the bag at the gate goes unnamed, so equal offers have different labels. */
function accepting(view: SheriffView, merchant: number, nameOf: NameOf): string {
  const offer = seatAt(view, merchant)?.offer
  if (!offer || view.phase === 'offer') return `accept ${nameOf(merchant)}'s offer`
  const giver = merchant === view.gate ? '' : ` from ${nameOf(merchant)}`
  return `take ${bribe(view, offer)}${giver} and ${favours(view, offer, nameOf)}`
}

function inspecting(view: SheriffView, nameOf: NameOf): string {
  const seat = seatAt(view, view.gate)
  const penalty = seat?.declared && seat.bag.count * tables.cards[seat.declared].penalty
  const risk = penalty ? `, risking ${penalty} gold${view.deputies?.together ? ' between you' : ''}` : ''
  return `inspect ${bagName(view, view.gate, nameOf)}${risk}`
}

function settling(view: SheriffView, verdict: Verdict, nameOf: NameOf): string {
  if (verdict.type === 'accept') return accepting(view, verdict.merchant, nameOf)
  return verdict.type === 'inspect' ? inspecting(view, nameOf) : `let ${bagName(view, view.gate, nameOf)} pass for free`
}

/** Whoever wanted the bag opened opens it alone. */
function objecting(view: SheriffView, nameOf: NameOf): string {
  const { deputies, gate, seats } = view
  if (!deputies?.choice || gate === null) return 'object'
  const { choice, pair } = deputies
  const opens =
    choice.type === 'accept' ? seats[choice.merchant].offer?.terms[gate] === 'inspect' : choice.type === 'inspect'
  return `object, and ${opens ? `leave ${nameOf(pair[0])} to ` : ''}inspect ${bagName(view, gate, nameOf)} alone`
}

function claiming(view: SheriffView, card: Card): string {
  const value = blackMarketPiles(view)
    .find((pile) => pile.card === card)
    ?.values.at(0)
  return `give up ${someCards(BLACK_MARKET_PRICE, card)} ${value ? `for ${counted(value, 'point')}` : 'at the Black Market'}`
}

/** What an action of Sheriff of Nottingham means in this view. */
export function sheriffLabel(view: SheriffView, action: SheriffAction, nameOf: NameOf): string {
  const { deputies } = view
  switch (action.type) {
    case 'set-aside':
      return `set ${oneCard(action.card)} aside`
    case 'take':
      return `take the ${view.piles.at(action.pile)?.at(-1) ?? 'top card'} from pile ${action.pile}`
    case 'refill':
      return refilling(view)
    case 'discard':
      return `discard ${oneCard(action.card)} on pile ${action.pile}`
    case 'load':
      return `put ${oneCard(action.card)} in your bag`
    case 'close': {
      const count = ownSeat(view)?.bag.count
      return `close your bag${count ? ` with ${counted(count, 'card')}` : ''}`
    }
    case 'declare':
      return declaring(view, action.good)
    case 'approach':
      return approaching(view, action.merchant, nameOf)
    case 'term': {
      const bag = bagName(view, action.merchant, nameOf)
      return action.verdict === 'pass' ? `ask to let ${bag} pass` : `ask to have ${bag} inspected`
    }
    case 'offer-gold':
      return `offer ${action.amount} gold${inForce(view.options).simpleBribes ? ' to let your bag pass' : ''}`
    case 'offer-stand':
      return `offer ${oneCard(action.card)} from your stand`
    case 'offer-bag':
      return promising(view, action.card)
    case 'propose':
      return proposing(view, nameOf)
    case 'silent':
      return ownSeat(view)?.offer ? 'drop your offer' : 'make no offer'
    case 'accept':
    case 'inspect':
    case 'wave':
      return settling(view, action, nameOf) + (deputies?.together ? `, if ${nameOf(deputies.pair[1])} agrees` : '')
    case 'demand':
      return `demand ${demandWords(action.amount)}`
    case 'suspect':
    case 'trust':
      return `${action.type} ${bagName(view, view.gate, nameOf)}`
    case 'agree':
      return deputies?.choice ? `agree to ${settling(view, deputies.choice, nameOf)}` : 'agree'
    case 'object':
      return objecting(view, nameOf)
    case 'share':
      return `take ${oneCard(action.card)} from the Booty, worth ${valueOf(view, action.card)}`
    case 'claim':
      return claiming(view, action.card)
    case 'keep':
      return 'keep your contraband'
    case 'appoint':
      return `appoint ${nameOf(action.player)} as a Deputy`
    case 'pay':
      return `pay with ${oneCard(action.card)}, worth ${valueOf(view, action.card)}`
    case 'draw':
      return `draw ${oneCard(action.card)}`
  }
}
