import { withBit } from '../../core/util/bits.js'
import type { Choices } from '../../core/rules/choices.js'
import { NONE, replaced, type SeatIndex } from '../../core/util/lists.js'
import { counted, listed } from '../../core/util/text.js'
import { id } from '../actions.js'
import { allOf, firstOf, has, membersOf, namesIn, NOBODY, one, sizeOf } from '../crowd.js'
import type { Emit } from '../events.js'
import { canCross, cross, whyNotCross } from '../modules/skip.js'
import { decision, objection, type Objection } from '../phase.js'
import { CLOCKWISE, COUNTER_CLOCKWISE, onTurn, OPEN, type Draft, type State } from '../state.js'
import { hasFreeDoorway, isFree, nextSpace, opposite, sideOf } from '../street.js'
import { BUILDING_COUNT, GHOST, isDoorway, MADAME, MEEPLES, SKIP, SPACES, type MeepleIndex } from '../tables.js'

/** From the Saloon or the Jail the first meeple goes on any free space. */
function addFirstPlacements(state: State, meeple: MeepleIndex, choices: Choices): void {
  const spaces = meeple === SKIP ? BUILDING_COUNT : SPACES.length
  for (let space = 0; space < spaces; space++) choices.addIf(isFree(state, space), id.place(meeple, space))
}

/** Each later meeple goes on the next free space. While the direction is open, that may be either way. */
function addNextPlacements(meeple: MeepleIndex, oneWay: number, otherWay: number, choices: Choices): void {
  const lower = Math.min(oneWay, otherWay)
  const higher = Math.max(oneWay, otherWay)
  choices.addIf(lower !== NONE, id.place(meeple, lower))
  choices.addIf(higher !== lower, id.place(meeple, higher))
}

/** Ruling: for Skip, Showdown spaces count as occupied. */
function addSkipPlacements(state: State, choices: Choices): void {
  addNextPlacements(SKIP, nextSpace(state, CLOCKWISE, true), nextSpace(state, COUNTER_CLOCKWISE, true), choices)
}

function nextSpaces(state: State, meeple: MeepleIndex): number[] {
  const either = [CLOCKWISE, COUNTER_CLOCKWISE].map((direction) => nextSpace(state, direction, meeple === SKIP))
  return [...new Set(either)].filter((space) => space !== NONE)
}

function hasNextSpace(state: State): boolean {
  return membersOf(state.hand).some((meeple) => nextSpaces(state, meeple).length > 0)
}

export function canPlace(state: State): boolean {
  return state.hand !== NOBODY && (hasFreeDoorway(state) || hasNextSpace(state))
}

/** Ruling: whenever no placement is legal, what is left in hand goes to the Saloon. */
export function finishPlacing(state: Draft, emit?: Emit): void {
  if (state.hand !== NOBODY) {
    emit?.({ type: 'went-to-saloon', meeples: namesIn(state.hand), cause: 'no-room' })
    state.saloon += state.hand
    state.hand = NOBODY
  }
  state.cursor = NONE
  state.direction = OPEN
}

/** Whether the meeple just placed stands on a Showdown space with nobody to control it. */
export function awaitsRival(state: State): boolean {
  const { cursor } = state
  return !isDoorway(cursor) && !isFree(state, cursor) && state.controllers[sideOf(cursor)] === NONE
}

function control(state: Draft, space: number, seat: SeatIndex): void {
  state.controllers = replaced(state.controllers, sideOf(space), seat)
}

function placeMeeple(state: Draft, meeple: MeepleIndex, space: number, emit?: Emit): void {
  if (state.direction === OPEN && state.cursor !== NONE) {
    // If both directions lead to the same space, the direction is clockwise.
    state.direction = nextSpace(state, CLOCKWISE, meeple === SKIP) === space ? CLOCKWISE : COUNTER_CLOCKWISE
  }
  state.cursor = space
  state.hand -= one(meeple)
  emit?.({ type: 'placed', seat: state.turn, meeple: MEEPLES[meeple], space })

  if (isDoorway(space)) {
    state.spaces[space] = meeple
    if (meeple !== SKIP) state.waiting = withBit(state.waiting, space)
  } else if (meeple === MADAME || meeple === GHOST) {
    // Ruling: the Madame leaves the space free, but it still counts as a placement.
    state.saloon += one(meeple)
    emit?.({ type: 'went-to-saloon', meeples: [MEEPLES[meeple]], cause: 'never-duels' })
  } else {
    state.spaces[space] = meeple
    if (state.controllers[sideOf(opposite(space))] !== state.turn) control(state, space, state.turn)
  }
}

function whyNotPlace(state: State, meeple: MeepleIndex, space: number): Objection {
  if (!has(state.hand, meeple)) {
    return objection('not-in-hand', `seat ${state.turn} holds ${listed(namesIn(state.hand), 'and')}`)
  }
  if (meeple === SKIP && !isDoorway(space)) return objection('skip-needs-doorway', 'Skip lies only in doorways')
  if (!isFree(state, space)) return objection('space-occupied', `it is taken by ${MEEPLES[state.spaces[space]]}`)
  const next = nextSpaces(state, meeple)
  if (!hasFreeDoorway(state)) {
    return objection('street-full', 'no doorway is free, so only a Showdown space directly next can be filled')
  }
  return objection('not-next-space', `the next space is ${listed(next, 'or')}`)
}

/** The meeples in hand go out one by one, in any order, each on the next space. */
export const place = decision<'place' | 'cross'>({
  name: 'place',
  mover: onTurn,
  legal(state, choices) {
    const isFirst = state.cursor === NONE
    const clockwise = isFirst ? NONE : nextSpace(state, CLOCKWISE, false)
    const counter = isFirst ? NONE : nextSpace(state, COUNTER_CLOCKWISE, false)
    for (let rest = state.hand; rest !== NOBODY;) {
      const meeple = firstOf(rest)
      rest -= allOf(rest, meeple)
      if (isFirst) addFirstPlacements(state, meeple, choices)
      else if (meeple === SKIP) addSkipPlacements(state, choices)
      else addNextPlacements(meeple, clockwise, counter, choices)
    }
    if (has(state.hand, SKIP)) choices.addIf(canCross(state), id.cross())
  },
  whyNot(state, action) {
    if (action.type === 'place') return whyNotPlace(state, action.meeple, action.space)
    if (action.type === 'cross') return whyNotCross(state)
    return objection(
      'must-place',
      `seat ${state.turn} must first place the ${counted(sizeOf(state.hand), 'meeple')} left in hand`,
    )
  },
  run(state, action, _, emit) {
    if (action.type === 'place') placeMeeple(state, action.meeple, action.space, emit)
    else cross(state, emit)
  },
})

/** Nobody controls both sides of a Showdown: the player on turn names a rival for the meeple just placed. */
export const challenge = decision<'challenge'>({
  name: 'challenge',
  mover: onTurn,
  legal(state, choices) {
    for (let seat = 0; seat < state.options.players; seat++) choices.addIf(seat !== state.turn, id.challenge(seat))
  },
  whyNot(state, action) {
    if (action.type !== 'challenge') {
      return objection('must-challenge', `seat ${state.turn} must first challenge another player to the Showdown`)
    }
    if (action.player === state.turn) return objection('own-seat', 'a player cannot duel themselves')
    return objection('no-such-seat', `the seats are 0 to ${state.options.players - 1}`)
  },
  run(state, { player }, seat, emit) {
    control(state, state.cursor, player)
    emit?.({ type: 'challenged', seat, rival: player, space: state.cursor })
  },
})
