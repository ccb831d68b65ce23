import { groupBy } from 'es-toolkit'
import { pickBelow, pickFrom } from '../../core/chance/rng.js'
import type { Rng } from '../../core/contract.js'
import { range } from '../../core/util/lists.js'
import { typeOf } from '../testable-game.js'

export const pick = <Item>(items: readonly Item[], rng: Rng): Item => pickFrom(items, rng())

/** Up to `count` of the items, in a random order. */
export function pickSome<Item>(items: readonly Item[], count: number, rng: Rng): Item[] {
  const left = [...items]
  return range(1, Math.min(count, items.length)).flatMap(() => left.splice(pickBelow(left.length, rng()), 1))
}

export const groupByType = (actions: readonly unknown[]): unknown[][] => Object.values(groupBy(actions, typeOf))

/** Picks a type first and then an action of it, so that a type with many actions does not crowd out the others. */
export const pickAction = (actions: readonly unknown[], rng: Rng): unknown => pick(pick(groupByType(actions), rng), rng)
