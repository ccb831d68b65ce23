// What the server stores of a match, and what each viewer is sent of it. Nothing here knows the framework.
import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { BaseOptions, BaseState, GameRecord, Viewer } from '../core/contract.js'
import type { Game } from '../core/game.js'
import { RulesError } from '../core/errors.js'
import { isRecord } from '../core/util/json.js'
import { createRecord } from '../core/records/create-record.js'

/** The `G` of a boardgame.io client: what its seat, or a spectator, may know. */
export interface BoardgameIOView<View, Event, Options> {
  view: View
  /** The events of the last few moves. `seq` counts this viewer's events from 0, without gaps. */
  events: (Event & { seq: number })[]
  /** The whole game, with its seed. It is there once the game is over. */
  record?: GameRecord<Options>
}

/** The server's `G`. Every client is sent the first one as it is, so that has no `progress`. */
export interface Match<State, Event, Options> {
  readonly game: string
  readonly options: Options
  readonly nonce: string
  readonly progress?: Progress<State, Event>
}

interface Progress<State, Event> {
  readonly seed: string
  readonly state: State
  /** As a record has them. */
  readonly actions: readonly string[]
  /** Events by move. A window of so many events would shrink for a viewer by the number that were hidden. */
  readonly recent: readonly (readonly Event[])[]
  /** How many events each viewer was told before those. One count for all would have gaps of a bag's size. */
  readonly told: Readonly<Partial<Record<Viewer, number>>>
}

/** All that can be done with the matches of one game. */
export interface Matches<State, Action, View, Event, Options> {
  /** Whether a `G` is a match of this game. A client can ask any game of a server about any match. */
  has(stored: unknown): stored is Match<State, Event, Options>
  stateOf(match: Match<State, Event, Options>): State
  /** The match after a seat's move. Throws a `RulesError` if it is refused. */
  play(match: Match<State, Event, Options>, seat: number, actions: readonly Action[]): Match<State, Event, Options>
  show(match: Match<State, Event, Options>, viewer: Viewer): BoardgameIOView<View, Event, Options>
}

const RECENT_MOVES = 12

export const seatsOf = ({ players }: BaseOptions): number[] => Array.from({ length: players }, (_, seat) => seat)

export function matchesOf<State extends BaseState<Options>, Action, View, Event, Options extends BaseOptions>(
  game: Game<State, Action, View, Event, Options, unknown>,
  secret: string,
): Matches<State, Action, View, Event, Options> {
  function progressOf({ progress, nonce, options }: Match<State, Event, Options>): Progress<State, Event> {
    if (progress) return progress
    const seed = bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(`${game.id}:${nonce}`)))
    const recent = [game.initialEvents(seed, options)]
    return { seed, state: game.initialState(seed, options), actions: [], recent, told: {} }
  }

  function isNoticed(before: State, after: { state: State; events: Event[] }): boolean {
    const seen = (state: State): string => game.viewKey(game.view(state, 'spectator'))
    return game.viewEvents(after.events, 'spectator').length > 0 || seen(after.state) !== seen(before)
  }

  /** A legal move's actions as a record has them. It is refused if it ends where others cannot see. */
  function writeDown(state: State, seat: number, actions: readonly Action[]): string[] {
    let endsInSight = false
    const texts: string[] = []
    for (const action of actions) {
      texts.push((game.currentPlayer(state) === seat ? '' : `${seat}: `) + game.formatAction(action))
      const stepped = game.step(state, seat, [action])
      endsInSight = isNoticed(state, stepped)
      state = stepped.state
    }
    if (endsInSight) return texts
    const message = 'all are told of every move, so it must end with an action that all see: send a bag with its close'
    throw new RulesError('illegal-action', message)
  }

  return {
    has: (stored): stored is Match<State, Event, Options> =>
      isRecord(stored) && stored.game === game.id && typeof stored.nonce === 'string',

    stateOf: (match) => progressOf(match).state,

    play(match, seat, actions) {
      const before = progressOf(match)
      const { state, events } = game.step(before.state, seat, actions)
      const moves = [...before.recent, events]
      const dropped = moves.slice(0, -RECENT_MOVES).flat()
      const told = [...seatsOf(match.options), 'spectator' as const].map(
        (viewer) => [viewer, (before.told[viewer] ?? 0) + game.viewEvents(dropped, viewer).length] as const,
      )
      const progress = {
        seed: before.seed,
        state,
        actions: [...before.actions, ...writeDown(before.state, seat, actions)],
        recent: moves.slice(-RECENT_MOVES),
        told: Object.fromEntries(told),
      }
      return { ...match, progress }
    },

    show(match, viewer) {
      const { seed, state, actions, recent, told } = progressOf(match)
      const first = told[viewer] ?? 0
      return {
        view: game.view(state, viewer),
        events: game.viewEvents(recent.flat(), viewer).map((event, at) => ({ ...event, seq: first + at })),
        ...(game.isTerminal(state) ? { record: createRecord(game, seed, match.options, actions) } : {}),
      }
    },
  }
}
