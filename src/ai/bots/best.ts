import type { Rng } from '../../core/contract.js'

/** Too small to outweigh a real difference. */
const TIE_BREAK = 1e-6

/** Returns the item with the highest worth, from a list that is not empty. `rng` breaks ties; without it the first wins. */
export function best<Item>(items: readonly Item[], worth: (item: Item) => number, rng?: Rng): Item {
  let leader = items[0]
  let highest = -Infinity
  for (const item of items) {
    const value = worth(item) + (rng ? rng() * TIE_BREAK : 0)
    if (value <= highest) continue
    leader = item
    highest = value
  }
  return leader
}
