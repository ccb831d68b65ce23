import { NO_BITS } from '../../core/bits.js'
import { filled, mapped, NONE, range } from '../../core/lists.js'
import { objection } from '../../core/phase.js'
import type { GeneratorState } from '../../core/rng.js'
import { listed } from '../../core/text.js'
import { id } from '../actions.js'
import { NOBODY, one, sizeOf } from '../crowd.js'
import type { Emit } from '../events.js'
import { addBosses } from '../modules/bosses.js'
import { addDrifters } from '../modules/drifters.js'
import { replaceMadame } from '../modules/ghost.js'
import { laySkipDown } from '../modules/skip.js'
import { cloneOptions, type MeeplesOptions } from '../options.js'
import { chanceStep, decision } from '../phase.js'
import { NOT_THROWN, onTurn, OPEN, RULES_VERSION, VERSION, type Draft, type State } from '../state.js'
import {
  BASE_COUNTS,
  BUILDING_COUNT,
  CORNERS,
  DEALT_TO_A_BUILDING,
  DYNAMITE_COUNT,
  FACADES,
  GHOST,
  GOLD_COUNT,
  MADAME,
  MARQUEE_COUNT,
  MEEPLES,
  NO_MARQUEE,
  PRICES,
  SPACES,
  STONE_COUNT,
} from '../tables.js'
import { raiseMarquee } from './build.js'
import { startTurn } from './turn.js'

/** By meeple: how many a game with these options has, Skip aside. */
export function meeplesInBox(options: MeeplesOptions): number[] {
  const counts = filled(MEEPLES.length, 0)
  for (let kind = 0; kind < BASE_COUNTS.length; kind++) counts[kind] = BASE_COUNTS[kind]
  if (options.bosses) addBosses(counts)
  if (options.drifters) addDrifters(counts)
  if (options.ghostlyMadame) replaceMadame(counts)
  return counts
}

export function setup(options: MeeplesOptions, rng: GeneratorState, emit?: Emit): Draft {
  const undealt = meeplesInBox(options)
  const hostess = options.ghostlyMadame ? GHOST : MADAME
  undealt[hostess]--
  emit?.({ type: 'started', players: options.players })
  return {
    game: 'meeples',
    version: VERSION,
    rulesVersion: RULES_VERSION,
    options: cloneOptions(options),
    rng,
    phase: options.bosses ? 'station' : 'deal',
    round: 1,
    turn: options.players - 1,
    seats: mapped(range(1, options.players), () => ({ gold: 0, stone: 0, bars: 0, marquees: MARQUEE_COUNT })),
    buildings: filled(BUILDING_COUNT, NOBODY),
    owners: filled(BUILDING_COUNT, NONE),
    levels: filled(BUILDING_COUNT, NO_MARQUEE),
    facades: filled(FACADES.length, NONE),
    spaces: filled(SPACES.length, NONE),
    waiting: NO_BITS,
    controllers: [NONE, NONE],
    dice: [NOT_THROWN, NOT_THROWN],
    saloon: one(hostess),
    jail: NOBODY,
    graves: [],
    removed: NOBODY,
    undealt,
    bag: [GOLD_COUNT, STONE_COUNT, 0],
    jailDynamite: DYNAMITE_COUNT,
    litDynamite: 0,
    explodedDynamite: 0,
    bank: PRICES.length,
    hand: NOBODY,
    cursor: NONE,
    direction: OPEN,
    site: NONE,
    role: NONE,
    chosenFacade: NONE,
    draws: [],
    haul: [],
    badge: NONE,
    lootBag: NONE,
    poster: { gold: 0, stone: 0 },
  }
}

function firstWithRoom({ buildings }: State, from: number): number {
  let building = from
  while (building < BUILDING_COUNT && sizeOf(buildings[building]) === DEALT_TO_A_BUILDING) building++
  return building
}

/** Chance fills building 0 up to three, then building 1, and so on. */
export const deal = chanceStep<'deal'>({
  first: id.deal(),
  task: 'deal a meeple',
  weights: (state) => state.undealt,
  whyNot: () => objection('none-left-to-deal', 'no such meeple is left to deal'),
  run(state, { meeple }, emit) {
    const building = firstWithRoom(state, 0)
    state.undealt[meeple]--
    state.buildings[building] += one(meeple)
    emit?.({ type: 'dealt', meeple: MEEPLES[meeple], building })
    if (firstWithRoom(state, building) < BUILDING_COUNT) return
    state.undealt = []
    state.phase = 'claim'
  },
})

/** From the last seat down, each player puts a marquee on a free corner building, at no cost. */
export const claim = decision<'claim'>({
  mover: onTurn,
  legal(state, choices) {
    for (const corner of CORNERS) choices.addIf(state.owners[corner] === NONE, id.claim(corner))
  },
  whyNot(state, move) {
    if (move.type !== 'claim') return objection('must-claim', `seat ${state.turn} must first claim a corner building`)
    if (!CORNERS.includes(move.building)) return objection('not-a-corner', `the corners are ${listed(CORNERS, 'and')}`)
    return objection('already-claimed', `seat ${state.owners[move.building]} has claimed it`)
  },
  run(state, { building }, emit) {
    raiseMarquee(state, building, state.turn)
    emit?.({ type: 'claimed', seat: state.turn, building })
    if (state.turn > 0) {
      state.turn--
      return
    }
    if (state.options.skip) laySkipDown(state, building, emit)
    startTurn(state, 0, emit)
  },
})
