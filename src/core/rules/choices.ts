import { pickBelow } from '../chance/rng.js'
import { lowestBit, NO_BITS, withoutBit } from '../util/bits.js'
import { count } from '../util/lists.js'

/** `&&` without a branch, for two conditions that the processor cannot predict. */
export function both(one: boolean, other: boolean): boolean {
  return +one + +other === 2
}

/** Collects the ids of the legal actions of one decision. They must be added in rising order. */
export interface Choices {
  /** Adds an id. */
  add(id: number): void
  /** Adds an id if its action is legal. */
  addIf(isLegal: boolean, id: number): void
  /** Adds `length` consecutive ids, from `first` on. */
  addRun(first: number, length: number): void
  /** Adds `first + kind` once for each different kind in a sorted list. */
  addEach(first: number, kinds: readonly number[]): void
  /** Like `addEach`, for the kinds that are left once those of a second sorted list are taken out. */
  addEachLeft(first: number, kinds: readonly number[], taken: readonly number[]): void
  /** Adds `first + bit` for each bit that is set. */
  addBits(first: number, bits: number): void

  /** The number of ids. */
  readonly count: number
  /** Forgets all the ids. */
  clear(): void
  /** Returns whether an id was added. */
  has(id: number): boolean
  /** Returns the id at an index. */
  at(index: number): number
  /** Returns the id that a random number from 0 up to 1 picks. All are equally likely. */
  pick(random: number): number
  /** Writes a 1 at `offset + id` for each id. */
  mark(mask: Uint8Array, offset: number): void
  /** Returns `table[id]` for each id. */
  select<Item>(table: readonly Item[]): Item[]
}

const LONG_RUN = 8

/** The class is declared in here because V8 writes to a captured constant faster than to a field. */
export function createChoices(actionCount: number): Choices {
  // `addIf` writes one place past the end.
  const ids = new Int32Array(actionCount + 1)

  return new (class implements Choices {
    private size = 0
    /** The first long run is kept as a span, so that a playout picks among hundreds of amounts without listing them. */
    private spanAt = 0
    private spanFirst = 0
    private spanLength = 0

    add(id: number): void {
      ids[this.size++] = id
    }

    /** The id is written either way, and counted only if it is legal, so there is no branch to predict. */
    addIf(isLegal: boolean, id: number): void {
      ids[this.size] = id
      this.size += +isLegal
    }

    addRun(first: number, length: number): void {
      if (length < LONG_RUN || this.spanLength > 0) {
        for (let id = first; id < first + length; id++) this.add(id)
      } else {
        this.spanAt = this.size
        this.spanFirst = first
        this.spanLength = length
      }
    }

    addEach(first: number, kinds: readonly number[]): void {
      for (let at = 0, before = -1; at < kinds.length; before = kinds[at++]) {
        this.addIf(kinds[at] !== before, first + kinds[at])
      }
    }

    addEachLeft(first: number, kinds: readonly number[], taken: readonly number[]): void {
      if (kinds.length === 0 || taken.length === 0 || taken[taken.length - 1] < kinds[0]) {
        this.addEach(first, kinds)
        return
      }
      for (let start = 0, end = 0; start < kinds.length; start = end) {
        while (end < kinds.length && kinds[end] === kinds[start]) end++
        this.addIf(end - start > count(taken, kinds[start]), first + kinds[start])
      }
    }

    addBits(first: number, bits: number): void {
      for (let rest = bits; rest !== NO_BITS; rest = withoutBit(rest, lowestBit(rest))) {
        this.add(first + lowestBit(rest))
      }
    }

    get count(): number {
      return this.size + this.spanLength
    }

    clear(): void {
      this.size = this.spanLength = 0
    }

    has(id: number): boolean {
      for (let at = 0; at < this.size; at++) if (ids[at] === id) return true
      return id >= this.spanFirst && id < this.spanFirst + this.spanLength
    }

    at(index: number): number {
      if (this.spanLength === 0 || index < this.spanAt) return ids[index]
      return index < this.spanAt + this.spanLength ? this.spanFirst + index - this.spanAt : ids[index - this.spanLength]
    }

    pick(random: number): number {
      return this.at(pickBelow(this.size + this.spanLength, random))
    }

    mark(mask: Uint8Array, offset: number): void {
      for (let at = 0; at < this.size; at++) mask[offset + ids[at]] = 1
      if (this.spanLength > 0) mask.fill(1, offset + this.spanFirst, offset + this.spanFirst + this.spanLength)
    }

    select<Item>(table: readonly Item[]): Item[] {
      const items = new Array<Item>(this.size + this.spanLength)
      const { size, spanFirst, spanLength } = this
      const spanAt = spanLength === 0 ? size : this.spanAt
      for (let at = 0; at < spanAt; at++) items[at] = table[ids[at]]
      for (let step = 0; step < spanLength; step++) items[spanAt + step] = table[spanFirst + step]
      for (let at = spanAt; at < size; at++) items[at + spanLength] = table[ids[at]]
      return items
    }
  })()
}
