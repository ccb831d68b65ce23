// How a move of Sheriff of Nottingham may be typed.
import { counted } from '../../core/util/text.js'
import { hasSimpleBribes } from '../../sheriff/house.js'
import { BLACK_MARKET_PRICE } from '../../sheriff/tables.js'
import type { SheriffAction, SheriffView } from '../../sheriff/types.js'
import { differs, ON, type Draft, type Grammar, type Phrases } from '../moves/grammar.js'
import type { NameOf } from '../names.js'
import { cardsToDraw, ownSeat } from './words.js'

const GOLD = '(gold [coin|piece]|coin|g)'
const MY_BAG = '[my] bag'
const BAG = '[[<merchant>] [bag]|bag of <merchant>|it|him|her|them] [at gate]'
const GOODS = `[(loaf|loaves) of] <good> [card] [in ${MY_BAG}]`
const OFFER = '(offer|give|bribe|propose|make offer of) [you|sheriff|<to:name>] [with|bribe of]'
const PURPOSE = '[to|if you|if you will|so you|for you to|ask [you|sheriff] to|[in (exchange|return)] for]'
const LET_PASS = `(let|letting|wave|waving) ${BAG} (pass [through]|through|go [through]|in)`
const INSPECT = '(inspect|inspecting|open [up]|search|check|look (in|inside))'
const REFUSING = '[(reject|refuse|decline) [all] (offer|bribe|deal) ,]'
/** In "accept Bob's offer and let the bag pass", the second half only repeats a term of the offer. */
const AS_AGREED = `[, (${LET_PASS} <verdict=pass>|${INSPECT} ${BAG} <verdict=inspect>)]`.replaceAll(
  '<merchant>',
  '<owner:merchant>',
)

const bagSize = (view: SheriffView): number => ownSeat(view)?.bag.count ?? 0

/** A verdict may name the bag, which must be the one at the gate. */
const isAtGate = (_: unknown, { merchant }: Draft, { gate }: SheriffView): string | false =>
  differs(merchant, gate) && 'that bag is not the one at the gate'

const goesToSheriff = (_: unknown, { to }: Draft, { sheriff, deputies }: SheriffView): string | false =>
  differs(to, sheriff) && !(deputies?.together && to === deputies.pair[1]) && 'that player takes no bribe'

/** Players say "discard" for setting cards aside. Once a card is set aside, the word could mean that card instead. */
function discarding(drafts: readonly Draft[], view: SheriffView): readonly Draft[] {
  const isSettingAside = view.phase === 'market' && ownSeat(view)?.aside.count === 0 && drafts[0].pile === undefined
  return isSettingAside ? drafts.map((draft) => ({ ...draft, type: 'set-aside' })) : drafts
}

