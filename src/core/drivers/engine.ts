import { createChoices, type Choices } from '../rules/choices.js'
import type { Mover, Result, Rng } from '../contract.js'
import { errorOf, refusal, type Refusal } from '../errors.js'
import { nextChance } from '../chance/generator.js'
import { filled, NONE } from '../util/lists.js'
import { OVER, type Decision, type Objection, type Phase } from '../rules/phase.js'
import { rank } from '../rules/ranks.js'
import { pickBelow, pickWeighted } from '../chance/rng.js'
import { FINISHED, type Draft, type EmitOf, type Ending, type GameTypes, type Rules } from '../rules/rules.js'
import { listed } from '../util/text.js'

/**
 * Runs one game's rules on plain states, by action ids. It trusts its arguments, which the public functions check first.
 * Where `seat` is left out, it is the first of the movers.
 */
export interface Engine<T extends GameTypes> {
  phaseOf: (state: T['state']) => Phase<T>
  mover: (state: T['state']) => Mover | null
  movers: (state: T['state']) => Mover[]
  /** The legal ids, in a buffer that the next call reuses. */
  legal: (state: T['state'], seat?: number) => Choices
  refuse: (state: T['state'], id: number, seat?: Mover) => Refusal | null
  /** Runs one action, and says whether it has led to a chance step. */
  run: (state: Draft<T>, id: number, seat?: Mover, emit?: EmitOf<T>) => boolean
  /** Unless chance is manual, resolves it until a player must move. */
  settle: (state: Draft<T>, emit?: EmitOf<T>) => void
  /** Calls `run` for the first of the movers, and then `settle`. */
  advance: (state: Draft<T>, id: number) => void
  /** Throws if the action is refused, and otherwise does what `advance` does. */
  apply: (state: Draft<T>, id: number) => void
  playout: (state: Draft<T>, rng: Rng) => number
  result: (state: T['state']) => Result<T['endReason']> | null
}

export const GAME_OVER = 'the game is over'

const MOST_SHOWN = 8

export function nameMover(mover: Mover): string {
  return mover === 'chance' ? mover : `seat ${mover}`
}

interface Odds<State> {
  readonly first: number
  readonly weights: ((state: State) => readonly number[]) | number
}

export function weightsOf<State>({ weights }: Odds<State>, state: State): readonly number[] {
  return typeof weights === 'number' ? filled(weights, 1) : weights(state)
}

/** The id of the outcome that `random` falls on. */
function outcomeOf<State>({ first, weights }: Odds<State>, state: State, random: number): number {
  return first + (typeof weights === 'number' ? pickBelow(weights, random) : pickWeighted(weights(state), random))
}

function commonest<Item>(items: readonly Item[]): Item {
  const copies = (item: Item): number => items.filter((other) => other === item).length
  return items.reduce((best, item) => (copies(item) > copies(best) ? item : best))
}

