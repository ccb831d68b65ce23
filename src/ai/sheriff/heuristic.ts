// Sheriff of Nottingham by rules of thumb.
//
// - Collect one good, from the piles where you can.
// - Smuggle more often when your record is clean and the bag is small. Never be predictable.
// - Talk the same way whether you lie or not, and pay a real price only for a bag that is worth far more.
// - As Sheriff, go by the bag's size and its owner's record, not by talk. Read every term of an offer.
// - Name a price only when you mean to open the bag, and open it if the price is not paid.
import type { Rng } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'
import { pickFrom } from '../../core/chance/rng.js'
import { inForce } from '../../sheriff/house.js'
import { BLACK_MARKET_PRICE } from '../../sheriff/tables.js'
import type { Card, Good, SheriffAction, SheriffOffer, SheriffView } from '../../sheriff/types.js'
import { best } from '../bots/best.js'
import { all, first } from '../bots/legal.js'
import { blunderOf, claimOf, inspectionOdds, inspectionWorth, oddsFor, trustIn } from './suspicion.js'
import { countOf, GOODS, isGood, penaltyOf, spiteOf, valueOf, worthTo, type Worth } from './worth.js'

type Choice = SheriffAction | undefined

/** How often a card from the deck is the one that is wanted. */
const LUCKY_DRAW = 0.25
/** Contraband is kept at the market if it is worth this many of the cards that are wanted. */
const WORTH_KEEPING = 2.5
/** The points of expected gain that turn the odds of telling a lie from even to about three in four. */
const NERVE = 2
/** What a lie must promise beyond the truth, for each card in the bag, since some Sheriffs open every large one. */
const CAUTION = 0.3
/** How often a merchant opens with an offer, honest or not, and how often that is gold and not a promise. */
const PLEADS = 0.33
const IN_GOLD = 0.25
/** A liar pays at most this share of what is at stake, and only this often, since paying is a confession. */
const MOST_PAID = 0.6
const PAYS = 0.3
/** A price of less than this for each card is only bait for that confession. */
const TOKEN_PRICE = 2.5
/** How often a Sheriff who means to open a bag names a price first, and what it is for each card, in peppers. */
const DEMANDS = 0.35
const PRICE = 0.5
/** How often a bag is opened although its price is offered. */
const BETRAYS = 0.3
/** How much of a bribe counts against opening a bag. The rest is taken for a sign that there is more inside. */
const TEMPTATION = 0.2
/** What it costs to settle a bag before hearing what its owner would offer. */
const HASTE = 1
/** A Deputy suspects this many times as often as they would open the bag. */
const WARINESS = 4

/** The gain from digging into a pile as deep as is best, in wanted cards, against drawing as many from the deck. */
function digWorth(pile: readonly Card[], good: Good, takes: number): number {
  let gain = 0
  let most = 0
  for (let depth = 1; depth <= takes && depth <= pile.length; depth++) {
    gain += Number(pile[pile.length - depth] === good) - LUCKY_DRAW
    most = Math.max(most, gain)
  }
  return most
}

function atMarket(view: SheriffView, seat: number): Choice {
  const { hand, aside } = view.seats[seat]
  const held = hand.cards ?? []
  const worth = worthTo(view, seat)
  const { maxSetAside } = inForce(view.options)
  const piles = view.options.edition === 1 ? view.piles : []
  const replaced = view.market?.replaced ?? 0
  const wanted = best(GOODS, (good) => {
    const have = countOf(held, good)
    const takes = replaced > 0 ? aside.count - replaced : Math.min(maxSetAside, held.length + aside.count - have)
    const dug = sumOf(piles, (pile) => digWorth(pile, good, takes))
    return have + dug > 0 ? (have + Math.min(dug, takes) + LUCKY_DRAW * takes) * worth(good) : 0
  })

  const setAside = first(
    view,
    'set-aside',
    ({ card }) => card !== wanted && worth(card) < WORTH_KEEPING * worth(wanted),
  )
  if (setAside) return setAside
  const digs = piles.map((pile) => digWorth(pile, wanted, aside.count - replaced))
  return first(view, 'take', ({ pile }) => digs[pile] > 0 && digs[pile] === Math.max(...digs)) ?? first(view, 'refill')
}

/** Bury the legal goods, which the next merchant may want, under contraband. */
function discarding(view: SheriffView): Choice {
  const buried = (pile: number): number => view.piles[pile].slice(-2).filter(isGood).length
  return best(all(view, 'discard'), ({ card, pile }) => (isGood(card) ? 10 * valueOf(view, card) : 0) + buried(pile))
}