const PHRASES: Phrases<SheriffView, SheriffAction, 'draw' | 'appoint'> = {
  'set-aside': {
    help: 'a card to replace; repeat for more, then take or refill',
    patterns: ['((set|put) aside|swap|replace) <set-aside+> [from hand]', '(set|put) <set-aside+> [from hand] aside'],
  },
  take: {
    help: 'the top card of that pile',
    patterns: [
      'take [<times>] [top] (<card> [card]|card) [from pile]',
      '(take|draw|pick up) [[<times>] [top] [<card>] [card] (from|of|off) [top of]] [discard] pile <pile>',
      'take [<card>] from <pile>',
    ],
    check: ({ pile }, { card }, { piles }) =>
      differs(card, piles[pile].at(-1)) && `the top card of pile ${pile} is not ${card}`,
  },
  refill: {
    help: 'draw from the deck for the set-aside cards not yet replaced, if any; this ends your choices',
    patterns: [
      '(refill [hand] [with]|draw) [<count>|rest] [new|more] [card] [from deck]',
      '(keep ([all] (hand|card)|everything)|(set aside|discard) nothing|set nothing aside|skip [market]|pass) <count=0>',
    ],
    check: (_, { count }, view) =>
      differs(count, cardsToDraw(view)) && `you would draw ${counted(cardsToDraw(view), 'card')}`,
  },
  discard: {
    help: 'card and pile; every card must go on the same pile',
    patterns: [`discard <discard+> [[${ON}] [discard] [pile] <pile>]`, `put <discard+> ${ON} [discard] pile <pile>`],
    expand: discarding,
  },
  load: {
    help: 'a card from your hand; name them all at once, as the bag is then closed',
    patterns: [`((load|pack|fill) [${MY_BAG} [with]]|put|add|place|smuggle|bag) <load+> [${ON} ${MY_BAG}]`],
  },
  close: { help: 'finish your bag', patterns: [`(close|seal) [${MY_BAG}|it]`, 'done'] },
  declare: {
    help: 'what you say that all the cards in your bag are',
    patterns: [
      `(declare|claim|say) [[${MY_BAG}|it|them] as|i have] [<count> [x]] ${GOODS} [to sheriff]`,
      `[have|${MY_BAG} (has|holds|contains)] <count> ${GOODS}`,
    ],
    check: (_, { count }, view) =>
      differs(count, bagSize(view)) && `you must declare the true number of cards, which is ${bagSize(view)}`,
  },
  approach: {
    help: 'the seat of a merchant',
    patterns: [
      '(approach|call|summon|bring) [merchant] [<merchant>] [bag] [to gate|first|next]',
      'let <merchant> go first [at market]',
    ],
  },
  term: {
    help: 'a seat, and what you want done with its bag; an offer needs one for the bag at the gate',
    patterns: [
      `${PURPOSE} (${LET_PASS}|(pass|passing) <merchant> [bag]) <verdict=pass>`,
      `(to|if you|for) (pass|passing|passage) ${BAG} <verdict=pass>`,
      `${PURPOSE} ${INSPECT} ${BAG} <verdict=inspect>`,
      '(if|so|for) <merchant> bag (passes|to pass) <verdict=pass>',
      `(to|ask to) (have|get) ${BAG} inspected <verdict=inspect>`,
    ],
    expand: (drafts, { gate }) => drafts.map((draft) => ({ merchant: gate ?? 0, named: draft.merchant, ...draft })),
    check: ({ verdict }, { named }, { viewer, gate }) =>
      named === undefined && verdict === 'pass' && viewer !== gate && 'say whose bag is to pass',
  },
  'offer-gold': {
    help: 'gold that you pay if the offer is accepted',
    patterns: [
      `(${OFFER}|offer gold|pay [you|sheriff|<to:name>]) <amount:count> [${GOLD}] [to (you|sheriff|<to:name>)] [as bribe]`,
      `for <amount:count> ${GOLD}`,
    ],
    check: goesToSheriff,
  },
  'offer-stand': {
    help: 'a card from your stand',
    patterns: ['offer stand <offer-stand+>', `${OFFER} <offer-stand+> [(from|off|on) stand]`],
    check: goesToSheriff,
  },
  'offer-bag': {
    help: 'promise a card from your bag, truly or not',
    patterns: ['offer bag <offer-bag+>', `(${OFFER}|promise [you|sheriff]) <offer-bag+> [(from|in|out of) ${MY_BAG}]`],
    check: goesToSheriff,
  },
  propose: { help: 'make the offer that you have built', patterns: ['propose (offer|deal|it)'] },
  silent: {
    help: 'make no offer',
    patterns: [
      '(stay|remain|keep|be) (silent|quiet)',
      '[say|offer] nothing|[make] no (offer|bribe)',
      '(pass|skip) <isPass=1>',
    ],
    check: (_, { isPass }, view) => isPass === 1 && ownSeat(view)?.offer !== null && 'to drop an offer, type "silent"',
  },
  accept: {
    help: 'the offer of that seat',
    patterns: [
      `accept [<merchant>] [offer|bribe|deal|it] [[of] <gold:count> ${GOLD}] ${AS_AGREED}`,
      `(accept|take) [<merchant>] (offer|bribe|deal|gold|money|[(offer|bribe) of] <gold:count> ${GOLD}) ${AS_AGREED}`,
      `(accept|take) (offer|bribe|deal|[(offer|bribe) of] <gold:count> ${GOLD}) [from|of] <merchant> ${AS_AGREED}`,
      'deal',
    ],
    check({ merchant }, { gold, owner, verdict }, view) {
      const { offer } = view.seats[merchant]
      if (differs(gold, offer?.gold)) return `that offer is not of ${gold} gold`
      return differs(verdict, offer?.terms[Number(owner ?? view.gate)]) && `that offer is not to ${verdict} that bag`
    },
  },
  demand: {
    help: 'refuse all offers, name a price in gold, and hear new offers',
    patterns: [
      `${REFUSING} (demand|ask [<merchant:name>] for|want|counter with) <amount:count> [${GOLD}] [from <merchant>]`,
      `${REFUSING} (demand|ask for) (more [gold]|better offer) <amount=0>`,
    ],
    check: isAtGate,
  },
  inspect: { help: 'open the bag at the gate', patterns: [`${REFUSING} ${INSPECT} ${BAG}`], check: isAtGate },
  wave: {
    help: 'let the bag at the gate pass for free',
    patterns: [`(${LET_PASS}|(wave [through]|pass) ${BAG}|allow ${BAG} (to pass|through)) [for free]`],
    check: isAtGate,
  },
  pay: { help: 'a card from your stand', patterns: ['pay [debt] [with] <pay+> [from stand]'] },
  suspect: { help: 'hear offers, then decide on the bag', patterns: [`suspect ${BAG}`], check: isAtGate },
  trust: { help: 'leave the bag to the other Deputy, or let it pass', patterns: [`trust ${BAG}`], check: isAtGate },
  agree: { help: 'act together, and share the gain or the loss', patterns: ['yes'] },
  object: { help: 'whoever wants the bag opened opens it alone', patterns: ['disagree', 'no'] },
  share: {
    help: 'take this card from the Booty',
    patterns: ['share <share+> [from booty]', 'take [<times>] <card> [card] [from booty]'],
  },
  claim: {
    help: `give up ${BLACK_MARKET_PRICE} of these for a Black Market card`,
    patterns: ['(claim|give up) [<count>] <card> [card] [(at|from) black market]'],
    check: (_, { count }) => differs(count, BLACK_MARKET_PRICE) && `a claim takes ${BLACK_MARKET_PRICE} cards`,
  },
  keep: { help: 'claim nothing', patterns: ['keep (contraband|card|them)', 'claim nothing', 'pass'] },
}

