import { invalidArgument, isIndex } from './arguments.js'
import type { Mover, StepResult } from './contract.js'
import type { Engine } from './engine.js'
import { errorOf, RulesError } from './errors.js'
import { freezeSuccessor, plainTwin } from './frozen.js'
import type { EmitOf, EventOf, GameTypes, Rules } from './rules.js'

const LONGEST_LIST = 1000

/** A listener that adds what it hears to `events`. */
export function collectInto<T extends GameTypes>(events: EventOf<T>[], game: T['id']): EmitOf<T> {
  return (happening) => events.push({ game, ...happening })
}

export function createStep<T extends GameTypes>(
  rules: Rules<T>,
  engine: Engine<T>,
): (state: T['state'], seat: Mover, actions: readonly unknown[]) => StepResult<T['state'], EventOf<T>> {
  function identifyAll(actions: unknown): number[] {
    if (!Array.isArray(actions) || actions.length === 0 || actions.length > LONGEST_LIST) {
      throw invalidArgument('the actions', `a list of 1 to ${LONGEST_LIST}`, actions)
    }
    const ids: number[] = []
    for (let at = 0, { length } = actions; at < length; at++) {
      const id = rules.actions.identify(actions[at])
      if (typeof id !== 'number') throw errorOf(id)
      ids.push(id)
    }
    return ids
  }

  function afterReveal(id: number): RulesError {
    const problem = `"${rules.actions.notations[id]}" leads to chance or opens a secret, so it must end the list`
    return new RulesError('illegal-action', problem, { reason: 'action-after-reveal' })
  }

  return (state, seat, actions) => {
    const twin = plainTwin(state)
    // A state that is its own twin is about to be frozen, with any part that a fork would share.
    const next = twin === state ? rules.clone(state) : rules.fork(twin)
    const { players } = next.options
    if (seat !== 'chance' && !isIndex(seat, players)) {
      throw invalidArgument('the seat', `a seat from 0 to ${players - 1} or "chance"`, seat)
    }
    const ids = identifyAll(actions)
    const events: EventOf<T>[] = []
    const emit = collectInto<T>(events, rules.id)
    let revealed = false
    for (const [at, id] of ids.entries()) {
      if (revealed) throw afterReveal(ids[at - 1])
      const refused = engine.refuse(next, id, seat)
      if (refused) throw errorOf(refused)
      const heard = events.length
      engine.run(next, id, emit)
      revealed =
        engine.mover(next) === 'chance' ||
        (seat !== 'chance' && events.slice(heard).some((event) => rules.opensSecret?.(event, seat)))
      engine.settle(next, emit)
    }
    return { state: freezeSuccessor<T['state']>(state, next), events, revealed }
  }
}
