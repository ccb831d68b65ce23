// The Bosses module: its setup, the Badge, the Loot Bag, the Tycoon and the Freemason.
import { count, nameOrNull, NONE, tally, type SeatIndex } from '../../core/util/lists.js'
import { withOne } from '../../core/util/multiset.js'
import { listed } from '../../core/util/text.js'
import { id } from '../actions.js'
import { construct } from '../construction.js'
import { has, NOBODY, one } from '../crowd.js'
import { arrest, inside, jailRobbers } from '../doorway.js'
import type { Emit } from '../events.js'
import { builder, canPay } from '../marquees.js'
import { owePieces } from '../mining-bag.js'
import { chanceStep, decision, objection } from '../phase.js'
import { copyPurse, onTurn, type Draft, type State } from '../state.js'
import {
  BARON,
  BOUNTY_DRAWS,
  BUILDING_COUNT,
  CENTRAL,
  COSTS,
  DEPUTY,
  DYNAMITE,
  FACADES,
  FREEMASON,
  GOLD,
  KIND,
  LOOT_DRAWS,
  MEEPLES,
  ROBBER,
  SHERIFF,
  STONE,
  TYCOON,
  TYCOON_DRAWS,
  type MeepleIndex,
  type Purse,
} from '../tables.js'

// Setup

/** In the order in which they are stationed. */
export const BOSSES = [SHERIFF, BARON, FREEMASON, TYCOON]

/** Each boss replaces one meeple of its kind. */
export function addBosses(counts: number[]): void {
  for (const boss of BOSSES) {
    counts[KIND[boss]]--
    counts[boss]++
  }
}

export function areStationed({ undealt }: State): boolean {
  return BOSSES.every((boss) => undealt[boss] === 0)
}

const nextBoss = (state: State): number => BOSSES[BOSSES.findIndex((boss) => state.undealt[boss] > 0)]
const sideOfStreet = (building: number): number => Math.floor(building / (BUILDING_COUNT / 2))

/** A central building of its own for each boss, the Baron's across the street from the Sheriff's. */
function stations(state: State): number[] {
  const free = CENTRAL.filter((building) => state.buildings[building] === NOBODY)
  if (nextBoss(state) !== BARON) return free
  const sheriffSide = sideOfStreet(state.buildings.findIndex((crowd) => has(crowd, SHERIFF)))
  return free.filter((building) => sideOfStreet(building) !== sheriffSide)
}

export const station = chanceStep<'station'>({
  name: 'station',
  first: id.station(0),
  task: 'station a boss',
  weights: (state) => tally(BUILDING_COUNT, stations(state)),
  whyNot: (state) =>
    objection('not-a-station', `the ${MEEPLES[nextBoss(state)]} starts in ${listed(stations(state), 'or')}`),
  run(state, { building }, emit) {
    const boss = nextBoss(state)
    state.undealt[boss]--
    state.buildings[building] += one(boss)
    emit?.({ type: 'stationed', meeple: MEEPLES[boss], building })
  },
})

// The Badge and the Loot Bag change hands

export function isDead(state: State, meeple: MeepleIndex): boolean {
  return state.graves.includes(meeple) || has(state.removed, meeple)
}

/** Whoever resolves the Sheriff takes the Badge, and whoever resolves the Baron the Loot Bag, before he acts. */
export function takeBossToken(state: Draft, meeple: MeepleIndex, emit?: Emit): void {
  if (meeple === SHERIFF) {
    state.badge = state.turn
    emit?.({ type: 'badge-taken', seat: state.turn, faceDown: false })
  } else if (meeple === BARON) {
    state.lootBag = state.turn
    emit?.({ type: 'loot-bag-taken', seat: state.turn })
  }
}

function takePoster(state: Draft, seat: SeatIndex, emit?: Emit): void {
  const { gold, stone } = state.poster
  state.seats[seat].gold += gold
  state.seats[seat].stone += stone
  state.poster = { gold: 0, stone: 0 }
  emit?.({ type: 'poster-taken', seat, gold, stone })
}

/** Shooting the Sheriff wins the Badge for good; shooting the Baron wins the Poster and ends the Loot Bag. */
export function claimBossReward(state: Draft, shot: MeepleIndex, seat: SeatIndex, emit?: Emit): void {
  if (shot === SHERIFF) {
    state.badge = seat
    emit?.({ type: 'badge-taken', seat, faceDown: true })
  } else if (shot === BARON) {
    takePoster(state, seat, emit)
    state.lootBag = NONE
    emit?.({ type: 'loot-bag-removed' })
  }
}

// The Badge

/** Whether the Badge's holder gets a choice: they are resolving a Deputy who finds Robbers, and the Badge is face up. */
export function offersBounty(state: State, kind: number): boolean {
  return kind === DEPUTY && state.badge === state.turn && !isDead(state, SHERIFF) && inside(state, ROBBER) !== NOBODY
}

