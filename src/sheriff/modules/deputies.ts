// Six players: two Deputies take the Sheriff's place, and what they gain together is their Booty. A state's `sheriff`
// is whoever acts as one: the first Deputy, who keeps order, or the Deputy who has the bag at the gate alone.
import type { Mutable } from '../../core/contract.js'
import type { Expect } from '../../core/rules/invariants.js'
import { half, NONE, numbersOf, type SeatIndex } from '../../core/util/lists.js'
import { empty, insert, remove } from '../../core/util/multiset.js'
import { id } from '../actions.js'
import { putOnPile } from '../deck.js'
import type { Emit } from '../events.js'
import { putOnStand } from '../holdings.js'
import { chanceStep, decision, objection } from '../phase.js'
import { theActor } from '../seating.js'
import type { Choice, Deputies, Draft, SheriffPhase, State } from '../state.js'
import { CARDS, DEPUTY_COUNT, INSPECT, MOST_PLAYERS, type CardIndex } from '../tables.js'
import { TALKS } from '../talks.js'

export function newDeputies(players: number): Deputies | null {
  if (players < MOST_PLAYERS) return null
  const booty = { gold: 0, cards: [] }
  return { pair: [], served: [], suspicions: [], choice: null, together: false, secondOwes: 0, booty }
}

/** Returns the Deputies, in rules that only run when the game has them. */
function deputiesOf<Held>({ deputies }: { deputies: Held | null }): Held {
  if (deputies === null) throw new TypeError('the game has no Deputies')
  return deputies
}

const first = (state: State): SeatIndex => deputiesOf(state).pair[0]
const second = (state: State): SeatIndex => deputiesOf(state).pair[1]

// Appointing

/** After every third round everyone can serve again. */
export function dismissDeputies(state: Draft): void {
  const { pair, served } = deputiesOf(state)
  empty(pair)
  if (served.length === MOST_PLAYERS) empty(served)
}

export function areAppointed(state: State): boolean {
  return deputiesOf(state).pair.length === DEPUTY_COUNT
}

/** The first Deputy and then the second. All who have not yet served are equally likely. */
export const appoint = chanceStep<'appoint'>({
  name: 'appoint',
  first: id.appoint(0),
  task: 'appoint a Deputy',
  weights: (state) => numbersOf(state.seats, (_, seat) => +!deputiesOf(state).served.includes(seat)),
  whyNot: (_, { player }) => objection('already-served', `seat ${player} has served, and others have not`),
  run(state, { player }, emit) {
    const { pair, served } = deputiesOf(state)
    pair.push(player)
    insert(served, player)
    state.sheriff = first(state)
    emit?.({ type: 'appointed', seat: player, first: pair.length === 1 })
  },
})

// Who takes the bag at the gate

export function haveBothSpoken(state: State): boolean {
  return deputiesOf(state).suspicions.length === DEPUTY_COUNT
}

export function isSuspected(state: State): boolean {
  return deputiesOf(state).suspicions.includes(true)
}

/** Ruling: each says `suspect` or `trust`. One who suspects alone is the Sheriff for this bag; two act together. */
export const suspect = decision<'suspect' | 'trust'>({
  name: 'suspect',
  mover: (state) => (deputiesOf(state).suspicions.length === 0 ? first(state) : second(state)),
  legal(_, choices) {
    choices.add(id.suspect())
    choices.add(id.trust())
  },
  whyNot: (state, _, seat) =>
    objection('must-suspect-or-trust', `seat ${seat} must first suspect or trust seat ${state.gate}'s bag`),
  run(state, { type }, seat, emit) {
    const deputies = deputiesOf(state)
    if (type === 'suspect') {
      if (isSuspected(state)) deputies.together = true
      else state.sheriff = seat
    }
    deputies.suspicions.push(type === 'suspect')
    emit?.({ type: type === 'suspect' ? 'suspected' : 'trusted', seat, merchant: state.gate })
  },
})

/** Whether two Deputies are dealing with the bag at the gate together, so that what it brings goes to the Booty. */
export function areTogether({ deputies }: State): boolean {
  return deputies !== null && deputies.together
}