export function bestGood(cards: readonly Card[], goods: readonly Good[], worth: Worth): Good {
  return best(goods, (good) => countOf(cards, good) * worth(good))
}

function loading(view: SheriffView, seat: number, rng: Rng): Choice {
  const { hand, bag } = view.seats[seat]
  const [held, loaded] = [hand.cards ?? [], bag.cards ?? []]
  const worth = worthTo(view, seat)
  const good = bestGood([...held, ...loaded], GOODS, worth)
  const truthful = first(view, 'load', ({ card }) => card === good)
  if (truthful) return truthful
  const close = first(view, 'close')
  const extras = held.filter((card) => card !== good).sort((one, other) => worth(other) - worth(one))
  const room = Math.min(extras.length, inForce(view.options).bagSize - loaded.length)
  if (room <= 0) return close

  const lies = loaded.filter((card) => card !== good)
  const stakes = 1 + spiteOf(view)
  /** What the bag is expected to bring with this many more cards, beyond those that are as declared. */
  function outcome(more: number): number {
    const hidden = [...lies, ...extras.slice(0, more)]
    const claim = { merchant: seat, size: loaded.length + more, proven: 0, isExposed: false }
    const opened = inspectionOdds(view, claim)
    if (hidden.length === 0) return opened * blunderOf(view, claim)
    return (1 - opened) * sumOf(hidden, worth) - opened * stakes * sumOf(hidden, penaltyOf)
  }
  let gain = -Infinity
  for (let more = 1; more <= room; more++) gain = Math.max(gain, outcome(more))
  gain -= outcome(0)
  const goesOn = !close || (lies.length > 0 ? gain > 0 : rng() < oddsFor(gain - CAUTION * loaded.length, NERVE))
  return (goesOn ? first(view, 'load', ({ card }) => card === extras[0]) : undefined) ?? close
}

function declaring(view: SheriffView, seat: number): Choice {
  const worth = worthTo(view, seat)
  return best(all(view, 'declare'), ({ good }) => countOf(view.seats[seat].bag.cards ?? [], good) * worth(good))
}

/** A speaker decides whether to bid at all, then names the verdict, then what is offered, and proposes. */
function speaking(view: SheriffView, seat: number, rng: Rng): Choice {
  const { offer, bag, declared, gold } = view.seats[seat]
  const silent = first(view, 'silent')
  const proposal = first(view, 'propose')
  if (proposal || seat !== view.gate) return proposal ?? silent
  const cards = bag.cards ?? []
  const stake = sumOf(cards, (card) => (card === declared ? 0 : valueOf(view, card) + penaltyOf(card)))
  const { demand } = view
  if (offer === null) {
    const isCheap = demand !== null && demand >= TOKEN_PRICE * bag.count && demand <= Math.min(gold, MOST_PAID * stake)
    const odds = demand === null ? PLEADS : isCheap ? PAYS : 0
    if (rng() >= odds) return silent
    const term = first(view, 'term', ({ merchant, verdict }) => merchant === seat && verdict === 'pass')
    if (term) return term
  }
  if (demand !== null) return first(view, 'offer-gold', ({ amount }) => amount >= demand) ?? silent
  // A promise of what is not in the bag costs nothing.
  const promises = all(view, 'offer-bag').filter(({ card }) => !isGood(card) && !cards.includes(card))
  const coin = rng() < IN_GOLD ? first(view, 'offer-gold') : undefined
  return coin ?? (promises.length > 0 ? pickFrom(promises, rng()) : silent)
}

/** What an offer brings, its verdict on the bag at the gate left aside. A promise counts as far as the record bears it out. */
function offerWorth(view: SheriffView, speaker: number, offer: SheriffOffer): number {
  const value = (card: Card): number => valueOf(view, card)
  // However many are promised, one card is all that is hoped for.
  const promised = offer.promises.length > 0 ? Math.min(...offer.promises.map(value)) : 0
  const paid = (offer.gold + sumOf(offer.stand, value) + trustIn(view, speaker) * promised) * (1 + spiteOf(view))
  return (
    paid +
    sumOf(offer.terms, (verdict, merchant) => {
      if (verdict === null || (merchant === view.gate && (verdict === 'pass' || merchant !== speaker))) return 0
      const claim = claimOf(view, merchant)
      // Whoever pays to be inspected is honest.
      if (verdict === 'inspect' && merchant === speaker) return -blunderOf(view, claim)
      const inspecting = inspectionWorth(view, claim)
      return verdict === 'inspect' ? Math.min(0, inspecting) - HASTE : -Math.max(inspecting, claim.size) - HASTE
    })
  )
}

