// What each kind of meeple would earn a seat on each space. Worth is counted in pieces drawn from the bag.
import { NO_BITS, withBit } from '../../core/util/bits.js'
import { filled } from '../../core/util/lists.js'
import * as numbers from '../../meeples/tables.js'
import type { Meeple, MeeplesView } from '../../meeples/types.js'

const { kinds: KINDS, skills: SKILLS } = numbers.tables
const { WEST, EAST, BUILDING_COUNT, COSTS, MEEPLES, SPACES } = numbers

/** A marquee, less its cost, when the game is about to end, and what it adds while there is time to mine. */
const MARQUEE_LATE = 1.7
const MARQUEE_EARLY = 0.6
/** A rival's gain hurts less than one's own helps, as the other rivals share the harm. */
const RIVAL_SHARE = 0.3
/** What a meeple that waits for a duel earns for each point of skill. */
const WAITING_DUEL = 0.3
/** What the higher skill adds to the odds of winning a duel. */
const SKILL_EDGE = 0.3
/** How fast the hope of building fades with each piece that is expected to be missing. */
const DOUBT = 0.6

/** What a meeple does, as an index. Skip and the Ghost are idle: they earn nothing by themselves. */
export const JOB = { builder: 0, miner: 1, robber: 2, deputy: 3, madame: 4, drifter: 5, idle: 6 } as const
/** By meeple. */
export const JOB_OF = MEEPLES.map((meeple) => JOB[KINDS[meeple] ?? (meeple === 'drifter' ? meeple : 'idle')])
/** By job. */
const SKILL_OF = [SKILLS.builder, SKILLS.miner, SKILLS.robber, SKILLS.deputy, 0, SKILLS.deputy, 0]
const INDEX_OF = new Map(MEEPLES.map((meeple, index) => [meeple, index]))

export const indexOf = (meeple: Meeple): number => INDEX_OF.get(meeple) ?? numbers.SKIP
export const jobOf = (meeple: Meeple | null): number => (meeple ? JOB_OF[indexOf(meeple)] : JOB.idle)

/** The street, as one seat would find it on its turn. */
export interface Street {
  view: MeeplesView
  seat: number
  /** By source: the meeples there. */
  hands: readonly (readonly number[])[]
  /** The occupied spaces, as bits. */
  taken: number
  /** By `spot`: the pieces that the seat itself draws, and all that it earns but by building with what it may draw. */
  draws: number[]
  worth: number[]
  /** By space: what a Builder would earn there, and so what another meeple must make up for. */
  forgone: number[]
  /** What such building is worth. */
  marquee: number
}

export const spot = (space: number, job: number): number => space * SKILL_OF.length + job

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

const NO_DRAWS = filled(spot(SPACES.length, 0), 0)
/** Made of fractions, so that a copy need not change its kind of list to hold one. */
const NO_WORTH = NO_DRAWS.map(() => 0.5).fill(0)

/** The street with only what is drawn at its doorways. */
function doorwaysOf(view: MeeplesView, seat: number): Street {
  const hands: number[][] = []
  const draws = NO_DRAWS.slice()
  const worth = NO_WORTH.slice()
  for (let building = 0; building < BUILDING_COUNT; building++) {
    const { meeples, owner, upgraded } = view.buildings[building]
    const inside = indicesOf(meeples)
    const mined = owner === null ? 0 : numbers.MINING_DRAWS[upgraded ? numbers.UPGRADED : numbers.MARQUEE]
    const miner = owner === seat ? mined : 0
    let robber = 0
    let deputy = 0
    let madame = 0
    for (const meeple of inside) {
      if (JOB_OF[meeple] === JOB.builder) madame += numbers.LURE_DRAWS
      else if (JOB_OF[meeple] === JOB.miner) robber += numbers.ROBBERY_DRAWS
      else if (JOB_OF[meeple] === JOB.robber) deputy += numbers.ARREST_DRAWS
    }
    const at = spot(building, 0)
    draws[at + JOB.miner] = miner
    worth[at + JOB.miner] = miner - RIVAL_SHARE * (mined - miner)
    worth[at + JOB.robber] = draws[at + JOB.robber] = robber
    worth[at + JOB.deputy] = draws[at + JOB.deputy] = deputy
    worth[at + JOB.madame] = draws[at + JOB.madame] = madame
    worth[at + JOB.drifter] = draws[at + JOB.drifter] = Math.max(miner, robber, deputy)
    hands.push(inside)
  }
  hands.push(indicesOf(view.saloon), indicesOf(view.jail))
  let taken = NO_BITS
  for (const space of SPACES) if (view.spaces[space] !== null) taken = withBit(taken, space)
  return { view, seat, hands, taken, draws, worth, forgone: NO_WORTH.slice(0, SPACES.length), marquee: 0 }
}

export function streetOf(view: MeeplesView, seat: number): Street {
  const street = doorwaysOf(view, seat)
  street.marquee = MARQUEE_LATE + MARQUEE_EARLY * timeLeft(view)
  for (let space = WEST; space <= EAST; space++) {
    for (let job = 0; job < SKILL_OF.length; job++) {
      street.worth[spot(space, job)] = duelWorth(view, seat, SKILL_OF[job], space)
    }
  }
  for (const space of SPACES)
    street.forgone[space] = builderWorth(street, space) + street.worth[spot(space, JOB.builder)]
  return street
}

/** Whether a Builder has nothing more to add to a building. */
function isFinished({ buildings, options }: MeeplesView, building: number): boolean {
  return buildings[building].upgraded && (buildings[building].facade !== null || !options.facades)
}

/** The odds that the seat can build there with this purse, or less than 0 if it would be a rival who builds. */
export function buildOdds({ view, seat }: Street, space: number, gold: number, stone: number): number {
  if (space >= BUILDING_COUNT || isFinished(view, space)) return 0
  const { owner } = view.buildings[space]
  const cost = COSTS[space]
  if (owner !== null && owner !== seat) {
    return view.seats[owner].gold >= cost.gold && view.seats[owner].stone >= cost.stone ? -RIVAL_SHARE : 0
  }
  if (owner === null && view.seats[seat].marquees === 0) return 0
  return Math.max(0, 1 - DOUBT * (Math.max(0, cost.gold - gold) + Math.max(0, cost.stone - stone)))
}

/** What a Builder earns there with the seat's present purse. */
export function builderWorth(street: Street, space: number): number {
  const { gold, stone } = street.view.seats[street.seat]
  return street.marquee * buildOdds(street, space, gold, stone)
}
