import type { Game } from '../../core/game.js'
import { internalsOf } from '../../core/internals.js'
import { privateCopy, type Table } from './tables.js'

/** A table takes up to 8 KB of the heap, and twice that during a step. This many leave room in a heap of 256 MB. */
const MOST_ON_THE_HEAP = 8192

/** Holds the tables of an environment. Those that might not fit the heap are kept as bytes, which lie outside it. */
export interface Shelf<State> {
  put(table: Table<State>): Shelved<State>
  take(shelved: Shelved<State>): Table<State>
}

export type Shelved<State> = Table<State> | Uint8Array

export function createShelf<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
): Shelf<State> {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()]
  // Our rules can play on a state as it is parsed. Another game's private states are whatever its `clone` makes.
  const isOurs = internalsOf(game) !== undefined
  return {
    put: (table) => (table.place < MOST_ON_THE_HEAP ? table : encoder.encode(JSON.stringify(table))),
    take(shelved) {
      if ('state' in shelved) return shelved
      const table = JSON.parse(decoder.decode(shelved)) as Table<State>
      return isOurs ? table : { ...table, state: privateCopy(game, table.state) }
    },
  }
}