type Term = Extract<SheriffAction, { type: 'term' }>

const isBribe = ({ type }: SheriffAction): boolean => type.startsWith('offer-')

/** Set-aside cards can be discarded only after the refill. */
function withRefill(typed: readonly SheriffAction[]): readonly SheriffAction[] {
  const at = typed.findIndex(({ type }) => type === 'refill' || type === 'discard')
  return at > 0 && typed[at].type === 'discard' ? typed.toSpliced(at, 0, { type: 'refill' }) : typed
}

/** Adds what the text leaves unsaid. An offer by the owner of the bag at the gate is to let it pass, by default. */
function prepare(typed: readonly SheriffAction[], view: SheriffView, isNotation: boolean): readonly SheriffAction[] {
  const { gate, phase } = view
  if (phase === 'market') return withRefill(typed)
  if (phase !== 'offer' || gate === null || !typed.some(isBribe) || typed.at(-1)?.type === 'silent') return typed
  const isGateTerm = (action: SheriffAction): action is Term => action.type === 'term' && action.merchant === gate
  if (hasSimpleBribes(view.options)) {
    // The gold is then the whole offer, so the words for its term and for proposing it add no action.
    return typed.filter((action) => action.type !== 'propose' && !(isGateTerm(action) && action.verdict === 'pass'))
  }
  // In words a term often comes last ("promise a silk to let me pass"), but a promise can only follow its term.
  const ordered = isNotation ? typed : typed.toSorted((one, other) => +(other.type === 'term') - +(one.type === 'term'))
  if (view.viewer !== gate || typed.some(isGateTerm) || view.seats[gate].offer?.terms[gate]) return ordered
  return [{ type: 'term', merchant: gate, verdict: 'pass' }, ...ordered]
}

function finish(last: SheriffAction, after: SheriffView, nameOf: NameOf): SheriffAction | string | null {
  const legal = (type: SheriffAction['type']) => after.legalActions.find((action) => action.type === type) ?? null
  if (last.type === 'load') return legal('close')
  if (after.phase === 'market') return legal('take') ? null : legal('refill')
  if (after.phase !== 'offer') return null
  if (after.gate !== null && ownSeat(after)?.offer?.terms[after.gate]) return legal('propose') ?? 'say what you offer'
  return `say whether your offer is to pass or to inspect ${nameOf(after.gate)}'s bag, which is at the gate`
}

/** An example of an offer has one term, for the bag at the gate, and gold. */
function suitsExample(action: SheriffAction, view: SheriffView): boolean {
  if (action.type === 'term') return action.merchant === view.gate && view.legalActions.some(isBribe)
  return !(isBribe(action) && view.legalActions.some(({ type }) => type === 'propose'))
}

/** The wordings of Sheriff of Nottingham, and the actions that they imply. */
export const sheriffGrammar: Grammar<SheriffView, SheriffAction> = { phrases: PHRASES, prepare, finish, suitsExample }
