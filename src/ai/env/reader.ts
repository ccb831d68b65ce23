import type { BaseOptions } from '../../core/contract.js'
import type { Refusal } from '../../core/errors.js'
import type { Game } from '../../core/game.js'
import { internalsOf, type Internals } from '../../core/internals.js'
import { range } from '../../core/util/lists.js'

/** Translates between the game's ids and those that the learner uses in a seat, which differ under `relative`. */
interface Numbering {
  toLearner(this: void, seat: number, id: number): number
  toGame(this: void, seat: number, learnersId: number): number
}

/** Reads a state for the learner. Ids are the game's own, except in `mask`. */
export interface Reader<State> extends Numbering {
  /** The mover's legal id, if there is only one. */
  forcedId(state: State): number | undefined
  refuse(state: State, id: number): Refusal | null
  /** Writes what a seat sees, into zeros from `offset` on. */
  observe(state: State, seat: number, out: Float32Array, offset: number): void
  /** Writes 1 for each of the learner's ids that the mover may give, into zeros from `offset` on. */
  mask(state: State, mover: number, out: Uint8Array, offset: number): void
}

const ABSOLUTE: Numbering = { toLearner: (_, id) => id, toGame: (_, id) => id }

function relativeNumbering<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  options: Options & BaseOptions,
): Numbering {
  const state = game.initialState(0, options)
  const ids = range(0, game.actionCount - 1)
  const toLearner = range(0, options.players - 1).map((seat) => {
    const view = game.view(state, seat)
    return Int32Array.from(ids, (id) => game.actionId(game.relativeAction(view, game.actionFromId(id))))
  })
  const toGame = toLearner.map((relative) => Int32Array.from(ids).sort((one, other) => relative[one] - relative[other]))
  return { toLearner: (seat, id) => toLearner[seat][id], toGame: (seat, id) => toGame[seat][id] }
}

/** Reads a game from `defineGame` with no checks. */
function directReader<State>(game: Omit<Internals<State, never>, 'checkView'>, numbering: Numbering): Reader<State> {
  const isRelative = numbering !== ABSOLUTE
  return {
    ...numbering,
    forcedId(state) {
      const legal = game.legal(state)
      return legal.count === 1 ? legal.at(0) : undefined
    },
    refuse: game.refuse,
    observe(state, seat, out, offset) {
      game.observe(state, seat, out, offset, isRelative)
    },
    mask(state, mover, out, offset) {
      const legal = game.legal(state)
      if (!isRelative) legal.mark(out, offset)
      else for (let at = 0; at < legal.count; at++) out[offset + numbering.toLearner(mover, legal.at(at))] = 1
    },
  }
}

/** Reads a wrapper through its public members. */
function publicReader<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  numbering: Numbering,
  rotate: (view: View) => View = (view) => view,
): Reader<State> {
  const scratch = new Uint8Array(game.actionCount)
  return {
    ...numbering,
    forcedId(state) {
      const mask = game.actionMask(state, scratch.fill(0))
      const first = mask.indexOf(1)
      return first < 0 || mask.includes(1, first + 1) ? undefined : first
    },
    refuse: (state, id) => game.whyIllegal(state, game.actionFromId(id)),
    observe(state, seat, out, offset) {
      const part = out.subarray(offset, offset + game.observationSize)
      const written = game.observe(rotate(game.view(state, seat)), part)
      if (written !== part) part.set(written)
    },
    mask(state, mover, out, offset) {
      const mask = game.actionMask(state, scratch.fill(0))
      for (let id = mask.indexOf(1); id >= 0; id = mask.indexOf(1, id + 1))
        out[offset + numbering.toLearner(mover, id)] = 1
    },
  }
}

export function readerOf<State, Action, View, Event, Options extends BaseOptions>(
  game: Game<State, Action, View, Event, Options>,
  options: Options,
  isRelative: boolean,
): Reader<State> {
  const numbering = isRelative ? relativeNumbering(game, options) : ABSOLUTE
  const internals = internalsOf(game)
  return internals
    ? directReader(internals, numbering)
    : publicReader(game, numbering, isRelative ? game.relativeView : undefined)
}
