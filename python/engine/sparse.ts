import type { Sparse } from '../../src/core/rules/slice-writer.js'

/** Observations one after another, kept as the places and values of the numbers that are not zero. */
export class SparseRows {
  private readonly list: Sparse = { length: 0, places: new Int32Array(0), values: new Float32Array(0) }
  private offset = 0

  constructor(private readonly width: number) {}

  /** `write` adds one row's numbers to the list, with their places counted from `offset`. */
  add(write: (list: Sparse, offset: number) => void): void {
    if (this.list.length + this.width > this.list.places.length) this.grow()
    write(this.list, this.offset)
    this.offset += this.width
  }

  /** The places and the values, good until the next `add`, which starts again. */
  drain(): [Int32Array, Float32Array] {
    const { length, places, values } = this.list
    this.list.length = this.offset = 0
    return [places.subarray(0, length), values.subarray(0, length)]
  }

  private grow(): void {
    const { list } = this
    const { places, values } = list
    list.places = new Int32Array(2 * (places.length + this.width))
    list.values = new Float32Array(list.places.length)
    list.places.set(places)
    list.values.set(values)
  }
}
