// What each kind of meeple would earn a seat on each space. Worth is counted in pieces drawn from the bag.
import * as numbers from '../../meeples/tables.js'
import type { Meeple, MeeplesView } from '../../meeples/types.js'

const { costs: COSTS, kinds: KINDS, skills: SKILLS } = numbers.tables
const { WEST, EAST, BUILDING_COUNT } = numbers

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
const JOB_OF = new Map(
  numbers.tables.meeples.map((meeple) => [meeple, JOB[KINDS[meeple] ?? (meeple === 'drifter' ? meeple : 'idle')]]),
)
const SKILL_OF = [SKILLS.builder, SKILLS.miner, SKILLS.robber, SKILLS.deputy, 0, SKILLS.deputy, 0]

export const jobOf = (meeple: Meeple): number => JOB_OF.get(meeple) ?? JOB.idle

/** The street, as one seat would find it on its turn. */
export interface Street {
  view: MeeplesView
  seat: number
  /** By building: the jobs of those inside. */
  hands: readonly (readonly number[])[]
  /** By space and job: the pieces that the seat itself draws, and all that it earns but by building. */
  draws: number[][]
  worth: number[][]
  /** What building is worth. */
  marquee: number
}

/** How much of the game is left, from 1 to 0, by whichever of its ends is nearest. */
export function timeLeft({ bank, graves, dynamite, round, options }: MeeplesView): number {
  const bars = bank.length / numbers.tables.barPrices.length
  const fuses = 1 - dynamite.exploded / numbers.DYNAMITE_COUNT
  return Math.min(bars, 1 - graves.length / numbers.GRAVE_COUNT, fuses, options.maxRounds - round)
}

export function jobsOf(meeples: readonly Meeple[]): number[] {
  const jobs: number[] = []
  for (const meeple of meeples) jobs.push(jobOf(meeple))
  return jobs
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

export function streetOf(
  view: MeeplesView,
  seat: number,
  hands: Street['hands'] = view.buildings.map(({ meeples }) => jobsOf(meeples)),
): Street {
  const draws: number[][] = []
  const worth: number[][] = []
  for (let building = 0; building < BUILDING_COUNT; building++) {
    const { owner, upgraded } = view.buildings[building]
    const mined = owner === null ? 0 : numbers.MINING_DRAWS[upgraded ? numbers.UPGRADED : numbers.MARQUEE]
    const miner = owner === seat ? mined : 0
    let robber = 0
    let deputy = 0
    let madame = 0
    for (const job of hands[building]) {
      if (job === JOB.builder) madame += numbers.LURE_DRAWS
      else if (job === JOB.miner) robber += numbers.ROBBERY_DRAWS
      else if (job === JOB.robber) deputy += numbers.ARREST_DRAWS
    }
    const drifter = Math.max(miner, robber, deputy)
    draws.push([0, miner, robber, deputy, madame, drifter, 0])
    worth.push([0, miner - RIVAL_SHARE * (mined - miner), robber, deputy, madame, drifter, 0])
  }
  for (const space of [WEST, EAST]) {
    draws[space] = [0, 0, 0, 0, 0, 0, 0]
    worth[space] = []
    for (const skill of SKILL_OF) worth[space].push(duelWorth(view, seat, skill, space))
  }
  return { view, seat, hands, draws, worth, marquee: MARQUEE_LATE + MARQUEE_EARLY * timeLeft(view) }
}

/** The odds that the seat can build there with this purse, or less than 0 if it would be a rival who builds. */
export function buildOdds({ view, seat }: Street, space: number, gold: number, stone: number): number {
  if (space >= BUILDING_COUNT) return 0
  const { owner, upgraded, facade } = view.buildings[space]
  if (upgraded && (facade !== null || !view.options.facades)) return 0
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
