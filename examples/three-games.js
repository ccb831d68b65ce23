// Plays one seeded game of each of the three with random actions, and prints how it ended.
import { createRng, games } from 'tabletop-rules'

const SEED = 42

for (const game of Object.values(games)) {
  const rng = createRng(SEED)
  let state = game.initialState(SEED)
  let actions = 0
  for (; !game.isTerminal(state); actions++) {
    const legal = game.legalActions(state)
    state = game.apply(state, legal[Math.floor(rng() * legal.length)])
  }

  const { winners, ranks, reason } = game.result(state)
  console.log(`\n${game.id}: seat ${winners.join(' and seat ')} won after ${actions} actions (end reason: ${reason})`)
  const rows = game.scoreBreakdown(state).map((score, seat) => [`seat ${seat}`, { ...score, rank: ranks[seat] }])
  console.table(Object.fromEntries(rows))
}
