import { checkInteger, isIndex } from '../../core/arguments.js'
import type { BaseOptions, Mutable } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { RulesError, type Refusal } from '../../core/errors.js'
import { internalsOf } from '../../core/internals.js'
import { range } from '../../core/util/lists.js'
import { deriveSeed, nextRandom, seedGenerator, type AleaState } from '../../core/chance/rng.js'
import { explain, show } from '../../core/util/text.js'
import { faultOfAnswer } from '../runs/bot-errors.js'
import { drawOutcome } from '../bots/chance.js'
import type { Reader } from './reader.js'
import type { EnvPlan } from './settings.js'
import { nameOf } from '../runs/lineup.js'

/** One place of an environment, where game follows game. It is plain JSON, and always waits for the learner. */
export interface Table<State> {
  /** The environment's seed. */
  readonly seed: string
  readonly place: number
  /** How many games this table has dropped or finished. */
  readonly played: number
  readonly state: Mutable<State> & State
  /** Manual chance's, and then each seat's if there are bots. */
  readonly generators: readonly AleaState[]
  /** The seat in which the learner is to move. */
  mover: number
  /** Whether the game has met no `step` and no `reset`, so that a `reset` may keep it. */
  isFresh: boolean
  /** The game that the last step ended here. */
  ended: State | null
}

/** Runs tables: all that happens between two decisions of the learner. */
export interface Dealer<State> {
  /** A table at its first game. */
  open(seed: string, place: number): Table<State>
  /** After a `reset`: a table at its next game, or a new one at its first. */
  reset(from: Table<State> | Pick<Table<State>, 'seed' | 'place'>): Table<State>
  /** The table at its next game, as if a step had ended this one. */
  close(table: Table<State>): Table<State>
  /** The game's id for one that the learner gave for game `index`, if it is legal. */
  checkId(table: Table<State>, given: unknown, index: number): number
  /** The table after a checked id. It may change its input, but not if a bot can fail. */
  step(table: Table<State>, id: number): Table<State>
}

const MOST_IDLE_GAMES = 100

export function privateCopy<State>(game: { clone(state: State): Mutable<State> }, state: State): Table<State>['state'] {
  // A mutable state can be read like any other, which the compiler cannot see for a type that is not yet known.
  return game.clone(state) as Table<State>['state']
}

export function createDealer<State, Action, View, Event, Options extends BaseOptions>(
  game: Game<State, Action, View, Event, Options>,
  reader: Reader<State>,
  { options, opponents, seat: fixedSeat, skipForced }: EnvPlan<View, Action, Options>,
): Dealer<State> {
  const { players } = options
  const start = internalsOf(game)?.start ?? ((seed: string) => game.clone(game.initialState(seed, options)))
  const hasBots = opponents.length > 0
  const drawers = ['chance', ...(hasBots ? range(0, players - 1) : [])]

  /** Which of the opponents has a seat, or -1 for the learner. */
  function opponentIn({ place, played }: Table<State>, seat: number): number {
    if (!hasBots) return -1
    const learner = fixedSeat ?? (place + played) % players
    return ((seat - learner + players) % players) - 1
  }

  function ask({ state, generators, place }: Table<State>, seat: number, opponent: number): number {
    const { bot, isOurs } = opponents[opponent]
    const forced = isOurs ? reader.forcedId(state) : undefined
    if (forced !== undefined) return forced

    function stop({ code, reason, message }: Refusal, cause?: unknown): RulesError {
      const culprit = `opponent ${opponent} (${show(nameOf(bot))}), in seat ${seat} of game ${place},`
      return new RulesError(code, `${culprit} ${message}`, { reason, cause })
    }
    const view = game.view(state, seat)
    let action: Action
    try {
      action = bot(view, () => nextRandom(generators[seat + 1]))
    } catch (cause) {
      throw stop({ code: 'invalid-argument', reason: 'bot-threw', message: `threw: ${explain(cause)}` }, cause)
    }
    const refused = game.whyIllegal(state, action)
    if (refused) throw stop({ ...refused, message: faultOfAnswer(action, refused) })
    return game.actionId(action)
  }

  function draw({ state, generators }: Table<State>): number {
    return game.actionId(drawOutcome(game, state, () => nextRandom(generators[0])))
  }

  /** The id that chance, a bot or the lack of a choice decides on, or `undefined` if the learner must be asked. */
  function decide(table: Table<State>, mover: number | 'chance', skips: boolean): number | undefined {
    if (mover === 'chance') return draw(table)
    const opponent = opponentIn(table, mover)
    if (opponent >= 0) return ask(table, mover, opponent)
    return skips ? reader.forcedId(table.state) : undefined
  }

  /** Plays until the learner must be asked, and tells whether that happened before the game ended. */
  function playOn(table: Table<State>, skips: boolean): boolean {
    for (let mover = reader.mover(table.state); mover !== null; mover = reader.mover(table.state)) {
      const id = decide(table, mover, skips)
      if (id === undefined) {
        table.mover = Number(mover)
        return true
      }
      game.applyIdInPlace(table.state, id)
    }
    return false
  }

  function setUp(seed: string, place: number, played: number): Table<State> {
    const own = deriveSeed(deriveSeed(seed, place), played)
    const state = start(own, options) as Table<State>['state']
    const generators = drawers.map((part) => seedGenerator(deriveSeed(own, part)))
    return { seed, place, played, state, generators, mover: 0, isFresh: true, ended: null }
  }

  /** A game in which the learner has no choice at all asks its first decision all the same, so that a step ends it. */
  function deal(seed: string, place: number, first: number): Table<State> {
    for (let played = first; played < first + MOST_IDLE_GAMES; played++) {
      for (const skips of skipForced ? [true, false] : [false]) {
        const table = setUp(seed, place, played)
        if (playOn(table, skips)) return table
      }
    }
    throw new RulesError('invalid-argument', `${MOST_IDLE_GAMES} games in a row ended before the learner had a move`)
  }

  function close({ seed, place, played, state }: Table<State>): Table<State> {
    const next = deal(seed, place, played + 1)
    next.ended = state
    return next
  }

  function refuse({ state, mover }: Table<State>, given: unknown, index: number): RulesError {
    const id = checkInteger(`the id for game ${index}`, given, 0, game.actionCount - 1)
    const refused = game.whyIllegal(state, game.actionFromId(reader.toGame(mover, id)))
    const { code = 'illegal-action', reason = code, message = 'the action is not legal' } = refused ?? {}
    return new RulesError(code, `game ${index}, id ${id}: ${message}`, { reason })
  }

  return {
    open: (seed, place) => deal(seed, place, 0),
    reset(from) {
      if (!('state' in from)) return { ...deal(from.seed, from.place, 0), isFresh: false }
      return { ...(from.isFresh ? from : close(from)), isFresh: false, ended: null }
    },
    close,
    checkId(table, given, index) {
      if (isIndex(given, game.actionCount)) {
        const id = reader.toGame(table.mover, given + 0)
        if (reader.isLegal(table.state, id)) return id
      }
      throw refuse(table, given, index)
    },
    step(before, id) {
      const table = hasBots
        ? {
            ...before,
            state: privateCopy(game, before.state),
            generators: before.generators.map((each) => ({ ...each })),
          }
        : before
      table.isFresh = false
      table.ended = null
      game.applyIdInPlace(table.state, id)
      return playOn(table, skipForced) ? table : close(table)
    },
  }
}
