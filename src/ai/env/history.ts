import type { BaseEvent, BaseState } from '../../core/contract.js'
import type { ActionLog } from '../runs/action-log.js'
import type { SomeGame } from '../runs/settings.js'

/** How far a log has been replayed. */
interface Replay {
  state: BaseState
  events: BaseEvent[]
  actions: number
}

/**
 * Returns a function that gives all the events of a logged game, secrets included. Stepping makes no events, so they come
 * from a replay. The replay is kept, so that asking after every step replays each action only once.
 */
export function createHistory(game: SomeGame): (log: ActionLog) => readonly BaseEvent[] {
  const replays = new WeakMap<ActionLog, Replay>()
  return (log) => {
    const replay = replays.get(log) ?? {
      state: log.start ?? game.initialState(log.seed, log.options),
      events: log.start ? [] : game.initialEvents(log.seed, log.options),
      actions: 0,
    }
    replays.set(log, replay)
    for (; replay.actions < log.ids.length; replay.actions++) {
      const action = game.actionFromId(log.ids[replay.actions])
      const { state, events } = game.step(replay.state, log.movers[replay.actions], [action])
      replay.state = state
      replay.events.push(...events)
    }
    return replay.events
  }
}
