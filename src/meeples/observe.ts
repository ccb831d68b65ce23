import { NONE } from '../core/util/lists.js'
import { phaseSlice, type Slice } from '../core/rules/observation.js'
import type { SliceWriter } from '../core/rules/slice-writer.js'
import { nextPrice } from './bank.js'
import { allOf, countOf, firstOf, NOBODY, one, type Crowd } from './crowd.js'
import { inForce } from './house.js'
import { isDead } from './modules/bosses.js'
import { HIGHEST_PRICE } from './options.js'
import { scoreOf } from './score.js'
import { CLOCKWISE, COUNTER_CLOCKWISE, PHASES, type State } from './state.js'
import {
  BAR_COUNT,
  BUILDER,
  BUILDING_COUNT,
  DIE_FACES,
  DYNAMITE,
  DYNAMITE_COUNT,
  FACADES,
  GOLD,
  GOLD_COUNT,
  GRAVE_COUNT,
  LOOT_DRAWS,
  MARQUEE_COUNT,
  MEEPLES,
  MOST_PLAYERS,
  PIECES,
  ROLES,
  SHERIFF,
  SPACES,
  STONE,
  STONE_COUNT,
  UPGRADED,
} from './tables.js'

// Each amount is divided by one of these, so that it falls between 0 and 1.
const CROWD = 8
const PURSE = 12
const SCORE = 100
const ROUNDS = 25

const KINDS = MEEPLES.length
const SEAT_WIDTH = 5
const MARQUEE_WIDTH = MOST_PLAYERS + 1 + FACADES.length

/** The Builders are the only meeples that can outnumber `CROWD`. */
const countsBuilders = (index: number): boolean => index % KINDS === BUILDER

function writeCrowd(out: SliceWriter, index: number, crowd: Crowd): void {
  for (let rest = crowd, kinds = 0; rest !== NOBODY && kinds < KINDS; kinds++) {
    const meeple = firstOf(rest)
    out.share(index + meeple, countOf(rest, meeple), CROWD)
    rest -= allOf(rest, meeple)
  }
}

const COUNTS = `How many of each meeple, over ${CROWD}.`

