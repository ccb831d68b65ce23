import { readOptions } from '../../core/options.js'
import { flag, integer, list, nullable, oneOf, type Schema } from '../../core/schema.js'
import { OPTION_SPECS } from '../../sheriff/options.js'
import { BAG_SIZE, MOST_PLAYERS, PILE_COUNT, tables } from '../../sheriff/tables.js'
import type { HiddenCards, SheriffAction, SheriffEndReason, SheriffEvent, SheriffView } from '../../sheriff/types.js'
import { amount, eachOf, having, headerFields, keysOf, type EventShapes, type Shapes } from '../shapes.js'
import { TASKS } from './status.js'
import { ENDINGS } from './words.js'

const MOST_CARDS = Object.values(tables.cards).reduce((total, { copies }) => total + copies, 0)

const card = oneOf(keysOf(tables.cards))
const cards = list(card, 0, MOST_CARDS)
const count = integer(0, MOST_CARDS)
const good = oneOf(tables.goods)
const verdict = oneOf(['pass', 'inspect'])
const pile = integer(0, PILE_COUNT - 1)
const cause = oneOf(['bribe', 'debt'])
const phase = oneOf(keysOf(TASKS))
const reason = oneOf(keysOf(ENDINGS))
const hidden = having<HiddenCards>({ count, cards: nullable(cards), known: cards })
const promises = list(card, 0, BAG_SIZE)

function view(players: number): Schema {
  const seat = integer(0, players - 1)
  const terms = list(nullable(verdict), players)
  const place = having({
    gold: amount,
    hand: hidden,
    aside: hidden,
    bag: hidden,
    bagClosed: flag,
    declared: nullable(good),
    goods: eachOf(tables.goods, count),
    contraband: hidden,
    offer: nullable(having({ terms, gold: amount, stand: cards, promises })),
  })
  return having<Omit<SheriffView, 'game' | 'options'>>({
    ...headerFields<SheriffAction, SheriffEndReason>(players, reason),
    phase,
    round: amount,
    sheriff: seat,
    actor: nullable(seat),
    seats: list(place, players),
    deck: hidden,
    removed: hidden,
    piles: list(cards, 1, PILE_COUNT),
    market: nullable(having({ firstMerchant: seat, replaced: count })),
    discardPile: nullable(pile),
    gate: nullable(seat),
    haggled: amount,
    demand: nullable(amount),
    bargain: nullable(having({ merchant: seat, terms, promises })),
    debt: nullable(having({ debtor: seat, creditor: seat, amount })),
    confiscated: list(card, 0, BAG_SIZE),
  })
}

const seat = integer(0, MOST_PLAYERS - 1)

const events: EventShapes<SheriffEvent> = {
  started: { players: amount, gold: amount, cards: count },
  removed: { card: nullable(card) },
  drew: { seat, card: nullable(card) },
  'turned-up': { pile, card },
  reshuffled: { fromPiles: list(count, 1, PILE_COUNT) },
  'draws-skipped': { seat, count },
  'round-started': { round: amount, sheriff: seat },
  'market-opened': { merchant: seat },
  'set-aside': { seat, card: nullable(card), faceUp: flag },
  took: { seat, pile, card },
  refilled: { seat, count },
  discarded: { seat, card, pile, from: oneOf(['aside', 'confiscated']) },
  loaded: { seat, card },
  closed: { seat },
  declared: { seat, good, count },
  approached: { merchant: seat },
  'term-added': { seat, merchant: seat, verdict },
  'gold-offered': { seat, amount },
  'card-offered': { seat, card, from: oneOf(['stand', 'bag']) },
  proposed: { seat },
  'stayed-silent': { seat },
  demanded: { amount },
  accepted: { merchant: seat },
  'gold-paid': { from: seat, to: seat, amount, cause },
  'card-paid': { from: seat, to: seat, card, cause },
  'promise-kept': { merchant: seat, sheriff: seat, card },
  passed: { merchant: seat, goods: cards, contrabandCount: count, contraband: nullable(cards) },
  inspected: { merchant: seat, declared: good, delivered: cards, confiscated: cards },
  'debt-incurred': { debtor: seat, creditor: seat, amount },
  'debt-forgiven': { debtor: seat, creditor: seat, amount },
  'contraband-shown': { seat, cards },
  ended: { reason },
}

/** What the views and events of Sheriff of Nottingham look like. */
export const sheriffShapes: Shapes = { options: readOptions('sheriff', OPTION_SPECS).schema, view, events }
