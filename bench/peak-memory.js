// Simulates a number of games in a process of its own, and prints its peak resident memory in kilobytes.
import { games } from 'tabletop-rules'
import { simulate } from 'tabletop-rules/ai'

const [id, count] = process.argv.slice(2)
simulate(games[id], { games: Number(count), seed: 'memory' })
console.log(String(process.resourceUsage().maxRSS))
