// The search tree. It has a node for each view that a playout has met, so no seat's choice depends on what it cannot see.
import type { Rng } from '../../core/contract.js'
import { best } from '../bots/best.js'

/** An action from a node, and the total value that it has brought to the seat that took it. */
export interface Edge {
  readonly id: number
  readonly seat: number
  visits: number
  total: number
}

export interface Tree {
  /** Returns the edge to follow from the node with this key. If the node is new, its first edge is `usual()`. */
  choose: (key: string, seat: number, legal: readonly number[], usual: () => number, rng: Rng) => Edge
  record: (edge: Edge, value: number) => void
}

/** The weight of exploration in the UCB1 rule, as a share of the range of the values seen so far. */
const EXPLORATION = 0.5

export function createTree(): Tree {
  const nodes = new Map<string, Edge[]>()
  let lowest = Infinity
  let highest = -Infinity

  return {
    choose(key, seat, legal, usual, rng) {
      const edges = nodes.get(key) ?? []
      nodes.set(key, edges)
      const visits = edges.reduce((sum, edge) => sum + edge.visits, 0)
      // A node adds actions as its visits grow, so that a choice among 200 amounts does not use up every playout.
      if (edges.length < legal.length && edges.length ** 1.5 <= visits) {
        const untried = legal.filter((id) => edges.every((edge) => edge.id !== id))
        const id = edges.length === 0 ? usual() : best(untried, () => 0, rng)
        return edges[edges.push({ id, seat, visits: 0, total: 0 }) - 1]
      }
      const weight = EXPLORATION * (highest - lowest) * Math.sqrt(Math.log(visits))
      return best(edges, (edge) => edge.total / edge.visits + weight / Math.sqrt(edge.visits))
    },
    record(edge, value) {
      edge.visits++
      edge.total += value
      lowest = Math.min(lowest, value)
      highest = Math.max(highest, value)
    },
  }
}
