// A game for workers to import.
import { meeples } from 'tabletop-rules'

export const lowestWins = {
  ...meeples,
  result(state) {
    const result = meeples.result(state)
    if (!result) return null
    const ranks = result.scores.map((own) => 1 + result.scores.filter((score) => score < own).length)
    return { ...result, ranks, winners: [...ranks.keys()].filter((seat) => ranks[seat] === 1) }
  },
}
