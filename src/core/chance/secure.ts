// Secure chance. Setting up a key and allocating buffers cost more than the hash itself, so both are done only once.
import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'

const BYTES_USED = 6
const BYTE_VALUES = 256
const DIGEST_BYTES = 32

type Hmac = ReturnType<typeof hmac.create>

/** The HMAC of the last seed before any message, and a second one to copy it into. */
const cache: { last?: { seed: string; keyed: Hmac; working: Hmac } } = {}
const digest = new Uint8Array(DIGEST_BYTES)
const messagesByLength: Uint8Array[] = []

function asciiBytes(text: string): Uint8Array {
  const bytes = (messagesByLength[text.length] ??= new Uint8Array(text.length))
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at)
  return bytes
}

/** The first six bytes of the HMAC-SHA-256 of `chance:<step>`, with the seed as its key, as a fraction. */
export function secureRandom(seed: string, step: number): number {
  if (cache.last?.seed !== seed) {
    const keyed = hmac.create(sha256, seed)
    cache.last = { seed, keyed, working: cache.last?.working ?? keyed.clone() }
  }
  const { keyed, working } = cache.last
  keyed
    ._cloneInto(working)
    .update(asciiBytes(`chance:${step}`))
    .digestInto(digest)
  let number = 0
  for (let at = 0; at < BYTES_USED; at++) number = number * BYTE_VALUES + digest[at]
  return number / BYTE_VALUES ** BYTES_USED
}
