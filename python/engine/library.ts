// What Python can call: the library's public functions, and adapters for the few that take or return more than JSON.
import * as ai from '../../src/ai/index.js'
import { botOf } from '../../src/ai/runs/lineup.js'
import * as core from '../../src/index.js'
import type { AnyGame, AnyState, AnyView, GameRecord, Rng } from '../../src/index.js'
import * as render from '../../src/render/index.js'
import { openBatch } from './batch.js'
import { gameNamed } from './facts.js'
import { upgradeGames } from './migrations.js'
import * as tree from './tree.js'

export const library = {
  ...core,
  ...ai,
  ...render,
  botOf,
  gameNamed,
  openBatch,
  tree,
  upgradeGames,

  /** Calls a function that another call returned, such as a bot. */
  invoke: (target: (...args: unknown[]) => unknown, ...args: unknown[]): unknown => target(...args),

  listSteps: (game: AnyGame, record: GameRecord) => [...core.replaySteps(game, record)],

  /** Python has edited its own copy of the referee's view. */
  arrangeAs: (game: AnyGame, state: AnyState, edited: AnyView) => game.arrange(state, () => edited),

  /** Python's state is a copy, so the state must be sent back. */
  playout(game: AnyGame, given: AnyState, rng: Rng) {
    const state = game.clone(given)
    return { length: game.playoutInPlace(state, rng), state }
  },

  /** A generator cannot be sent, so Python's agent gets a number from it to seed its own. */
  agentWithMemory: (name: string, start: (seat: number, seed: number) => unknown) => ({
    name,
    start: ({ seat, rng }: { seat: number; rng: Rng }) => start(seat, rng()),
  }),
}
