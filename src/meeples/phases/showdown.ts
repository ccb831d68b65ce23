import { NONE, replaced } from '../../core/util/lists.js'
import { id } from '../actions.js'
import { one } from '../crowd.js'
import type { Emit } from '../events.js'
import { owePieces } from '../mining-bag.js'
import { claimBossReward } from '../modules/bosses.js'
import { chanceStep, decision, objection } from '../phase.js'
import { NOT_THROWN, type Draft, type State } from '../state.js'
import { opposite, sideOf } from '../street.js'
import { DIE_FACES, DRIFTER, EAST, GRAVE_COUNT, KIND, MEEPLES, SKILL, WEST } from '../tables.js'

const BOTH_SPACES = [WEST, EAST]

function skillAt(state: State, space: number): number {
  const meeple = state.spaces[space]
  return SKILL[meeple === DRIFTER ? state.role : KIND[meeple]]
}

const controllerOf = (state: State, space: number): number => state.controllers[sideOf(space)]
const moreSkilled = (state: State): number => (skillAt(state, WEST) > skillAt(state, EAST) ? WEST : EAST)

export function mayReroll(state: State): boolean {
  return skillAt(state, WEST) !== skillAt(state, EAST)
}

/** The higher die wins, then the higher skill. With both equal, both die. */
function isShot(state: State, space: number): boolean {
  const lead = state.dice[sideOf(space)] - state.dice[sideOf(opposite(space))]
  return lead === 0 ? skillAt(state, space) <= skillAt(state, opposite(space)) : lead < 0
}

function bury(state: Draft, space: number, emit?: Emit): void {
  const meeple = state.spaces[space]
  const by = controllerOf(state, opposite(space))
  const buried = state.graves.length < GRAVE_COUNT
  if (buried) state.graves = [...state.graves, meeple]
  else state.removed += one(meeple)
  emit?.({ type: 'shot', meeple: MEEPLES[meeple], space, by, buried })
  claimBossReward(state, meeple, by, emit)
}

/** Ruling: where both die, the west meeple is buried first, and the west controller draws first. */
export function settleShowdown(state: Draft, emit?: Emit): void {
  emit?.({
    type: 'showdown-decided',
    meeples: BOTH_SPACES.map((space) => MEEPLES[state.spaces[space]]),
    controllers: [...state.controllers],
    dice: [...state.dice],
    shot: BOTH_SPACES.filter((space) => isShot(state, space)),
  })
  for (const space of BOTH_SPACES) if (isShot(state, space)) bury(state, space, emit)
  for (const space of BOTH_SPACES) {
    if (!isShot(state, space)) {
      state.saloon += one(state.spaces[space])
      emit?.({ type: 'went-to-saloon', meeples: [MEEPLES[state.spaces[space]]], cause: 'won' })
    }
    const rival = opposite(space)
    if (isShot(state, rival)) owePieces(state, controllerOf(state, space), skillAt(state, rival), 'showdown', emit)
  }
  state.spaces[WEST] = state.spaces[EAST] = NONE
  state.controllers = [NONE, NONE]
}

function throwDie(state: Draft, space: number, value: number, emit?: Emit): void {
  state.dice = replaced(state.dice, sideOf(space), value)
  emit?.({ type: 'die-thrown', space, value })
}

/** A die for the west space, then one for the east. */
export const dice = chanceStep<'die'>({
  name: 'dice',
  first: id.die(1),
  task: 'throw a die for the Showdown',
  weights: DIE_FACES,
  run(state, { value }, emit) {
    const space = state.dice[sideOf(WEST)] === NOT_THROWN ? WEST : EAST
    throwDie(state, space, value, emit)
  },
})

const rerollingSeat = (state: State): number => controllerOf(state, moreSkilled(state))

/** The controller of the more skilled meeple may throw their own die once more. */
export const reroll = decision<'reroll' | 'pass'>({
  name: 'reroll',
  mover: rerollingSeat,
  legal(_, choices) {
    choices.add(id.reroll())
    choices.add(id.pass())
  },
  whyNot: (_, __, seat) => objection('must-reroll-or-pass', `seat ${seat} must first reroll, or pass`),
  run(state, { type }, seat, emit) {
    if (type === 'reroll') emit?.({ type: 'rerolled', seat, space: moreSkilled(state) })
    else emit?.({ type: 'passed', seat, declined: 'reroll' })
  },
})

/** The new roll stands. */
export const secondDie = chanceStep<'die'>({
  name: 'second-die',
  first: id.die(1),
  task: 'throw the die again',
  weights: DIE_FACES,
  run(state, { value }, emit) {
    throwDie(state, moreSkilled(state), value, emit)
  },
})
