import { namesOf, NONE } from '../../core/lists.js'
import { insert, remove } from '../../core/multiset.js'
import { objection, type Objection } from '../../core/phase.js'
import { id } from '../actions.js'
import type { Emit } from '../events.js'
import { holdsFaceUpBadge, lootMiners, robTycoon, takeBossToken, tycoonMiningDraws } from '../modules/bosses.js'
import { ghostMustWait, haunt } from '../modules/ghost.js'
import { decision } from '../phase.js'
import { onTurn, type Draft, type State } from '../state.js'
import { isFree, isShowdownSet } from '../street.js'
import {
  ARREST_DRAWS,
  BUILDER,
  BUILDING_COUNT,
  DEPUTY,
  DRIFTER,
  GHOST,
  KIND,
  LURE_DRAWS,
  MEEPLES,
  MINER,
  MINING_DRAWS,
  ROBBER,
  ROBBERY_DRAWS,
  SKIP,
} from '../tables.js'
import { buildOffer } from './build.js'
import { continueDrawing, explode, owePieces } from './draw.js'
import { startShowdown } from './showdown.js'
import { endTurn } from './turn.js'

/** Whether a doorway holds a meeple that is yet to be resolved. Skip never is. */
export function isWaiting(state: State, doorway: number): boolean {
  return state.spaces[doorway] !== SKIP && !isFree(state, doorway)
}

export function hasWaitingDoorway(state: State): boolean {
  for (let doorway = 0; doorway < BUILDING_COUNT; doorway++) if (isWaiting(state, doorway)) return true
  return false
}

export function continueResolving(state: Draft, emit?: Emit): void {
  if (hasWaitingDoorway(state) || isShowdownSet(state)) state.phase = 'resolve'
  else endTurn(state, emit)
}

/** How many of a kind are inside the building that is being resolved. */
export function countInside(state: State, kind: number): number {
  const inside = state.buildings[state.site]
  let found = 0
  for (let at = 0; at < inside.length; at++) if (KIND[inside[at]] === kind) found++
  return found
}

/** Moves all of a kind out of the building that is being resolved, and gives their number. */
function evict(state: Draft, kind: number, to: number[], type: 'arrested' | 'lured', emit?: Emit): number {
  if (countInside(state, kind) === 0) return 0
  const inside = state.buildings[state.site]
  const evicted = inside.filter((meeple) => KIND[meeple] === kind)
  for (const meeple of evicted) {
    remove(inside, meeple)
    insert(to, meeple)
  }
  emit?.({ type, building: state.site, meeples: namesOf(MEEPLES, evicted) })
  return evicted.length
}

export function jailRobbers(state: Draft, emit?: Emit): number {
  return evict(state, ROBBER, state.jail, 'arrested', emit)
}

/** A Miner makes the marquee's owner draw. */
function mine(state: Draft, emit?: Emit): void {
  const owner = state.owners[state.site]
  if (owner === NONE) return
  owePieces(state, owner, MINING_DRAWS[state.levels[state.site]] + tycoonMiningDraws(state), 'mining', emit)
}

/** A Robber makes the player on turn draw for each Miner inside. */
function rob(state: Draft, emit?: Emit): void {
  const miners = countInside(state, MINER)
  if (state.lootBag === state.turn) lootMiners(state, miners, emit)
  else owePieces(state, state.turn, miners * ROBBERY_DRAWS, 'robbery', emit)
  if (state.options.bosses) robTycoon(state, emit)
}

/** A Deputy jails every Robber inside, and the player on turn draws for each. */
export function arrest(state: Draft, emit?: Emit): void {
  owePieces(state, state.turn, jailRobbers(state, emit) * ARREST_DRAWS, 'arrest', emit)
}

/** The Madame takes every Builder inside to the Saloon, and the player on turn draws for each. */
function lure(state: Draft, emit?: Emit): void {
  owePieces(state, state.turn, evict(state, BUILDER, state.saloon, 'lured', emit) * LURE_DRAWS, 'lure', emit)
}

/** The meeple in the doorway acts as this kind on what is inside. */
export function act(state: Draft, kind: number, emit?: Emit): void {
  if (kind === BUILDER) {
    const offer = buildOffer(state)
    if (offer === null) finishResolving(state, emit)
    else state.phase = offer
  } else if (kind === DEPUTY && holdsFaceUpBadge(state) && countInside(state, ROBBER) > 0) {
    state.phase = 'bounty'
  } else {
    if (kind === MINER) mine(state, emit)
    else if (kind === ROBBER) rob(state, emit)
    else if (kind === DEPUTY) arrest(state, emit)
    else lure(state, emit)
    continueDrawing(state, emit)
  }
}

/** The meeple in the doorway that is being resolved goes in. */
export function enter(state: Draft, emit?: Emit): void {
  const { site } = state
  const meeple = state.spaces[site]
  state.spaces[site] = NONE
  state.site = NONE
  insert(state.buildings[site], meeple)
  emit?.({ type: 'entered', meeple: MEEPLES[meeple], building: site })
}

/** A doorway or the Showdown is fully resolved, and any dynamite that it drew explodes. */
export function finishResolving(state: Draft, emit?: Emit): void {
  if (state.site !== NONE) enter(state, emit)
  state.role = NONE
  while (state.litDynamite > 0) explode(state, emit)
  continueResolving(state, emit)
}

function resolveDoorway(state: Draft, doorway: number, emit?: Emit): void {
  const meeple = state.spaces[doorway]
  state.site = doorway
  emit?.({ type: 'resolving', seat: state.turn, meeple: MEEPLES[meeple], building: doorway })
  if (state.options.bosses) takeBossToken(state, meeple, emit)
  if (meeple === DRIFTER) state.phase = 'declare'
  else if (meeple === GHOST) haunt(state, emit)
  else act(state, KIND[meeple], emit)
}

function whyNotResolve(state: State, doorway: number): Objection {
  if (isFree(state, doorway)) return objection('empty-doorway', 'nobody stands there')
  if (state.spaces[doorway] === SKIP) return objection('skip-stays-outside', 'Skip never enters a building')
  return objection('ghost-goes-last', 'the Ghost waits until every other doorway and the Showdown are resolved')
}

/** The doorways, and the Showdown if both its spaces are filled, are resolved in any order. */
export const resolve = decision<'resolve' | 'showdown'>({
  mover: onTurn,
  legal(state, choices) {
    for (let doorway = 0; doorway < BUILDING_COUNT; doorway++) {
      const isGhost = state.spaces[doorway] === GHOST
      choices.addIf(isGhost ? !ghostMustWait(state, doorway) : isWaiting(state, doorway), id.resolve(doorway))
    }
    choices.addIf(isShowdownSet(state), id.showdown())
  },
  whyNot(state, move) {
    if (move.type === 'resolve') return whyNotResolve(state, move.space)
    if (move.type === 'showdown') return objection('no-showdown', 'it needs a meeple on both Showdown spaces')
    return objection('must-resolve', `seat ${state.turn} must first resolve a doorway or the Showdown`)
  },
  run(state, move, emit) {
    if (move.type === 'resolve') resolveDoorway(state, move.space, emit)
    else startShowdown(state, emit)
  },
})
