import { invalidArgument } from '../arguments.js'
import type { Mover } from '../contract.js'
import type { Engine } from './engine.js'
import { errorOf, refusal } from '../errors.js'
import type { Draft, EmitOf, GameTypes, Rules } from '../rules/rules.js'

export const LONGEST_LIST = 1000

/** A listener that adds what it hears to `events`. */
export function collectInto<T extends GameTypes>(events: T['event'][], game: T['id']): EmitOf<T> {
  return (event) => events.push({ game, ...event })
}

export function identifyAll<T extends GameTypes>(rules: Rules<T>, actions: unknown): number[] {
  if (!Array.isArray(actions) || actions.length === 0 || actions.length > LONGEST_LIST) {
    throw invalidArgument('the actions', `a list of 1 to ${LONGEST_LIST}`, actions)
  }
  const ids: number[] = []
  for (let at = 0, { length } = actions; at < length; at++) {
    const id = rules.parts.actions.identify(actions[at])
    if (typeof id !== 'number') throw errorOf(id, at)
    ids.push(id)
  }
  return ids
}

/** Plays a list of one seat's actions on a private state, and throws at the first that is refused. */
export function playList<T extends GameTypes>(
  rules: Rules<T>,
  engine: Engine<T>,
  state: Draft<T>,
  seat: Mover,
  ids: readonly number[],
): { events: T['event'][]; revealed: boolean } {
  const events: T['event'][] = []
  const emit = collectInto<T>(events, rules.parts.id)
  let revealed = false
  for (const [at, id] of ids.entries()) {
    if (revealed) {
      const problem = `"${rules.parts.actions.notations[ids[at - 1]]}" leads to chance or opens a secret, so it must end the list`
      throw errorOf(refusal('illegal-action', problem, 'action-after-reveal'), at)
    }
    const refused = engine.refuse(state, id, seat)
    if (refused) throw errorOf(refused, at)
    const heard = events.length
    revealed =
      engine.run(state, id, seat, emit) ||
      (seat !== 'chance' && events.slice(heard).some((event) => rules.opensSecret?.(event, seat)))
  }
  engine.settle(state, emit)
  return { events, revealed }
}
