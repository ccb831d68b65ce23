// The tree of a search. All the worlds that could be behind a view share it, so an action is legal at only some of the
// visits to its parent, and is judged by those alone.
import type { Rng } from '../../core/contract.js'
import { pickFrom } from '../../core/chance/rng.js'

/** The policy's action, and all those that the tree may try. */
export interface Choice {
  readonly advised: number
  readonly legal: readonly number[]
}

/** An action in the tree, and what came of it for the seat that took it. */
export interface Node {
  readonly id: number
  readonly children: Node[]
  visits: number
  /** How often it was legal when its parent was visited, since it was first tried. */
  chances: number
  total: number
  /** What follows, where that is the same in every world: a choice, or the values that end a playout. */
  choice: Choice | undefined
  values: readonly number[] | undefined
}

/** How much curiosity weighs against values, in their standard deviations. */
const EXPLORATION = 1.5
/** The share of curiosity that goes to the policy's own choice. The other actions divide the rest. */
const TRUST = 0.6

export function nodeOf(id: number): Node {
  return { id, children: [], visits: 0, chances: 0, total: 0, choice: undefined, values: undefined }
}

function childOf({ children }: Node, id: number): Node {
  for (const child of children) if (child.id === id) return child
  return children[children.push(nodeOf(id)) - 1]
}

/**
 * The child to visit next, among the advised action, those tried before, and one drawn at random. Each has its mean value
 * and a bonus that shrinks with its visits (the PUCT rule). So the wider a choice, such as among amounts of gold, the
 * more visits pass before the tree strays from the advice. `spread` is how much values vary.
 */
export function descend(parent: Node, { advised, legal }: Choice, spread: number, rng: Rng): Node {
  const favourite = childOf(parent, advised)
  if (favourite.visits === 0 || legal.length <= 1) return favourite

  const newcomer = pickFrom(legal, rng())
  const weight = EXPLORATION * spread
  const doubt = (1 - TRUST) / (legal.length - 1)
  const isNew = !parent.children.some(({ id }) => id === newcomer)
  let choice = newcomer
  let highest = isNew ? favourite.total / favourite.visits + weight * doubt * Math.sqrt(parent.visits) : -Infinity
  for (const child of parent.children) {
    if (!legal.includes(child.id)) continue
    const curiosity = ((child === favourite ? TRUST : doubt) * Math.sqrt(++child.chances)) / (1 + child.visits)
    const promise = child.total / child.visits + weight * curiosity
    if (promise <= highest) continue
    choice = child.id
    highest = promise
  }
  return childOf(parent, choice)
}
