import { lowestBit, NO_BITS, withoutBit } from './bits.js'
import { pickBelow } from './rng.js'

/** `&&` with no branch, for two conditions that are both hard to predict. */
export function both(one: boolean, other: boolean): boolean {
  return +one + +other === 2
}

/** The legal action ids of one decision, added in rising order. */
export class Choices {
  private readonly ids: Int32Array
  private size = 0
  /** One long run of ids is kept as its ends, so a playout picks among hundreds of amounts without listing them. */
  private spanAt = 0
  private spanFirst = 0
  private spanLength = 0

  constructor(capacity: number) {
    this.ids = new Int32Array(capacity + 1)
  }

  clear(): void {
    this.size = this.spanLength = 0
  }

  add(id: number): void {
    this.ids[this.size++] = id
  }

  /** Writes the id down either way, and counts it if it is legal: there is no branch for the processor to guess. */
  addIf(isLegal: boolean, id: number): void {
    this.ids[this.size] = id
    this.size += +isLegal
  }

  /** Adds `length` ids from `first` on. */
  addRun(first: number, length: number): void {
    for (let id = first; id < first + length; id++) this.add(id)
  }

  /** `addRun` for a long run, such as every amount of gold. A decision may have only one. */
  addSpan(first: number, length: number): void {
    this.spanAt = this.size
    this.spanFirst = first
    this.spanLength = length
  }

  /** Adds `first + kind` once for each kind in a multiset. */
  addEach(first: number, set: readonly number[]): void {
    for (let at = 0, before = -1; at < set.length; before = set[at++]) this.addIf(set[at] !== before, first + set[at])
  }

  /** Adds `first + member` for each member of a set of bits. */
  addBits(first: number, bits: number): void {
    for (let rest = bits; rest !== NO_BITS; rest = withoutBit(rest, lowestBit(rest))) this.add(first + lowestBit(rest))
  }

  has(id: number): boolean {
    for (let at = 0; at < this.size; at++) if (this.ids[at] === id) return true
    return id >= this.spanFirst && id < this.spanFirst + this.spanLength
  }

  private at(index: number): number {
    if (this.spanLength === 0 || index < this.spanAt) return this.ids[index]
    return index < this.spanAt + this.spanLength
      ? this.spanFirst + index - this.spanAt
      : this.ids[index - this.spanLength]
  }

  /** The id that `random`, from 0 up to 1, falls on. All are equally likely. */
  pick(random: number): number {
    return this.at(pickBelow(this.size + this.spanLength, random))
  }

  /** What a table by id holds for each of the ids. */
  select<Item>(table: readonly Item[]): Item[] {
    const items = new Array<Item>(this.size + this.spanLength)
    const { ids, size, spanFirst, spanLength } = this
    const spanAt = spanLength === 0 ? size : this.spanAt
    for (let at = 0; at < spanAt; at++) items[at] = table[ids[at]]
    for (let step = 0; step < spanLength; step++) items[spanAt + step] = table[spanFirst + step]
    for (let at = spanAt; at < size; at++) items[at + spanLength] = table[ids[at]]
    return items
  }
}
