// A Fistful of Meeples by rules of thumb: take the hand that earns most on this turn, build whenever it can, and look
// no further ahead. Worth is counted in pieces drawn from the bag.
import type { Rng } from '../../core/contract.js'
import { NONE } from '../../core/lists.js'
import { remove } from '../../core/multiset.js'
import * as numbers from '../../meeples/tables.js'
import type { Facade, Meeple, MeeplesAction, MeeplesView, Role, Source } from '../../meeples/types.js'
import { best } from '../best.js'

const { CLOCKWISE_OF, COSTS, COUNTER_CLOCKWISE_OF } = numbers
const { kinds, skills } = numbers.tables

const BUILDING_WORTH = 3
/** A rival's gain hurts less than one's own helps, as the other rivals share the harm. */
const RIVAL_SHARE = -0.4
const DUEL_WORTH_PER_SKILL = 0.3
/** The first placement from the Saloon has many choices, so it plans for only this many meeples after it. */
const LOOKED_AT = 2

const KIND_OF = new Map(numbers.MEEPLES.map((meeple) => [meeple, kinds[meeple]]))

function countOf(meeples: readonly Meeple[], kind: Role): number {
  let found = 0
  for (const meeple of meeples) if (KIND_OF.get(meeple) === kind) found++
  return found
}

function roleWorth(view: MeeplesView, role: Role | 'madame', building: number): number {
  const { meeples, owner, upgraded, facade } = view.buildings[building]
  const share = owner === null || owner === view.turn ? 1 : RIVAL_SHARE
  switch (role) {
    case 'builder': {
      const { gold, stone } = view.seats[owner ?? view.turn]
      const isFinished = upgraded && (facade !== null || !view.options.facades)
      return !isFinished && gold >= COSTS[building].gold && stone >= COSTS[building].stone ? share * BUILDING_WORTH : 0
    }
    case 'miner':
      return owner === null ? 0 : share * numbers.MINING_DRAWS[upgraded ? numbers.UPGRADED : numbers.MARQUEE]
    case 'robber':
      return countOf(meeples, 'miner') * numbers.ROBBERY_DRAWS
    case 'deputy':
      return countOf(meeples, 'robber') * numbers.ARREST_DRAWS
    case 'madame':
      return countOf(meeples, 'builder') * numbers.LURE_DRAWS
  }
}

function spaceWorth(view: MeeplesView, meeple: Meeple, space: number): number {
  if (meeple === 'drifter') return Math.max(...numbers.ROLES.map((role) => spaceWorth(view, role, space)))
  const kind = KIND_OF.get(meeple)
  if (!kind) return 0
  if (numbers.isDoorway(space)) return roleWorth(view, kind, space)
  return kind === 'madame' ? 0 : skills[kind] * DUEL_WORTH_PER_SKILL
}

/** The free spaces that `count` meeples would fill, going one way from `from`. */
function path(view: MeeplesView, from: number, way: readonly number[], count: number): number[] {
  const spaces: number[] = []
  for (let space = way[from]; space !== from && spaces.length < count; space = way[space]) {
    if (view.spaces[space] === null) spaces.push(space)
  }
  return spaces
}

/** What a hand earns going one way. Builders, who come first in it, are plenty, so the others choose before them. */
function wayWorth(view: MeeplesView, hand: readonly Meeple[], from: number, way: readonly number[]): number {
  const spaces = path(view, from, way, hand.length)
  let total = 0
  for (let meeple = hand.length - 1; meeple >= 0 && spaces.length > 0; meeple--) {
    let highest = -Infinity
    let chosen = NONE
    for (const space of spaces) {
      const worth = spaceWorth(view, hand[meeple], space)
      if (worth > highest) chosen = space
      highest = Math.max(highest, worth)
    }
    total += highest
    remove(spaces, chosen)
  }
  return total
}

function handWorth(view: MeeplesView, hand: readonly Meeple[], from: number): number {
  return Math.max(wayWorth(view, hand, from, CLOCKWISE_OF), wayWorth(view, hand, from, COUNTER_CLOCKWISE_OF))
}

/** The Saloon and the Jail can start anywhere, which two starts stand for. */
function takeWorth(view: MeeplesView, from: Source): number {
  if (typeof from === 'number') return handWorth(view, view.buildings[from].meeples, from)
  return Math.max(handWorth(view, view[from], numbers.WEST), handWorth(view, view[from], numbers.EAST))
}

/** What one placement earns, with what the rest of the hand can earn after it. */
function placeWorth(view: MeeplesView, meeple: Meeple, space: number): number {
  const { hand, cursor, direction } = view
  const placed = hand.indexOf(meeple)
  const rest = hand.filter((_, at) => at !== placed)
  if (cursor === null) return spaceWorth(view, meeple, space) + handWorth(view, rest.slice(-LOOKED_AT), space)
  const isClockwise = direction === null ? path(view, cursor, CLOCKWISE_OF, 1)[0] === space : direction === 'clockwise'
  return (
    spaceWorth(view, meeple, space) + wayWorth(view, rest, space, isClockwise ? CLOCKWISE_OF : COUNTER_CLOCKWISE_OF)
  )
}

/** A guess at the points that a facade will bring at the end. */
function facadeWorth({ dynamite, bag, graves, seats }: MeeplesView, facade: Facade, seat: number): number {
  if (facade === 'graveyard') return numbers.GRAVE_COUNT + graves.length
  const counted = facade === 'dynamite' ? dynamite.exploded + bag.dynamite : 1 + seats[seat][facade] / 2
  return 1 + numbers.FACADE_POINTS[facade] * counted
}

function isLosingDuel({ showdown }: MeeplesView, seat: number): boolean {
  const side = showdown.controllers.indexOf(seat)
  return (showdown.dice[side] ?? 0) < (showdown.dice[1 - side] ?? 0)
}

/** Against `pass`, which is worth 0, and the other actions of the same phase. */
function worth(view: MeeplesView, seat: number, action: MeeplesAction): number {
  switch (action.type) {
    case 'take':
      return takeWorth(view, action.from)
    case 'place':
      return placeWorth(view, action.meeple, action.space)
    case 'challenge':
      return -view.seats[action.player].score
    // Builders go last, when there is most to pay with.
    case 'resolve':
      return kinds[view.spaces[action.space] ?? 'builder'] === 'builder' ? -1 : 0
    case 'declare':
      return view.site === null ? skills[action.role] : roleWorth(view, action.role, view.site)
    case 'build':
      return 1
    case 'facade':
      return facadeWorth(view, action.facade, seat)
    case 'discount':
      return action.piece === 'gold' ? 1 : 0
    case 'stash':
      return action.piece === 'stone' ? 1 : 0
    case 'reroll':
      return isLosingDuel(view, seat) ? 1 : -1
    case 'bounty': {
      const usual = roleWorth(view, 'deputy', Number(view.site))
      return view.poster.gold + view.poster.stone + numbers.BOUNTY_DRAWS - usual
    }
    default:
      return 0
  }
}

export function playMeeples(view: MeeplesView, rng: Rng): MeeplesAction {
  return best(view.legalActions, (action) => worth(view, Number(view.viewer), action), rng)
}
