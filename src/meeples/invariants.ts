import { blankOutside, expectTotal, phaseFits, type Expect, type InvariantGroup } from '../core/rules/invariants.js'
import { count, NONE, sum, sumOf } from '../core/util/lists.js'
import { countOf, firstOf, has, membersOf, NOBODY, one, sizeOf } from './crowd.js'
import { inForce } from './house.js'
import { BOSSES, isDead, isFreemason, offersBounty } from './modules/bosses.js'
import { isDrifterDuel } from './modules/drifters.js'
import { buildOffer } from './phases/build.js'
import { canPlace } from './phases/place.js'
import { mayReroll } from './phases/showdown.js'
import { canTake } from './phases/take.js'
import { barsElsewhere, marqueesLeft, meeplesElsewhere, meeplesInGame, piecesElsewhere } from './balance.js'
import { isLastRound } from './score.js'
import { NOT_THROWN, OPEN, type MeeplesPhase, type State } from './state.js'
import {
  findWaiting,
  hasFreeDoorway,
  isFree,
  isShowdownSet,
  isStreetResolved,
  isWaiting,
  opposite,
  sideOf,
} from './street.js'
import {
  BAR_COUNT,
  BARON,
  BUILDER,
  BUILDINGS,
  CENTRAL,
  CORNERS,
  DEALT_TO_A_BUILDING,
  DRIFTER,
  DYNAMITE,
  DYNAMITE_COUNT,
  EAST,
  GHOST,
  GOLD,
  KIND,
  LOOT_DRAWS,
  MADAME,
  MARQUEE_COUNT,
  MEEPLES,
  NO_MARQUEE,
  PIECES,
  ROBBER,
  SHERIFF,
  SKIP,
  STONE,
  UPGRADED,
  WEST,
} from './tables.js'

const canDuel = (meeple: number): boolean => meeple !== MADAME && meeple !== GHOST && meeple !== SKIP

/** What the meeple that is being resolved acts as. */
function actingKind(state: State): number {
  const meeple = state.spaces[state.site]
  return meeple === DRIFTER ? state.role : KIND[meeple]
}

function conservation(state: State, expect: Expect): void {
  const { options, round } = state
  const { gold, stone } = inForce(options)
  const totals = [gold, stone, DYNAMITE_COUNT]
  expect(round <= options.maxRounds, `round ${round} is past the limit of ${options.maxRounds}`)
  piecesElsewhere(state).forEach((elsewhere, piece) => {
    expectTotal(expect, PIECES[piece], totals[piece] - elsewhere + state.bag[piece], totals[piece])
  })
  expectTotal(expect, 'gold bars', BAR_COUNT - barsElsewhere(state) + state.bank, BAR_COUNT)
  state.seats.forEach(({ marquees }, seat) => {
    expectTotal(expect, `seat ${seat}'s marquees`, MARQUEE_COUNT - marqueesLeft(state, seat) + marquees, MARQUEE_COUNT)
  })
  const inGame = meeplesInGame(state)
  meeplesElsewhere(state).forEach((elsewhere, meeple) => {
    const found = inGame[meeple] - elsewhere + countOf(state.removed, meeple)
    expectTotal(expect, `${MEEPLES[meeple]} meeples`, found, inGame[meeple])
  })
}

function town(state: State, expect: Expect): void {
  const { owners, levels, options, poster } = state
  expect(
    BUILDINGS.every((building) => (owners[building] === NONE) === (levels[building] === NO_MARQUEE)),
    'owners and levels disagree on which buildings have a marquee',
  )
  const fronted = state.facades.filter((building) => building !== NONE)
  expect(options.facades || fronted.length === 0, 'facades are built in a game without them')
  expect(
    fronted.every((building) => levels[building] === UPGRADED && count(fronted, building) === 1),
    'each of the facades needs an upgraded marquee of its own',
  )
  expect(!state.buildings.some((crowd) => has(crowd, SKIP)), 'Skip is inside one of the buildings')
  expect(
    membersOf(state.jail).every((meeple) => KIND[meeple] === ROBBER),
    'the jail holds someone who is no Robber',
  )
  expect(state.graves.every(canDuel), 'graves hold someone who never duels')

  const untouched = state.badge === NONE && state.lootBag === NONE && poster.gold + poster.stone === 0
  expect(options.bosses || untouched, 'the badge, lootBag or poster is in use in a game without Bosses')
  expect(state.badge !== NONE || !state.graves.includes(SHERIFF), 'the Sheriff is dead and nobody has the badge')
  expect(state.lootBag === NONE || !isDead(state, BARON), 'the Baron is dead and somebody has the lootBag')
}

