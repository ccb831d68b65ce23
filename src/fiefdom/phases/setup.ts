import { filled, namesOf, NONE, numbersOf, range } from '../../core/lists.js'
import { withOne, withoutOne } from '../../core/multiset.js'
import { objection } from '../../core/phase.js'
import type { GeneratorState } from '../../core/rng.js'
import { listed } from '../../core/text.js'
import { id } from '../actions.js'
import { freeSites, putBuilding, whyNotSite } from '../building.js'
import type { Emit } from '../events.js'
import { HEX_COUNT } from '../map.js'
import type { FiefdomOptions } from '../options.js'
import { chanceStep, decision } from '../phase.js'
import { clone, NOT_THROWN, RULES_VERSION, VERSION, type Draft, type Seat, type State } from '../state.js'
import {
  BUILDINGS,
  DEALT_PRODUCERS,
  DICE,
  FARM,
  FULL_POOL,
  isBasic,
  MILL,
  named,
  RESOURCES,
  STARTING_RESOURCES,
} from '../tables.js'
import { startTurn } from './turn.js'

const FIRST_HAND = filled(RESOURCES.length, STARTING_RESOURCES)
const NO_COST = filled(RESOURCES.length, 0)
const BASIC_PRODUCERS = range(FARM, MILL - 1)
const NEW_SEAT: Seat = {
  hand: FIRST_HAND,
  known: FIRST_HAND,
  pool: FULL_POOL,
  dealt: [],
  points: 0,
  marketActivated: false,
  portActivated: false,
  sheriffActivated: false,
  toDiscard: 0,
}

export function setup(options: FiefdomOptions, rng: GeneratorState, emit?: Emit): Draft {
  emit?.({ type: 'started', players: options.players, hand: named(FIRST_HAND) })
  return clone({
    game: 'fiefdom',
    version: VERSION,
    rulesVersion: RULES_VERSION,
    options,
    rng,
    phase: 'deal',
    round: 1,
    turn: 0,
    seats: range(1, options.players).map(() => NEW_SEAT),
    issued: filled(RESOURCES.length, options.players * STARTING_RESOURCES),
    pieces: filled(HEX_COUNT, NONE),
    owners: filled(HEX_COUNT, NONE),
    sides: filled(HEX_COUNT, NONE),
    roads: [],
    highwayman: NONE,
    roadBonus: NONE,
    dice: filled(DICE.length, NOT_THROWN),
    hasRolled: false,
    hasBuilt: false,
    offersMade: 0,
    trade: null,
  })
}

export function nextToBeDealt(state: State): number {
  return state.seats.findIndex(({ dealt }) => dealt.length < DEALT_PRODUCERS)
}

/** Two different basic producers go to seat 0, then to seat 1, and so on. */
export const deal = chanceStep<'deal'>({
  first: id.deal(),
  task: 'deal a basic producer',
  weights(state) {
    const { dealt } = state.seats[nextToBeDealt(state)]
    return numbersOf(BASIC_PRODUCERS, (building) => (dealt.includes(building) ? 0 : 1))
  },
  whyNot: (state, { building }) =>
    isBasic(building)
      ? objection('already-dealt', `seat ${nextToBeDealt(state)} has been dealt one, and the two must differ`)
      : objection('not-a-basic-producer', 'only basic producers are dealt'),
  run(state, { building }, emit) {
    const seat = nextToBeDealt(state)
    state.seats[seat].dealt = withOne(state.seats[seat].dealt, building)
    emit?.({ type: 'dealt', seat, building: BUILDINGS[building] })
    if (nextToBeDealt(state) === NONE) state.phase = 'settle'
  },
})

/** One each from seat 0 to the last seat, and one each back again. */
export function settler({ seats }: State): number {
  const first = seats.findIndex(({ dealt }) => dealt.length === DEALT_PRODUCERS)
  return first === NONE ? seats.findLastIndex(({ dealt }) => dealt.length > 0) : first
}

/** Ruling: players build the dealt producers at no cost, on free hexes of their choice, either one first. */
export const settle = decision<'build'>({
  mover: settler,
  legal(state, choices) {
    const seat = settler(state)
    const sites = freeSites(state, seat)
    for (const building of state.seats[seat].dealt) choices.addEach(id.build(building), sites)
  },
  whyNot(state, move) {
    const seat = settler(state)
    const dealt = listed(namesOf(BUILDINGS, state.seats[seat].dealt), 'or')
    if (move.type !== 'build')
      return objection('must-settle', `seat ${seat} must first build the ${dealt} that it was dealt`)
    return (
      whyNotSite(state, seat, move.hex) ??
      objection('not-dealt', `seat ${seat} must build the ${dealt} that it was dealt`)
    )
  },
  run(state, { building, hex }, emit) {
    const seat = settler(state)
    state.seats[seat].dealt = withoutOne(state.seats[seat].dealt, building)
    putBuilding(state, seat, building, hex, NO_COST, emit)
    if (settler(state) === NONE) startTurn(state, 0, emit)
  },
})
