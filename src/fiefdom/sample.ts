import type { Mutable, Rng } from '../core/contract.js'
import { filled, indexOf, indicesOf, NONE, numbersOf, sum } from '../core/lists.js'
import type { GeneratorState } from '../core/rng.js'
import { drawUnseen } from '../core/unseen.js'
import { HEX_COUNT } from './map.js'
import { NOT_THROWN, RULES_VERSION, VERSION, type Seat, type State } from './state.js'
import { BUILDINGS, PIECES, ROAD_BONUS, unnamed, unnamedPool } from './tables.js'
import type { FiefdomSeatView, FiefdomView } from './view.js'

/** A seat with only the cards that the viewer is sure of. */
function readSeat(
  { hand, pool, dealt, points, activated, toDiscard }: FiefdomSeatView,
  hasBonus: boolean,
): Mutable<Seat> {
  return {
    hand: unnamed(hand.cards ?? hand.known),
    known: unnamed(hand.known),
    pool: unnamedPool(pool),
    dealt: indicesOf(BUILDINGS, dealt),
    points: hasBonus ? points - ROAD_BONUS : points,
    marketActivated: activated.market,
    portActivated: activated.port,
    sheriffActivated: activated.sheriff,
    toDiscard,
  }
}

function readMap(view: FiefdomView): Pick<State, 'pieces' | 'owners' | 'sides' | 'roads'> {
  const [pieces, owners, sides] = [filled(HEX_COUNT, NONE), filled(HEX_COUNT, NONE), filled(HEX_COUNT, NONE)]
  const roads: number[] = []
  for (const { hex, owner, piece, side } of view.pieces) {
    pieces[hex] = indexOf(PIECES, piece)
    owners[hex] = owner
    sides[hex] = side ?? NONE
    if (side !== null) roads.push(hex)
  }
  return { pieces, owners, sides, roads }
}

export function sample(view: FiefdomView, rng: GeneratorState, random: Rng): State {
  const seats = view.seats.map((seat, index) => readSeat(seat, view.roadBonus === index))
  const unseen = unnamed(view.issued)
  for (const { hand } of seats) hand.forEach((held, resource) => (unseen[resource] -= held))
  seats.forEach(({ hand }, seat) => {
    for (let held = sum(hand); held < view.seats[seat].hand.count; held++) hand[drawUnseen(unseen, random)]++
  })

  const { pieces, owners, sides, roads } = readMap(view)
  const { trade } = view
  return {
    game: 'fiefdom',
    version: VERSION,
    rulesVersion: RULES_VERSION,
    options: view.options,
    rng,
    phase: view.phase,
    round: view.round,
    turn: view.turn,
    seats,
    issued: unnamed(view.issued),
    pieces,
    owners,
    sides,
    roads,
    highwayman: view.highwayman ?? NONE,
    roadBonus: view.roadBonus ?? NONE,
    dice: numbersOf(view.dice, (die) => die ?? NOT_THROWN),
    hasRolled: view.hasRolled,
    hasBuilt: view.hasBuilt,
    offersMade: view.offersMade,
    trade: trade && { give: unnamed(trade.give), get: unnamed(trade.get), partner: trade.partner ?? NONE },
  }
}
