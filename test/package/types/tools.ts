// This file is only compiled. Each line that is marked must be a compile error, and no other.
import * as fc from 'fast-check'
import { fiefdom, games, meeples, sheriff, type AnyGame, type SheriffAction, type SheriffView } from 'tabletop-rules'
import { createEnv, heuristicBot, mctsBot, mergeSummaries, randomBot, simulate, type Bot } from 'tabletop-rules/ai'
import { simulateParallel } from 'tabletop-rules/node'
import { describeEvent, renderSvg } from 'tabletop-rules/render'
import { arbitraryGame, arbitraryIllegalAction, arbitraryOptions, checkLaws } from 'tabletop-rules/testing'

const bot: Bot<SheriffView, SheriffAction> = heuristicBot(sheriff)
const summary = simulate(sheriff, {
  games: 1,
  seed: 1,
  bots: [bot, 'mcts:200', 'random', (view) => view.legalActions[0]],
})
mergeSummaries([summary]).options.haggleRounds.toFixed()
for (const game of Object.values<AnyGame>(games)) {
  simulate(game, { games: 1, seed: 1, bots: mctsBot(game, { iterations: 1, policy: randomBot(game) }) })
  createEnv(game, { count: 1, seed: 1, options: { players: 3 } }).step([0])
  checkLaws(game, { numRuns: 1 })
  arbitraryGame(game, arbitraryOptions(game))
}

// @ts-expect-error: Sheriff's bot in Fiefdom
simulate(fiefdom, { games: 1, seed: 1, bots: bot })
// @ts-expect-error: no such bot
simulate(fiefdom, { games: 1, seed: 1, bots: 'genius' })
// @ts-expect-error: a function cannot be sent to a worker
void simulateParallel(sheriff, { games: 1, seed: 1, bots: bot })
void simulateParallel(sheriff, { games: 1, seed: 1, bots: { module: new URL('file:///bot.js') } })

fc.property(arbitraryGame(meeples, { bosses: true }), arbitraryOptions(meeples), ({ state }, options) => {
  arbitraryIllegalAction(meeples, state)
  return options.skip
})
// @ts-expect-error: another game's option
arbitraryGame(meeples, { edition: 2 })
checkLaws(sheriff, { options: { rounds: 1 } })
checkLaws({ initialState: () => ({ left: 3 }), legalActions: () => [1], apply: (state) => state })

sheriff.initialEvents(1).map((event) => describeEvent(event))
// @ts-expect-error: a state is not a view
renderSvg(sheriff.initialState(1))
