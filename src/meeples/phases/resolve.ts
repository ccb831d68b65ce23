import { withoutBit } from '../../core/bits.js'
import { NONE } from '../../core/lists.js'
import { objection, type Objection } from '../../core/phase.js'
import { id } from '../actions.js'
import { allOf, namesIn, NOBODY, one, sizeOf, type Crowd } from '../crowd.js'
import type { Emit } from '../events.js'
import { holdsFaceUpBadge, lootMiners, robTycoon, takeBossToken, tycoonMiningDraws } from '../modules/bosses.js'
import { ghostLast, haunt } from '../modules/ghost.js'
import { decision } from '../phase.js'
import { onTurn, type Draft, type State } from '../state.js'
import { isFree, isShowdownSet, isStreetResolved } from '../street.js'
import {
  ARREST_DRAWS,
  BOSS_OF,
  BUILDER,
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

export function continueResolving(state: Draft, emit?: Emit): void {
  if (isStreetResolved(state)) endTurn(state, emit)
  else state.phase = 'resolve'
}

/** All of a kind, their boss included, that are inside the building that is being resolved. */
export function inside(state: State, kind: number): Crowd {
  const crowd = state.buildings[state.site]
  return allOf(crowd, kind) + allOf(crowd, BOSS_OF[kind])
}

/** Takes all of a kind out of the building that is being resolved. */
function evict(state: Draft, kind: number, type: 'arrested' | 'lured', emit?: Emit): Crowd {
  const evicted = inside(state, kind)
  state.buildings[state.site] -= evicted
  if (evicted !== NOBODY) emit?.({ type, building: state.site, meeples: namesIn(evicted) })
  return evicted
}

export function jailRobbers(state: Draft, emit?: Emit): number {
  const robbers = evict(state, ROBBER, 'arrested', emit)
  state.jail += robbers
  return sizeOf(robbers)
}

/** A Miner makes the marquee's owner draw. */
function mine(state: Draft, emit?: Emit): void {
  const owner = state.owners[state.site]
  if (owner === NONE) return
  owePieces(state, owner, MINING_DRAWS[state.levels[state.site]] + tycoonMiningDraws(state), 'mining', emit)
}

/** A Robber makes the player on turn draw for each Miner inside. */
function rob(state: Draft, emit?: Emit): void {
  const miners = sizeOf(inside(state, MINER))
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
  const builders = evict(state, BUILDER, 'lured', emit)
  state.saloon += builders
  owePieces(state, state.turn, sizeOf(builders) * LURE_DRAWS, 'lure', emit)
}

/** The meeple in the doorway acts as this kind on what is inside. */
export function act(state: Draft, kind: number, emit?: Emit): void {
  if (kind === BUILDER) {
    const offer = buildOffer(state)
    if (offer === null) finishResolving(state, emit)
    else state.phase = offer
  } else if (kind === DEPUTY && holdsFaceUpBadge(state) && inside(state, ROBBER) !== NOBODY) {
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
  state.waiting = withoutBit(state.waiting, site)
  state.buildings[site] += one(meeple)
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
    choices.addBits(id.resolve(), state.options.ghostlyMadame ? ghostLast(state) : state.waiting)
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
