import { defineObservation, perSeat, type Slice } from '../core/observation.js'
import { PHASES } from './state.js'
import {
  BUILDING_COUNT,
  DIE_FACES,
  DYNAMITE_COUNT,
  FACADES,
  GOLD_COUNT,
  GRAVE_COUNT,
  MARQUEE_COUNT,
  MEEPLES,
  MOST_PLAYERS,
  PIECES,
  PRICES,
  ROLES,
  SPACES,
  STONE_COUNT,
  LOOT_DRAWS,
} from './tables.js'
import type { MeeplesView } from './view.js'

// The amounts that count as 1.
const CROWD = 8
const PURSE = 12
const SCORE = 100
const ROUNDS = 25

const KINDS = MEEPLES.length
const MARQUEE_WIDTH = MOST_PLAYERS + 1 + FACADES.length

function crowd(name: 'hand' | 'saloon' | 'jail' | 'graves'): Slice<MeeplesView> {
  return {
    name,
    size: KINDS,
    description: `How many of each meeple, over ${CROWD}.`,
    write(view, out) {
      out.names(MEEPLES, view[name], 0, CROWD)
    },
  }
}

export const OBSERVATION = defineObservation<MeeplesView>(MOST_PLAYERS, PHASES, [
  {
    name: 'turn',
    size: MOST_PLAYERS,
    description: 'One-hot: the seat on turn.',
    write({ turn }, out) {
      out.seat(turn)
    },
  },
  {
    name: 'modules',
    size: 5,
    description: 'Whether Bosses, Drifters, Skip, the Ghostly Madame and Facades are in play.',
    write({ options }, out) {
      out.row(0, options.bosses, options.drifters, options.skip, options.ghostlyMadame, options.facades)
    },
  },
  {
    name: 'progress',
    size: 5,
    description: `The round over ${ROUNDS} and over the limit; the share of bars sold and of graves filled; the next bar's price over ${PURSE}.`,
    write({ round, options, bank, graves }, out) {
      const sold = 1 - bank.length / PRICES.length
      out.row(
        0,
        round / ROUNDS,
        round / options.maxRounds,
        sold,
        graves.length / GRAVE_COUNT,
        (bank.at(0) ?? 0) / PURSE,
      )
    },
  },
  perSeat(
    MOST_PLAYERS,
    {
      name: 'seats',
      width: 5,
      description: `gold and stone over ${PURSE}, the share of bars and of marquees left, score over ${SCORE}.`,
    },
    ({ gold, stone, bars, marquees, score }, out, index) => {
      out.row(index, gold / PURSE, stone / PURSE, bars / PRICES.length, marquees / MARQUEE_COUNT, score / SCORE)
    },
  ),
  {
    name: 'buildings',
    size: BUILDING_COUNT * KINDS,
    description: `For each building: how many of each meeple are inside, over ${CROWD}.`,
    write({ buildings }, out) {
      buildings.forEach(({ meeples }, building) => {
        out.names(MEEPLES, meeples, building * KINDS, CROWD)
      })
    },
  },
  {
    name: 'marquees',
    size: BUILDING_COUNT * MARQUEE_WIDTH,
    description: 'For each building: one-hot of its owner, whether it is upgraded, one-hot of its facade.',
    write({ buildings }, out) {
      buildings.forEach(({ owner, upgraded, facade }, building) => {
        const index = building * MARQUEE_WIDTH
        out.seat(owner, index)
        out.add(index + MOST_PLAYERS, +upgraded)
        out.name(FACADES, facade, index + MOST_PLAYERS + 1)
      })
    },
  },
  {
    name: 'spaces',
    size: SPACES.length * KINDS,
    description: 'For each space: one-hot of the meeple on it.',
    write({ spaces }, out) {
      spaces.forEach((meeple, space) => {
        out.name(MEEPLES, meeple, space * KINDS)
      })
    },
  },
  {
    name: 'showdown',
    size: 2 * (MOST_PLAYERS + 1),
    description: `For spaces 12 and 13: one-hot of the controller, and the die over ${DIE_FACES}.`,
    write({ showdown: { controllers, dice } }, out) {
      controllers.forEach((seat, side) => {
        const index = side * (MOST_PLAYERS + 1)
        out.seat(seat, index)
        out.add(index + MOST_PLAYERS, (dice[side] ?? 0) / DIE_FACES)
      })
    },
  },
  crowd('hand'),
  crowd('saloon'),
  crowd('jail'),
  crowd('graves'),
  {
    name: 'placing',
    size: SPACES.length + 2,
    description: 'One-hot of the space where placing stands; whether the direction is clockwise, or counter-clockwise.',
    write({ cursor, direction }, out) {
      if (cursor !== null) out.add(cursor)
      out.row(SPACES.length, direction === 'clockwise', direction === 'counter-clockwise')
    },
  },
  {
    name: 'resolving',
    size: BUILDING_COUNT + ROLES.length + FACADES.length,
    description: "One-hots: the doorway being resolved, a Drifter's role, the facade that waits for a discount.",
    write({ site, role, chosenFacade }, out) {
      if (site !== null) out.add(site)
      out.name(ROLES, role, BUILDING_COUNT)
      out.name(FACADES, chosenFacade, BUILDING_COUNT + ROLES.length)
    },
  },
  {
    name: 'draws',
    size: MOST_PLAYERS + PIECES.length,
    description: `The pieces that each seat has yet to draw, over ${PURSE}; the Loot Bag's gold, stone and dynamite over ${LOOT_DRAWS}.`,
    write({ draws, haul }, out) {
      for (const { seat, pieces } of draws) out.add(out.slot(seat), pieces / PURSE)
      out.names(PIECES, haul, MOST_PLAYERS, LOOT_DRAWS)
    },
  },
  {
    name: 'bag',
    size: PIECES.length,
    description: 'The share of all gold, stone and dynamite that is in the bag.',
    write({ bag }, out) {
      out.row(0, bag.gold / GOLD_COUNT, bag.stone / STONE_COUNT, bag.dynamite / DYNAMITE_COUNT)
    },
  },
  {
    name: 'dynamite',
    size: 3,
    description: 'The share of it in the Jail, lit, and exploded.',
    write({ dynamite: { jail, lit, exploded } }, out) {
      out.row(0, jail / DYNAMITE_COUNT, lit / DYNAMITE_COUNT, exploded / DYNAMITE_COUNT)
    },
  },
  {
    name: 'bosses',
    size: 2 * MOST_PLAYERS + 3,
    description: `One-hots of who has the Badge and the Loot Bag; whether the Badge is face down; the Poster's gold and stone over ${PURSE}.`,
    write({ badge, lootBag, poster }, out) {
      out.seat(badge?.holder ?? null)
      out.seat(lootBag, MOST_PLAYERS)
      out.row(2 * MOST_PLAYERS, badge?.faceDown ?? false, poster.gold / PURSE, poster.stone / PURSE)
    },
  },
])