/** Ruling: one choice for each arrest, however many Robbers it takes, and even when the Poster is empty. */
export const bounty = decision<'bounty' | 'pass'>({
  name: 'bounty',
  mover: onTurn,
  legal(_, choices) {
    choices.add(id.bounty())
    choices.add(id.pass())
  },
  whyNot: (state) => objection('must-collect-or-pass', `seat ${state.turn} must first collect the bounty, or pass`),
  run(state, { type }, seat, emit) {
    if (type === 'bounty') {
      jailRobbers(state, emit)
      takePoster(state, seat, emit)
      owePieces(state, seat, BOUNTY_DRAWS, 'bounty', emit)
    } else {
      emit?.({ type: 'passed', seat, declined: 'bounty' })
      arrest(state, emit)
    }
  },
})

// The Loot Bag

/** The holder draws three for each Miner in turn. */
export function lootMiners(state: Draft, miners: number, emit?: Emit): void {
  for (let miner = 0; miner < miners; miner++) owePieces(state, state.turn, LOOT_DRAWS, 'loot', emit)
}

/** Ruling: dynamite is never stashed, so if all three pieces are dynamite there is nothing to stash. */
export function addToHaul(state: Draft, piece: number): void {
  const haul = withOne(state.haul, piece)
  state.haul = count(haul, DYNAMITE) === LOOT_DRAWS ? [] : haul
}

/** Whether all three pieces for one Miner have been drawn, so that one must be stashed. */
export function mustStash({ haul }: State): boolean {
  return haul.length === LOOT_DRAWS
}

/** Ruling: the holder picks which of the three goes on the Poster. */
export const stash = decision<'stash'>({
  name: 'stash',
  mover: onTurn,
  legal(state, choices) {
    for (const piece of [GOLD, STONE]) choices.addIf(state.haul.includes(piece), id.stash(piece))
  },
  whyNot(state, action) {
    if (action.type === 'stash') return objection('not-drawn', 'there is none among the three pieces just drawn')
    return objection('must-stash', `seat ${state.turn} must first stash a piece on the Reward Poster`)
  },
  run(state, action, seat, emit) {
    const piece = action.piece === GOLD ? 'gold' : 'stone'
    state.seats[seat][piece]--
    const poster = copyPurse(state.poster)
    poster[piece]++
    state.poster = poster
    state.haul = []
    emit?.({ type: 'stashed', seat, piece })
  },
})

// The Tycoon

/** The Tycoon brings one extra piece to the owner of a marquee that he enters. */
export function tycoonMiningDraws(state: State): number {
  return state.spaces[state.site] === TYCOON ? TYCOON_DRAWS : 0
}

/** A Robber that finds the Tycoon draws one extra piece, after all other draws and stashes. */
export function robTycoon(state: Draft, emit?: Emit): void {
  if (has(state.buildings[state.site], TYCOON)) owePieces(state, state.turn, TYCOON_DRAWS, 'robbery', emit)
}

// The Freemason

export function isFreemason({ spaces, site }: State): boolean {
  return spaces[site] === FREEMASON
}

function discounted(state: State, piece: number): Purse {
  const { gold, stone } = COSTS[state.site]
  return piece === GOLD ? { gold: gold - 1, stone } : { gold, stone: stone - 1 }
}

/** The piece not paid must be part of the cost, and leave the rest payable. */
function allowsDiscount(state: State, piece: number): boolean {
  const rest = discounted(state, piece)
  return rest.gold >= 0 && canPay(state, rest)
}

export function hasDiscount(state: State): boolean {
  return allowsDiscount(state, GOLD) || allowsDiscount(state, STONE)
}

/** Nothing is paid, built or taken until the discount is named. */
export function asksForDiscount(state: State, emit?: Emit): boolean {
  if (!isFreemason(state)) return false
  emit?.({
    type: 'discount-due',
    seat: builder(state),
    building: state.site,
    facade: nameOrNull(FACADES, state.chosenFacade),
  })
  return true
}

/** Ruling: building with the Freemason costs one piece less, for whoever builds, upgrades or adds a facade. */
export const discount = decision<'discount'>({
  name: 'discount',
  mover: builder,
  legal(state, choices) {
    for (const piece of [GOLD, STONE]) choices.addIf(allowsDiscount(state, piece), id.discount(piece))
  },
  whyNot(state, action, seat) {
    if (action.type !== 'discount') return objection('must-discount', `seat ${seat} must first name the piece not paid`)
    const rest = discounted(state, action.piece)
    if (rest.gold < 0) return objection('not-in-cost', `building ${state.site} costs no gold`)
    const { gold, stone } = state.seats[seat]
    const held = `seat ${seat} has ${gold} gold and ${stone} stone`
    return objection('cannot-afford', `that leaves ${rest.gold} gold and ${rest.stone} stone to pay, and ${held}`)
  },
  run(state, { piece }, _, emit) {
    construct(state, discounted(state, piece), emit)
  },
})
