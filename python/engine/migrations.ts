// Reads the games in an environment that 0.2.0 pickled.
import type { Episode } from '../../src/ai/env/episodes.js'
import type { Snapshot } from '../../src/ai/env/snapshots.js'
import { deriveSeed, type AleaState } from '../../src/core/chance/rng.js'
import type { AnyGame, AnyState } from '../../src/index.js'

/** What 0.2.0 kept for each index. */
interface OldGame {
  seed: string
  place: number
  played: number
  state: AnyState
  /** Manual chance's, and then each seat's if there are opponents. */
  generators: AleaState[]
  mover: number
  isFresh: boolean
  ended: AnyState | null
}

/** `fixedSeat` is the environment's setting `seat`. */
export function upgradeGames(game: AnyGame, text: string, fixedSeat: number | null): Snapshot[] {
  return (JSON.parse(text) as OldGame[]).map(
    ({ seed, place, played, state, generators, mover, isFresh, ended }, index) => {
      const [chance, ...bySeat] = generators
      const current: Episode = {
        series: { seed, place, played },
        seed: deriveSeed(deriveSeed(seed, place), played),
        state: game.clone(game.parseState(state)),
        generators: { chance, ...Object.fromEntries(bySeat.entries()) },
        log: null,
        mover,
        steps: 0,
        isFresh,
      }
      if (!ended) return { index, current, ended }
      const learner = fixedSeat ?? (place + played - 1) % state.options.players
      return { index, current, ended: { ...current, state: game.clone(game.parseState(ended)), mover: learner } }
    },
  )
}
