import { both, type Choices } from '../../core/choices.js'
import { namesOf, NONE } from '../../core/lists.js'
import { insert, pour, remove } from '../../core/multiset.js'
import { objection, type Objection } from '../../core/phase.js'
import { listed } from '../../core/text.js'
import { id } from '../actions.js'
import type { Emit } from '../events.js'
import { canCross, cross, whyNotCross } from '../modules/skip.js'
import { decision } from '../phase.js'
import { CLOCKWISE, COUNTER_CLOCKWISE, onTurn, OPEN, type Draft, type State } from '../state.js'
import { hasFreeDoorway, isFree, nextSpace, opposite, sideOf } from '../street.js'
import { BUILDING_COUNT, GHOST, isDoorway, MADAME, MEEPLES, SKIP, SPACES } from '../tables.js'
import { continueResolving } from './resolve.js'

/** From the Saloon or the Jail the first goes on any free space; otherwise each goes on the next one. */
function addPlacements(state: State, meeples: readonly number[], doorwaysOnly: boolean, choices: Choices): void {
  const one = nextSpace(state, CLOCKWISE, doorwaysOnly)
  const other = nextSpace(state, COUNTER_CLOCKWISE, doorwaysOnly)
  const lower = Math.min(one, other)
  const higher = Math.max(one, other)
  for (let at = 0, before = NONE; at < meeples.length; before = meeples[at++]) {
    const first = id.place(meeples[at])
    choices.addIf(both(meeples[at] !== before, lower !== NONE), first + lower)
    choices.addIf(both(meeples[at] !== before, higher !== lower), first + higher)
  }
}

function addFirstPlacements(state: State, meeple: number, choices: Choices): void {
  const spaces = meeple === SKIP ? BUILDING_COUNT : SPACES.length
  for (let space = 0; space < spaces; space++) choices.addIf(isFree(state, space), id.place(meeple, space))
}

function nextSpaces(state: State, meeple: number): number[] {
  const either = [CLOCKWISE, COUNTER_CLOCKWISE].map((direction) => nextSpace(state, direction, meeple === SKIP))
  return [...new Set(either)].filter((space) => space !== NONE)
}

export function canPlace(state: State): boolean {
  if (state.hand.length === 0) return false
  return hasFreeDoorway(state) || state.hand.some((meeple) => nextSpaces(state, meeple).length > 0)
}

/** Ruling: whenever no placement is legal, what is left in hand goes to the Saloon. */
export function continuePlacing(state: Draft, emit?: Emit): void {
  if (canPlace(state)) {
    state.phase = 'place'
    return
  }
  if (state.hand.length > 0) {
    emit?.({ type: 'went-to-saloon', meeples: namesOf(MEEPLES, state.hand), cause: 'no-room' })
    pour(state.hand, state.saloon)
  }
  state.cursor = NONE
  state.direction = OPEN
  continueResolving(state, emit)
}

/** Starts to place the hand from a building's doorway, or from `NONE` for the Saloon and the Jail. */
export function startPlacing(state: Draft, from: number, emit?: Emit): void {
  state.cursor = from
  continuePlacing(state, emit)
}

function placeMeeple(state: Draft, meeple: number, space: number, emit?: Emit): void {
  if (state.direction === OPEN && state.cursor !== NONE) {
    // If both directions lead to the same space, the direction is clockwise.
    state.direction = nextSpace(state, CLOCKWISE, meeple === SKIP) === space ? CLOCKWISE : COUNTER_CLOCKWISE
  }
  state.cursor = space
  remove(state.hand, meeple)
  emit?.({ type: 'placed', seat: state.turn, meeple: MEEPLES[meeple], space })

  if (isDoorway(space)) {
    state.spaces[space] = meeple
  } else if (meeple === MADAME || meeple === GHOST) {
    // Ruling: the space stays free, but it counts as her placement.
    insert(state.saloon, meeple)
    emit?.({ type: 'went-to-saloon', meeples: [MEEPLES[meeple]], cause: 'never-duels' })
  } else {
    state.spaces[space] = meeple
    if (state.controllers[sideOf(opposite(space))] === state.turn) {
      state.phase = 'challenge'
      return
    }
    state.controllers[sideOf(space)] = state.turn
  }
  continuePlacing(state, emit)
}

function whyNotPlace(state: State, meeple: number, space: number): Objection {
  if (!state.hand.includes(meeple)) {
    return objection('not-in-hand', `seat ${state.turn} holds ${listed(namesOf(MEEPLES, state.hand), 'and')}`)
  }
  if (meeple === SKIP && !isDoorway(space)) return objection('skip-needs-doorway', 'Skip lies only in doorways')
  if (!isFree(state, space)) return objection('space-occupied', `${MEEPLES[state.spaces[space]]} is there`)
  const next = nextSpaces(state, meeple)
  if (!hasFreeDoorway(state)) {
    return objection('street-full', 'no doorway is free, so only a Showdown space directly next can be filled')
  }
  return objection('not-next-space', `the next space is ${listed(next, 'or')}`)
}

/** The meeples in hand go out one by one, in any order, each on the next space. */
export const place = decision<'place' | 'cross'>({
  mover: onTurn,
  legal(state, choices) {
    const { hand } = state
    if (state.cursor === NONE) {
      for (let at = 0; at < hand.length; at++)
        if (at === 0 || hand[at] !== hand[at - 1]) addFirstPlacements(state, hand[at], choices)
    } else if (state.options.skip && hand.includes(SKIP)) {
      for (const meeple of new Set(hand)) addPlacements(state, [meeple], meeple === SKIP, choices)
      choices.addIf(canCross(state), id.cross())
    } else addPlacements(state, hand, false, choices)
  },
  whyNot(state, move) {
    if (move.type === 'place') return whyNotPlace(state, move.meeple, move.space)
    if (move.type === 'cross') return whyNotCross(state)
    return objection('must-place', `seat ${state.turn} must first place the ${state.hand.length} left in hand`)
  },
  run(state, move, emit) {
    if (move.type === 'place') placeMeeple(state, move.meeple, move.space, emit)
    else cross(state, emit)
  },
})

/** Nobody controls both sides of a Showdown: the player on turn names a rival for the meeple just placed. */
export const challenge = decision<'challenge'>({
  mover: onTurn,
  legal(state, choices) {
    for (let seat = 0; seat < state.options.players; seat++) choices.addIf(seat !== state.turn, id.challenge(seat))
  },
  whyNot(state, move) {
    if (move.type !== 'challenge') {
      return objection('must-challenge', `seat ${state.turn} must first challenge another player to the Showdown`)
    }
    if (move.player === state.turn) return objection('own-seat', 'a player cannot duel themselves')
    return objection('no-such-seat', `the seats are 0 to ${state.options.players - 1}`)
  },
  run(state, { player }, emit) {
    state.controllers[sideOf(state.cursor)] = player
    emit?.({ type: 'challenged', seat: state.turn, rival: player, space: state.cursor })
    continuePlacing(state, emit)
  },
})
