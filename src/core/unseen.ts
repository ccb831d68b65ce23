import type { Rng } from './contract.js'
import { pickBelow, pickWeighted } from './rng.js'

/** Decides what a view does not show. */
export interface Dealer {
  /** Takes one card out of counts by kind. */
  draw(unseen: number[]): number
  /** A whole number from 0 up to `count`. */
  below(count: number): number
}

export function dealerOf(random: Rng): Dealer {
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

/** For a table of which only the public side will be read: every unseen card is of the first kind. */
export const BLIND_DEALER: Dealer = {
  draw(unseen) {
    unseen[0]--
    return 0
  },
  below: () => 0,
}