export function createEngine<T extends GameTypes>(rules: Rules<T>): Engine<T> {
  const { next, parts } = rules
  const phases: readonly Phase<T>[] = [...rules.phases, OVER]
  const names = phases.map(({ name }) => name)
  const { actions, ruleActions, notations, playerCount } = parts.actions
  const choices = createChoices(actions.length)

  const usualMover = commonest(phases.flatMap((phase) => (phase.kind === 'decision' ? [phase.mover] : [])))

  /** Most phases have the same `mover` function, and V8 can inline a call that always goes to one function. */
  const moverIn = ({ mover }: Decision<T>, state: T['state']): number =>
    mover === usualMover ? usualMover(state) : mover(state)

  /** For so few names, a search is quicker than a table. */
  function phaseOf({ phase }: T['state']): Phase<T> {
    for (let at = 0; at < names.length; at++) if (names[at] === phase) return phases[at]
    throw new RangeError('a state has an unknown phase')
  }

  function mover(state: T['state']): Mover | null {
    const phase = phaseOf(state)
    if (phase.kind === 'decision') return moverIn(phase, state)
    return phase.kind === 'chance' ? 'chance' : null
  }

  function moversIn(phase: Phase<T>, state: T['state']): Mover[] {
    if (phase.kind === 'decision') return phase.movers ? phase.movers(state) : [moverIn(phase, state)]
    return phase.kind === 'chance' ? ['chance'] : []
  }

  function seatIn(phase: Phase<T>, state: T['state'], seat: Mover | undefined): number {
    if (typeof seat === 'number') return seat
    return phase.kind === 'decision' ? moverIn(phase, state) : NONE
  }

  function legalIn(phase: Phase<T>, state: T['state'], seat: number): Choices {
    choices.clear()
    if (phase.kind === 'decision') phase.legal(state, choices, seat)
    else if (phase.kind === 'chance') {
      for (const [outcome, weight] of weightsOf(phase, state).entries())
        choices.addIf(weight > 0, phase.first + outcome)
    }
    return choices
  }

  function legal(state: T['state'], seat?: number): Choices {
    const phase = phaseOf(state)
    return legalIn(phase, state, seatIn(phase, state, seat))
  }

  /** For a phase that has no `whyNot`. */
  function notAmongLegal(phase: Phase<T>, state: T['state'], seat: number): Objection {
    const allowed = legalIn(phase, state, seat).select(notations)
    const shown = allowed.length > MOST_SHOWN ? [...allowed.slice(0, MOST_SHOWN), 'others'] : allowed
    return { reason: 'illegal-action', because: `the legal actions are ${listed(shown, 'and')}` }
  }

  function whyNot(phase: Exclude<Phase<T>, { kind: 'over' }>, state: T['state'], id: number, seat: number): Objection {
    const action = ruleActions[id]
    if (phase.kind === 'decision') {
      if (id >= playerCount) return { reason: 'chance-only', because: 'only chance does that' }
      return phase.whyNot?.(state, action, seat) ?? notAmongLegal(phase, state, seat)
    }
    const { type } = ruleActions[phase.first]
    if (action.type !== type) return { reason: 'awaiting-chance', because: `chance must first ${phase.task ?? type}` }
    return phase.whyNot?.(state, action) ?? notAmongLegal(phase, state, seat)
  }

  function outOfTurn(movers: Mover[], seat: Mover): Refusal | null {
    if (movers.includes(seat)) return null
    const due = `${listed(movers.map(nameMover), 'and')} ${movers.length > 1 ? 'are' : 'is'} to move`
    return refusal('not-your-turn', `${due}, not ${nameMover(seat)}`)
  }

  function refuseIn(phase: Phase<T>, state: T['state'], id: number, seat: number): Refusal | null {
    if (phase.kind === 'over') return refusal('game-over', GAME_OVER)
    if (legalIn(phase, state, seat).has(id)) return null
    const { reason, because } = whyNot(phase, state, id, seat)
    return refusal('illegal-action', `cannot ${rules.describe?.(actions[id]) ?? notations[id]}: ${because}`, reason)
  }

  function refuse(state: T['state'], id: number, seat?: Mover): Refusal | null {
    const phase = phaseOf(state)
    const early = seat === undefined || phase.kind === 'over' ? null : outOfTurn(moversIn(phase, state), seat)
    return early ?? refuseIn(phase, state, id, seatIn(phase, state, seat))
  }

  /** Follows the order of play after an action. This alone changes a state's phase. */
  function goOn(state: Draft<T>, action: T['ruleAction'], emit?: EmitOf<T>): Phase<T> {
    const phase = next(state, action, emit)
    const moving: { phase: string } = state
    moving.phase = phase.name
    return phase
  }

  function runIn(phase: Phase<T>, state: Draft<T>, id: number, seat: number, emit?: EmitOf<T>): boolean {
    const action = ruleActions[id]
    if (phase.kind === 'over') return false
    if (phase.kind === 'chance') phase.run(state, action, emit)
    else phase.run(state, action, seat, emit)
    return goOn(state, action, emit).kind === 'chance'
  }

  function run(state: Draft<T>, id: number, seat?: Mover, emit?: EmitOf<T>): boolean {
    const phase = phaseOf(state)
    return runIn(phase, state, id, seatIn(phase, state, seat), emit)
  }

  function advance(state: Draft<T>, id: number): void {
    if (run(state, id)) settle(state)
  }

  function apply(state: Draft<T>, id: number): void {
    const phase = phaseOf(state)
    const seat = seatIn(phase, state, undefined)
    const refused = refuseIn(phase, state, id, seat)
    if (refused) throw errorOf(refused)
    if (runIn(phase, state, id, seat, undefined)) settle(state)
  }

  function settle(state: Draft<T>, emit?: EmitOf<T>): void {
    if (state.options.chance === 'manual') return
    for (let phase = phaseOf(state); phase.kind === 'chance';) {
      const action = ruleActions[outcomeOf(phase, state, nextChance(state.rng))]
      phase.run(state, action, emit)
      phase = goOn(state, action, emit)
    }
  }

  function playout(state: Draft<T>, rng: Rng): number {
    let decisions = 0
    for (let phase = phaseOf(state); phase.kind !== 'over';) {
      // Drawn first: `rng` is the caller's code, and could itself ask for legal actions.
      const random = rng()
      let action: T['ruleAction']
      if (phase.kind === 'chance') {
        action = ruleActions[outcomeOf(phase, state, random)]
        phase.run(state, action, undefined)
      } else {
        const seat = moverIn(phase, state)
        choices.clear()
        phase.legal(state, choices, seat)
        action = ruleActions[choices.pick(random)]
        phase.run(state, action, seat, undefined)
        decisions++
      }
      phase = goOn(state, action, undefined)
    }
    return decisions
  }

  function endingByScore(scores: number[]): Ending<T['endReason']> {
    return { reason: parts.endReasons?.[0] ?? FINISHED, truncated: false, merits: scores.map((score) => [score]) }
  }

  function result(state: T['state']): Result<T['endReason']> | null {
    if (phaseOf(state).kind !== 'over') return null
    const scores = rules.scoreBreakdown(state).map(({ total }) => total)
    const { reason, truncated, merits } = rules.ending?.(state) ?? endingByScore(scores)
    const ranks = rank(merits)
    return { scores, ranks, winners: [...ranks.keys()].filter((seat) => ranks[seat] === 1), reason, truncated }
  }

  const movers = (state: T['state']): Mover[] => moversIn(phaseOf(state), state)
  return { phaseOf, mover, movers, legal, refuse, run, settle, advance, apply, playout, result }
}
