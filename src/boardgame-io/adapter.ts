import { bytesToHex } from '@noble/hashes/utils.js'
import { checkGame, checkKeys, invalidArgument } from '../core/arguments.js'
import type { BaseOptions, BaseState, OptionsInput } from '../core/contract.js'
import type { Game } from '../core/game.js'
import { RulesError } from '../core/errors.js'
import { show } from '../core/util/text.js'
import { GATE, gatePlugin, type Gate } from './gate.js'
import { matchesOf, seatsOf, type BoardgameIOView, type Match } from './match.js'
import { optionsOf, playerLimits } from './options.js'

/** The settings of `toBoardgameIO`. */
export interface BoardgameIOSettings {
  /**
   * What the seeds of matches are derived from. It must be long, random and kept from clients. Without it each
   * adapter draws its own, so give it wherever matches outlive a process or have several servers.
   */
  readonly secret?: string | undefined
}

/** A game for boardgame.io's `Server` and `Client`, whose clients get `G`. Its other members are the framework's. */
export interface BoardgameIOGame<G> {
  /** The game's id, which is its name in the lobby. */
  name: string
  minPlayers?: number
  maxPlayers?: number
  /** Why no match can be made with these options, or `undefined` if one can. */
  validateSetupData(this: void, setupData: unknown, numPlayers: number): string | undefined
  /** What a client is sent. A `playerID` that is no seat gets the spectator's, and another game's match `null`. */
  playerView(this: void, context: { G: G; playerID?: string | null }): G | null
}

const FRAMEWORK_EVENTS = [
  'endGame',
  'endPhase',
  'endStage',
  'endTurn',
  'pass',
  'setActivePlayers',
  'setPhase',
  'setStage',
]

const randomText = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(32)))

/** Only a seat's exact id counts: `Number` would make seat 0 of `null` and of `''`. */
const seatOf = (playerID: unknown, options: BaseOptions): number | undefined =>
  seatsOf(options).find((seat) => String(seat) === playerID)

function whyRefused(call: () => unknown): string | undefined {
  try {
    call()
    return undefined
  } catch (error) {
    if (error instanceof RulesError) return error.message
    throw error
  }
}

/**
 * A game for boardgame.io 0.50. `numPlayers` and `setupData` are its options, its one move is `moves.play(actions)`,
 * and a client's `G` is `{ view, events }`, with the `record` at the end.
 */
export function toBoardgameIO<State extends BaseState<Options>, Action, View, Event, Options extends BaseOptions>(
  game: Game<State, Action, View, Event, Options, unknown>,
  settings: BoardgameIOSettings = {},
): BoardgameIOGame<BoardgameIOView<View, Event, Options>> {
  checkGame(game)
  const { secret = randomText() } = checkKeys('the settings', settings, ['secret'])
  if (typeof secret !== 'string' || secret === '') throw invalidArgument('secret', 'a long random string', secret)
  const matches = matchesOf(game, secret)

  function resolveOptions(numPlayers: number, setupData: unknown): Options {
    // `initialState` checks them.
    return game.initialState(0, optionsOf(game.optionSpecs, numPlayers, setupData) as OptionsInput<Options>).options
  }

  function setup(context: { ctx: { numPlayers: number }; [GATE]: Gate }, setupData: unknown) {
    context[GATE].refusal = null
    return { game: game.id, options: resolveOptions(context.ctx.numPlayers, setupData), nonce: randomText() }
  }

  // It refuses through the gate. With INVALID_MOVE the framework would print the client's arguments, which can throw.
  function play({ playerID, [GATE]: gate }: { playerID: unknown; [GATE]: Gate }, actions: readonly Action[]) {
    let next: Match<State, Event, Options> | undefined
    const refusal = whyRefused(() => {
      const match = gate.stored()
      if (!matches.has(match)) throw new RulesError('invalid-state', `this is no match of ${game.id}`)
      const seat = seatOf(playerID, match.options)
      if (seat === undefined) throw new RulesError('not-your-turn', `playerID ${show(playerID)} is no seat`)
      next = matches.play(match, seat, actions)
    })
    gate.refusal = refusal ?? null
    return next
  }

  const adapted = {
    name: game.id,
    ...playerLimits(game.optionSpecs),
    validateSetupData: (setupData: unknown, numPlayers: number) =>
      whyRefused(() => resolveOptions(numPlayers, setupData)),
    setup,
    // With no prototype, or the framework would take `constructor` for a move.
    moves: { __proto__: null, play: { move: play, client: false, ignoreStaleStateID: true, noLimit: true } },
    events: Object.fromEntries(FRAMEWORK_EVENTS.map((name) => [name, false])),
    disableUndo: true,
    plugins: [gatePlugin((stored) => (matches.has(stored) ? game.movers(matches.stateOf(stored)) : []))],
    endIf: ({ G }: { G: unknown }) => (matches.has(G) ? game.result(matches.stateOf(G)) : null),
    playerView: ({ G, playerID }: { G: unknown; playerID?: unknown }) =>
      matches.has(G) ? matches.show(G, seatOf(playerID, G.options) ?? 'spectator') : null,
  }
  return adapted
}