/** The best offer for a verdict on the bag at the gate, if it is worth having. */
function bestOffer(view: SheriffView, verdict: 'pass' | 'inspect'): { accept: Choice; worth: number } {
  let found: { accept: Choice; worth: number } = { accept: undefined, worth: 0 }
  for (const accept of all(view, 'accept')) {
    const { offer } = view.seats[accept.merchant]
    const worth = offer?.terms[Number(view.gate)] === verdict ? offerWorth(view, accept.merchant, offer) : 0
    if (worth > found.worth) found = { accept, worth }
  }
  return found
}

function judging(view: SheriffView, gate: number, rng: Rng): Choice {
  const claim = claimOf(view, gate)
  const [passing, opening] = [bestOffer(view, 'pass'), bestOffer(view, 'inspect')]
  const pass = passing.accept ?? first(view, 'wave')
  const open = opening.accept ?? first(view, 'inspect')
  const price = Math.max(1, Math.round(PRICE * valueOf(view, 'pepper') * claim.size))
  const isPaid = passing.worth - opening.worth >= Math.max(1, view.demand ?? price) * (1 + spiteOf(view)) - 1e-9

  const isResolved =
    view.demand !== null || rng() < inspectionOdds(view, claim, opening.worth - TEMPTATION * passing.worth)
  if (!isResolved) return pass
  if (isPaid) return rng() < BETRAYS && passing.worth < 4 * price ? open : pass
  const canPay = view.demand === null && !opening.accept && view.seats[gate].gold >= price
  return (canPay && rng() < DEMANDS ? first(view, 'demand', ({ amount }) => amount === price) : undefined) ?? open
}

/** Suspecting commits a Deputy to nothing, so trust only a bag that is hardly worth hearing offers for. */
function suspecting(view: SheriffView, gate: number, rng: Rng): Choice {
  return first(view, rng() < WARINESS * inspectionOdds(view, claimOf(view, gate)) ? 'suspect' : 'trust')
}

/** Whether the first Deputy's verdict would open the bag. */
export function opensBag({ deputies, seats, gate }: SheriffView): boolean {
  const choice = deputies?.choice
  return choice?.type === 'accept'
    ? seats[choice.merchant].offer?.terms[Number(gate)] === 'inspect'
    : choice?.type === 'inspect'
}

/** Share an inspection that looks good, and leave a bad one to the first Deputy. Open a bag alone if that beats half the bribe. */
function seconding(view: SheriffView, gate: number): Choice {
  const choice = view.deputies?.choice
  const speaker = choice?.type === 'accept' ? choice.merchant : undefined
  const offer = speaker === undefined ? null : view.seats[speaker].offer
  const bribe = speaker !== undefined && offer ? offerWorth(view, speaker, offer) / 2 : 0
  const inspecting = inspectionWorth(view, claimOf(view, gate))
  return first(view, (opensBag(view) ? inspecting / 2 + bribe > 0 : inspecting < bribe) ? 'agree' : 'object')
}

function claiming(view: SheriffView): Choice {
  const gain = (card: Card, top = 0): number => top - BLACK_MARKET_PRICE * valueOf(view, card)
  return best(view.legalActions, (action) =>
    action.type === 'claim' ? gain(action.card, view.blackMarket?.[action.card].at(0)) : 0,
  )
}

function sharing(view: SheriffView, seat: number): Choice {
  const worth = worthTo(view, seat)
  return best(all(view, 'share'), ({ card }) => worth(card))
}

/** No change is given, so pay with the card that loses least for what it covers. */
function paying(view: SheriffView, seat: number): Choice {
  const worth = worthTo(view, seat)
  const owed = view.debt?.amount ?? 0
  return best(all(view, 'pay'), ({ card }) => -worth(card) / Math.min(valueOf(view, card), owed))
}

function choose(view: SheriffView, seat: number, rng: Rng): Choice {
  switch (view.phase) {
    case 'market':
      return atMarket(view, seat)
    case 'discard':
    case 'confiscate':
      return discarding(view)
    case 'load':
      return loading(view, seat, rng)
    case 'declare':
      return declaring(view, seat)
    case 'offer':
      return speaking(view, seat, rng)
    case 'verdict':
      return judging(view, Number(view.gate), rng)
    case 'pay':
      return paying(view, seat)
    case 'suspect':
      return suspecting(view, Number(view.gate), rng)
    case 'agree':
      return seconding(view, Number(view.gate))
    case 'share':
      return sharing(view, seat)
    case 'claim':
      return claiming(view)
    default:
      return undefined
  }
}

export function playSheriff(view: SheriffView, rng: Rng): SheriffAction {
  return choose(view, Number(view.viewer), rng) ?? pickFrom(view.legalActions, rng())
}
