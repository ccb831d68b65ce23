/** The unit in which rows are scanned and sent: two doubles. `_batch.py` has the same number. */
const BLOCK_BYTES = 16
/** This many rows of any width fill whole blocks, and fit in the processor's cache. */
const ROWS_AT_ONCE = BLOCK_BYTES

/** Rows that are mostly zero, laid end to end. Only the blocks that are not all zero are kept, with their positions. */
export class SparseRows {
  /** Zeros. The caller writes each row here, as row number `pending`, and then calls `add`. */
  readonly buffer: ArrayBuffer
  pending = 0
  /** Reading the buffer as doubles tests eight bytes at once. No mask or observation has the bits of NaN or -0. */
  private readonly doubles: Float64Array
  private readonly positions: Int32Array
  private readonly values: Float64Array
  private kept = 0
  private scanned = 0

  constructor(
    rows: number,
    private readonly rowBytes: number,
  ) {
    this.buffer = new ArrayBuffer(ROWS_AT_ONCE * rowBytes)
    this.doubles = new Float64Array(this.buffer)
    // The system gives these arrays memory only as far as they are used.
    this.positions = new Int32Array(Math.ceil((rows * rowBytes) / BLOCK_BYTES))
    this.values = new Float64Array(2 * this.positions.length)
  }

  add(): void {
    if (++this.pending === ROWS_AT_ONCE) this.scan()
  }

  /** Returns the positions and the values of the blocks, and starts again. Later rows overwrite both arrays. */
  drain(): [Int32Array, Float64Array] {
    this.scan()
    const { kept } = this
    this.kept = this.scanned = 0
    return [this.positions.subarray(0, kept), this.values.subarray(0, 2 * kept)]
  }

  private scan(): void {
    const { doubles, positions, values, scanned } = this
    const blocks = Math.ceil((this.pending * this.rowBytes) / BLOCK_BYTES)
    let { kept } = this
    for (let block = 0; block < blocks; block++) {
      const first = doubles[2 * block]
      const second = doubles[2 * block + 1]
      if (first === 0 && second === 0) continue
      positions[kept] = scanned + block
      values[2 * kept] = first
      values[2 * kept + 1] = second
      doubles[2 * block] = doubles[2 * block + 1] = 0
      kept++
    }
    this.kept = kept
    this.scanned += blocks
    this.pending = 0
  }
}
