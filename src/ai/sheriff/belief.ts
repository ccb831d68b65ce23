// What the search believes of other merchants' bags. Dealt at random, nearly every one would be a lie.
import type { Rng } from '../../core/contract.js'
import { pickBelow } from '../../core/chance/rng.js'
import type { Card, HiddenCards, SheriffView } from '../../sheriff/types.js'
import { countOf, indexOfCard, isGood } from './worth.js'

/** Before there is a record, a merchant is taken to have had this many bags of each kind. */
const SUPPOSED = { lied: 2, honest: 6 }
/** What each card beyond half a hand multiplies the odds of a lie by, and each card that is known to be as declared. */
const PER_CARD = 1.5
const PER_KNOWN_CARD = 0.75
/** How often each further card of a lying bag is false. */
const FALSE_SHARE = 0.12
/** How often a false card is contraband, and not another legal good. */
const CONTRABAND_SHARE = 0.8
/** An offer of this much gold for each card in the bag doubles the odds of a lie. */
const TELLING_BRIBE = 1

/** How many cards are drawn in search of one that fits. */
const TRIES = 100

/** The probability that a merchant's bag is a lie, as others see it, if `proven` of its cards are known to be as declared. */
export function lieChance({ seats, options }: SheriffView, merchant: number, size: number, proven: number): number {
  if (proven >= size) return 0
  const { honest, lied } = seats[merchant].record
  const byRecord = (lied + SUPPOSED.lied) / (honest + SUPPOSED.honest)
  const odds = byRecord * PER_CARD ** (size - options.handSize / 2) * PER_KNOWN_CARD ** proven
  return odds / (1 + odds)
}

function without(cards: readonly Card[], gone: readonly Card[]): Card[] {
  const left = [...cards]
  for (const card of gone) left.splice(left.indexOf(card), 1)
  return left
}

/** The cards that could be in any bag, from the referee's view of one sample. Contraband on stands stays where it is. */
function unseenIn(view: SheriffView, table: SheriffView): Card[] {
  const placesOf = ({ deck, removed, seats }: SheriffView): HiddenCards[] => [
    deck,
    removed,
    ...seats.flatMap(({ hand, aside, bag }) => [hand, aside, bag]),
  ]
  const dealt = placesOf(table).flatMap(({ cards }) => cards ?? [])
  return without(
    dealt,
    placesOf(view).flatMap(({ cards, known }) => cards ?? known),
  )
}

/** Takes from `unseen` a card that fits, or any if hardly one does. */
function draw(unseen: Card[], fits: (card: Card) => boolean, rng: Rng): Card {
  let at = pickBelow(unseen.length, rng())
  for (let tries = 0; tries < TRIES && !fits(unseen[at]); tries++) at = pickBelow(unseen.length, rng())
  const card = unseen[at]
  unseen[at] = unseen[unseen.length - 1]
  unseen.pop()
  return card
}

function guessBag(view: SheriffView, merchant: number, unseen: Card[], rng: Rng): Card[] {
  const { bag, declared, offer, record } = view.seats[merchant]
  const proven = declared ? countOf(bag.known, declared) : 0
  const suspicion = proven < bag.known.length ? 1 : lieChance(view, merchant, bag.count, proven)
  const tell = 1 + (offer?.terms[merchant] === 'pass' ? (offer.gold / (TELLING_BRIBE * bag.count)) ** 2 : 0)
  const lies = rng() * (suspicion * tell + 1 - suspicion) < suspicion * tell
  const keepsPromises = rng() * (record.promisesKept + record.promisesBroken + 2) < record.promisesKept + 1 / 2
  const promised = keepsPromises ? [...(offer?.promises ?? [])] : []
  const cards = [...bag.known]
  while (cards.length < bag.count) {
    const isFalse = lies && (cards.every((card) => card === declared) || rng() < FALSE_SHARE)
    const promise = isFalse ? promised.pop() : undefined
    const isLegal = rng() >= CONTRABAND_SHARE
    const isHidden = (card: Card): boolean =>
      card !== declared && (promise ? card === promise : isGood(card) === isLegal)
    cards.push(draw(unseen, isFalse ? isHidden : (card) => card === declared, rng))
  }
  return cards.sort((one, other) => indexOfCard(one) - indexOfCard(other))
}

export function believe(view: SheriffView, table: SheriffView): (rng: Rng) => SheriffView {
  const isOpenToDoubt = view.seats.map(({ bag, declared }) => declared !== null && bag.cards === null)
  if (!isOpenToDoubt.includes(true)) return () => view
  const unseen = unseenIn(view, table)
  return (rng) => {
    const left = [...unseen]
    const seats = view.seats.map((seat, merchant) =>
      isOpenToDoubt[merchant] ? { ...seat, bag: { ...seat.bag, cards: guessBag(view, merchant, left, rng) } } : seat,
    )
    return { ...view, seats }
  }
}
