import { open, secret, type EventOf, type RuleEventOf } from '../core/rules/events.js'
import { amount, flag, integer, list, nullable, oneOf, optional, seat } from '../core/util/schema.js'
import { CHOICES, MOST_CARDS } from './state.js'
import { BLACK_MARKET_GOODS, CARDS, DEPUTY_COUNT, GOODS, PILE_COUNT, VERDICTS } from './tables.js'

export const END_REASONS = ['rounds'] as const
/** Why a game of Sheriff of Nottingham ended. */
export type SheriffEndReason = (typeof END_REASONS)[number]

const card = oneOf(CARDS)
const cards = list(card, 0, MOST_CARDS)
const good = oneOf(GOODS)
const pile = integer(0, PILE_COUNT - 1)
const cause = oneOf(['bribe', 'debt'])
const merchant = seat
/** Only in a game of six: the Deputy who acted, or both if they acted together. */
const deputies = optional(list(seat, 1, DEPUTY_COUNT))

export const EVENTS = {
  /** The game began. Each player has `gold`, and the deck has `cards` cards. */
  started: open({ players: amount, gold: amount, cards: amount }),
  removed: secret({ card: nullable(card) }, (event) => ({ ...event, card: null })),
  drew: secret({ seat, card: nullable(card) }, (event, viewer) =>
    viewer === event.seat ? event : { ...event, card: null },
  ),
  'turned-up': open({ pile, card }),
  /** The deck was rebuilt. `fromPiles` is the number of cards that came from the bottom of each pile. */
  reshuffled: open({ fromPiles: list(amount, 1, PILE_COUNT) }),
  /** There was no card left anywhere. */
  'draws-skipped': open({ seat, count: amount }),
  /** In a game of six, `deputies` are this round's two, and `sheriff` is the first of them. */
  'round-started': open({ round: amount, sheriff: seat, deputies }),
  'market-opened': open({ merchant }),
  'set-aside': secret({ seat, card: nullable(card), faceUp: flag }, (event, viewer) =>
    viewer === event.seat || event.faceUp ? event : { ...event, card: null },
  ),
  took: open({ seat, pile, card }),
  /** The seat is to draw `count` cards. */
  refilled: open({ seat, count: amount }),
  discarded: open({ seat, card, pile, from: oneOf(['aside', 'confiscated']) }),
  loaded: secret({ seat, card }, (event, viewer) => (viewer === event.seat ? event : null)),
  closed: open({ seat }),
  declared: open({ seat, good, count: amount }),
  approached: open({ merchant, deputies }),
  'term-added': open({ seat, merchant, verdict: oneOf(VERDICTS) }),
  'gold-offered': open({ seat, amount }),
  'card-offered': open({ seat, card, from: oneOf(['stand', 'bag']) }),
  proposed: open({ seat }),
  'stayed-silent': open({ seat }),
  demanded: open({ amount, deputies }),
  accepted: open({ merchant, deputies }),
  'gold-paid': open({ from: seat, to: seat, amount, cause }),
  /** A card went from one stand to another. */
  'card-paid': open({ from: seat, to: seat, card, cause }),
  /** A promised card went from the merchant's bag to the Sheriff's stand. */
  'promise-kept': open({ merchant, sheriff: seat, card }),
  /** A promised card was not in the bag. It is not owed. */
  'promise-broken': open({ merchant, card }),
  /** What was left in the bag reached the stand. */
  passed: secret(
    { merchant, goods: cards, contrabandCount: amount, contraband: nullable(cards), deputies },
    (event, viewer) => (viewer === event.merchant ? event : { ...event, contraband: null }),
  ),
  inspected: open({ merchant, declared: good, delivered: cards, confiscated: cards, deputies }),
  'debt-incurred': open({ debtor: seat, creditor: seat, amount }),
  'debt-forgiven': open({ debtor: seat, creditor: seat, amount }),
  /** The game ended, and a seat that has contraband showed it. */
  'contraband-shown': open({ seat, cards }),
  ended: open({ reason: oneOf(END_REASONS) }),

  appointed: open({ seat, first: flag }),
  suspected: open({ seat, merchant }),
  trusted: open({ seat, merchant }),
  /** The first Deputy chose a verdict, which the second must answer. `merchant` made the offer, or else owns the bag. */
  'verdict-proposed': open({ seat, verdict: oneOf(CHOICES), merchant }),
  agreed: open({ seat }),
  objected: open({ seat }),
  'booty-gold-paid': open({ from: seat, amount, cause }),
  /** A card went to the Booty, from a stand or, if it was promised, from the bag. */
  'booty-card-paid': open({ from: seat, card, cause: oneOf(['bribe', 'debt', 'promise']) }),
  'booty-debt-incurred': open({ debtor: seat, amount }),
  'booty-debt-forgiven': open({ debtor: seat, amount }),
  'booty-gold-split': open({ deputies: list(seat, DEPUTY_COUNT), each: amount, toBank: amount }),
  shared: open({ seat, card }),
  'booty-card-discarded': open({ card, pile }),

  /** The seat gave up three of `card` for a Black Market card that is worth `value`. */
  claimed: open({ seat, card: oneOf(BLACK_MARKET_GOODS), value: amount }),
  kept: open({ seat }),
}

/**
 * Something that happened in Sheriff of Nottingham. A secret that the viewer is not told is `null`.
 *
 * @useDeclaredType
 */
export type SheriffEvent = EventOf<'sheriff', typeof EVENTS>
export type RuleEvent = RuleEventOf<typeof EVENTS>
export type Emit = (event: RuleEvent) => void

export function opensSecret(event: RuleEvent, seat: number): boolean {
  if (event.type === 'passed' || event.type === 'inspected') return event.merchant !== seat
  return event.type === 'contraband-shown' && event.seat !== seat
}
