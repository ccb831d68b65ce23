// What the workers and the submitter share.
import { Redis } from 'ioredis'
import { games } from 'tabletop-rules'

export const QUEUE = 'tabletop-rules-simulations'

/** BullMQ's `connection` for the server that REDIS_URL names, once it has answered. */
export async function findRedis() {
  const url = process.env.REDIS_URL ?? ''
  if (!/^rediss?:/.test(url) || !URL.canParse(url) || new URL(url).hostname === '') {
    throw new Error('set REDIS_URL to the address of your Redis server, as redis://HOST:PORT')
  }

  // BullMQ would retry a wrong address for ever.
  const probe = new Redis(url, { lazyConnect: true, retryStrategy: () => null })
  let cause
  probe.on('error', (error) => (cause ??= error))
  try {
    await probe.connect()
    await probe.quit()
  } catch (error) {
    throw new Error(`cannot reach Redis: ${(cause ?? error).message}`, { cause: error })
  }
  return { url }
}

export function gameOf(id) {
  if (!Object.hasOwn(games, id)) throw new Error(`the game must be one of ${Object.keys(games).join(', ')}`)
  return games[id]
}

export function readCount(flags, name, most = Number.MAX_SAFE_INTEGER) {
  const count = /^[1-9]\d*$/.test(flags[name]) ? Number(flags[name]) : NaN
  if (count <= most) return count
  throw new Error(`--${name} must be a whole number from 1 to ${most}`)
}

let lastWarning

/** While Redis is away, every try to reach it fails in the same words, which are said once. */
export function warn(message) {
  if (message !== lastWarning) console.error(message)
  lastWarning = message
}

export function exitWith(error) {
  console.error(error.message)
  process.exit(1)
}
