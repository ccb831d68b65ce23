// A plugin, through which boardgame.io puts every move and every event of its own before it keeps the result.
import type { Mover } from '../core/contract.js'

export const GATE = 'gate'

/** What `setup` and a move get from the plugin. The framework may send this object to clients, but for functions. */
export interface Gate {
  /** Why the update is to be thrown away. Only `setup` and a legal move clear it. */
  refusal: string | null
  /** The server's `G`. A move's own `G` is an immer draft, which a user's game may be unable to read. */
  stored(): unknown
}

interface FrameworkState {
  G: unknown
  ctx: object
  plugins: object
}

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
 * Refuses all but legal moves: a server obeys a client's `endGame` even where the game has switched that event off.
 * After a legal move it makes the movers the active players, and drops the log, which every client would be sent.
 */
export function gatePlugin(moversIn: (stored: unknown) => readonly Mover[]): object {
  return {
    name: GATE,
    api: ({ G }: { G: unknown }): Gate => ({ refusal: 'only moves.play changes a match', stored: () => G }),
    dangerouslyFlushRawState: ({ state, api: { refusal } }: { state: FrameworkState; api: Gate }) => ({
      ...state,
      ctx: { ...state.ctx, ...turnOf(refusal === null ? moversIn(state.G) : []) },
      deltalog: [],
      plugins: { ...state.plugins, [GATE]: { data: { refusal } } },
    }),
    isInvalid: ({ data }: { data: Pick<Gate, 'refusal'> }) => data.refusal ?? false,
  }
}
