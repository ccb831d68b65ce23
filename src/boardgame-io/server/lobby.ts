// boardgame.io's lobby does the work. This adds a guard to each of its routes that changes a match.
import { InitializeGame } from 'boardgame.io/dist/cjs/internal.js'
import { adapt } from '../adapter.js'
import type { Matches } from '../match.js'
import type { BoardgameIOServer, Host } from './host.js'
import { isPlainJson } from './prevent-crashes.js'

type Route = BoardgameIOServer['router']['stack'][number]

function problemWith(body: unknown): string | undefined {
  if (!isPlainJson(body)) return 'the body must be a JSON object that is not deeply nested'
  const { playerID = null, playerName = '' } = body
  // The framework uses `playerID` as a key, so `__proto__` would give every free seat the same credentials.
  if (playerID !== null && !/^"?\d+"?$/.test(JSON.stringify(playerID))) return 'playerID must be the number of a seat'
  return typeof playerName === 'string' ? undefined : 'playerName must be a string'
}

export function guardLobby(host: Host, routes: readonly Route[], games: readonly Matches[]): void {
  /** Without a new deal, a player could take each free seat, look at its hand, and leave the seat for someone else. */
  async function dealAgainIfUnplayed(matchID: string): Promise<void> {
    const { state } = await host.fetch(matchID)
    const matches = games.find(({ game }) => game.id === state?.G.game)
    if (!state || !matches || state.G.progress) return
    const { options } = state.G
    const dealt = InitializeGame({ game: adapt(matches), numPlayers: options.players, setupData: options })
    await host.server.db.setState(matchID, { ...dealt, _stateID: state._stateID + 1 })
  }

  for (const { path, stack } of routes.filter((route) => route.path.includes('/:id/'))) {
    // The guard goes after the body parser, so that a slow request cannot hold up the match's other tasks.
    stack.splice(-1, 0, async (context, next) => {
      const problem = problemWith('body' in context.request && context.request.body)
      if (problem !== undefined) context.throw(400, problem)
      await host.enqueue(context.params.id, async () => {
        await next()
        if (path.endsWith('/leave')) await dealAgainIfUnplayed(context.params.id)
      })
      await host.announce(context.params.id)
    })
  }
}
