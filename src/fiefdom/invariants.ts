import { blankOutside, expectTotal, phaseFits, type Expect, type InvariantGroup } from '../core/rules/invariants.js'
import { NONE, range, sum, sumOf } from '../core/util/lists.js'
import { rightfulBonus } from './bonus.js'
import { freeSites, sitesOf } from './building.js'
import { covers } from './hands.js'
import { isRivalRoadBuilt } from './highwayman.js'
import { HEX_COUNT } from './map.js'
import { nextToBeDealt, settler } from './phases/setup.js'
import { isPartner } from './port.js'
import { heldInAll, isWhole, pointsOnMap, poolLeft } from './balance.js'
import { hasReachedTarget } from './score.js'
import { isStalemate } from './stalemate.js'
import { hasBuilding, NOT_THROWN, type FiefdomPhase, type State } from './state.js'
import {
  FULL_POOL,
  isRoad,
  MARKET,
  MOST_CARDS_A_SIDE,
  POOL_PIECES,
  PORT,
  PRODUCES,
  RESOURCES,
  SHERIFF,
} from './tables.js'

const HEX_IDS = range(0, HEX_COUNT - 1)
/** What one roll can give a player who has every producer. */
const RICHEST_ROLL = sum(PRODUCES)
/** The cards that a made-up position may start with. A bound keeps a loaded game from taking forever to end. */
const HEAD_START = 1000

function seating(state: State, expect: Expect): void {
  const { maxRounds, maxOffers } = state.options
  const { round, offersMade } = state
  expect(round <= maxRounds, `round ${round} is past the limit of ${maxRounds}`)
  expect(offersMade <= maxOffers, `offersMade is ${offersMade}, past the limit of ${maxOffers}`)
}

function map(state: State, expect: Expect): void {
  const { pieces, owners, highwayman } = state
  for (const hex of HEX_IDS) {
    if (!isWhole(state, hex)) expect(false, `pieces, owners and sides disagree on hex ${hex}`)
    if (owners[hex] === NONE) continue
    const { first, last } = sitesOf(state, owners[hex])
    if (hex < first || hex > last) expect(false, `seat ${owners[hex]} owns hex ${hex}, outside its region`)
  }
  const roads = HEX_IDS.filter((hex) => isRoad(pieces[hex]))
  expect(roads.join() === state.roads.join(), 'roads is not the list of the hexes that have one')
  expect(highwayman === NONE || roads.includes(highwayman), `the highwayman is on hex ${highwayman}, which has no road`)
}

function conservation(state: State, expect: Expect): void {
  const { seats, issued } = state
  heldInAll(state).forEach((held, resource) => {
    expectTotal(expect, `${RESOURCES[resource]} in hands`, held, issued[resource])
  })
  const turnsDone = (state.round - 1) * seats.length + state.turn
  const rolls = turnsDone + Number(state.phase === 'over' || (state.hasRolled && state.phase !== 'dice'))
  expect(
    sum(issued) <= HEAD_START + rolls * seats.length * RICHEST_ROLL,
    `issued, which the hands add up to, is more than ${HEAD_START} cards and what ${rolls} rolls can produce`,
  )

  seats.forEach(({ pool, points }, seat) => {
    poolLeft(state, seat).forEach((left, piece) => {
      const found = FULL_POOL[piece] - left + pool[piece]
      expectTotal(expect, `seat ${seat}'s ${POOL_PIECES[piece]} pieces`, found, FULL_POOL[piece])
    })
    expectTotal(expect, `seat ${seat}'s points`, pointsOnMap(state, seat), points)
  })
  expect(state.roadBonus === rightfulBonus(state), 'roadBonus is not with the seat that has earned it')
}

function players(state: State, expect: Expect): void {
  state.seats.forEach((seat, index) => {
    const { hand, dealt, pool } = seat
    expect(covers(hand, seat.known), `what is known of seat ${index}'s hand is not true`)
    expect(seat.toDiscard <= sum(hand), `seat ${index}'s toDiscard is more than its hand`)
    expect(
      (!seat.marketActivated || hasBuilding(seat, MARKET)) &&
        (!seat.portActivated || hasBuilding(seat, PORT)) &&
        (!seat.sheriffActivated || hasBuilding(seat, SHERIFF)),
      `seat ${index} has a building activated that it has not built`,
    )
    const areInPool = dealt.every((building, at) => pool[building] > 0 && dealt.indexOf(building) === at)
    expect(areInPool, `seat ${index}'s dealt producers are not different ones from its pool`)
  })
}

