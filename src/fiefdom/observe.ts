import { defineObservation, perSeat, type SliceWriter } from '../core/observation.js'
import { HEX_COUNT, REGION_COUNT, REGION_SIZE, SIDE_COUNT } from './map.js'
import { HIGHEST_TARGET, MOST_OFFERS } from './options.js'
import { connectionsOf } from './roads.js'
import { PHASES } from './state.js'
import {
  BUILDINGS,
  DICE,
  DIE_FACES,
  FULL_POOL,
  MOST_CARDS_A_SIDE,
  MOST_PLAYERS,
  PIECES,
  POOL_PIECES,
  RESOURCES,
  SEVEN,
  unnamedPool,
  type Resources,
} from './tables.js'
import type { FiefdomView } from './view.js'

// The amounts that count as 1.
const OF_A_KIND = 10
const HAND = 20
const ROUNDS = 200

const KINDS = RESOURCES.length
const PIECE_INDEX = new Map(PIECES.map((name, piece) => [name, piece]))
const HEX_WIDTH = MOST_PLAYERS + PIECES.length + SIDE_COUNT

function writeResources(
  { food, cloth, stone, metal, wood }: Resources,
  out: SliceWriter,
  index: number,
  full: number,
): void {
  out.add(index, food / full)
  out.add(index + 1, cloth / full)
  out.add(index + 2, stone / full)
  out.add(index + 3, metal / full)
  out.add(index + 4, wood / full)
}

export const OBSERVATION = defineObservation<FiefdomView>(MOST_PLAYERS, PHASES, [
  {
    name: 'turn',
    size: MOST_PLAYERS + 3,
    description: `One-hot of the seat on turn; whether it has rolled, and built; the offers that it has left, over ${MOST_OFFERS}.`,
    write({ turn, hasRolled, hasBuilt, offersMade, options }, out) {
      out.seat(turn)
      out.row(MOST_PLAYERS, hasRolled, hasBuilt, (options.maxOffers - offersMade) / MOST_OFFERS)
    },
  },
  {
    name: 'options',
    size: 3,
    description: `Whether the game is region-free, and any producer can be upgraded; the target score over ${HIGHEST_TARGET}.`,
    write({ options }, out) {
      out.row(0, options.regionFree, options.upgrade === 'any', options.targetScore / HIGHEST_TARGET)
    },
  },
  {
    name: 'odds',
    size: REGION_SIZE,
    description: `For each place in a region: the ways that two dice make its number, over ${DIE_FACES}.`,
    write({ options }, out) {
      options.numbering.forEach((number, place) => {
        out.add(place, 1 - Math.abs(number - SEVEN) / DIE_FACES)
      })
    },
  },
  {
    name: 'progress',
    size: 2,
    description: `The round over ${ROUNDS}, and over the limit.`,
    write({ round, options }, out) {
      out.row(0, round / ROUNDS, round / options.maxRounds)
    },
  },
  {
    name: 'dice',
    size: DICE.length,
    description: `White, white and blue, over ${DIE_FACES}.`,
    write({ dice }, out) {
      dice.forEach((value, die) => {
        out.add(die, (value ?? 0) / DIE_FACES)
      })
    },
  },
  perSeat(
    MOST_PLAYERS,
    {
      name: 'seats',
      width: 5 + REGION_COUNT,
      description: `points over ${HIGHEST_TARGET}, cards to discard over ${OF_A_KIND}, whether its Market, Port and Sheriff are activated, one-hot of its region.`,
    },
    ({ points, toDiscard, activated, region }, out, index) => {
      out.row(
        index,
        points / HIGHEST_TARGET,
        toDiscard / OF_A_KIND,
        activated.market,
        activated.port,
        activated.sheriff,
      )
      out.add(index + 5 + region)
    },
  ),
  perSeat(
    MOST_PLAYERS,
    {
      name: 'hands',
      width: 1 + KINDS,
      description: `the number of cards over ${HAND}, then how many of each resource the viewer is sure of, over ${OF_A_KIND}.`,
    },
    ({ hand }, out, index) => {
      out.add(index, hand.count / HAND)
      writeResources(hand.cards ?? hand.known, out, index + 1, OF_A_KIND)
    },
  ),
  {
    name: 'issued',
    size: KINDS,
    description: `How many of each resource are in all hands together, over ${HAND}.`,
    write({ issued }, out) {
      writeResources(issued, out, 0, HAND)
    },
  },
  perSeat(
    MOST_PLAYERS,
    {
      name: 'pools',
      width: POOL_PIECES.length + KINDS,
      description: 'the share left of each piece, then 1 for each basic producer that was dealt and is not yet built.',
    },
    ({ pool, dealt }, out, index) => {
      const left = unnamedPool(pool)
      for (let piece = 0; piece < left.length; piece++) out.add(index + piece, left[piece] / FULL_POOL[piece])
      out.names(BUILDINGS, dealt, index + POOL_PIECES.length, 1)
    },
  ),
  {
    name: 'map',
    size: HEX_COUNT * HEX_WIDTH,
    description:
      'For each hex, by id: one-hots of the owner and of the piece, then 1 for each side that a road connects.',
    write({ pieces }, out) {
      for (const { hex, owner, piece, side } of pieces) {
        const index = hex * HEX_WIDTH
        const kind = Number(PIECE_INDEX.get(piece))
        out.seat(owner, index)
        out.add(index + MOST_PLAYERS + kind)
        if (side === null) continue
        for (const connected of connectionsOf(kind, side)) out.add(index + MOST_PLAYERS + PIECES.length + connected)
      }
    },
  },
  {
    name: 'roads',
    size: HEX_COUNT + MOST_PLAYERS,
    description: "One-hots of the highwayman's hex, and of the seat that has the bonus for roads.",
    write({ highwayman, roadBonus }, out) {
      if (highwayman !== null) out.add(highwayman)
      out.seat(roadBonus, HEX_COUNT)
    },
  },
  {
    name: 'trade',
    size: 2 * KINDS + MOST_PLAYERS,
    description: `What the open offer gives and what it asks for, over ${MOST_CARDS_A_SIDE}; one-hot of the partner.`,
    write({ trade }, out) {
      if (!trade) return
      writeResources(trade.give, out, 0, MOST_CARDS_A_SIDE)
      writeResources(trade.get, out, KINDS, MOST_CARDS_A_SIDE)
      out.seat(trade.partner, 2 * KINDS)
    },
  },
])
