import type { Rng } from './contract.js'
import { pickWeighted } from './rng.js'

/** Takes one card at random out of counts by kind. Running out means that the view that they came from was made up. */
export function drawUnseen(unseen: number[], random: Rng): number {
  const kind = pickWeighted(unseen, random())
  if (!(unseen[kind] > 0)) throw new RangeError('a view has more cards than there are')
  unseen[kind]--
  return kind
}