function showdownSpaces(state: State, expect: Expect): void {
  for (const space of [WEST, EAST]) {
    const controller = state.controllers[sideOf(space)]
    const rival = state.controllers[sideOf(opposite(space))]
    const awaitsRival = state.phase === 'challenge' && state.cursor === space
    expect(canDuel(state.spaces[space]), `the meeple on space ${space} never duels`)
    expect((controller === NONE) === (isFree(state, space) || awaitsRival), `controllers do not match space ${space}`)
    expect(controller === NONE || controller !== rival, 'controllers gives one seat both Showdown spaces')
    expect(!awaitsRival || (isShowdownSet(state) && rival === state.turn), 'the phase is a challenge, and none is due')
  }
}

/** Checks that fields which belong to one part of a turn are blank during the others. */
function leftovers(state: State, expect: Expect): void {
  const only = blankOutside(expect, state.phase)
  only('undealt', state.undealt.length === 0, 'station', 'deal')
  expect([0, MEEPLES.length].includes(state.undealt.length), 'undealt must count every meeple, or be empty')
  expect(state.waiting === findWaiting(state.spaces), 'waiting does not match the spaces')
  only('hand', state.hand === NOBODY, 'place', 'challenge')
  only('cursor or direction', state.cursor === NONE && state.direction === OPEN, 'place', 'challenge')
  only('site', state.site === NONE, 'declare', 'build', 'facade', 'discount', 'bounty', 'draw', 'stash')
  only(
    'role',
    state.role === NONE,
    'build',
    'facade',
    'discount',
    'bounty',
    'draw',
    'stash',
    'dice',
    'reroll',
    'second-die',
  )
  only('chosenFacade', state.chosenFacade === NONE, 'discount')
  only('draws, haul or dynamite.lit', state.draws.length + state.haul.length + state.litDynamite === 0, 'draw', 'stash')
  expect(state.site === NONE || isWaiting(state, state.site), `site is doorway ${state.site}, where nobody waits`)
}

const isStreetEmpty = ({ spaces }: State): boolean => spaces.every((meeple) => meeple === NONE)

/** The deal must fill the buildings exactly. */
function isUntouchedTown(state: State): boolean {
  const { saloon, buildings, owners } = state
  return (
    sizeOf(saloon) === 1 &&
    !canDuel(firstOf(saloon)) &&
    sizeOf(state.jail) + state.graves.length + sizeOf(state.removed) === 0 &&
    isStreetEmpty(state) &&
    buildings.every((crowd) => sizeOf(crowd) <= DEALT_TO_A_BUILDING) &&
    owners.every((owner) => owner === NONE) &&
    state.turn === state.options.players - 1
  )
}

/** Each seat that has yet to claim needs a marquee and a free corner. */
function isClaiming(state: State): boolean {
  const { owners, seats, turn } = state
  const free = CORNERS.filter((corner) => owners[corner] === NONE)
  return isStreetEmpty(state) && free.length > turn && seats.every(({ marquees }, seat) => seat > turn || marquees > 0)
}

/** The bosses go out first, in their order, each to a central building of its own. */
function isStationing({ buildings, undealt, options }: State): boolean {
  const stationed = BOSSES.filter((boss) => CENTRAL.some((building) => buildings[building] === one(boss)))
  return (
    options.bosses &&
    sumOf(buildings, sizeOf) === stationed.length &&
    stationed.length < BOSSES.length &&
    BOSSES.every((boss, order) => (undealt[boss] === 0) === order < stationed.length)
  )
}

/** Checks that loot is drawn by the Loot Bag's holder, three pieces at a time, and is still theirs to stash. */
function isLootInOrder(state: State): boolean {
  const { draws, haul, turn } = state
  const current = state.phase === 'draw' && draws[0].loot ? draws[0] : undefined
  const { gold, stone } = state.seats[turn]
  const looting = haul.length > 0 || draws.some(({ loot }) => loot)
  return (
    (!looting || state.lootBag === turn) &&
    draws.every((owed) => !owed.loot || (owed.seat === turn && (owed === current || owed.pieces === LOOT_DRAWS))) &&
    haul.length === (state.phase === 'stash' ? LOOT_DRAWS : LOOT_DRAWS - (current?.pieces ?? LOOT_DRAWS)) &&
    gold >= count(haul, GOLD) &&
    stone >= count(haul, STONE)
  )
}

