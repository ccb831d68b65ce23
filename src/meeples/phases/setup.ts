import { NO_BITS } from '../../core/util/bits.js'
import { copy, filled, mapped, NONE, range } from '../../core/util/lists.js'
import type { CoreState } from '../../core/rules/state.js'
import { listed } from '../../core/util/text.js'
import { id } from '../actions.js'
import { NOBODY, one, sizeOf } from '../crowd.js'
import type { Emit } from '../events.js'
import { inForce } from '../house.js'
import { raiseMarquee } from '../marquees.js'
import { addBosses } from '../modules/bosses.js'
import { addDrifters } from '../modules/drifters.js'
import { replaceMadame } from '../modules/ghost.js'
import type { Options } from '../options.js'
import { chanceStep, decision, objection } from '../phase.js'
import { NOT_THROWN, onTurn, OPEN, type State } from '../state.js'
import {
  BAR_COUNT,
  BASE_COUNTS,
  BUILDING_COUNT,
  CORNERS,
  DEALT_TO_A_BUILDING,
  DYNAMITE_COUNT,
  FACADES,
  GHOST,
  MADAME,
  MARQUEE_COUNT,
  MEEPLES,
  NO_MARQUEE,
  SPACES,
} from '../tables.js'

const NO_CROWDS = filled(BUILDING_COUNT, NOBODY)
const NO_OWNERS = filled(BUILDING_COUNT, NONE)
const NO_MARQUEES = filled(BUILDING_COUNT, NO_MARQUEE)
const NO_FACADES = filled(FACADES.length, NONE)
const EMPTY_STREET = filled(SPACES.length, NONE)

/** By meeple: how many a game with these options has, Skip aside. */
export function meeplesInBox(options: Options): number[] {
  const counts = copy(BASE_COUNTS)
  if (options.bosses) addBosses(counts)
  if (options.drifters) addDrifters(counts)
  if (options.ghostlyMadame) replaceMadame(counts)
  return counts
}

export function setup({ version, rulesVersion, options, rng }: CoreState<Options>, emit?: Emit): State {
  const { gold, stone } = inForce(options)
  const undealt = meeplesInBox(options)
  const hostess = options.ghostlyMadame ? GHOST : MADAME
  undealt[hostess]--
  emit?.({ type: 'started', players: options.players })
  return {
    game: 'meeples',
    version,
    rulesVersion,
    options,
    rng,
    phase: options.bosses ? 'station' : 'deal',
    round: 1,
    turn: options.players - 1,
    seats: mapped(range(1, options.players), () => ({ gold: 0, stone: 0, bars: 0, marquees: MARQUEE_COUNT })),
    buildings: NO_CROWDS,
    owners: NO_OWNERS,
    levels: NO_MARQUEES,
    facades: NO_FACADES,
    spaces: EMPTY_STREET,
    waiting: NO_BITS,
    controllers: [NONE, NONE],
    dice: [NOT_THROWN, NOT_THROWN],
    saloon: one(hostess),
    jail: NOBODY,
    graves: [],
    removed: NOBODY,
    undealt,
    bag: [gold, stone, 0],
    jailDynamite: DYNAMITE_COUNT,
    litDynamite: 0,
    explodedDynamite: 0,
    bank: BAR_COUNT,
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
  name: 'deal',
  first: id.deal(0),
  task: 'deal a meeple',
  weights: (state) => state.undealt,
  whyNot: () => objection('none-left-to-deal', 'no such meeple is left to deal'),
  run(state, { meeple }, emit) {
    const building = firstWithRoom(state, 0)
    state.undealt[meeple]--
    state.buildings[building] += one(meeple)
    emit?.({ type: 'dealt', meeple: MEEPLES[meeple], building })
    if (firstWithRoom(state, building) === BUILDING_COUNT) state.undealt = []
  },
})

/** From the last seat down, each player puts a marquee on a free corner building, at no cost. */
export const claim = decision<'claim'>({
  name: 'claim',
  mover: onTurn,
  legal(state, choices) {
    for (const corner of CORNERS) choices.addIf(state.owners[corner] === NONE, id.claim(corner))
  },
  whyNot(state, action) {
    if (action.type !== 'claim') return objection('must-claim', `seat ${state.turn} must first claim a corner building`)
    if (!CORNERS.includes(action.building))
      return objection('not-a-corner', `the corners are ${listed(CORNERS, 'and')}`)
    return objection('already-claimed', `seat ${state.owners[action.building]} has claimed it`)
  },
  run(state, { building }, seat, emit) {
    raiseMarquee(state, building, seat)
    emit?.({ type: 'claimed', seat, building })
  },
})
