import { namesOf, NONE } from '../../core/util/lists.js'
import { id } from '../actions.js'
import { sizeOf } from '../crowd.js'
import { arrest, evict, inside } from '../doorway.js'
import type { Emit } from '../events.js'
import { owePieces } from '../mining-bag.js'
import { lootMiners, robTycoon, takeBossToken, tycoonMiningDraws } from '../modules/bosses.js'
import { ghostLast } from '../modules/ghost.js'
import { decision, objection, type Objection } from '../phase.js'
import { NOT_THROWN, onTurn, type Draft, type State } from '../state.js'
import { isFree, isShowdownSet } from '../street.js'
import {
  BUILDER,
  DEPUTY,
  LURE_DRAWS,
  MEEPLES,
  MINER,
  MINING_DRAWS,
  ROBBER,
  ROBBERY_DRAWS,
  SKIP,
  WEST,
} from '../tables.js'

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

/** The Madame takes every Builder inside to the Saloon, and the player on turn draws for each. */
function lure(state: Draft, emit?: Emit): void {
  const builders = evict(state, BUILDER, 'lured', emit)
  state.saloon += builders
  owePieces(state, state.turn, sizeOf(builders) * LURE_DRAWS, 'lure', emit)
}

/** Carries out the effect of a meeple of this kind on the building. A Builder is not handled here: it brings a choice. */
export function act(state: Draft, kind: number, emit?: Emit): void {
  if (kind === MINER) mine(state, emit)
  else if (kind === ROBBER) rob(state, emit)
  else if (kind === DEPUTY) arrest(state, emit)
  else lure(state, emit)
}

function startDoorway(state: Draft, doorway: number, emit?: Emit): void {
  const meeple = state.spaces[doorway]
  state.site = doorway
  emit?.({ type: 'resolving', seat: state.turn, meeple: MEEPLES[meeple], building: doorway })
  if (state.options.bosses) takeBossToken(state, meeple, emit)
}

function startShowdown(state: Draft, emit?: Emit): void {
  const { spaces, controllers } = state
  emit?.({ type: 'showdown-started', meeples: namesOf(MEEPLES, spaces.slice(WEST)), controllers: [...controllers] })
  state.dice = [NOT_THROWN, NOT_THROWN]
}

function whyNotResolve(state: State, doorway: number): Objection {
  if (isFree(state, doorway)) return objection('empty-doorway', 'nobody stands there')
  if (state.spaces[doorway] === SKIP) return objection('skip-stays-outside', 'Skip never enters a building')
  return objection('ghost-goes-last', 'the Ghost waits until every other doorway and the Showdown are resolved')
}

/** The doorways, and the Showdown if both its spaces are filled, are resolved in any order. */
export const resolve = decision<'resolve' | 'showdown'>({
  name: 'resolve',
  mover: onTurn,
  legal(state, choices) {
    choices.addBits(id.resolve(0), state.options.ghostlyMadame ? ghostLast(state) : state.waiting)
    choices.addIf(isShowdownSet(state), id.showdown())
  },
  whyNot(state, action) {
    if (action.type === 'resolve') return whyNotResolve(state, action.space)
    if (action.type === 'showdown') return objection('no-showdown', 'it needs a meeple on both Showdown spaces')
    return objection('must-resolve', `seat ${state.turn} must first resolve a doorway or the Showdown`)
  },
  run(state, action, _, emit) {
    if (action.type === 'resolve') startDoorway(state, action.space, emit)
    else startShowdown(state, emit)
  },
})
