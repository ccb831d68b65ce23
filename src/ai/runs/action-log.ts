import type { BaseOptions, BaseState, GameRecord, Mover } from '../../core/contract.js'
import { createRecord } from '../../core/records/create-record.js'
import type { SomeGame } from './settings.js'

/** The actions of a game so far. Adding to a log is much cheaper than adding to a record. */
export interface ActionLog<Options = BaseOptions> {
  readonly seed: string
  readonly options: Options
  /** The state that the actions began from, if it is not the initial state of the seed. */
  readonly start?: BaseState
  readonly movers: Mover[]
  readonly ids: number[]
}

export function logAction(log: ActionLog, mover: Mover, id: number): void {
  log.movers.push(mover)
  log.ids.push(id)
}

/** Returns the record of a log. It names the seat of each action only where several seats can move at once. */
export function recordOf<Options extends BaseOptions>(game: SomeGame, log: ActionLog<Options>): GameRecord<Options> {
  const { seed, options, start, movers, ids } = log
  const namesSeats = 'simultaneous' in options && options.simultaneous === true
  const actions = ids.map((id) => game.actionFromId(id))
  const entries = namesSeats ? actions.map((action, at) => ({ seat: movers[at], actions: [action] })) : actions
  return createRecord(game, seed, options, entries, { start }) as GameRecord<Options>
}
