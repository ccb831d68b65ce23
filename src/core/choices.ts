import { pickBelow } from './rng.js'

/**
 * The legal action ids of one decision, added in rising order. A run of ids, such as every amount of gold, is one
 * entry, so a playout can pick among hundreds of actions without listing them.
 */
export class Choices {
  private readonly firsts: Int32Array
  private readonly lengths: Int32Array
  private runs = 0
  private total = 0

  constructor(capacity: number) {
    this.firsts = new Int32Array(capacity)
    this.lengths = new Int32Array(capacity)
  }

  clear(): void {
    this.runs = 0
    this.total = 0
  }

  add(id: number): void {
    this.addRun(id, 1)
  }

  /** Adds `length` ids from `first` on. There must be at least one. */
  addRun(first: number, length: number): void {
    this.firsts[this.runs] = first
    this.lengths[this.runs++] = length
    this.total += length
  }

  /** Adds `first + kind` once for each kind in a multiset. */
  addEach(first: number, set: readonly number[]): void {
    for (let at = 0; at < set.length; at++) if (at === 0 || set[at] !== set[at - 1]) this.add(first + set[at])
  }

  has(id: number): boolean {
    for (let run = 0; run < this.runs; run++) {
      if (id < this.firsts[run] + this.lengths[run]) return id >= this.firsts[run]
    }
    return false
  }

  /** The id that `random`, from 0 up to 1, falls on. All are equally likely. */
  pick(random: number): number {
    let rest = pickBelow(this.total, random)
    if (this.total === this.runs) return this.firsts[rest]
    let run = 0
    while (rest >= this.lengths[run]) rest -= this.lengths[run++]
    return this.firsts[run] + rest
  }

  /** What a table by id holds for each of the ids. */
  select<Item>(table: readonly Item[]): Item[] {
    const items = new Array<Item>(this.total)
    for (let run = 0, at = 0; run < this.runs; run++) {
      const end = this.firsts[run] + this.lengths[run]
      for (let id = this.firsts[run]; id < end; id++) items[at++] = table[id]
    }
    return items
  }
}
