import { checkGame, checkInteger } from '../arguments.js'
import type { BaseState, GameRecord, Mover } from '../contract.js'
import { splitSeat, type Recordable } from './create-record.js'
import { errorInAction, readRecord } from './read-record.js'

/** One action of a record, as `replaySteps` yields it. */
export interface ReplayStep<State, Action, Event> {
  /** Who acted. */
  seat: Mover
  /** What they did. */
  action: Action
  /** What happened, secrets included. */
  events: Event[]
  /** The state after the action, frozen. */
  state: State
}

/** The state that a record's actions begin from, under the version of the rules that they were played by. */
function startOf<State extends BaseState<Options>, Action, Options>(
  game: Recordable<State, Action, Options>,
  { seed, options, start, rulesVersion }: GameRecord<Options>,
): State {
  if (start) return game.parseState(start)
  const state = game.initialState(seed, options)
  return rulesVersion < state.rulesVersion ? game.parseState({ ...state, rulesVersion }) : state
}

/**
 * Returns the state after a record's actions.
 *
 * @param record - A record, or its JSON text.
 * @param upTo - Replays only this many actions, which is how to undo.
 * @throws `invalid-record`, with the number and the text of any action that is not legal.
 * @example
 * ```ts
 * const undone = replay(meeples, record, record.actions.length - 1)
 * ```
 */
export function replay<State extends BaseState<Options>, Action, Options>(
  game: Recordable<State, Action, Options>,
  record: GameRecord<unknown> | string,
  upTo?: number,
): State {
  checkGame(game)
  const read = readRecord([game], record)
  const length = upTo === undefined ? read.actions.length : checkInteger('upTo', upTo, 0, read.actions.length)
  let state = startOf(game, read)
  for (let index = 0; index < length; index++) {
    const [seat, notation] = splitSeat(read.actions[index])
    try {
      const action = game.parseAction(notation)
      const isCurrent = seat === undefined || seat === game.currentPlayer(state)
      state = isCurrent ? game.apply(state, action) : game.step(state, seat, [action]).state
    } catch (error) {
      throw errorInAction(error, index, read.actions[index])
    }
  }
  return state
}

/**
 * Replays a record one action at a time.
 *
 * @param record - A record, or its JSON text.
 * @returns An iterator of each action with its seat, its events and the state after it.
 * @throws `invalid-record`: at once if the record cannot be read, and from the iterator at an action that is not legal.
 * @example
 * ```ts
 * for (const { seat, action } of replaySteps(meeples, record)) console.log(seat, meeples.formatAction(action))
 * ```
 */
export function replaySteps<State extends BaseState<Options>, Action, Options, Event>(
  game: Recordable<State, Action, Options, Event>,
  record: GameRecord<unknown> | string,
): IterableIterator<ReplayStep<State, Action, Event>> {
  checkGame(game)
  const read = readRecord([game], record)

  function stepFrom(before: State, text: string): ReplayStep<State, Action, Event> {
    // Once the game is over, `step` refuses every seat alike.
    const [seat = game.currentPlayer(before) ?? 0, notation] = splitSeat(text)
    const action = game.parseAction(notation)
    const { state, events } = game.step(before, seat, [action])
    return { seat, action, events, state }
  }

  function* steps(state: State): IterableIterator<ReplayStep<State, Action, Event>> {
    for (const [index, text] of read.actions.entries()) {
      let step: ReplayStep<State, Action, Event>
      try {
        step = stepFrom(state, text)
      } catch (error) {
        throw errorInAction(error, index, text)
      }
      state = step.state
      yield step
    }
  }
  return steps(startOf(game, read))
}
