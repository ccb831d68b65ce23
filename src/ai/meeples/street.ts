// What each kind of meeple would earn a seat on each space. Worth is counted in pieces drawn from the bag.
import { NO_BITS, withBit } from '../../core/util/bits.js'
import * as lists from '../../core/util/lists.js'
import * as numbers from '../../meeples/tables.js'
import type { Meeple, MeeplesView } from '../../meeples/types.js'

const { kinds: KINDS, skills: SKILLS } = numbers.tables
const { WEST, EAST, BUILDING_COUNT, COSTS, MEEPLES, SPACES } = numbers

/** A marquee's worth beyond its cost when the game is about to end, and what it adds while there is time to mine. */
const MARQUEE_LATE = 1.7
const MARQUEE_EARLY = 0.6
/** A rival's gain hurts less than one's own helps, as the other rivals share the harm. */
const RIVAL_SHARE = 0.3
/** What a meeple that waits for a duel earns for each point of skill. */
const WAITING_DUEL = 0.3
/** What the higher skill adds to the odds of winning a duel. */
const SKILL_EDGE = 0.3
/** How much the chance to build falls for each piece that is expected to be missing. */
const MISSING_PIECE = 0.6

/** What a meeple does, as an index. Skip and the Ghost are idle: they earn nothing by themselves. */
export const JOB = { builder: 0, miner: 1, robber: 2, deputy: 3, madame: 4, drifter: 5, idle: 6 } as const
/** By meeple. */
export const JOB_OF = MEEPLES.map((meeple) => JOB[KINDS[meeple] ?? (meeple === 'drifter' ? meeple : 'idle')])
/** By job. */
const SKILL_OF = [SKILLS.builder, SKILLS.miner, SKILLS.robber, SKILLS.deputy, 0, SKILLS.deputy, 0]
const JOB_COUNT = SKILL_OF.length

export const indexOf = (meeple: Meeple): number => lists.indexOf(MEEPLES, meeple)
export const jobOf = (meeple: Meeple | null): number => (meeple ? JOB_OF[indexOf(meeple)] : JOB.idle)

/** The street, as one seat would find it on its turn. */
export interface Street {
  view: MeeplesView
  seat: number
  /** By source: the meeples there. */
  hands: readonly (readonly number[])[]
  /** The occupied spaces, as bits. */
  taken: number
  /** By `slot`: what a job earns on a space, apart from building. */
  worth: number[]
  /** By space: what a Builder would earn there. Another meeple that takes the space gives this up. */
  forgone: number[]
  /** What building a marquee is worth. */
  marquee: number
}

/** The index of a job on a space in `Street.worth`. */
export const slot = (space: number, job: number): number => space * JOB_COUNT + job

/** How much of the game is left, from 1 to 0, by whichever of its ends is nearest. */
export function timeLeft({ bank, graves, dynamite, round, options }: MeeplesView): number {
  const bars = bank.length / numbers.tables.barPrices.length
  const fuses = 1 - dynamite.exploded / numbers.DYNAMITE_COUNT
  return Math.min(bars, 1 - graves.length / numbers.GRAVE_COUNT, fuses, options.maxRounds - round)
}

export function indicesOf(meeples: readonly Meeple[]): number[] {
  const indices = new Array<number>(meeples.length)
  for (let at = 0; at < meeples.length; at++) indices[at] = indexOf(meeples[at])
  return indices
}

function duelWorth(view: MeeplesView, seat: number, skill: number, space: number): number {
  const other = view.spaces[space === WEST ? EAST : WEST]
  if (other === null || skill === 0) return skill * WAITING_DUEL
  // Whoever holds one side already must give the new meeple to a rival.
  const holds = view.showdown.controllers[space === WEST ? 1 : 0] === seat
  const own = holds ? SKILL_OF[jobOf(other)] : skill
  const theirs = holds ? skill : SKILL_OF[jobOf(other)]
  const odds = 1 / 2 + SKILL_EDGE * Math.sign(own - theirs)
  return odds * theirs - RIVAL_SHARE * (1 - odds) * own
}

