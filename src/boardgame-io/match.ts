// What is stored of a match, and how a move changes it. Nothing here depends on boardgame.io.
import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { randomSeed } from '../core/chance/generator.js'
import type { BaseAction, BaseEvent, BaseOptions, BaseState, BaseView, GameRecord } from '../core/contract.js'
import { RulesError } from '../core/errors.js'
import type { Game } from '../core/game.js'
import { createRecord } from '../core/records/create-record.js'
import { replay } from '../core/records/replay.js'

/** Any game: one of the three, a game from `defineGame`, or a wrapper of one. */
export type BaseGame = Game<BaseState, BaseAction, BaseView, BaseEvent, BaseOptions, unknown>

/**
 * The `G` that boardgame.io stores. The framework treats a match's initial `G` as public, so that cannot hold the seed.
 * It holds a random nonce instead, and the seed is derived from the nonce and a secret.
 */
export interface Match {
  readonly game: string
  readonly options: BaseOptions
  readonly nonce: string
  /** Shows which secret the seed was derived from. Missing in matches that 0.2.0 stored. */
  readonly seedHash?: string
  /** Missing in matches that 0.2.0 stored, which are all of version 1. */
  readonly rulesVersion?: number
  /** Missing until the first move. */
  readonly progress?: {
    readonly seed: string
    /** JSON text, because Firestore refuses a list inside a list. 0.2.0 stored the object, which also loads. */
    readonly state: unknown
    /** The actions so far, as a record holds them. */
    readonly actions: readonly string[]
  }
}

const hash = (seed: string): string => bytesToHex(sha256(seed))
const deriveSeed = (secret: string, id: string, nonce: string): string =>
  bytesToHex(hmac(sha256, secret, `${id}:${nonce}`))

/** Returns the seat that a `playerID` names. Only the exact text counts: `Number` would read `null` and `''` as 0. */
export function seatOf({ options }: Match, playerID: unknown): number | undefined {
  return Array.from({ length: options.players }, (_, seat) => seat).find((seat) => String(seat) === playerID)
}

/**
 * Whether a spectator can see that the last of these actions was taken. Every client hears of every move, so a bag that
 * was sent card by card would give away its size.
 */
export function endsInPublic(game: BaseGame, state: BaseState, seat: number, actions: readonly BaseAction[]): boolean {
  const before = actions.length > 1 ? game.step(state, seat, actions.slice(0, -1)).state : state
  const after = game.step(before, seat, actions.slice(-1))
  const publicKey = (of: BaseState): string => game.viewKey(game.view(of, 'spectator'))
  return game.viewEvents(after.events, 'spectator').length > 0 || publicKey(after.state) !== publicKey(before)
}

/** Makes, reads and changes the matches of one game. */
export class Matches {
  /** One move reads the same state several times, so the last one is kept. */
  private last?: { stored: unknown; state: BaseState }

  constructor(
    readonly game: BaseGame,
    private readonly secret: string,
    private readonly previousSecret = secret,
  ) {}

  create(options: BaseOptions): Match {
    const { id, rulesVersion } = this.game
    const nonce = randomSeed()
    return { game: id, options, nonce, seedHash: hash(deriveSeed(this.secret, id, nonce)), rulesVersion }
  }

  seedOf({ game, nonce, seedHash, progress }: Match): string {
    if (progress) return progress.seed
    const seeds = [this.previousSecret, this.secret].map((secret) => deriveSeed(secret, game, nonce))
    const seed = seeds.find((candidate) => seedHash === undefined || hash(candidate) === seedHash)
    if (seed !== undefined) return seed
    throw new RulesError('invalid-state', 'the match was made under another secret: give that one as previousSecret')
  }

  /** Returns the match's record with these actions. */
  recordOf(match: Match, actions: readonly string[]): GameRecord<BaseOptions> {
    const { options, rulesVersion = 1 } = match
    // `createRecord` would refuse the actions that 0.2.0 stored, which leave out the seat if it is the current player.
    return { ...createRecord(this.game, this.seedOf(match), options, []), rulesVersion, actions: [...actions] }
  }

  stateOf(match: Match): BaseState {
    if (!match.progress) return replay(this.game, this.recordOf(match, []))
    const stored = match.progress.state
    if (!this.last || this.last.stored !== stored) this.last = { stored, state: this.game.parseState(stored) }
    return this.last.state
  }

  /** Returns the match after a seat's move, or throws a `RulesError`. */
  play(match: Match, seat: number, move: readonly BaseAction[]): Match {
    const before = this.stateOf(match)
    const { state } = this.game.step(before, seat, move)
    if (!endsInPublic(this.game, before, seat, move)) {
      throw new RulesError('illegal-action', 'a move must end with an action that all see: send a bag with its close')
    }
    const texts = move.map((action) => `${seat}: ${this.game.formatAction(action)}`)
    const actions = [...(match.progress?.actions ?? []), ...texts]
    return { ...match, progress: { seed: this.seedOf(match), state: JSON.stringify(state), actions } }
  }
}
