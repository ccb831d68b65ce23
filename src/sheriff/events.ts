import type { Card, Good, Verdict } from './tables.js'

/** Why a game of Sheriff of Nottingham ended. */
export type SheriffEndReason = 'rounds'

export type Happening =
  /** Everyone has `gold`, and the deck has `cards`. */
  | { type: 'started'; players: number; gold: number; cards: number }
  /** Only the referee is told the card. */
  | { type: 'removed'; card: Card | null }
  /** Only the seat is told the card. */
  | { type: 'drew'; seat: number; card: Card | null }
  | { type: 'turned-up'; pile: number; card: Card }
  /** By pile: how many cards from its bottom became the deck. */
  | { type: 'reshuffled'; fromPiles: number[] }
  /** There was no card left anywhere. */
  | { type: 'draws-skipped'; seat: number; count: number }
  | { type: 'round-started'; round: number; sheriff: number }
  | { type: 'market-opened'; merchant: number }
  /** Unless it is `faceUp`, only the seat is told the card. */
  | { type: 'set-aside'; seat: number; card: Card | null; faceUp: boolean }
  | { type: 'took'; seat: number; pile: number; card: Card }
  /** The seat is to draw `count` cards. */
  | { type: 'refilled'; seat: number; count: number }
  | { type: 'discarded'; seat: number; card: Card; pile: number; from: 'aside' | 'confiscated' }
  /** Only the seat is told that this happened. */
  | { type: 'loaded'; seat: number; card: Card }
  | { type: 'closed'; seat: number }
  | { type: 'declared'; seat: number; good: Good; count: number }
  | { type: 'approached'; merchant: number }
  | { type: 'term-added'; seat: number; merchant: number; verdict: Verdict }
  | { type: 'gold-offered'; seat: number; amount: number }
  | { type: 'card-offered'; seat: number; card: Card; from: 'stand' | 'bag' }
  | { type: 'proposed'; seat: number }
  | { type: 'stayed-silent'; seat: number }
  | { type: 'demanded'; amount: number }
  | { type: 'accepted'; merchant: number }
  | { type: 'gold-paid'; from: number; to: number; amount: number; cause: 'bribe' | 'debt' }
  /** From one stand to another. */
  | { type: 'card-paid'; from: number; to: number; card: Card; cause: 'bribe' | 'debt' }
  /** A promised card went from the merchant's bag to the Sheriff's stand. */
  | { type: 'promise-kept'; merchant: number; sheriff: number; card: Card }
  /** What was left in the bag reached the stand. Only the merchant is told which `contraband`. */
  | { type: 'passed'; merchant: number; goods: Card[]; contrabandCount: number; contraband: Card[] | null }
  | { type: 'inspected'; merchant: number; declared: Good; delivered: Card[]; confiscated: Card[] }
  | { type: 'debt-incurred'; debtor: number; creditor: number; amount: number }
  | { type: 'debt-forgiven'; debtor: number; creditor: number; amount: number }
  /** At the end of the game, for each seat that has any. */
  | { type: 'contraband-shown'; seat: number; cards: Card[] }
  | { type: 'ended'; reason: SheriffEndReason }

/** Something that happened in Sheriff of Nottingham. A secret that the viewer is not told is `null`. */
export type SheriffEvent = { game: 'sheriff' } & Happening

export type Emit = (happening: Happening) => void

export function censor(event: SheriffEvent, viewer: number | 'spectator'): SheriffEvent | null {
  switch (event.type) {
    case 'removed':
      return { ...event, card: null }
    case 'drew':
      return viewer === event.seat ? event : { ...event, card: null }
    case 'set-aside':
      return viewer === event.seat || event.faceUp ? event : { ...event, card: null }
    case 'loaded':
      return viewer === event.seat ? event : null
    case 'passed':
      return viewer === event.merchant ? event : { ...event, contraband: null }
    default:
      return event
  }
}

export function opensSecret(event: Happening, seat: number): boolean {
  if (event.type === 'passed' || event.type === 'inspected') return event.merchant !== seat
  return event.type === 'contraband-shown' && event.seat !== seat
}
