// Sheriff of Nottingham by rules of thumb: collect one good, smuggle at times, bribe when there is something to hide
// and now and then when there is not, and as Sheriff take whichever of a bribe and an inspection promises more.
import type { Rng } from '../../core/contract.js'
import { sumOf } from '../../core/lists.js'
import { tables } from '../../sheriff/tables.js'
import type { Card, Good, SheriffAction, SheriffOffer, SheriffView } from '../../sheriff/types.js'
import { best } from '../best.js'

const { cards: FACTS, goods: GOODS } = tables

/** How often the bot does each thing when it has the chance. */
const ODDS = { smuggle: 0.35, bribe: 0.55, bluff: 0.15, meddle: 0.08, demand: 0.25 }
/** By the size of a bag: how often the Sheriff expects a lie. */
const SUSPICION = [0, 0.25, 0.3, 0.35, 0.45, 0.65]
/** How far the Sheriff's hunch moves that, either way. */
const HUNCH = 0.2
/** What the Sheriff expects from catching a lie: the fine, and some credit for the rival's loss. */
const CATCH = 8
const CONTRABAND_KEPT = 2
const SMALL_BRIBE = 3

const isGood = (card: Card): card is Good => GOODS.some((good) => good === card)
const valueOf = (cards: readonly Card[]): number => sumOf(cards, (card) => FACTS[card].value)

function mostOf(cards: readonly Card[], goods: readonly Good[], onStand: Record<Good, number>): Good {
  // A card in hand counts for more than any number on the stand, which only break ties.
  return best(goods, (good) => 100 * cards.filter((card) => card === good).length + onStand[good] + FACTS[good].value)
}

/** The actions that the bot would like to take, best first. The first that is legal is played. */
type Wishes = SheriffAction[]

function atMarket(view: SheriffView, seat: number): Wishes {
  const hand = view.seats[seat].hand.cards ?? []
  const wanted = mostOf(hand, GOODS, view.seats[seat].goods)
  const contraband = hand.filter((card) => !isGood(card))
  const unwanted = [...hand.filter((card) => isGood(card) && card !== wanted), ...contraband.slice(0, -CONTRABAND_KEPT)]
  return [
    ...unwanted.map((card) => ({ type: 'set-aside', card }) as const),
    ...view.piles.flatMap((cards, pile) => (cards.at(-1) === wanted ? [{ type: 'take', pile } as const] : [])),
    { type: 'refill' },
  ]
}

function loading(view: SheriffView, seat: number, rng: Rng): Wishes {
  const { hand, bag, goods } = view.seats[seat]
  const held = hand.cards ?? []
  const honest = { type: 'load', card: mostOf([...held, ...(bag.cards ?? [])], GOODS, goods) } as const
  const smuggled = { type: 'load', card: best(held, (card) => FACTS[card].value) } as const
  const close = { type: 'close' } as const
  return held.length > 0 && rng() < ODDS.smuggle ? [honest, smuggled, close] : [honest, close, smuggled]
}

function declaring(view: SheriffView, seat: number): Wishes {
  const allowed = view.legalActions.flatMap((action) => (action.type === 'declare' ? [action.good] : []))
  return [{ type: 'declare', good: mostOf(view.seats[seat].bag.cards ?? [], allowed, view.seats[seat].goods) }]
}

/** A speaker decides whether to bid at all, then names the verdict, then the gold, and proposes. */
function speaking(view: SheriffView, seat: number, gate: number, rng: Rng): Wishes {
  const { offer, bag, declared, gold } = view.seats[seat]
  const atStake = seat === gate ? valueOf((bag.cards ?? []).filter((card) => card !== declared)) : 0
  const silent = { type: 'silent' } as const
  if (offer === null) {
    const ownOdds = atStake > 0 ? ODDS.bribe : ODDS.bluff
    if (gold === 0 || rng() >= (seat === gate ? ownOdds : ODDS.meddle)) return [silent]
    return [{ type: 'term', merchant: gate, verdict: seat === gate ? 'pass' : 'inspect' }]
  }
  const opening = Math.ceil(rng() * SMALL_BRIBE + atStake / 4)
  const price = view.demand !== null && view.demand <= atStake ? view.demand : opening
  const amount = Math.max(1, Math.min(price, gold, view.options.maxGoldOffer))
  return [{ type: 'offer-gold', amount }, { type: 'propose' }, silent]
}

function judging(view: SheriffView, gate: number, rng: Rng): Wishes {
  const { bag, declared, offer: plea } = view.seats[gate]
  const isCaught = bag.known.some((card) => card !== declared)
  const suspicion = isCaught ? 1 : SUSPICION[bag.count] + (plea ? HUNCH : 0) + HUNCH * (2 * rng() - 1)
  const inspecting = suspicion * CATCH - (1 - suspicion) * bag.count * FACTS[declared ?? 'apple'].penalty
  // Promises from a bag may be lies, and count for nothing.
  const offerWorth = (offer: SheriffOffer | null): number =>
    offer ? offer.gold + valueOf(offer.stand) + (offer.terms[gate] === 'inspect' ? inspecting : 0) : -Infinity
  const merchant = best([...view.seats.keys()], (seat) => offerWorth(view.seats[seat].offer))
  const bribe = offerWorth(view.seats[merchant].offer)

  const wishes: Wishes = []
  if (bribe <= CATCH && rng() < ODDS.demand) wishes.push({ type: 'demand', amount: (plea?.gold ?? 0) + SMALL_BRIBE })
  if (bribe > Math.max(0, inspecting)) wishes.push({ type: 'accept', merchant })
  return [...wishes, { type: inspecting > 0 ? 'inspect' : 'wave' }]
}

/** No change is given, so the card that comes closest to the debt goes first. */
function paying(view: SheriffView): Wishes {
  const owed = view.debt?.amount ?? 0
  return [best(view.legalActions, (action) => ('card' in action ? -Math.abs(FACTS[action.card].value - owed) : 0))]
}

function wishesOf(view: SheriffView, seat: number, rng: Rng): Wishes {
  switch (view.phase) {
    case 'market':
      return atMarket(view, seat)
    case 'load':
      return loading(view, seat, rng)
    case 'declare':
      return declaring(view, seat)
    case 'offer':
      return speaking(view, seat, Number(view.gate), rng)
    case 'verdict':
      return judging(view, Number(view.gate), rng)
    case 'pay':
      return paying(view)
    default:
      return []
  }
}

function isSame(one: Record<string, unknown>, other: Record<string, unknown>): boolean {
  return one.type === other.type && Object.keys(one).every((field) => one[field] === other[field])
}

export function playSheriff(view: SheriffView, rng: Rng): SheriffAction {
  for (const wish of wishesOf(view, Number(view.viewer), rng)) {
    const legal = view.legalActions.find((action) => isSame(wish, action))
    if (legal) return legal
  }
  return best(view.legalActions, () => 0, rng)
}
