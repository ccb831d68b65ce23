// The search for one decision. It is information-set Monte Carlo search over whole moves:
//
// 1. List the policy's move, and the candidate moves that challenge it.
// 2. Sample a state that could be behind the view, and play out each move in it (playout.ts).
// 3. Repeat, dropping the moves that do badly, until one is left or the iterations are used up (halving.ts).
//
// Everything that depends on the game comes from its `SearchGuide`.
import { rngOf } from '../../core/chance/rng.js'
import type { BaseAction, BaseView, Rng } from '../../core/contract.js'
import type { Move } from '../bots/knowledge.js'
import { copyOf } from '../bots/samples.js'
import { findBest, type Candidate, type Contest } from './halving.js'
import type { Model } from './model.js'
import { createPlayout, idsOfPolicy } from './playout.js'

export interface Search extends Contest {
  readonly best: Candidate
  /** A candidate's mean chance to win, with the luck of its own samples taken out. */
  readonly winChanceOf: (candidate: Candidate) => number
}

function candidateOf(move: readonly number[], margin: number): Candidate {
  return { move, margin, visits: 0, gain: 0, squaredGain: 0, winChanceGain: 0 }
}

/** Keeps at most `room` moves. The types of action take turns, so that 200 amounts of gold crowd out nothing else. */
function shortlist<Action extends BaseAction>(moves: readonly Move<Action>[], room: number): Move<Action>[] {
  const counts = new Map<string, number>()
  const numbered = moves.map((move) => {
    const turn = counts.get(move[0].type) ?? 0
    counts.set(move[0].type, turn + 1)
    return { move, turn }
  })
  return numbered
    .sort((one, other) => one.turn - other.turn)
    .slice(0, room)
    .map(({ move }) => move)
}

export function search<State, Action extends BaseAction, View extends BaseView<Action>>(
  model: Model<State, Action, View>,
  view: View,
  rng: Rng,
  iterations: number,
): Search {
  const { game, guide } = model
  const { root, nextSample } = model.begin(view, rng)
  const legal = root.legalActions.map((action) => game.actionId(action))
  const usual = candidateOf(idsOfPolicy(game, [model.usualAction(root, rng)], legal), 0)
  const others = guide.candidates(root, rng).filter((move) => {
    const first = game.actionId(move[0])
    return legal.includes(first) && (first !== usual.move[0] || move.length > 1)
  })
  const challengers = shortlist(others, Math.floor(Math.sqrt(2 * (iterations - 1)))).map((move) =>
    candidateOf(
      move.map((action) => game.actionId(action)),
      model.margin(move),
    ),
  )

  const playout = createPlayout(model, root)
  let usualWinChances = 0

  function playSample(playing: readonly Candidate[]): void {
    const state = nextSample(rng)
    // Each playout gets the same random numbers, so that the policy has the same luck in all of them.
    const luck = { s0: rng(), s1: rng(), s2: rng(), c: 1 }
    const baseline = playout(usual.move, copyOf(game, state), rngOf(luck))
    usual.visits++
    usualWinChances += baseline.winChance
    for (const candidate of playing) {
      const { value, winChance } = playout(candidate.move, copyOf(game, state), rngOf(luck))
      candidate.visits++
      candidate.gain += value - baseline.value
      candidate.squaredGain += (value - baseline.value) ** 2
      candidate.winChanceGain += winChance - baseline.winChance
    }
  }

  const contest = { usual, challengers, playSample }
  return {
    ...contest,
    best: findBest(contest, iterations),
    winChanceOf: ({ winChanceGain, visits }) => usualWinChances / usual.visits + winChanceGain / visits,
  }
}
