import { checkGame } from '../core/arguments.js'
import { randomSeed } from '../core/chance/generator.js'
import type { BaseAction, BaseState, Viewer } from '../core/contract.js'
import { RulesError } from '../core/errors.js'
import { adapt } from './adapter.js'
import { Feed, type BoardgameIOView } from './feed.js'
import { endsInPublic, Matches, seatOf, type BaseGame, type Match } from './match.js'

/** A game for boardgame.io's `Client`, whose state has this `G`. Its other members are for the framework. */
export interface BoardgameIOGame<G> {
  /** The game's id, which is also its name in the lobby. */
  name: string
  /** The smallest `numPlayers`. */
  minPlayers: number
  /** The largest `numPlayers`. */
  maxPlayers: number
  /** Returns what a player sees of the framework's own `G`. A `playerID` that is not a seat sees what spectators do. */
  playerView(this: void, context: { G: G; playerID?: string | null }): G
}

/** The `G` of a client of this game. */
type ClientG<Own extends BaseGame> = BoardgameIOView<
  ReturnType<Own['view']>,
  ReturnType<Own['initialEvents']>[number],
  ReturnType<Own['initialState']>['options']
>

const USE_CREATE_SERVER = "use createServer({ games: [game], secret }) from 'tabletop-rules/boardgame.io/server'"
/**
 * boardgame.io reads the names of a game's plugins in a `forEach`. Only its `Server` does so directly inside
 * `games.map`. The frames of these two built-in functions keep their names in a minified bundle.
 */
const SERVER_IN_STACK = /at Array\.forEach .*\n.*\n.*\n\s*at Array\.map /

/**
 * Stops boardgame.io's own `Server`, which lets any client read every hand. The framework tells a game nothing about
 * who is loading it, so the call stack is the only sign.
 */
const NO_BARE_SERVER = {
  get name(): string {
    if (!SERVER_IN_STACK.test(new Error().stack ?? '')) return 'no-bare-server'
    throw new RulesError('invalid-argument', `boardgame.io's Server cannot keep secrets: ${USE_CREATE_SERVER}`)
  },
}

/** Returns a move for each legal action. An action that others cannot see is followed by the first that they can. */
function movesOf(game: BaseGame, state: BaseState, seat: number): BaseAction[][] {
  function complete(move: BaseAction[]): BaseAction[] {
    if (endsInPublic(game, state, seat, move)) return move
    const longer = game.view(game.step(state, seat, move).state, seat).legalActions.map((next) => [...move, next])
    return complete(longer.find((each) => endsInPublic(game, state, seat, each)) ?? longer[0])
  }
  return game.view(state, seat).legalActions.map((action) => complete([action]))
}

/**
 * Returns a game for boardgame.io's `Client`, to play against a server from `createServer`, or on one device with
 * `Local`. Its one move is `moves.play(actions)`, and a client's `G` is `{ view, events }`, with `record` at the end.
 *
 * @throws `invalid-argument` if it is given a second argument, or when the result is given to boardgame.io's own
 *   `Server`. A server, and its `secret`, belong to `createServer`.
 * @example
 * ```ts
 * const client = Client({ game: toBoardgameIO(sheriff), numPlayers: 3, playerID: '1', multiplayer: Local() })
 * client.start()
 * client.moves.play([{ type: 'refill' }])
 * ```
 */
export function toBoardgameIO<Own extends BaseGame>(game: Own): BoardgameIOGame<ClientG<Own>>
export function toBoardgameIO(game: BaseGame, settings?: unknown): unknown {
  checkGame(game)
  if (settings !== undefined) {
    throw new RulesError('invalid-argument', `toBoardgameIO takes no secret or other setting: ${USE_CREATE_SERVER}`)
  }
  // `Local({ persist: true })` keeps matches in localStorage, and they must have the same deal after a page reloads.
  const matches = new Matches(game, 'localStorage' in globalThis ? 'this device' : randomSeed())
  const adapted = adapt(matches)
  const feeds = new Map<Viewer, Feed>()

  function playerView({ G, playerID }: { G: Match; playerID: unknown }): object {
    const viewer = seatOf(G, playerID) ?? 'spectator'
    const kept = feeds.get(viewer)
    const feed = kept?.follows(G) ? kept : new Feed(matches, G, viewer)
    feeds.set(viewer, feed)
    return feed.show(G)
  }

  /** The framework calls this as a method of its bot. Only its MCTSBot has a reducer. */
  function enumerate(this: object, G: Match, _: unknown, playerID: string): object[] {
    if ('reducer' in this) {
      const advice = "use its RandomBot, or a bot that calls mctsBot from 'tabletop-rules/ai'"
      throw new RulesError('invalid-argument', `boardgame.io's MCTSBot would see every hand and later draw: ${advice}`)
    }
    return movesOf(game, matches.stateOf(G), Number(playerID)).map((move) => ({ move: 'play', args: [move] }))
  }

  // There is no `validateSetupData`, because `Local` drops its message. `setup` throws that message instead.
  return { ...adapted, plugins: [...adapted.plugins, NO_BARE_SERVER], playerView, ai: { enumerate } }
}
