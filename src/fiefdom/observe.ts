import { mapped, NONE, numbersOf, placesAfter, range, sum } from '../core/util/lists.js'
import { phaseSlice, type Slice } from '../core/rules/observation.js'
import { inForce } from './house.js'
import { HEX_COUNT, REGION_COUNT, REGION_SIZE, regionOf, SIDE_COUNT } from './map.js'
import { HIGHEST_HAND_LIMIT, HIGHEST_TARGET, MOST_OF_A_KIND, MOST_OFFERS } from './options.js'
import { connectionsOf } from './roads.js'
import { pointsOf } from './score.js'
import { NOT_THROWN, PHASES, type State } from './state.js'
import {
  BLUE_DIE,
  DICE,
  DIE_FACES,
  FULL_POOL,
  MOST_CARDS_A_SIDE,
  MOST_PLAYERS,
  PIECES,
  POOL_INDEX,
  POOL_PIECES,
  RESOURCES,
  SEVEN,
} from './tables.js'
import { rotateBlueDie, rotateHex, rotateRegion } from './rotation.js'

// Each amount is divided by one of these, so that it falls between 0 and 1.
const OF_A_KIND = 10
const HAND = 20
const ROUNDS = 200

const KINDS = RESOURCES.length
const SEAT_WIDTH = 5 + REGION_COUNT
const POOL_KINDS = POOL_PIECES.length
const POOL_WIDTH = POOL_KINDS + KINDS
const FIRST_SIDE = MOST_PLAYERS + PIECES.length
const HEX_WIDTH = FIRST_SIDE + SIDE_COUNT
/** For each rotation of the map, the index at which each hex's numbers start. */
const HEX_ROWS = mapped(range(0, REGION_COUNT - 1), (steps) =>
  numbersOf(range(0, HEX_COUNT - 1), (hex) => rotateHex(hex, steps) * HEX_WIDTH),
)