/** Starts as a list of fractions, so that the engine need not convert a copy when a fraction is stored in it. */
const NO_WORTH = lists.filled(slot(SPACES.length, 0), 0.5).fill(0)

/** Writes what each job earns at one doorway, and returns the meeples that are inside. */
function weighDoorway({ view, seat, worth }: Street, building: number): number[] {
  const { meeples, owner, upgraded } = view.buildings[building]
  const inside = indicesOf(meeples)
  const at = slot(building, 0)
  for (const meeple of inside) {
    if (JOB_OF[meeple] === JOB.builder) worth[at + JOB.madame] += numbers.LURE_DRAWS
    else if (JOB_OF[meeple] === JOB.miner) worth[at + JOB.robber] += numbers.ROBBERY_DRAWS
    else if (JOB_OF[meeple] === JOB.robber) worth[at + JOB.deputy] += numbers.ARREST_DRAWS
  }
  const mined = owner === null ? 0 : numbers.MINING_DRAWS[upgraded ? numbers.UPGRADED : numbers.MARQUEE]
  worth[at + JOB.miner] = owner === seat ? mined : -RIVAL_SHARE * mined
  worth[at + JOB.drifter] = Math.max(worth[at + JOB.miner], worth[at + JOB.robber], worth[at + JOB.deputy])
  return inside
}

export function streetOf(view: MeeplesView, seat: number): Street {
  const hands = new Array<number[]>(numbers.SOURCES.length)
  const marquee = MARQUEE_LATE + MARQUEE_EARLY * timeLeft(view)
  const forgone = NO_WORTH.slice(0, SPACES.length)
  const street = { view, seat, hands, taken: NO_BITS, worth: NO_WORTH.slice(), forgone, marquee }
  for (let building = 0; building < BUILDING_COUNT; building++) {
    hands[building] = weighDoorway(street, building)
    forgone[building] = builderWorth(street, building)
  }
  hands[numbers.SALOON] = indicesOf(view.saloon)
  hands[numbers.JAIL] = indicesOf(view.jail)
  for (let space = WEST; space <= EAST; space++) {
    for (let job = 0; job < JOB_COUNT; job++)
      street.worth[slot(space, job)] = duelWorth(view, seat, SKILL_OF[job], space)
    forgone[space] = street.worth[slot(space, JOB.builder)]
  }
  for (let space = 0; space < SPACES.length; space++) {
    if (view.spaces[space] !== null) street.taken = withBit(street.taken, space)
  }
  return street
}

/** The pieces that the seat itself draws for a job on a space. */
export function drawsOf({ worth }: Street, space: number, job: number): number {
  return space < BUILDING_COUNT ? Math.max(0, worth[slot(space, job)]) : 0
}

/** Whether a Builder has nothing more to add to a building. */
function isFinished({ buildings, options }: MeeplesView, building: number): boolean {
  return buildings[building].upgraded && (buildings[building].facade !== null || !options.facades)
}

/** The chance that the seat can build there with this purse. It is negative if a rival would build there. */
export function buildOdds({ view, seat }: Street, space: number, gold: number, stone: number): number {
  if (space >= BUILDING_COUNT || isFinished(view, space)) return 0
  const { owner } = view.buildings[space]
  const cost = COSTS[space]
  if (owner !== null && owner !== seat) {
    return view.seats[owner].gold >= cost.gold && view.seats[owner].stone >= cost.stone ? -RIVAL_SHARE : 0
  }
  if (owner === null && view.seats[seat].marquees === 0) return 0
  return Math.max(0, 1 - MISSING_PIECE * (Math.max(0, cost.gold - gold) + Math.max(0, cost.stone - stone)))
}

/** What a Builder earns there with the seat's present purse. */
export function builderWorth(street: Street, space: number): number {
  const { gold, stone } = street.view.seats[street.seat]
  return street.marquee * buildOdds(street, space, gold, stone)
}
