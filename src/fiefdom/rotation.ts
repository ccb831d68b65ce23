// The six regions are alike, so a map that is rotated by whole regions is the same game. A learner can then always find
// its own region first.
import type { FiefdomAction } from './actions.js'
import { HEX_COUNT, REGION_COUNT, REGION_SIZE } from './map.js'
import { BLUE_DIE, ROAD_FACTS, SHAPES, type Shape } from './tables.js'
import type { FiefdomView, PlacedPiece } from './view.js'

/** Whole circles are added first, because the remainder of a negative number is negative, and slow. */
const wrapped = (number: number, count: number): number => (number + REGION_COUNT * count) % count

/** These three rotate the map so that region `steps` becomes region 0. */
export const rotateHex = (hex: number, steps: number): number => wrapped(hex - steps * REGION_SIZE, HEX_COUNT)
export const rotateRegion = (region: number, steps: number): number => wrapped(region - steps, REGION_COUNT)
export const rotateBlueDie = (value: number, steps: number): number => rotateRegion(value - 1, steps) + 1

/** A side that the shape is never laid on stays as it is. */
function rotateSide(shape: Shape, side: number, steps: number): number {
  const { sides } = ROAD_FACTS[shape]
  return side < sides ? wrapped(side - steps, sides) : side
}

export function rotateAction(action: FiefdomAction, steps: number): FiefdomAction {
  if (!('hex' in action)) return action
  const hex = rotateHex(action.hex, steps)
  return action.type === 'road'
    ? { ...action, hex, side: rotateSide(action.shape, action.side, steps) }
    : { ...action, hex }
}

function rotatePiece({ hex, owner, piece, side }: PlacedPiece, steps: number): PlacedPiece {
  const shape = SHAPES.find((each) => each === piece)
  return {
    hex: rotateHex(hex, steps),
    owner,
    piece,
    side: shape && side !== null ? rotateSide(shape, side, steps) : null,
  }
}

export function rotateView(view: FiefdomView, steps: number): FiefdomView {
  return {
    ...view,
    legalActions: view.legalActions.map((action) => rotateAction(action, steps)),
    seats: view.seats.map((seat) => ({ ...seat, region: rotateRegion(seat.region, steps) })),
    pieces: view.pieces.map((piece) => rotatePiece(piece, steps)).sort((one, other) => one.hex - other.hex),
    highwayman: view.highwayman === null ? null : rotateHex(view.highwayman, steps),
    dice: view.dice.map((value, die) => (die === BLUE_DIE && value !== null ? rotateBlueDie(value, steps) : value)),
  }
}

/** On a map that has not been rotated, seat 0 has region 0. */
export function stepsOf({ seats }: FiefdomView): number {
  return wrapped(REGION_COUNT - seats[0].region, REGION_COUNT)
}
