// boardgame.io passes every move, and every event of its own, through a game's plugins before it keeps the result.
import type { Mover } from '../core/contract.js'
import type { Match } from './match.js'

export const PLUGIN = 'rules'

/** The object that the plugin gives to `setup` and to each move. */
export interface Verdict {
  /** Why the change must be thrown away. Only `setup` and a legal move set it to `null`. */
  refusal: string | null
}

interface FrameworkState {
  G: Match
  ctx: object
  plugins: object
}

/** The fields of `ctx` that say who may move. */
function turnOf(movers: readonly Mover[]): object {
  if (movers.length === 0) return { activePlayers: null }
  const forEach = (value: unknown): object => Object.fromEntries(movers.map((seat) => [seat, value]))
  return {
    currentPlayer: String(movers[0]),
    playOrderPos: movers[0],
    activePlayers: forEach(null),
    _activePlayersNumMoves: forEach(0),
  }
}

/**
 * Refuses every change but a legal move. After one, it makes the movers the active players, and drops the log entry,
 * which would show the move's actions to every client.
 */
export function rulesPlugin(moversIn: (G: Match) => readonly Mover[]): { name: string } {
  const plugin = {
    name: PLUGIN,
    api({ game }: { game: { deltaState?: boolean } }): Verdict {
      // With `deltaState`, the framework labels a patch with the state that the mover last saw. After simultaneous
      // moves that is an old one, and clients ignore the patch. `game` is the framework's own copy of the settings.
      game.deltaState = false
      return { refusal: 'only moves.play can change a match' }
    },
    dangerouslyFlushRawState: ({ state, api: { refusal } }: { state: FrameworkState; api: Verdict }) => ({
      ...state,
      ctx: { ...state.ctx, ...turnOf(refusal === null ? moversIn(state.G) : []) },
      deltalog: [],
      plugins: { ...state.plugins, [PLUGIN]: { data: { refusal } } },
    }),
    isInvalid: ({ data }: { data: Verdict }) => data.refusal ?? false,
  }
  return plugin
}
