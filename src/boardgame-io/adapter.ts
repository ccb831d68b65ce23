// The part of a boardgame.io game that is the same on a server and on a device.
import type { BaseAction } from '../core/contract.js'
import { RulesError } from '../core/errors.js'
import { show } from '../core/util/text.js'
import { seatOf, type Match, type Matches } from './match.js'
import { optionsOf, playerCounts } from './options.js'
import { PLUGIN, rulesPlugin, type Verdict } from './plugin.js'

const FRAMEWORK_EVENTS = 'endGame endPhase endStage endTurn pass setActivePlayers setPhase setStage'.split(' ')

/** Returns the message of the `RulesError` that a call throws, or `undefined` if it succeeds. */
export function whyRefused(call: () => unknown): string | undefined {
  try {
    call()
    return undefined
  } catch (error) {
    if (error instanceof RulesError) return error.message
    throw error
  }
}

/** Returns a boardgame.io game without a `playerView`. The caller must keep its `G` from players. */
export function adapt(matches: Matches): { plugins: { name: string }[] } {
  const { game } = matches

  function setup(context: { ctx: { numPlayers: number }; [PLUGIN]: Verdict }, setupData: unknown): Match {
    context[PLUGIN].refusal = null
    return matches.create(optionsOf(game, context.ctx.numPlayers, setupData))
  }

  // A move is refused through the plugin, because the framework's INVALID_MOVE prints the player's cards and no reason.
  function play(context: { G: Match; playerID: unknown; [PLUGIN]: Verdict }, actions: readonly BaseAction[]) {
    const { G, playerID } = context
    let next: Match | undefined
    const refusal = whyRefused(() => {
      const seat = seatOf(G, playerID)
      if (seat === undefined) throw new RulesError('not-your-turn', `playerID ${show(playerID)} is not a seat`)
      next = matches.play(G, seat, actions)
    })
    context[PLUGIN].refusal = refusal ?? null
    return next
  }

  const adapted = {
    name: game.id,
    minPlayers: Math.min(...playerCounts(game)),
    maxPlayers: Math.max(...playerCounts(game)),
    setup,
    moves: { play: { move: play, client: false, ignoreStaleStateID: true, noLimit: true } },
    events: Object.fromEntries(FRAMEWORK_EVENTS.map((name) => [name, false])),
    disableUndo: true,
    plugins: [rulesPlugin((G) => game.movers(matches.stateOf(G)))],
    endIf: ({ G }: { G: Match }) => game.result(matches.stateOf(G)),
  }
  return adapted
}
