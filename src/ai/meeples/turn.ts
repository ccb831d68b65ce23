// What a hand earns on its way round the street.
import { EAST, SPACES, tables, WEST } from '../../meeples/tables.js'
import type { Meeple, MeeplesView, Source } from '../../meeples/types.js'
import { builderWorth, buildOdds, JOB, jobOf, jobsOf, type Street } from './street.js'

const RING = [...tables.ring]
const COSTS = tables.costs.map(({ gold, stone }) => ({ gold, stone }))
/** By space: the next one that way. */
const [CLOCKWISE, COUNTER_CLOCKWISE] = [1, RING.length - 1].map((step) =>
  SPACES.map((space) => RING[(RING.indexOf(space) + step) % RING.length]),
)
/** A hand from the Saloon or the Jail can start anywhere. These starts stand for all, and the best is a little better. */
const STARTS = [WEST, 2, EAST, 8]
const FREE_START = 0.5

/** What a turn has come to: its worth but for building, the seat's own draws, and where its Builders stand. */
interface Tally {
  worth: number
  draws: number
  sites: readonly number[]
}

const NOTHING_YET: Tally = { worth: 0, draws: 0, sites: [] }

/** The free spaces that `count` meeples would fill, going one way from `from`. */
function pathOf({ spaces }: MeeplesView, from: number, way: readonly number[], count: number): number[] {
  const path: number[] = []
  for (let space = way[from], steps = 1; steps < way.length && path.length < count; space = way[space], steps++) {
    if (spaces[space] === null) path.push(space)
  }
  return path
}

/** Builders are resolved last, so they can spend what the others have drawn. */
function buildingWorth(street: Street, sites: readonly number[], draws: number): number {
  if (sites.length === 0) return 0
  const { bag, seats } = street.view
  const share = Math.min(1, draws / Math.max(1, bag.gold + bag.stone + bag.dynamite))
  let gold = seats[street.seat].gold + share * bag.gold
  let stone = seats[street.seat].stone + share * bag.stone
  let built = 0
  for (const site of sites) {
    const odds = buildOdds(street, site, gold, stone)
    built += odds
    if (odds <= 0) continue
    gold -= odds * COSTS[site].gold
    stone -= odds * COSTS[site].stone
  }
  return built * street.marquee
}

/** What a turn comes to if this hand goes one way. The others choose their spaces first, and Builders fill the rest. */
function wayWorth(street: Street, sofar: Tally, hand: readonly number[], from: number, way: readonly number[]): number {
  const path = pathOf(street.view, from, way, hand.length)
  let { worth, draws } = sofar
  for (let at = hand.length - 1; at >= 0 && path.length > 0; at--) {
    const job = hand[at]
    if (job === JOB.builder) continue
    let chosen = 0
    let highest = -Infinity
    for (let place = 0; place < path.length && path.length > 1; place++) {
      const space = path[place]
      const forgone = hand[0] === JOB.builder ? builderWorth(street, space) + street.worth[space][JOB.builder] : 0
      if (street.worth[space][job] - forgone <= highest) continue
      highest = street.worth[space][job] - forgone
      chosen = place
    }
    worth += street.worth[path[chosen]][job]
    draws += street.draws[path[chosen]][job]
    path[chosen] = path[path.length - 1]
    path.pop()
  }
  for (const space of path) worth += street.worth[space][JOB.builder]
  return worth + buildingWorth(street, sofar.sites.length > 0 ? sofar.sites.concat(path) : path, draws)
}

function handWorth(street: Street, sofar: Tally, hand: readonly number[], from: number): number {
  return Math.max(
    wayWorth(street, sofar, hand, from, CLOCKWISE),
    wayWorth(street, sofar, hand, from, COUNTER_CLOCKWISE),
  )
}

export function takeWorth(street: Street, from: Source): number {
  const hand = typeof from === 'number' ? street.hands[from] : jobsOf(street.view[from])
  if (hand.length === 0) return 0
  if (typeof from === 'number') return handWorth(street, NOTHING_YET, hand, from)
  let highest = 0
  for (const start of hand.length === 1 ? SPACES : STARTS) {
    highest = Math.max(highest, wayWorth(street, NOTHING_YET, hand, start, CLOCKWISE))
  }
  return highest + (hand.length === 1 ? 0 : FREE_START)
}

function withOne(street: Street, { worth, draws, sites }: Tally, job: number, space: number): Tally {
  return {
    worth: worth + street.worth[space][job],
    draws: draws + street.draws[space][job],
    sites: job === JOB.builder ? [...sites, space] : sites,
  }
}

/** What the whole turn earns with a placement: those before it, itself, and the rest of the hand after it. */
export function placeWorths(street: Street): (meeple: Meeple, space: number) => number {
  const { view } = street
  const { hand, cursor, direction } = view
  let before = NOTHING_YET
  for (let doorway = 0; doorway < street.hands.length; doorway++) {
    const waiting = view.spaces[doorway]
    if (waiting !== null) before = withOne(street, before, jobOf(waiting), doorway)
  }
  return (meeple, space) => {
    const sofar = withOne(street, before, jobOf(meeple), space)
    const rest = jobsOf(hand)
    rest.splice(hand.indexOf(meeple), 1)
    if (cursor === null) return handWorth(street, sofar, rest, space)
    const isClockwise = direction === null ? pathOf(view, cursor, CLOCKWISE, 1)[0] === space : direction === 'clockwise'
    return wayWorth(street, sofar, rest, space, isClockwise ? CLOCKWISE : COUNTER_CLOCKWISE)
  }
}