export const OBSERVATION = Object.freeze<Slice<State>[]>([
  phaseSlice(PHASES),
  {
    name: 'turn',
    size: MOST_PLAYERS,
    description: 'One-hot: the seat on turn.',
    write({ turn }, out) {
      out.seat(0, turn)
    },
  },
  {
    name: 'modules',
    size: 5,
    description: 'Whether Bosses, Drifters, Skip, the Ghostly Madame and Facades are in play.',
    write({ options }, out) {
      out.markIf(options.bosses, 0)
      out.markIf(options.drifters, 1)
      out.markIf(options.skip, 2)
      out.markIf(options.ghostlyMadame, 3)
      out.markIf(options.facades, 4)
    },
  },
  {
    name: 'progress',
    size: 5,
    canPassOne: (index) => index === 0,
    description: `The round over ${ROUNDS} and over the limit; the share of bars sold and of graves filled; the next bar's price over ${PURSE}.`,
    write(state, out) {
      out.share(0, state.round, ROUNDS)
      out.share(1, state.round, state.options.maxRounds)
      out.share(2, BAR_COUNT - state.bank, BAR_COUNT)
      out.share(3, state.graves.length, GRAVE_COUNT)
      if (state.bank > 0) out.share(4, nextPrice(state), PURSE)
    },
  },
  {
    name: 'seats',
    size: MOST_PLAYERS * SEAT_WIDTH,
    canPassOne: (index) => index % SEAT_WIDTH < 2,
    description: `For each seat: gold and stone over ${PURSE}, the share of bars and of marquees left, score over ${SCORE}.`,
    write(state, out) {
      for (let seat = 0; seat < state.seats.length; seat++) {
        const { gold, stone, bars, marquees } = state.seats[seat]
        const index = out.slot(seat) * SEAT_WIDTH
        out.share(index, gold, PURSE)
        out.share(index + 1, stone, PURSE)
        out.share(index + 2, bars, BAR_COUNT)
        out.share(index + 3, marquees, MARQUEE_COUNT)
        out.share(index + 4, scoreOf(state, seat).total, SCORE)
      }
    },
  },
  {
    name: 'buildings',
    size: BUILDING_COUNT * KINDS,
    canPassOne: countsBuilders,
    description: `For each building: how many of each meeple are inside, over ${CROWD}.`,
    write({ buildings }, out) {
      for (let building = 0; building < BUILDING_COUNT; building++)
        writeCrowd(out, building * KINDS, buildings[building])
    },
  },
  {
    name: 'marquees',
    size: BUILDING_COUNT * MARQUEE_WIDTH,
    description: 'For each building: one-hot of its owner, whether it is upgraded, one-hot of its facade.',
    write({ owners, levels, facades }, out) {
      for (let building = 0; building < BUILDING_COUNT; building++) {
        if (owners[building] === NONE) continue
        out.seat(building * MARQUEE_WIDTH, owners[building])
        out.markIf(levels[building] === UPGRADED, building * MARQUEE_WIDTH + MOST_PLAYERS)
      }
      for (let facade = 0; facade < FACADES.length; facade++) {
        out.markIf(facades[facade] !== NONE, facades[facade] * MARQUEE_WIDTH + MOST_PLAYERS + 1 + facade)
      }
    },
  },
  {
    name: 'spaces',
    size: SPACES.length * KINDS,
    description: 'For each space: one-hot of the meeple on it.',
    write({ spaces }, out) {
      for (let space = 0; space < spaces.length; space++) out.oneHot(space * KINDS, spaces[space])
    },
  },
  {
    name: 'showdown',
    size: 2 * (MOST_PLAYERS + 1),
    description: `For spaces 12 and 13: one-hot of the controller, and the die over ${DIE_FACES}.`,
    write({ controllers, dice }, out) {
      for (let side = 0; side < controllers.length; side++) {
        out.seat(side * (MOST_PLAYERS + 1), controllers[side])
        out.share(side * (MOST_PLAYERS + 1) + MOST_PLAYERS, dice[side], DIE_FACES)
      }
    },
  },
  {
    name: 'hand',
    size: KINDS,
    canPassOne: countsBuilders,
    description: COUNTS,
    write({ hand }, out) {
      writeCrowd(out, 0, hand)
    },
  },
  {
    name: 'saloon',
    size: KINDS,
    canPassOne: countsBuilders,
    description: COUNTS,
    write({ saloon }, out) {
      writeCrowd(out, 0, saloon)
    },
  },
  {
    name: 'jail',
    size: KINDS,
    description: COUNTS,
    write({ jail }, out) {
      writeCrowd(out, 0, jail)
    },
  },
  {
    name: 'graves',
    size: KINDS,
    description: COUNTS,
    write({ graves }, out) {
      let buried = NOBODY
      for (let grave = 0; grave < graves.length; grave++) buried += one(graves[grave])
      writeCrowd(out, 0, buried)
    },
  },
  {
    name: 'placing',
    size: SPACES.length + 2,
    description: 'One-hot of the space where placing stands; whether the direction is clockwise, or counter-clockwise.',
    write({ cursor, direction }, out) {
      out.oneHot(0, cursor)
      out.markIf(direction === CLOCKWISE, SPACES.length)
      out.markIf(direction === COUNTER_CLOCKWISE, SPACES.length + 1)
    },
  },
  {
    name: 'resolving',
    size: BUILDING_COUNT + ROLES.length + FACADES.length,
    description: "One-hots: the doorway being resolved, a Drifter's role, the facade that waits for a discount.",
    write({ site, role, chosenFacade }, out) {
      out.oneHot(0, site)
      out.oneHot(BUILDING_COUNT, role)
      out.oneHot(BUILDING_COUNT + ROLES.length, chosenFacade)
    },
  },
  {
    name: 'draws',
    size: MOST_PLAYERS + PIECES.length,
    canPassOne: (index) => index < MOST_PLAYERS,
    description: `The pieces that each seat has yet to draw, over ${PURSE}; the Loot Bag's gold, stone and dynamite over ${LOOT_DRAWS}.`,
    write({ draws, haul }, out) {
      for (let at = 0; at < draws.length; at++) {
        const { seat } = draws[at]
        const owed = draws.reduce((total, draw) => total + (draw.seat === seat ? draw.pieces : 0), 0)
        out.share(out.slot(seat), owed, PURSE)
      }
      out.kinds(MOST_PLAYERS, haul, LOOT_DRAWS)
    },
  },
  {
    name: 'bag',
    size: PIECES.length,
    canPassOne: (index) => index !== DYNAMITE,
    description: `The gold in the bag over ${GOLD_COUNT}, the stone over ${STONE_COUNT} and the dynamite over ${DYNAMITE_COUNT}.`,
    write({ bag }, out) {
      out.share(GOLD, bag[GOLD], GOLD_COUNT)
      out.share(STONE, bag[STONE], STONE_COUNT)
      out.share(DYNAMITE, bag[DYNAMITE], DYNAMITE_COUNT)
    },
  },
  {
    name: 'dynamite',
    size: 3,
    description: 'The share of it in the Jail, lit, and exploded.',
    write(state, out) {
      out.share(0, state.jailDynamite, DYNAMITE_COUNT)
      out.share(1, state.litDynamite, DYNAMITE_COUNT)
      out.share(2, state.explodedDynamite, DYNAMITE_COUNT)
    },
  },
  {
    name: 'bosses',
    size: 2 * MOST_PLAYERS + 3,
    canPassOne: (index) => index > 2 * MOST_PLAYERS,
    description: `One-hots of who has the Badge and the Loot Bag; whether the Badge is face down; the Poster's gold and stone over ${PURSE}.`,
    write(state, out) {
      out.seat(0, state.badge)
      out.seat(MOST_PLAYERS, state.lootBag)
      out.markIf(state.badge !== NONE && isDead(state, SHERIFF), 2 * MOST_PLAYERS)
      out.share(2 * MOST_PLAYERS + 1, state.poster.gold, PURSE)
      out.share(2 * MOST_PLAYERS + 2, state.poster.stone, PURSE)
    },
  },
  {
    name: 'house',
    size: BAR_COUNT,
    description: `All 0 with no house rules. Else the price of each bar over ${HIGHEST_PRICE}.`,
    write({ options }, out) {
      if (options.house !== undefined) out.shares(0, inForce(options).barPrices, HIGHEST_PRICE)
    },
  },
])
