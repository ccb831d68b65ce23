import { pick } from '../../support/games.js'

export const ARRAYS = ['observations', 'masks', 'currentPlayers', 'rewards', 'terminated', 'truncated']

/** Options under which a game soon ends. */
export const SHORT = {
  sheriff: { rounds: 1, players: 3 },
  fiefdom: { maxRounds: 4, targetScore: 4 },
  meeples: { maxRounds: 2 },
}

/** A typed array as text, which is far quicker to compare. */
export const bytesOf = ({ buffer, byteOffset, byteLength }) =>
  Buffer.from(buffer, byteOffset, byteLength).toString('latin1')
export const snapshot = (env) => ARRAYS.map((name) => bytesOf(env[name]))
export const hasEnded = (env, index) => env.terminated[index] + env.truncated[index] > 0

export const partOf = (array, index, count) =>
  array.subarray((index * array.length) / count, ((index + 1) * array.length) / count)

export function legalIn(env, index) {
  const mask = partOf(env.masks, index, env.count)
  const ids = []
  for (let id = mask.indexOf(1); id >= 0; id = mask.indexOf(1, id + 1)) ids.push(id)
  return ids
}

export const randomIds = (env, rng) => Array.from({ length: env.count }, (_, index) => pick(legalIn(env, index), rng))
