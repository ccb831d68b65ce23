// For each line on stdin, steps `createEnv` with random legal ids for a while, and prints its steps a second.
import { createInterface } from 'node:readline'
import { createRng, games } from 'tabletop-rules'
import { createEnv } from 'tabletop-rules/ai'

const [game, count, seconds] = process.argv.slice(2)
const env = createEnv(games[game], { count: Number(count), seed: 1 })
const rng = createRng(1)

function pick(_, index) {
  const mask = env.masks.subarray(index * env.actionCount, (index + 1) * env.actionCount)
  const legal = []
  for (let id = mask.indexOf(1); id >= 0; id = mask.indexOf(1, id + 1)) legal.push(id)
  return legal[Math.floor(rng() * legal.length)]
}

createInterface({ input: process.stdin }).on('line', () => {
  let [steps, spent] = [0, 0]
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; steps += env.count) {
    const ids = env.currentPlayers.map(pick)
    const start = performance.now()
    env.step(ids)
    spent += performance.now() - start
  }
  console.log((1000 * steps) / spent)
})
