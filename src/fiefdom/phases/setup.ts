import { filled, mapped, namesOf, NONE, numbersOf, range, type SeatIndex } from '../../core/util/lists.js'
import { withOne, withoutOne } from '../../core/util/multiset.js'
import type { CoreState } from '../../core/rules/state.js'
import { listed } from '../../core/util/text.js'
import { id } from '../actions.js'
import { freeSites, putBuilding, whyNotSite } from '../building.js'
import type { Emit } from '../events.js'
import { inForce } from '../house.js'
import { EMPTY_MAP } from '../map.js'
import type { Options } from '../options.js'
import { chanceStep, decision, objection } from '../phase.js'
import { NOT_THROWN, type Seat, type State } from '../state.js'
import { BASIC_PRODUCERS, BUILDINGS, DEALT_PRODUCERS, DICE, FULL_POOL, isBasic, named, RESOURCES } from '../tables.js'

const NO_COST = filled(RESOURCES.length, 0)

export function setup({ version, rulesVersion, options, rng }: CoreState<Options>, emit?: Emit): State {
  const { startingResources } = inForce(options)
  const hand = filled(RESOURCES.length, startingResources)
  const seat: Seat = {
    hand,
    known: hand,
    pool: FULL_POOL,
    dealt: [],
    points: 0,
    marketActivated: false,
    portActivated: false,
    sheriffActivated: false,
    toDiscard: 0,
  }
  emit?.({ type: 'started', players: options.players, hand: named(hand) })
  return {
    game: 'fiefdom',
    version,
    rulesVersion,
    options,
    rng,
    phase: 'deal',
    round: 1,
    turn: 0,
    seats: mapped(range(1, options.players), () => seat),
    issued: filled(RESOURCES.length, options.players * startingResources),
    pieces: EMPTY_MAP,
    owners: EMPTY_MAP,
    sides: EMPTY_MAP,
    roads: [],
    highwayman: NONE,
    roadBonus: NONE,
    dice: filled(DICE.length, NOT_THROWN),
    hasRolled: false,
    hasBuilt: false,
    offersMade: 0,
    trade: null,
  }
}

export function nextToBeDealt(state: State): SeatIndex {
  return state.seats.findIndex(({ dealt }) => dealt.length < DEALT_PRODUCERS)
}

/** Two different basic producers go to seat 0, then to seat 1, and so on. */
export const deal = chanceStep<'deal'>({
  name: 'deal',
  first: id.deal(0),
  task: 'deal a basic producer',
  weights(state) {
    const { dealt } = state.seats[nextToBeDealt(state)]
    return numbersOf(BASIC_PRODUCERS, (_, building) => (dealt.includes(building) ? 0 : 1))
  },
  whyNot: (state, { building }) =>
    isBasic(building)
      ? objection('already-dealt', `seat ${nextToBeDealt(state)} has been dealt one, and the two must differ`)
      : objection('not-a-basic-producer', 'only basic producers are dealt'),
  run(state, { building }, emit) {
    const seat = nextToBeDealt(state)
    state.seats[seat].dealt = withOne(state.seats[seat].dealt, building)
    emit?.({ type: 'dealt', seat, building: BUILDINGS[building] })
  },
})

/** The seat to build next in setup. The order runs from seat 0 to the last seat, and then back again. */
export function settler({ seats }: State): SeatIndex {
  const first = seats.findIndex(({ dealt }) => dealt.length === DEALT_PRODUCERS)
  return first === NONE ? seats.findLastIndex(({ dealt }) => dealt.length > 0) : first
}

/** Ruling: players build the dealt producers at no cost, on free hexes of their choice, either one first. */
export const settle = decision<'build'>({
  name: 'settle',
  mover: settler,
  legal(state, choices, seat) {
    const sites = freeSites(state, seat)
    for (const building of state.seats[seat].dealt) choices.addEach(id.build(building, 0), sites)
  },
  whyNot(state, action, seat) {
    const dealt = listed(namesOf(BUILDINGS, state.seats[seat].dealt), 'or')
    if (action.type !== 'build')
      return objection('must-settle', `seat ${seat} must first build the ${dealt} that it was dealt`)
    return (
      whyNotSite(state, seat, action.hex) ??
      objection('not-dealt', `seat ${seat} must build the ${dealt} that it was dealt`)
    )
  },
  run(state, { building, hex }, seat, emit) {
    state.seats[seat].dealt = withoutOne(state.seats[seat].dealt, building)
    putBuilding(state, seat, building, hex, NO_COST, emit)
  },
})
