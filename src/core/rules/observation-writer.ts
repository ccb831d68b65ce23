import { NONE } from '../util/lists.js'

/** Writes the numbers of an observation. Every `index` counts from the start of the game's first slice. */
export class ObservationWriter {
  /** The viewer's seat, or -1 for a spectator or the referee. */
  viewer = NONE
  /** Whether the viewer is the referee. */
  isReferee = false
  /** By seat: its `slot`. */
  slots: readonly number[] = []
  /** The number of steps by which the board is rotated. */
  steps = 0
  /** The array that is being filled. */
  out: Float32Array = new Float32Array(0)
  /** Where the game's first slice starts in `out`. */
  start = 0

  /** @param excessIndices - From the index of each number that can pass 1 to the index of its excess. */
  constructor(private readonly excessIndices: ReadonlyMap<number, number>) {}

  /** Returns whether the viewer may see a seat's secrets. */
  mayLookAt(seat: number): boolean {
    return seat === this.viewer || this.isReferee
  }

  /** Returns a seat's place when the viewer comes first and the others follow clockwise. */
  slot(seat: number): number {
    return this.slots[seat]
  }

  /** Writes a 1. */
  mark(index: number): void {
    this.out[this.start + index] = 1
  }

  /** Writes a 1 if a condition holds. */
  markIf(isSo: boolean, index: number): void {
    if (isSo) this.mark(index)
  }

  /** Writes a 1 at `index + which`, unless `which` is -1. */
  oneHot(index: number, which: number): void {
    if (which !== NONE) this.mark(index + which)
  }

  /** Writes a one-hot of a seat's `slot`, unless the seat is -1. */
  seat(index: number, seat: number): void {
    if (seat !== NONE) this.mark(index + this.slot(seat))
  }

  /** Writes `amount / full`, clipped to 0 to 1. */
  share(index: number, amount: number, full: number): void {
    if (amount > full) this.overflow(index, amount, full)
    else if (amount > 0) this.out[this.start + index] = amount / full
  }

  private overflow(index: number, amount: number, full: number): void {
    this.mark(index)
    const excess = this.excessIndices.get(index)
    if (excess !== undefined) this.out[this.start + excess] = (amount - full) / amount
  }

  /** Writes a `share` of each amount, side by side. */
  shares(index: number, amounts: readonly number[], full: number): void {
    const { out } = this
    const first = this.start + index
    for (let at = 0; at < amounts.length; at++) {
      if (amounts[at] > full) this.overflow(index + at, amounts[at], full)
      else if (amounts[at] > 0) out[first + at] = amounts[at] / full
    }
  }

  /** Like `shares`, but each amount has its own `full`, and is known to be from 0 to that. */
  ratios(index: number, amounts: readonly number[], fulls: readonly number[]): void {
    const { out } = this
    const first = this.start + index
    for (let at = 0; at < fulls.length; at++) out[first + at] = amounts[at] / fulls[at]
  }

  /** For each kind in a sorted list, writes its count as a `share` at `index + kind`. */
  kinds(index: number, sorted: readonly number[], full: number): void {
    for (let at = 0, first = 0; at < sorted.length; at++) {
      if (at + 1 < sorted.length && sorted[at + 1] === sorted[at]) continue
      this.share(index + sorted[at], at + 1 - first, full)
      first = at + 1
    }
  }
}
