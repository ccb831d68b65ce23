// The tree of a search. All the worlds that could be behind a view share it, so an action is legal at only some of the
// visits to its parent, and is judged by those alone.

/** An action in the tree, and what came of it for the seat that took it. */
export interface Node {
  readonly id: number
  readonly children: Map<number, Node>
  visits: number
  /** How often it was legal when its parent was visited, since it was first tried. */
  chances: number
  total: number
}

/** How much curiosity weighs against values, which are shares of the highest score. */
const EXPLORATION = 0.3
/** The share of curiosity that goes to the policy's own choice. The other actions divide the rest. */
const TRUST = 0.8

export function nodeOf(id: number): Node {
  return { id, children: new Map(), visits: 0, chances: 0, total: 0 }
}

function childOf({ children }: Node, id: number): Node {
  const child = children.get(id) ?? nodeOf(id)
  children.set(id, child)
  return child
}

/**
 * The child to visit next, by the PUCT rule, among the `advised` action, those tried before, and one `newcomer`. So
 * the wider a choice, such as among amounts of gold, the more visits pass before the tree strays from the advice.
 */
export function descend(parent: Node, legal: readonly number[], advised: number, newcomer: number): Node {
  const favourite = childOf(parent, advised)
  if (favourite.visits === 0 || legal.length === 1) return favourite

  const usual = favourite.total / favourite.visits
  const doubt = (1 - TRUST) / (legal.length - 1)
  let choice = newcomer
  let highest = parent.children.has(newcomer) ? -Infinity : usual + EXPLORATION * doubt * Math.sqrt(parent.visits)
  for (const child of parent.children.values()) {
    if (!legal.includes(child.id)) continue
    const curiosity = ((child === favourite ? TRUST : doubt) * Math.sqrt(++child.chances)) / (1 + child.visits)
    const promise = child.total / child.visits + EXPLORATION * curiosity
    if (promise <= highest) continue
    choice = child.id
    highest = promise
  }
  return childOf(parent, choice)
}
