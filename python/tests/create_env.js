// Plays the ids that come on stdin in the library's own `createEnv`, and prints what it shows after each step.
import { readFileSync } from 'node:fs'
import { games } from 'tabletop-rules'
import { createEnv } from 'tabletop-rules/ai'

const { game, settings, steps } = JSON.parse(readFileSync(0, 'utf8'))
const env = createEnv(games[game], settings).reset()
const base64 = ({ buffer }) => Buffer.from(buffer).toString('base64')

for (const ids of steps) {
  const seats = [...env.currentPlayers]
  const { observations, masks, currentPlayers, rewards, terminated, truncated } = env.step(ids)
  const finals = seats.map((seat, index) =>
    terminated[index] || truncated[index] ? base64(env.observe(index, seat, { final: true })) : null,
  )
  const lists = Object.entries({ currentPlayers, rewards, terminated, truncated }).map(([name, all]) => [
    name,
    [...all],
  ])
  const shown = { observations: base64(observations), masks: base64(masks), finals, ...Object.fromEntries(lists) }
  console.log(JSON.stringify(shown))
}
