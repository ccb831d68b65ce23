// Writes a seat's observation from the state. `slices.ts` says what the numbers mean.
import { indexOf, mapped, NONE, numbersOf, placesAfter, range, sum } from '../core/util/lists.js'
import type { ObservationWriter } from '../core/rules/observation-writer.js'
import { offsetsOf } from '../core/rules/observation.js'
import { inForce } from './house.js'
import { HEX_COUNT, REGION_COUNT, REGION_SIZE, regionOf, SIDE_COUNT } from './map.js'
import { HIGHEST_HAND_LIMIT, HIGHEST_TARGET, MOST_OF_A_KIND, MOST_OFFERS } from './options.js'
import { connectionsOf } from './roads.js'
import { rotateBlueDie, rotateHex, rotateRegion } from './rotation.js'
import { pointsOf } from './score.js'
import { HAND, HEX_WIDTH, KINDS, OF_A_KIND, POOL_WIDTH, ROUNDS, SEAT_WIDTH, SLICES } from './slices.js'
import { NOT_THROWN, PHASES, type State } from './state.js'
import { BLUE_DIE, DIE_FACES, FULL_POOL, MOST_CARDS_A_SIDE, MOST_PLAYERS, PIECES, POOL_INDEX, SEVEN } from './tables.js'

const AT = offsetsOf(SLICES)

/** For each rotation of the map, the index at which each hex's numbers start. */
const HEX_ROWS = mapped(range(0, REGION_COUNT - 1), (steps) =>
  numbersOf(range(0, HEX_COUNT - 1), (hex) => AT.map + rotateHex(hex, steps) * HEX_WIDTH),
)

function writeOptions({ options }: State, out: ObservationWriter): void {
  out.markIf(options.regionFree, AT.options)
  out.markIf(options.upgrade === 'any', AT.options + 1)
  out.share(AT.options + 2, options.targetScore, HIGHEST_TARGET)
  out.share(AT.options + 3, options.maxOffers, MOST_OFFERS)
  out.markIf(options.highwaymanStops === 'owner', AT.options + 4)
  out.markIf(options.simultaneous, AT.options + 5)
  for (let place = 0; place < REGION_SIZE; place++) {
    out.share(AT.odds + place, DIE_FACES - Math.abs(options.numbering[place] - SEVEN), DIE_FACES)
  }
  if (options.house === undefined) return
  const { handLimit, costs } = inForce(options)
  out.share(AT.house, handLimit, HIGHEST_HAND_LIMIT)
  for (const [piece, cost] of costs.entries())
    out.shares(AT.house + 1 + POOL_INDEX[piece] * KINDS, cost, MOST_OF_A_KIND)
}

function writeTurn(
  { phase, turn, hasRolled, hasBuilt, offersMade, round, dice, options }: State,
  out: ObservationWriter,
): void {
  out.mark(AT.phase + indexOf(PHASES, phase))
  out.seat(AT.turn, turn)
  out.markIf(hasRolled, AT.turn + MOST_PLAYERS)
  out.markIf(hasBuilt, AT.turn + MOST_PLAYERS + 1)
  out.share(AT.turn + MOST_PLAYERS + 2, options.maxOffers - offersMade, MOST_OFFERS)
  out.share(AT.progress, round, ROUNDS)
  out.share(AT.progress + 1, round, options.maxRounds)
  for (let die = 0; die < BLUE_DIE; die++) out.share(AT.dice + die, dice[die], DIE_FACES)
  if (dice[BLUE_DIE] !== NOT_THROWN) out.share(AT.dice + BLUE_DIE, rotateBlueDie(dice[BLUE_DIE], out.steps), DIE_FACES)
}

function writeSeat(state: State, seat: number, out: ObservationWriter): void {
  const { toDiscard, marketActivated, portActivated, sheriffActivated } = state.seats[seat]
  const index = AT.seats + out.slot(seat) * SEAT_WIDTH
  out.share(index, pointsOf(state, seat), HIGHEST_TARGET)
  out.share(index + 1, toDiscard, OF_A_KIND)
  out.markIf(marketActivated, index + 2)
  out.markIf(portActivated, index + 3)
  out.markIf(sheriffActivated, index + 4)
  out.mark(index + 5 + rotateRegion(regionOf(seat, state.seats.length), out.steps))
}

function writeHoldings({ seats }: State, seat: number, out: ObservationWriter): void {
  const { hand, known, pool, dealt } = seats[seat]
  const slot = out.slot(seat)
  out.share(AT.hands + slot * (1 + KINDS), sum(hand), HAND)
  out.shares(AT.hands + slot * (1 + KINDS) + 1, out.mayLookAt(seat) ? hand : known, OF_A_KIND)
  out.ratios(AT.pools + slot * POOL_WIDTH, pool, FULL_POOL)
  out.kinds(AT.pools + slot * POOL_WIDTH + pool.length, dealt, 1)
}

function writeMap({ pieces, owners, sides, roads, highwayman, roadBonus }: State, out: ObservationWriter): void {
  const rows = HEX_ROWS[out.steps]
  for (let hex = 0; hex < HEX_COUNT; hex++) {
    if (pieces[hex] === NONE) continue
    out.mark(rows[hex] + out.slot(owners[hex]))
    out.mark(rows[hex] + MOST_PLAYERS + pieces[hex])
  }
  for (let road = 0; road < roads.length; road++) {
    const hex = roads[road]
    const connections = connectionsOf(pieces[hex], placesAfter(out.steps, sides[hex], SIDE_COUNT))
    for (let at = 0; at < connections.length; at++) out.mark(rows[hex] + MOST_PLAYERS + PIECES.length + connections[at])
  }
  if (highwayman !== NONE) out.mark(AT.roads + rotateHex(highwayman, out.steps))
  out.seat(AT.roads + HEX_COUNT, roadBonus)
}

export function writeObservation(state: State, out: ObservationWriter): void {
  const { seats, issued, trade } = state
  writeOptions(state, out)
  writeTurn(state, out)
  for (let seat = 0; seat < seats.length; seat++) {
    writeSeat(state, seat, out)
    writeHoldings(state, seat, out)
  }
  writeMap(state, out)
  out.shares(AT.issued, issued, HAND)
  if (out.viewer !== NONE) out.shares(AT.exposed, seats[out.viewer].known, OF_A_KIND)
  if (trade === null) return
  out.shares(AT.trade, trade.give, MOST_CARDS_A_SIDE)
  out.shares(AT.trade + KINDS, trade.get, MOST_CARDS_A_SIDE)
  out.seat(AT.trade + 2 * KINDS, trade.partner)
}
