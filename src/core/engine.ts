import { Choices } from './choices.js'
import type { Mover, Result, Rng } from './contract.js'
import { refusal, type Refusal } from './errors.js'
import { filled } from './lists.js'
import { objection, type ChanceStep, type Objection } from './phase.js'
import { rank } from './ranks.js'
import { nextRandom, pickBelow, pickWeighted } from './rng.js'
import type { Draft, EmitOf, GameTypes, PhaseOf, Rules } from './rules.js'

/** Drives one game's rules by action ids. It trusts its arguments; the contract's functions check them first. */
export interface Engine<T extends GameTypes> {
  phaseOf: (state: T['state']) => PhaseOf<T>
  mover: (state: T['state']) => Mover | null
  /** The legal ids, in a buffer that the next call reuses. */
  legal: (state: T['state']) => Choices
  /** Why `seat` (by default, whoever is to move) may not take this action, or `null`. */
  refuse: (state: T['state'], id: number, seat?: Mover) => Refusal | null
  /** Runs one action, and leaves any chance that follows unresolved. */
  run: (state: Draft<T>, id: number, emit?: EmitOf<T>) => void
  /** In a seeded game, resolves chance until a player must move. */
  settle: (state: Draft<T>, emit?: EmitOf<T>) => void
  playout: (state: Draft<T>, rng: Rng) => number
  result: (state: T['state']) => Result<T['reason']> | null
}

export const GAME_OVER = 'the game is over'

export function nameMover(mover: Mover): string {
  return mover === 'chance' ? mover : `seat ${mover}`
}

export function weightsOf<State>(
  { weights }: Pick<ChanceStep<State, never, never>, 'weights'>,
  state: State,
): readonly number[] {
  return typeof weights === 'number' ? filled(weights, 1) : weights(state)
}

/** The id of the outcome that `random` falls on. */
function outcomeOf<State>(
  { first, weights }: Pick<ChanceStep<State, never, never>, 'first' | 'weights'>,
  state: State,
  random: number,
): number {
  return first + (typeof weights === 'number' ? pickBelow(weights, random) : pickWeighted(weights(state), random))
}

export function createEngine<T extends GameTypes>(rules: Rules<T>): Engine<T> {
  const phases = new Map(Object.entries<PhaseOf<T>>(rules.phases))
  const { actions, moves, playerCount } = rules.actions
  const choices = new Choices(actions.length)

  function phaseOf({ phase }: T['state']): PhaseOf<T> {
    const found = phases.get(phase)
    if (!found) throw new RangeError('a state has an unknown phase')
    return found
  }

  function mover(state: T['state']): Mover | null {
    const phase = phaseOf(state)
    if (phase.kind === 'decision') return phase.mover(state)
    return phase.kind === 'chance' ? 'chance' : null
  }

  function legalIn(phase: PhaseOf<T>, state: T['state']): Choices {
    choices.clear()
    if (phase.kind === 'decision') phase.legal(state, choices)
    else if (phase.kind === 'chance') {
      for (const [outcome, weight] of weightsOf(phase, state).entries())
        choices.addIf(weight > 0, phase.first + outcome)
    }
    return choices
  }

  function refuse(state: T['state'], id: number, seat?: Mover): Refusal | null {
    const phase = phaseOf(state)
    if (phase.kind === 'over') return refusal('game-over', GAME_OVER)
    if (seat !== undefined) {
      const due = phase.kind === 'chance' ? 'chance' : phase.mover(state)
      if (seat !== due) return refusal('not-your-turn', `${nameMover(due)} is to move, not ${nameMover(seat)}`)
    }
    if (legalIn(phase, state).has(id)) return null

    let broken: Objection
    if (phase.kind === 'decision') {
      broken = id < playerCount ? phase.whyNot(state, moves[id]) : objection('chance-only', 'only chance does that')
    } else if (phase.whyNot && actions[id].type === actions[phase.first].type) broken = phase.whyNot(state, moves[id])
    else broken = objection('awaiting-chance', `chance must first ${phase.task}`)
    return refusal('illegal-action', `cannot ${rules.describe(actions[id])}: ${broken.because}`, broken.reason)
  }

  function run(state: Draft<T>, id: number, emit?: EmitOf<T>): void {
    const phase = phaseOf(state)
    if (phase.kind !== 'over') phase.run(state, moves[id], emit)
  }

  function settle(state: Draft<T>, emit?: EmitOf<T>): void {
    for (let phase = phaseOf(state); phase.kind === 'chance'; phase = phaseOf(state)) {
      if (state.options.chance === 'manual') return
      phase.run(state, moves[outcomeOf(phase, state, nextRandom(state.rng))], emit)
    }
  }

  function playout(state: Draft<T>, rng: Rng): number {
    let decisions = 0
    for (let phase = phaseOf(state); phase.kind !== 'over'; phase = phaseOf(state)) {
      const name = state.phase
      do {
        // Drawn first: `rng` is the caller's code, and could itself ask for legal actions.
        const random = rng()
        if (phase.kind === 'chance') {
          phase.run(state, moves[outcomeOf(phase, state, random)], undefined)
        } else {
          choices.clear()
          phase.legal(state, choices)
          phase.run(state, moves[choices.pick(random)], undefined)
          decisions++
        }
      } while (state.phase === name)
    }
    return decisions
  }

  function result(state: T['state']): Result<T['reason']> | null {
    if (phaseOf(state).kind !== 'over') return null
    const { reason, truncated, merits } = rules.ending(state)
    const scores = rules.scoreBreakdown(state).map(({ total }) => total)
    const ranks = rank(merits)
    return { scores, ranks, winners: [...ranks.keys()].filter((seat) => ranks[seat] === 1), reason, truncated }
  }

  return { phaseOf, mover, legal: (state) => legalIn(phaseOf(state), state), refuse, run, settle, playout, result }
}
