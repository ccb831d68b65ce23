/** Rows of numbers that are mostly zero, kept as the positions and values of the rest. */
export class SparseRows {
  /** The next row: fill it, then `add` it. */
  readonly row: Float32Array
  /** The row again, two numbers at a time, to pass over zeros faster. */
  private readonly pairs: Float64Array
  private positions = new Int32Array(0)
  private values = new Float32Array(0)
  private length = 0
  private start = 0

  constructor(private readonly width: number) {
    this.pairs = new Float64Array(4 * Math.ceil(width / 8))
    this.row = new Float32Array(this.pairs.buffer)
  }

  /** Takes the row in, and leaves it zero. */
  add(): void {
    if (this.length + this.row.length > this.positions.length) this.grow()
    const { row, pairs, positions, values, start } = this
    let { length } = this
    for (let pair = 0; pair < pairs.length; pair += 4) {
      // No number of an observation is negative, so a sum is zero only if all of its parts are.
      if (pairs[pair] + pairs[pair + 1] + (pairs[pair + 2] + pairs[pair + 3]) === 0) continue
      for (let at = 2 * pair; at < 2 * pair + 8; at++) {
        positions[length] = start + at
        values[length] = row[at]
        length += +(row[at] !== 0)
        row[at] = 0
      }
    }
    this.length = length
    this.start += this.width
  }

  /** The positions and the values, good until the next `add`, which starts again. */
  drain(): [Int32Array, Float32Array] {
    const { length } = this
    this.length = this.start = 0
    return [this.positions.subarray(0, length), this.values.subarray(0, length)]
  }

  private grow(): void {
    const { positions, values } = this
    this.positions = new Int32Array(2 * (positions.length + this.row.length))
    this.values = new Float32Array(this.positions.length)
    this.positions.set(positions)
    this.values.set(values)
  }
}
