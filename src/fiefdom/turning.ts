// The six regions are alike, so a map that is turned by whole regions is the same game. A learner can then always find
// its own region first.
import type { FiefdomAction } from './actions.js'
import { HEX_COUNT, REGION_COUNT, REGION_SIZE } from './map.js'
import { BLUE_DIE, ROAD_FACTS, SHAPES, type Shape } from './tables.js'
import type { FiefdomView, PlacedPiece } from './view.js'

const wrapped = (number: number, count: number): number => ((number % count) + count) % count

/** Each is turned so that region `steps` becomes region 0. */
export const turnHex = (hex: number, steps: number): number => wrapped(hex - steps * REGION_SIZE, HEX_COUNT)
export const turnRegion = (region: number, steps: number): number => wrapped(region - steps, REGION_COUNT)
export const turnBlueDie = (value: number, steps: number): number => turnRegion(value - 1, steps) + 1

/** A side that the shape is never laid on stays as it is. */
function turnSide(shape: Shape, side: number, steps: number): number {
  const { sides } = ROAD_FACTS[shape]
  return side < sides ? wrapped(side - steps, sides) : side
}

export function turnAction(action: FiefdomAction, steps: number): FiefdomAction {
  if (!('hex' in action)) return action
  const hex = turnHex(action.hex, steps)
  return action.type === 'road'
    ? { ...action, hex, side: turnSide(action.shape, action.side, steps) }
    : { ...action, hex }
}

function turnPiece({ hex, owner, piece, side }: PlacedPiece, steps: number): PlacedPiece {
  const shape = SHAPES.find((each) => each === piece)
  return { hex: turnHex(hex, steps), owner, piece, side: shape && side !== null ? turnSide(shape, side, steps) : null }
}

export function turnView(view: FiefdomView, steps: number): FiefdomView {
  return {
    ...view,
    legalActions: view.legalActions.map((action) => turnAction(action, steps)),
    seats: view.seats.map((seat) => ({ ...seat, region: turnRegion(seat.region, steps) })),
    pieces: view.pieces.map((piece) => turnPiece(piece, steps)).sort((one, other) => one.hex - other.hex),
    highwayman: view.highwayman === null ? null : turnHex(view.highwayman, steps),
    dice: view.dice.map((value, die) => (die === BLUE_DIE && value !== null ? turnBlueDie(value, steps) : value)),
  }
}

/** On a map that has not been turned, seat 0 has region 0. */
export function stepsOf({ seats }: FiefdomView): number {
  return wrapped(-seats[0].region, REGION_COUNT)
}
