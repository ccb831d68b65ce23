import { lowestBit, NO_BITS, withoutBit } from './bits.js'
import { count } from './lists.js'
import { pickBelow } from './rng.js'

/** `&&` with no branch, for two conditions that are both hard to predict. */
export function both(one: boolean, other: boolean): boolean {
  return +one + +other === 2
}

const LONG_RUN = 8
/** One decision is listed at a time, and an engine writes faster to a constant than to a field. */
const ids = new Int32Array(4096)

/** The legal action ids of one decision, added in rising order. */
export class Choices {
  private size = 0
  /** The first long run of ids is kept as its ends, so a playout picks among hundreds of amounts without listing them. */
  private spanAt = 0
  private spanFirst = 0
  private spanLength = 0

  constructor(capacity: number) {
    if (capacity >= ids.length) throw new RangeError(`a game has at most ${ids.length - 1} actions`)
  }

  clear(): void {
    this.size = this.spanLength = 0
  }

  add(id: number): void {
    ids[this.size++] = id
  }

  /** Writes the id down either way, and counts it if it is legal: there is no branch for the processor to guess. */
  addIf(isLegal: boolean, id: number): void {
    ids[this.size] = id
    this.size += +isLegal
  }

  /** Adds `length` ids from `first` on. */
  addRun(first: number, length: number): void {
    if (length < LONG_RUN || this.spanLength > 0) {
      for (let id = first; id < first + length; id++) this.add(id)
    } else {
      this.spanAt = this.size
      this.spanFirst = first
      this.spanLength = length
    }
  }

  /** Adds `first + kind` once for each kind in a multiset. */
  addEach(first: number, set: readonly number[]): void {
    for (let at = 0, before = -1; at < set.length; before = set[at++]) this.addIf(set[at] !== before, first + set[at])
  }

  /** The same for the kinds that are left once those of another multiset are taken out. */
  addEachLeft(first: number, set: readonly number[], taken: readonly number[]): void {
    if (set.length === 0 || taken.length === 0 || taken[taken.length - 1] < set[0]) {
      this.addEach(first, set)
      return
    }
    for (let start = 0, end = 0; start < set.length; start = end) {
      while (end < set.length && set[end] === set[start]) end++
      this.addIf(end - start > count(taken, set[start]), first + set[start])
    }
  }

  /** Adds `first + member` for each member of a set of bits. */
  addBits(first: number, bits: number): void {
    for (let rest = bits; rest !== NO_BITS; rest = withoutBit(rest, lowestBit(rest))) this.add(first + lowestBit(rest))
  }

  has(id: number): boolean {
    for (let at = 0; at < this.size; at++) if (ids[at] === id) return true
    return id >= this.spanFirst && id < this.spanFirst + this.spanLength
  }

  get count(): number {
    return this.size + this.spanLength
  }

  /** Gives every id its new one, and keeps them rising. */
  renumber(newIds: Int32Array): void {
    const { spanFirst, spanLength } = this
    if (spanLength > 0 && newIds[spanFirst + spanLength - 1] - newIds[spanFirst] !== spanLength - 1) {
      this.addRun(spanFirst, spanLength)
      this.spanLength = 0
    }
    this.spanFirst = newIds[spanFirst]
    this.spanAt = 0
    for (let done = 0; done < this.size; done++) {
      const id = newIds[ids[done]]
      let at = done
      for (; at > 0 && ids[at - 1] > id; at--) ids[at] = ids[at - 1]
      ids[at] = id
      this.spanAt += +(id < this.spanFirst)
    }
  }

  /** Writes a 1 for each id, counted from `offset`. */
  mark(mask: Uint8Array, offset: number): void {
    for (let at = 0; at < this.size; at++) mask[offset + ids[at]] = 1
    if (this.spanLength > 0) mask.fill(1, offset + this.spanFirst, offset + this.spanFirst + this.spanLength)
  }

  at(index: number): number {
    if (this.spanLength === 0 || index < this.spanAt) return ids[index]
    return index < this.spanAt + this.spanLength ? this.spanFirst + index - this.spanAt : ids[index - this.spanLength]
  }

  /** The id that `random`, from 0 up to 1, falls on. All are equally likely. */
  pick(random: number): number {
    return this.at(pickBelow(this.size + this.spanLength, random))
  }

  /** What a table by id holds for each of the ids. */
  select<Item>(table: readonly Item[]): Item[] {
    const items = new Array<Item>(this.size + this.spanLength)
    const { size, spanFirst, spanLength } = this
    const spanAt = spanLength === 0 ? size : this.spanAt
    for (let at = 0; at < spanAt; at++) items[at] = table[ids[at]]
    for (let step = 0; step < spanLength; step++) items[spanAt + step] = table[spanFirst + step]
    for (let at = spanAt; at < size; at++) items[at + spanLength] = table[ids[at]]
    return items
  }
}