/** For an event: the Deputy who has the bag at the gate alone, or else both. A game with a Sheriff gets no field. */
export function actingDeputies(state: State): { deputies?: SeatIndex[] } {
  if (state.deputies === null) return {}
  return { deputies: isSuspected(state) && !areTogether(state) ? [state.sheriff] : [...state.deputies.pair] }
}

/** For an event: the Deputy who did something without asking the other. */
export function loneDeputy({ deputies }: State, seat: SeatIndex): { deputies?: SeatIndex[] } {
  return deputies === null ? {} : { deputies: [seat] }
}

/** Nothing is paid or shown until the second Deputy has answered. */
export function proposeVerdict(state: Draft, choice: Choice, emit?: Emit): void {
  deputiesOf(state).choice = choice
  const merchant = choice.type === 'accept' ? choice.merchant : state.gate
  emit?.({ type: 'verdict-proposed', seat: state.sheriff, verdict: choice.type, merchant })
}

function opensBag({ seats, gate }: State, choice: Choice | null): boolean {
  return choice?.type === 'accept' ? seats[choice.merchant].offer?.terms[gate] === INSPECT : choice?.type === 'inspect'
}

/** Ruling: after an objection, whoever wanted the bag opened opens it alone. */
export const agree = decision<'agree' | 'object'>({
  name: 'agree',
  mover: second,
  legal(_, choices) {
    choices.add(id.agree())
    choices.add(id.object())
  },
  whyNot: (_, __, seat) =>
    objection('must-agree-or-object', `seat ${seat} must first agree with the first Deputy, or object`),
  run(state, { type }, seat, emit) {
    const deputies = deputiesOf(state)
    emit?.({ type: type === 'agree' ? 'agreed' : 'objected', seat })
    if (type === 'agree') return
    deputies.together = false
    if (opensBag(state, deputies.choice)) return
    state.sheriff = seat
    deputies.choice = { type: 'inspect', merchant: NONE }
  },
})

/** The verdict that the Deputies have come to. */
export function takeChoice(state: Draft): Choice {
  const deputies = deputiesOf(state)
  const { choice } = deputies
  if (choice === null) throw new TypeError('the Deputies have no verdict')
  deputies.choice = null
  return choice
}

/** For an honest bag each Deputy owes half. Returns the first Deputy's half, and notes the second's for later. */
export function splitDebt(state: Draft, amount: number): number {
  return (deputiesOf(state).secondOwes = half(amount))
}

/** Returns the second Deputy's half of a debt, and clears the note of it. It is due once the first has paid. */
export function takeSecondDebt({ deputies }: Draft): { debtor: SeatIndex; amount: number } | null {
  if (deputies === null || deputies.secondOwes === 0) return null
  const amount = deputies.secondOwes
  deputies.secondOwes = 0
  return { debtor: deputies.pair[1], amount }
}

/** When a bag has been settled, the first Deputy keeps order again. */
export function reuniteDeputies(state: Draft): void {
  if (state.deputies === null) return
  empty(state.deputies.suspicions)
  state.deputies.together = false
  state.sheriff = first(state)
}

// The Booty

export function bootyOf(state: Draft): Mutable<Deputies['booty']> {
  return deputiesOf(state).booty
}

/** Each Deputy gets half of the gold, and an odd coin goes to the bank. */
export function splitGold(state: Draft, emit?: Emit): void {
  const { pair, booty } = deputiesOf(state)
  if (booty.gold === 0) return
  const each = half(booty.gold)
  const toBank = booty.gold - DEPUTY_COUNT * each
  for (const seat of pair) state.seats[seat].gold += each
  state.bank += toBank
  booty.gold = 0
  emit?.({ type: 'booty-gold-split', deputies: [...pair], each, toBank })
}

/** Returns the Deputy to take the next card, or `NONE`. Ruling: they take turns for as long as both can get one. */
export function nextToShare(state: State, lastToShare: SeatIndex): SeatIndex {
  if (lastToShare === first(state)) return second(state)
  return deputiesOf(state).booty.cards.length >= DEPUTY_COUNT ? first(state) : NONE
}