export const OBSERVATION = Object.freeze<Slice<State>[]>([
  phaseSlice(PHASES),
  {
    name: 'turn',
    size: MOST_PLAYERS + 3,
    description: `One-hot of the seat on turn; whether it has rolled, and built; the offers that it has left, over ${MOST_OFFERS}.`,
    write({ turn, hasRolled, hasBuilt, offersMade, options }, out) {
      out.seat(0, turn)
      out.markIf(hasRolled, MOST_PLAYERS)
      out.markIf(hasBuilt, MOST_PLAYERS + 1)
      out.share(MOST_PLAYERS + 2, options.maxOffers - offersMade, MOST_OFFERS)
    },
  },
  {
    name: 'options',
    size: 6,
    description: `Whether the game is region-free, and any producer can be upgraded; the target score over ${HIGHEST_TARGET}; then \`maxOffers\` over ${MOST_OFFERS}, whether the highwayman stops only the owner, simultaneous.`,
    write({ options }, out) {
      out.markIf(options.regionFree, 0)
      out.markIf(options.upgrade === 'any', 1)
      out.share(2, options.targetScore, HIGHEST_TARGET)
      out.share(3, options.maxOffers, MOST_OFFERS)
      out.markIf(options.highwaymanStops === 'owner', 4)
      out.markIf(options.simultaneous, 5)
    },
  },
  {
    name: 'odds',
    size: REGION_SIZE,
    description: `For each place in a region: the ways that two dice make its number, over ${DIE_FACES}.`,
    write({ options: { numbering } }, out) {
      for (let place = 0; place < REGION_SIZE; place++) {
        out.share(place, DIE_FACES - Math.abs(numbering[place] - SEVEN), DIE_FACES)
      }
    },
  },
  {
    name: 'progress',
    size: 2,
    canPassOne: (index) => index === 0,
    description: `The round over ${ROUNDS}, and over the limit.`,
    write({ round, options }, out) {
      out.share(0, round, ROUNDS)
      out.share(1, round, options.maxRounds)
    },
  },
  {
    name: 'dice',
    size: DICE.length,
    description: `White, white and blue, over ${DIE_FACES}.`,
    write({ dice }, out) {
      for (let die = 0; die < BLUE_DIE; die++) out.share(die, dice[die], DIE_FACES)
      if (dice[BLUE_DIE] !== NOT_THROWN) out.share(BLUE_DIE, rotateBlueDie(dice[BLUE_DIE], out.steps), DIE_FACES)
    },
  },
  {
    name: 'seats',
    size: MOST_PLAYERS * SEAT_WIDTH,
    canPassOne: (index) => index % SEAT_WIDTH < 2,
    description: `For each seat: points over ${HIGHEST_TARGET}, cards to discard over ${OF_A_KIND}, whether its Market, Port and Sheriff are activated, one-hot of its region.`,
    write(state, out) {
      const { seats } = state
      for (let seat = 0; seat < seats.length; seat++) {
        const index = out.slot(seat) * SEAT_WIDTH
        out.share(index, pointsOf(state, seat), HIGHEST_TARGET)
        out.share(index + 1, seats[seat].toDiscard, OF_A_KIND)
        out.markIf(seats[seat].marketActivated, index + 2)
        out.markIf(seats[seat].portActivated, index + 3)
        out.markIf(seats[seat].sheriffActivated, index + 4)
        out.mark(index + 5 + rotateRegion(regionOf(seat, seats.length), out.steps))
      }
    },
  },
  {
    name: 'hands',
    size: MOST_PLAYERS * (1 + KINDS),
    canPassOne: () => true,
    description: `For each seat: the number of cards over ${HAND}, then how many of each resource the viewer is sure of, over ${OF_A_KIND}.`,
    write({ seats }, out) {
      for (let seat = 0; seat < seats.length; seat++) {
        const { hand, known } = seats[seat]
        const index = out.slot(seat) * (1 + KINDS)
        out.share(index, sum(hand), HAND)
        out.shares(index + 1, out.mayLookAt(seat) ? hand : known, OF_A_KIND)
      }
    },
  },
  {
    name: 'issued',
    size: KINDS,
    canPassOne: () => true,
    description: `How many of each resource are in all hands together, over ${HAND}.`,
    write({ issued }, out) {
      out.shares(0, issued, HAND)
    },
  },
  {
    name: 'pools',
    size: MOST_PLAYERS * POOL_WIDTH,
    description:
      'For each seat: the share left of each piece, then 1 for each basic producer that was dealt and is not yet built.',
    write({ seats }, out) {
      for (let seat = 0; seat < seats.length; seat++) {
        const { pool, dealt } = seats[seat]
        const index = out.slot(seat) * POOL_WIDTH
        out.ratios(index, pool, FULL_POOL)
        out.kinds(index + POOL_KINDS, dealt, 1)
      }
    },
  },
  {
    name: 'map',
    size: HEX_COUNT * HEX_WIDTH,
    description:
      'For each hex, by id: one-hots of the owner and of the piece, then 1 for each side that a road connects.',
    write({ pieces, owners, sides, roads }, out) {
      const rows = HEX_ROWS[out.steps]
      // This is the longest loop of a step, so it writes to the array itself.
      const { out: numbers, start, slots } = out
      for (let hex = 0; hex < HEX_COUNT; hex++) {
        if (pieces[hex] === NONE) continue
        numbers[start + rows[hex] + slots[owners[hex]]] = 1
        numbers[start + rows[hex] + MOST_PLAYERS + pieces[hex]] = 1
      }
      for (let road = 0; road < roads.length; road++) {
        const hex = roads[road]
        const connections = connectionsOf(pieces[hex], placesAfter(out.steps, sides[hex], SIDE_COUNT))
        for (let at = 0; at < connections.length; at++) numbers[start + rows[hex] + FIRST_SIDE + connections[at]] = 1
      }
    },
  },
  {
    name: 'roads',
    size: HEX_COUNT + MOST_PLAYERS,
    description: "One-hots of the highwayman's hex, and of the seat that has the bonus for roads.",
    write({ highwayman, roadBonus }, out) {
      if (highwayman !== NONE) out.mark(rotateHex(highwayman, out.steps))
      out.seat(HEX_COUNT, roadBonus)
    },
  },
  {
    name: 'trade',
    size: 2 * KINDS + MOST_PLAYERS,
    description: `What the open offer gives and what it asks for, over ${MOST_CARDS_A_SIDE}; one-hot of the partner.`,
    write({ trade }, out) {
      if (trade === null) return
      out.shares(0, trade.give, MOST_CARDS_A_SIDE)
      out.shares(KINDS, trade.get, MOST_CARDS_A_SIDE)
      out.seat(2 * KINDS, trade.partner)
    },
  },
  {
    name: 'exposed',
    size: KINDS,
    canPassOne: () => true,
    description: `How many of each resource the others know the viewer to hold, over ${OF_A_KIND}.`,
    write({ seats }, out) {
      if (out.viewer !== NONE) out.shares(0, seats[out.viewer].known, OF_A_KIND)
    },
  },
  {
    name: 'house',
    size: 1 + POOL_KINDS * KINDS,
    description: `All 0 with no house rules. Else \`handLimit\` over ${HIGHEST_HAND_LIMIT}, then each pool piece's cost over ${MOST_OF_A_KIND}.`,
    write({ options }, out) {
      if (options.house === undefined) return
      const { handLimit, costs } = inForce(options)
      out.share(0, handLimit, HIGHEST_HAND_LIMIT)
      for (let piece = 0; piece < PIECES.length; piece++)
        out.shares(1 + POOL_INDEX[piece] * KINDS, costs[piece], MOST_OF_A_KIND)
    },
  },
])
