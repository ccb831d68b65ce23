import { NONE } from './lists.js'

/** Writes an observation into zeros, by the natural index within the slice that is being written. */
export class SliceWriter {
  /** The seat that looks, or `NONE`. */
  viewer = NONE
  isReferee = false
  /** The seat to move, or `NONE`. */
  mover = NONE
  players = 0
  /** By how much a board that turns is turned. */
  steps = 0
  /** The natural index at which the slice starts. */
  start = 0
  out: Float32Array = new Float32Array(0)
  offset = 0

  /** Both are by natural index: the public place of a number, and that of its excess or `NONE`. */
  constructor(
    private readonly places: Int32Array,
    private readonly excessPlaces: Int32Array,
  ) {}

  mayLookAt(seat: number): boolean {
    return seat === this.viewer || this.isReferee
  }

  /** Where a seat comes when the viewer's is first and the others follow clockwise. */
  slot(seat: number): number {
    const ahead = this.viewer === NONE ? seat : seat - this.viewer
    return ahead < 0 ? ahead + this.players : ahead
  }

  /** It takes whole numbers, because to pass a fraction to a function can cost an allocation. */
  protected put(place: number, amount: number, full: number): void {
    this.out[this.offset + place] = amount / full
  }

  /** Writes a 1. */
  mark(index: number): void {
    this.put(this.places[this.start + index], 1, 1)
  }

  markIf(isSo: boolean, index: number): void {
    if (isSo) this.mark(index)
  }

  /** Marks one of a row that starts at `index`, unless it is `NONE`. */
  oneHot(index: number, which: number): void {
    if (which !== NONE) this.mark(index + which)
  }

  /** The same for a seat. */
  seat(index: number, seat: number): void {
    if (seat !== NONE) this.mark(index + this.slot(seat))
  }

  /** Writes an amount, of which `full` make 1. */
  share(index: number, amount: number, full: number): void {
    if (amount <= 0) return
    if (amount > full) this.overflow(index, amount, full)
    else this.put(this.places[this.start + index], amount, full)
  }

  private overflow(index: number, amount: number, full: number): void {
    this.mark(index)
    const place = this.excessPlaces[this.start + index]
    if (place !== NONE) this.put(place, amount - full, amount)
  }

  /** Writes amounts side by side. */
  shares(index: number, amounts: readonly number[], full: number): void {
    for (let at = 0; at < amounts.length; at++) this.share(index + at, amounts[at], full)
  }

  /** Writes how many of each kind a multiset has. */
  kinds(index: number, set: readonly number[], full: number): void {
    for (let at = 0, first = 0; at < set.length; at++) {
      if (at + 1 < set.length && set[at + 1] === set[at]) continue
      this.share(index + set[at], at + 1 - first, full)
      first = at + 1
    }
  }
}

/** Numbers that are not zero, and their places. The arrays must have room for what is added after `length`. */
export interface Sparse {
  length: number
  places: Int32Array
  values: Float32Array
}

/** Lists what it would write, for observations that are to be sent somewhere. */
export class SliceLister extends SliceWriter {
  list: Sparse = { length: 0, places: new Int32Array(0), values: new Float32Array(0) }

  protected override put(place: number, amount: number, full: number): void {
    const { list } = this
    list.places[list.length] = this.offset + place
    list.values[list.length++] = amount / full
  }
}