export const share = decision<'share'>({
  name: 'share',
  mover: theActor,
  legal(state, choices) {
    choices.addEach(id.share(0), deputiesOf(state).booty.cards)
  },
  whyNot: (_, { type }, seat) =>
    type === 'share'
      ? objection('not-in-booty', 'the Booty has none')
      : objection('must-share', `seat ${seat} must first take a card from the Booty`),
  run(state, { card }, seat, emit) {
    remove(bootyOf(state).cards, card)
    putOnStand(state.seats[seat], card)
    emit?.({ type: 'shared', seat, card: CARDS[card] })
  },
})

export function discardOddCard(state: Draft, emit?: Emit): void {
  const card: CardIndex | undefined = bootyOf(state).cards.pop()
  if (card === undefined) return
  putOnPile(state, 0, card)
  emit?.({ type: 'booty-card-discarded', card: CARDS[card], pile: 0 })
}

// Invariants

const ROUNDS_TO_SERVE = MOST_PLAYERS / DEPUTY_COUNT
const SUSPECTED: SheriffPhase[] = [...TALKS, 'pay', 'confiscate']
const WITH_BOOTY: SheriffPhase[] = [...SUSPECTED, 'approach', 'suspect', 'claim', 'share']

function arePairSound({ phase, round }: State, { pair, served }: Deputies): boolean {
  const due = phase === 'deal' ? [0] : phase === 'appoint' ? [0, 1] : [DEPUTY_COUNT]
  return (
    due.includes(pair.length) &&
    pair[0] !== (pair.at(1) ?? NONE) &&
    pair.every((seat) => served.includes(seat)) &&
    new Set(served).size === served.length &&
    served.length === DEPUTY_COUNT * ((round - 1) % ROUNDS_TO_SERVE) + pair.length
  )
}

function areSuspicionsSound({ phase, sheriff }: State, { pair, suspicions, together }: Deputies): boolean {
  const suspecting = pair.filter((_, at) => suspicions[at])
  if (!SUSPECTED.includes(phase)) {
    const most = phase === 'suspect' ? DEPUTY_COUNT - 1 : 0
    return suspicions.length <= most && !together && sheriff === (pair.at(0) ?? sheriff)
  }
  if (suspicions.length < DEPUTY_COUNT || !suspecting.includes(sheriff)) return false
  if (together) return suspecting.length === DEPUTY_COUNT && sheriff === pair[0]
  return suspecting.length === 1 || !TALKS.includes(phase)
}

function isChoiceSound({ phase, seats }: State, { choice, together }: Deputies): boolean {
  if (choice === null) return phase !== 'agree'
  const hasOffer = choice.merchant !== NONE && seats[choice.merchant].offer !== null
  return phase === 'agree' && together && (choice.type === 'accept' ? hasOffer : choice.merchant === NONE)
}

export function deputiesInvariants(state: State, expect: Expect): void {
  const { deputies, phase, actor } = state
  expect((deputies === null) === state.options.players < MOST_PLAYERS, 'there are deputies just when six play')
  if (deputies === null) return
  const { pair, booty, secondOwes, together } = deputies
  expect(arePairSound(state, deputies), `deputies.pair and deputies.served do not fit round ${state.round}`)
  expect(areSuspicionsSound(state, deputies), 'deputies.suspicions and together do not fit the phase and the sheriff')
  expect(isChoiceSound(state, deputies), 'deputies.choice is not one that waits for an answer')
  expect(secondOwes === 0 || (phase === 'pay' && together && actor === pair[0]), 'deputies.secondOwes is not due')
  expect(booty.gold + booty.cards.length === 0 || WITH_BOOTY.includes(phase), `there is booty in the phase ${phase}`)
  const canShare = booty.gold === 0 && pair.includes(actor) && booty.cards.length >= DEPUTY_COUNT - pair.indexOf(actor)
  expect(phase !== 'share' || canShare, 'the booty has too little for the actor to share')
}
