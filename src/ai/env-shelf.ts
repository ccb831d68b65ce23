import type { Mutable } from '../core/contract.js'
import { privateCopy, type Table } from './env-dealer.js'

/** A table takes a few kilobytes of the heap, and twice that during a step. So many fit a heap of 256 MB with ease. */
const MOST_ON_THE_HEAP = 16_384

/** Holds the tables of an environment. Those that might not fit the heap are kept as bytes, which lie outside it. */
export interface Shelf<State> {
  put(table: Table<State>): Shelved<State>
  take(shelved: Shelved<State>): Table<State>
}

export type Shelved<State> = Table<State> | Uint8Array

export function createShelf<State>(game: { clone(state: State): Mutable<State> }): Shelf<State> {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()]
  return {
    put: (table) => (table.place < MOST_ON_THE_HEAP ? table : encoder.encode(JSON.stringify(table))),
    take(shelved) {
      if ('state' in shelved) return shelved
      const table = JSON.parse(decoder.decode(shelved)) as Table<State>
      return { ...table, state: privateCopy(game, table.state) }
    },
  }
}
