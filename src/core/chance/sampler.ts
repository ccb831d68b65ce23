import type { Rng } from '../contract.js'
import { pickBelow, pickWeighted } from './rng.js'

/** Makes the random choices for `dealUnseen`, which fills in what a view hides. */
export interface Sampler {
  /** Takes one card out of a list of counts by kind, and returns its kind. */
  draw(unseen: number[]): number
  /** Returns a whole number from 0 up to, but not including, `count`. */
  below(count: number): number
}

export function samplerOf(random: Rng): Sampler {
  return {
    draw(unseen) {
      const kind = pickWeighted(unseen, random())
      if (!(unseen[kind] > 0)) throw new RangeError('a view has more cards than there are')
      unseen[kind]--
      return kind
    },
    below: (count) => pickBelow(count, random()),
  }
}

/** For a state whose hidden cards will not be read: every one of them is of the first kind. */
export const BLIND_SAMPLER: Sampler = {
  draw(unseen) {
    unseen[0]--
    return 0
  },
  below: () => 0,
}