/** Checks that fields which belong to one part of a turn are blank during the others. */
function leftovers(state: State, expect: Expect): void {
  const { seats, phase } = state
  const only = blankOutside(expect, phase)
  only(
    'dealt',
    seats.every(({ dealt }) => dealt.length === 0),
    'deal',
    'settle',
  )
  only(
    'toDiscard',
    seats.every(({ toDiscard }) => toDiscard === 0),
    'discard',
  )
  only('trade', !state.trade, 'offer', 'answer')
  only('hasBuilt or offersMade', !state.hasBuilt && state.offersMade === 0, 'main', 'steal', 'offer', 'answer', 'over')
  expect(
    state.hasRolled || (!state.hasBuilt && state.offersMade === 0),
    'hasBuilt or offersMade is set before the roll',
  )
  const isPlaying = phase !== 'over' && phase !== 'settle'
  expect(!isPlaying || !hasReachedTarget(state), 'the player on turn has the target score, and the phase goes on')
}

const isBeforePlay = ({ round, turn, hasRolled }: State): boolean => round === 1 && turn === 0 && !hasRolled

/** An arranged position may have more on the map, as long as the dealt producers still find room. */
function hasRoomToSettle(state: State): boolean {
  const { seats, options } = state
  const allDealt = sumOf(seats, ({ dealt }) => dealt.length)
  return seats.every(
    ({ dealt }, seat) => freeSites(state, seat).length >= (options.regionFree ? allDealt : dealt.length),
  )
}

function isTrading(state: State): boolean {
  const { trade, seats, turn } = state
  return (
    trade !== null &&
    state.hasRolled &&
    !state.hasBuilt &&
    state.offersMade > 0 &&
    hasBuilding(seats[turn], PORT) &&
    covers(seats[turn].known, trade.give) &&
    sum(trade.give) > 0 &&
    Math.max(sum(trade.give), sum(trade.get)) <= MOST_CARDS_A_SIDE &&
    trade.give.every((given, resource) => given === 0 || trade.get[resource] === 0) &&
    (state.phase === 'offer'
      ? trade.partner === NONE
      : trade.partner !== NONE && isPartner(state, trade.partner) && sum(trade.get) > 0)
  )
}

function isStealing({ highwayman, owners, turn, seats }: State): boolean {
  return highwayman !== NONE && owners[highwayman] !== turn && sum(seats[owners[highwayman]].hand) > 0
}

const NEEDS: Record<FiefdomPhase, string> = {
  deal: 'round 1, turn 0, no roll, an empty map, and a seat that is yet to be dealt',
  settle: 'round 1, turn 0, no roll, and dealt producers with room to build them (play begins in the phase roll)',
  roll: 'hasRolled to be false',
  dice: 'hasRolled, and a die that is yet to be thrown',
  discard: 'hasRolled, and a seat with cards toDiscard',
  highwayman: 'hasRolled, and a road of another seat',
  steal: 'the highwayman on the road of another seat that holds a card',
  main: 'hasRolled',
  offer: 'hasRolled, an offer made and nothing built, a Port, and a trade of cards that are held, with no partner yet',
  answer: 'hasRolled, an offer made and nothing built, a Port, and a whole trade with a partner who can be reached',
  over: 'the target score for the seat on turn, or the last turn of the last round or of a round that ends in stalemate',
}

/** For each phase, a test that the rest of the state fits it. */
const FITS: Record<FiefdomPhase, (state: State) => boolean> = {
  deal: (state) =>
    isBeforePlay(state) && nextToBeDealt(state) !== NONE && state.pieces.every((piece) => piece === NONE),
  settle: (state) => isBeforePlay(state) && settler(state) !== NONE && hasRoomToSettle(state),
  roll: ({ hasRolled }) => !hasRolled,
  dice: ({ hasRolled, dice }) => hasRolled && dice.at(-1) === NOT_THROWN,
  discard: ({ hasRolled, seats }) => hasRolled && seats.some(({ toDiscard }) => toDiscard > 0),
  highwayman: (state) => state.hasRolled && isRivalRoadBuilt(state),
  steal: isStealing,
  main: ({ hasRolled }) => hasRolled,
  offer: isTrading,
  answer: isTrading,
  over: (state) =>
    hasReachedTarget(state) ||
    (state.turn === state.options.players - 1 && (state.round === state.options.maxRounds || isStalemate(state))),
}

export const INVARIANTS: readonly InvariantGroup<State>[] = [
  seating,
  map,
  conservation,
  players,
  leftovers,
  phaseFits<State>(FITS, NEEDS),
]
