// Writes a seat's observation from the state. `slices.ts` says what the numbers mean.
import { indexOf, NONE } from '../core/util/lists.js'
import type { ObservationWriter } from '../core/rules/observation-writer.js'
import { offsetsOf } from '../core/rules/observation.js'
import { nextPrice } from './bank.js'
import { allOf, countOf, firstOf, NOBODY, one, type Crowd } from './crowd.js'
import { inForce } from './house.js'
import { isDead } from './modules/bosses.js'
import { HIGHEST_PRICE } from './options.js'
import { scoreOf } from './score.js'
import { CROWD, KINDS, MARQUEE_WIDTH, PURSE, ROUNDS, SCORE, SEAT_WIDTH, SLICES } from './slices.js'
import { CLOCKWISE, COUNTER_CLOCKWISE, PHASES, type State } from './state.js'
import {
  BAR_COUNT,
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
  MOST_PLAYERS,
  ROLES,
  SHERIFF,
  SPACES,
  STONE,
  STONE_COUNT,
  UPGRADED,
} from './tables.js'

const AT = offsetsOf(SLICES)

function writeOptions({ options }: State, out: ObservationWriter): void {
  out.markIf(options.bosses, AT.modules)
  out.markIf(options.drifters, AT.modules + 1)
  out.markIf(options.skip, AT.modules + 2)
  out.markIf(options.ghostlyMadame, AT.modules + 3)
  out.markIf(options.facades, AT.modules + 4)
  if (options.house !== undefined) out.shares(AT.house, inForce(options).barPrices, HIGHEST_PRICE)
}

function writeProgress(state: State, out: ObservationWriter): void {
  out.share(AT.progress, state.round, ROUNDS)
  out.share(AT.progress + 1, state.round, state.options.maxRounds)
  out.share(AT.progress + 2, BAR_COUNT - state.bank, BAR_COUNT)
  out.share(AT.progress + 3, state.graves.length, GRAVE_COUNT)
  if (state.bank > 0) out.share(AT.progress + 4, nextPrice(state), PURSE)
}

function writeTurn(state: State, out: ObservationWriter): void {
  out.mark(AT.phase + indexOf(PHASES, state.phase))
  out.seat(AT.turn, state.turn)
  out.oneHot(AT.placing, state.cursor)
  out.markIf(state.direction === CLOCKWISE, AT.placing + SPACES.length)
  out.markIf(state.direction === COUNTER_CLOCKWISE, AT.placing + SPACES.length + 1)
  out.oneHot(AT.resolving, state.site)
  out.oneHot(AT.resolving + BUILDING_COUNT, state.role)
  out.oneHot(AT.resolving + BUILDING_COUNT + ROLES.length, state.chosenFacade)
  for (let side = 0; side < state.controllers.length; side++) {
    const index = AT.showdown + side * (MOST_PLAYERS + 1)
    out.seat(index, state.controllers[side])
    out.share(index + MOST_PLAYERS, state.dice[side], DIE_FACES)
  }
}

function writeSeat(state: State, seat: number, out: ObservationWriter): void {
  const { gold, stone, bars, marquees } = state.seats[seat]
  const index = AT.seats + out.slot(seat) * SEAT_WIDTH
  out.share(index, gold, PURSE)
  out.share(index + 1, stone, PURSE)
  out.share(index + 2, bars, BAR_COUNT)
  out.share(index + 3, marquees, MARQUEE_COUNT)
  out.share(index + 4, scoreOf(state, seat).total, SCORE)
}

function writeCrowd(out: ObservationWriter, index: number, crowd: Crowd): void {
  for (let rest = crowd, kinds = 0; rest !== NOBODY && kinds < KINDS; kinds++) {
    const meeple = firstOf(rest)
    out.share(index + meeple, countOf(rest, meeple), CROWD)
    rest -= allOf(rest, meeple)
  }
}

function writeMeeples({ buildings, spaces, hand, saloon, jail, graves }: State, out: ObservationWriter): void {
  for (let at = 0; at < BUILDING_COUNT; at++) writeCrowd(out, AT.buildings + at * KINDS, buildings[at])
  for (let space = 0; space < spaces.length; space++) out.oneHot(AT.spaces + space * KINDS, spaces[space])
  writeCrowd(out, AT.hand, hand)
  writeCrowd(out, AT.saloon, saloon)
  writeCrowd(out, AT.jail, jail)
  let buried = NOBODY
  for (let grave = 0; grave < graves.length; grave++) buried += one(graves[grave])
  writeCrowd(out, AT.graves, buried)
}

function writeMarquees({ owners, levels, facades }: State, out: ObservationWriter): void {
  for (let building = 0; building < BUILDING_COUNT; building++) {
    out.seat(AT.marquees + building * MARQUEE_WIDTH, owners[building])
    out.markIf(levels[building] === UPGRADED, AT.marquees + building * MARQUEE_WIDTH + MOST_PLAYERS)
  }
  for (let facade = 0; facade < FACADES.length; facade++) {
    if (facades[facade] !== NONE) out.mark(AT.marquees + facades[facade] * MARQUEE_WIDTH + MOST_PLAYERS + 1 + facade)
  }
}

function writeMining(state: State, out: ObservationWriter): void {
  const { draws, haul, bag } = state
  for (const { seat } of draws) {
    const owed = draws.reduce((total, draw) => total + (draw.seat === seat ? draw.pieces : 0), 0)
    out.share(AT.draws + out.slot(seat), owed, PURSE)
  }
  out.kinds(AT.draws + MOST_PLAYERS, haul, LOOT_DRAWS)
  out.share(AT.bag + GOLD, bag[GOLD], GOLD_COUNT)
  out.share(AT.bag + STONE, bag[STONE], STONE_COUNT)
  out.share(AT.bag + DYNAMITE, bag[DYNAMITE], DYNAMITE_COUNT)
  out.share(AT.dynamite, state.jailDynamite, DYNAMITE_COUNT)
  out.share(AT.dynamite + 1, state.litDynamite, DYNAMITE_COUNT)
  out.share(AT.dynamite + 2, state.explodedDynamite, DYNAMITE_COUNT)
}

function writeBosses(state: State, out: ObservationWriter): void {
  out.seat(AT.bosses, state.badge)
  out.seat(AT.bosses + MOST_PLAYERS, state.lootBag)
  out.markIf(state.badge !== NONE && isDead(state, SHERIFF), AT.bosses + 2 * MOST_PLAYERS)
  out.share(AT.bosses + 2 * MOST_PLAYERS + 1, state.poster.gold, PURSE)
  out.share(AT.bosses + 2 * MOST_PLAYERS + 2, state.poster.stone, PURSE)
}

export function writeObservation(state: State, out: ObservationWriter): void {
  writeOptions(state, out)
  writeProgress(state, out)
  writeTurn(state, out)
  for (let seat = 0; seat < state.seats.length; seat++) writeSeat(state, seat, out)
  writeMeeples(state, out)
  writeMarquees(state, out)
  writeMining(state, out)
  if (state.options.bosses) writeBosses(state, out)
}