const hasDrifterDuel = (state: State): boolean => isShowdownSet(state) && isDrifterDuel(state)
const isDuelling = (state: State): boolean => isShowdownSet(state) && hasDrifterDuel(state) === (state.role !== NONE)
const offerAt = (state: State): string | null =>
  state.site !== NONE && actingKind(state) === BUILDER ? buildOffer(state) : null
const isRerolling = (state: State): boolean => isDuelling(state) && !state.dice.includes(NOT_THROWN) && mayReroll(state)

const NEEDS: Record<MeeplesPhase, string> = {
  station: 'an untouched town, and a boss who is yet to be stationed',
  deal: 'an untouched town, and undealt meeples that are no bosses',
  claim: 'empty spaces, and a free corner and a marquee for each seat from turn down (play begins in the phase take)',
  take: 'a meeple to take, and no doorway or Showdown to resolve',
  place: 'a meeple in hand, and a space for it that follows from cursor and direction',
  challenge: 'the cursor on a Showdown space',
  resolve: 'a meeple in a doorway, or two on the Showdown spaces',
  declare: 'a Drifter at the site, or in a Showdown whose dice are not thrown',
  build: 'a Builder at the site, and a player who can pay for its marquee',
  facade: 'a Builder at an upgraded site, and an owner who can pay for a facade',
  discount: 'the Freemason at the site, and a player who can pay for what was chosen',
  bounty: 'a Deputy at a site with Robbers, and the Badge face up with the seat on turn',
  draw: 'draws that are owed, a piece in the bag, and a haul that fits them',
  stash: 'a haul of three that the seat on turn holds, with the Loot Bag',
  dice: 'a Showdown with a role for any Drifter, and a die that is yet to be thrown',
  reroll: 'a Showdown of unequal skills, with both dice thrown',
  'second-die': 'a Showdown of unequal skills, with both dice thrown',
  over: 'the last turn of a round that ends the game, with nothing left to resolve',
}

/** For each phase, a test that the rest of the state fits it. */
const FITS: Record<MeeplesPhase, (state: State) => boolean> = {
  station: (state) => isUntouchedTown(state) && isStationing(state),
  deal: (state) => isUntouchedTown(state) && sum(state.undealt) > 0 && !BOSSES.some((boss) => state.undealt[boss] > 0),
  claim: isClaiming,
  take: (state) => isStreetResolved(state) && canTake(state),
  place: (state) => (state.cursor !== NONE || (state.direction === OPEN && hasFreeDoorway(state))) && canPlace(state),
  challenge: ({ cursor }) => cursor >= WEST,
  resolve: (state) => !isStreetResolved(state),
  declare: (state) =>
    state.site === NONE
      ? hasDrifterDuel(state) && state.dice.every((die) => die === NOT_THROWN)
      : state.spaces[state.site] === DRIFTER,
  build: (state) => offerAt(state) === 'marquee',
  facade: (state) => offerAt(state) === 'facade',
  discount: (state) =>
    offerAt(state) === (state.chosenFacade === NONE ? 'marquee' : 'facade') &&
    isFreemason(state) &&
    (state.chosenFacade === NONE || state.facades[state.chosenFacade] === NONE),
  bounty: (state) => state.site !== NONE && offersBounty(state, actingKind(state)),
  draw: (state) => state.draws.length > 0 && sum(state.bag) > 0 && isLootInOrder(state),
  stash: (state) => state.haul.some((piece) => piece !== DYNAMITE) && isLootInOrder(state),
  dice: (state) => isDuelling(state) && state.dice[sideOf(EAST)] === NOT_THROWN,
  reroll: isRerolling,
  'second-die': isRerolling,
  over: (state) =>
    isStreetResolved(state) && (!canTake(state) || (isLastRound(state) && state.turn === state.options.players - 1)),
}

export const INVARIANTS: readonly InvariantGroup<State>[] = [
  conservation,
  town,
  showdownSpaces,
  leftovers,
  phaseFits<State>(FITS, NEEDS),
]
