import {
  blankOutside,
  expectSeats,
  expectTotal,
  phaseFits,
  type Expect,
  type InvariantGroup,
} from '../core/invariants.js'
import { NONE, range, sum, sumOf, tally } from '../core/lists.js'
import { sitesOf } from './building.js'
import { covers } from './hands.js'
import { HEX_COUNT } from './map.js'
import { nextToBeDealt, settler } from './phases/setup.js'
import { isRivalRoadBuilt } from './phases/seven.js'
import { isPartner } from './phases/trade.js'
import { rightfulBonus } from './roads.js'
import { hasReachedTarget } from './score.js'
import { hasBuilding, NOT_THROWN, type FiefdomPhase, type State } from './state.js'
import {
  DEALT_PRODUCERS,
  FIRST_ROAD,
  FULL_POOL,
  isBasic,
  isRoad,
  MARKET,
  MOST_CARDS_A_SIDE,
  POOL_INDEX,
  POOL_PIECES,
  PORT,
  RESOURCES,
  ROADS,
  ROW_OF,
  SHERIFF,
} from './tables.js'

const HEX_IDS = range(0, HEX_COUNT - 1)
/** What one roll can give a player who has every producer. */
const RICHEST_ROLL = sumOf(ROW_OF, ({ produces }) => produces)
/** The cards that a made-up position may start with. A bound keeps a loaded game from taking forever to end. */
const HEAD_START = 1000

const piecesOf = (state: State, seat: number): number[] => state.pieces.filter((_, hex) => state.owners[hex] === seat)

function seating(state: State, expect: Expect): void {
  const { players, maxRounds, maxOffers } = state.options
  const { round, turn, owners, roadBonus, offersMade } = state
  expectTotal(expect, 'seats', state.seats.length, players)
  expectSeats(expect, players, { turn, owners, roadBonus, trade: state.trade?.partner ?? NONE })
  expect(round <= maxRounds, `round ${round} is past the limit of ${maxRounds}`)
  expect(offersMade <= maxOffers, `offersMade is ${offersMade}, past the limit of ${maxOffers}`)
}

function map(state: State, expect: Expect): void {
  const { pieces, owners, sides, highwayman } = state
  for (const hex of HEX_IDS) {
    const piece = pieces[hex]
    const sidesAllowed = isRoad(piece) ? ROADS[piece - FIRST_ROAD].sides : 0
    const isWhole =
      (piece === NONE) === (owners[hex] === NONE) &&
      isRoad(piece) === (sides[hex] !== NONE) &&
      sides[hex] < sidesAllowed
    if (!isWhole) expect(false, `pieces, owners and sides disagree on hex ${hex}`)
    if (owners[hex] === NONE) continue
    const { first, last } = sitesOf(state, owners[hex])
    if (hex < first || hex > last) expect(false, `owners puts seat ${owners[hex]} on hex ${hex}, outside its region`)
  }
  const roads = HEX_IDS.filter((hex) => isRoad(pieces[hex]))
  expect(roads.join() === state.roads.join(), 'roads is not the list of the hexes that have one')
  expect(highwayman === NONE || roads.includes(highwayman), `the highwayman is on hex ${highwayman}, which has no road`)
}

function conservation(state: State, expect: Expect): void {
  const { seats, issued } = state
  RESOURCES.forEach((name, resource) => {
    expectTotal(
      expect,
      `${name} in hands`,
      sumOf(seats, ({ hand }) => hand[resource]),
      issued[resource],
    )
  })
  const turnsDone = (state.round - 1) * seats.length + state.turn
  const rolls = turnsDone + Number(state.phase === 'over' || (state.hasRolled && state.phase !== 'dice'))
  expect(
    sum(issued) <= HEAD_START + rolls * seats.length * RICHEST_ROLL,
    `issued is more than ${rolls} rolls can produce`,
  )

  seats.forEach(({ pool, points }, seat) => {
    const built = piecesOf(state, seat)
    const onMap = tally(
      POOL_PIECES.length,
      built.map((piece) => POOL_INDEX[piece]),
    )
    POOL_PIECES.forEach((name, piece) => {
      expectTotal(expect, `seat ${seat}'s ${name} pieces`, onMap[piece] + pool[piece], FULL_POOL[piece])
    })
    expectTotal(
      expect,
      `seat ${seat}'s points`,
      sumOf(built, (piece) => (isRoad(piece) ? 0 : ROW_OF[piece].points)),
      points,
    )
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

/** What belongs to one part of a turn is blank in the others. */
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
  expect(phase === 'over' || !hasReachedTarget(state), 'the player on turn has the target score, and the phase goes on')
}

function isBeforePlay(state: State): boolean {
  return (
    state.round === 1 &&
    state.turn === 0 &&
    !state.hasRolled &&
    state.pieces.every((piece) => piece === NONE || isBasic(piece))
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

/** For each phase, whether the table is one that leads to it. */
const FITS: Record<FiefdomPhase, (state: State) => boolean> = {
  deal: (state) =>
    isBeforePlay(state) && nextToBeDealt(state) !== NONE && state.pieces.every((piece) => piece === NONE),
  settle: (state) =>
    isBeforePlay(state) &&
    settler(state) !== NONE &&
    state.seats.every(({ dealt }, seat) => dealt.length + piecesOf(state, seat).length === DEALT_PRODUCERS),
  roll: ({ hasRolled }) => !hasRolled,
  dice: ({ hasRolled, dice }) => hasRolled && dice.at(-1) === NOT_THROWN,
  discard: ({ hasRolled, seats }) => hasRolled && seats.some(({ toDiscard }) => toDiscard > 0),
  highwayman: (state) => state.hasRolled && isRivalRoadBuilt(state),
  steal: isStealing,
  main: ({ hasRolled }) => hasRolled,
  offer: isTrading,
  answer: isTrading,
  over: (state) =>
    hasReachedTarget(state) || (state.round === state.options.maxRounds && state.turn === state.options.players - 1),
}

export const INVARIANTS: readonly InvariantGroup<State>[] = [
  seating,
  map,
  conservation,
  players,
  leftovers,
  phaseFits<State>(FITS),
]
