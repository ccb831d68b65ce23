// The order of play. `next` says what follows each action. Each function below it does the steps that need no action,
// and returns the phase that waits for the next one.
import { NONE, type SeatIndex } from '../core/util/lists.js'
import { OVER } from '../core/rules/phase.js'
import type { MeeplesAction, RuleAction } from './actions.js'
import { buyBars } from './bank.js'
import { construct } from './construction.js'
import { enter } from './doorway.js'
import type { Emit } from './events.js'
import { explode, isDrawing } from './mining-bag.js'
import * as bosses from './modules/bosses.js'
import { declare, isDrifterDuel } from './modules/drifters.js'
import { facade } from './modules/facades.js'
import { haunt } from './modules/ghost.js'
import { laySkipDown } from './modules/skip.js'
import type { Phase } from './phase.js'
import { build, buildOffer } from './phases/build.js'
import { draw } from './phases/draw.js'
import { awaitsRival, canPlace, challenge, finishPlacing, place } from './phases/place.js'
import { act, resolve } from './phases/resolve.js'
import { claim, deal } from './phases/setup.js'
import { dice, mayReroll, reroll, secondDie, settleShowdown } from './phases/showdown.js'
import { canTake, take } from './phases/take.js'
import { endReason, isLastRound } from './score.js'
import { NOT_THROWN, type Draft } from './state.js'
import { isStreetResolved, sideOf } from './street.js'
import { BUILDER, COSTS, DRIFTER, EAST, GHOST, KIND } from './tables.js'
import type { MeeplesView } from './view.js'

const { station, discount, bounty, stash } = bosses

// prettier-ignore
export const PHASE_RULES = [
  station, deal, claim,
  take,
  place, challenge,
  resolve, declare, build, facade, discount, bounty, draw, stash,
  dice, reroll, secondDie,
]

export function next(state: Draft, { type }: RuleAction, emit?: Emit): Phase {
  switch (state.phase) {
    case 'station':
      return bosses.areStationed(state) ? deal : station
    case 'deal':
      return state.undealt.length > 0 ? deal : claim
    case 'claim':
      return claiming(state, emit)

    case 'take':
    case 'challenge':
      return placing(state, emit)
    case 'place':
      return awaitsRival(state) ? challenge : placing(state, emit)

    case 'resolve':
      if (type === 'resolve') return doorway(state, emit)
      return isDrifterDuel(state) ? declare : dice
    case 'declare':
      return state.site === NONE ? dice : acting(state, state.role, emit)
    case 'build':
    case 'facade':
      return type === 'pass' ? resolved(state, emit) : building(state, emit)
    case 'discount':
      return resolved(state, emit)
    case 'draw':
      return bosses.mustStash(state) ? stash : drawing(state, emit)
    case 'bounty':
    case 'stash':
      return drawing(state, emit)

    case 'dice':
      if (state.dice[sideOf(EAST)] === NOT_THROWN) return dice
      return mayReroll(state) ? reroll : shooting(state, emit)
    case 'reroll':
      return type === 'reroll' ? secondDie : shooting(state, emit)
    case 'second-die':
      return shooting(state, emit)

    case 'over':
      return OVER
  }
}

/** A new turn starts a new move, even if its seat has just claimed a building, or built in the turn before. */
export function finishesMove(_: MeeplesAction, { phase }: MeeplesView): boolean {
  return phase === 'take'
}

// Setup: the claims run from the last seat down, and seat 0 then takes the first turn

function claiming(state: Draft, emit?: Emit): Phase {
  if (state.turn === 0) {
    if (state.options.skip) laySkipDown(state, emit)
    return turn(state, 0, emit)
  }
  state.turn--
  return claim
}

// 1. Take

/** Ruling: an arranged position can be so bare that nothing is left to take. The game is then cut short. */
function turn(state: Draft, seat: SeatIndex, emit?: Emit): Phase {
  state.turn = seat
  if (!canTake(state)) return end(state, emit)
  emit?.({ type: 'turn-started', seat, round: state.round })
  return take
}

// 2. Place

function placing(state: Draft, emit?: Emit): Phase {
  if (canPlace(state)) return place
  finishPlacing(state, emit)
  return resolving(state, emit)
}

// 3. Resolve every doorway, and the Showdown

function resolving(state: Draft, emit?: Emit): Phase {
  return isStreetResolved(state) ? endOfTurn(state, emit) : resolve
}

function doorway(state: Draft, emit?: Emit): Phase {
  const meeple = state.spaces[state.site]
  if (meeple === DRIFTER) return declare
  if (meeple !== GHOST) return acting(state, KIND[meeple], emit)
  haunt(state, emit)
  return placing(state, emit)
}

function acting(state: Draft, kind: number, emit?: Emit): Phase {
  if (kind === BUILDER) return offering(state, emit)
  if (bosses.offersBounty(state, kind)) return bounty
  act(state, kind, emit)
  return drawing(state, emit)
}

function offering(state: Draft, emit?: Emit): Phase {
  const offer = buildOffer(state)
  if (offer === null) return resolved(state, emit)
  return offer === 'facade' ? facade : build
}

function building(state: Draft, emit?: Emit): Phase {
  if (bosses.asksForDiscount(state, emit)) return discount
  construct(state, COSTS[state.site], emit)
  return resolved(state, emit)
}

function shooting(state: Draft, emit?: Emit): Phase {
  settleShowdown(state, emit)
  return drawing(state, emit)
}

function drawing(state: Draft, emit?: Emit): Phase {
  return isDrawing(state, emit) ? draw : resolved(state, emit)
}

/** A doorway or the Showdown is fully resolved, and any dynamite that it drew explodes. */
function resolved(state: Draft, emit?: Emit): Phase {
  if (state.site !== NONE) enter(state, emit)
  state.role = NONE
  while (state.litDynamite > 0) explode(state, emit)
  return resolving(state, emit)
}

// 4. Gold bars, and the end

function endOfTurn(state: Draft, emit?: Emit): Phase {
  buyBars(state, emit)
  if (state.turn + 1 < state.seats.length) return turn(state, state.turn + 1, emit)
  if (isLastRound(state)) return end(state, emit)
  state.round++
  return turn(state, 0, emit)
}

function end(state: Draft, emit?: Emit): Phase {
  emit?.({ type: 'ended', reason: endReason(state) })
  return OVER
}
