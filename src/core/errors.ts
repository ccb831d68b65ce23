import type { GameRecord } from './contract.js'

/** The kinds of error. They are stable; messages may be reworded. */
export type ErrorCode =
  | 'malformed-action'
  | 'game-over'
  | 'not-your-turn'
  | 'illegal-action'
  | 'invalid-seed'
  | 'invalid-options'
  | 'invalid-argument'
  | 'invalid-state'
  | 'invalid-record'
  | 'unsupported-version'
  | 'too-large'

/** Why an action is refused: the fields of the `RulesError` that would be thrown. */
export interface Refusal<Reason extends string = string> {
  /** The kind of error. */
  code: ErrorCode
  /** The rule that an illegal action breaks, such as `cannot-afford`. For other codes, the code again. */
  reason: Reason
  /** The cause, as a sentence for people. */
  message: string
}

/** The reasons for refusing an action that all games have. */
export type CommonReason =
  'malformed-action' | 'game-over' | 'not-your-turn' | 'chance-only' | 'awaiting-chance' | 'action-after-reveal'

const BRAND = Symbol.for('tabletop-rules/RulesError')

/** The only error that this library throws. A call that throws it has changed nothing. */
export class RulesError extends Error {
  /** Always `'RulesError'`. */
  override readonly name = 'RulesError'
  /** The kind of error. */
  readonly code: ErrorCode
  /** The rule that an illegal action breaks, such as `cannot-afford`. For other codes, the code again. */
  readonly reason: string
  /** When a list of actions is refused: the place in it, from 0, of the action at fault. */
  declare readonly index?: number
  /** The game so far, when a bot stopped a simulation. */
  declare readonly record?: GameRecord

  /** Makes an error, for a wrapper or a game of your own to throw. */
  constructor(
    code: ErrorCode,
    message: string,
    details: { reason?: string; cause?: unknown; index?: number | undefined; record?: GameRecord } = {},
  ) {
    super(message, 'cause' in details ? { cause: details.cause } : undefined)
    this.code = code
    this.reason = details.reason ?? code
    if (details.index !== undefined) this.index = details.index
    if (details.record) this.record = details.record
    Object.defineProperty(this, BRAND, { value: true })
  }

  /** A program may load both the ESM and the CommonJS build, so `instanceof` goes by a mark that they share. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== RulesError) return Function.prototype[Symbol.hasInstance].call(this, value)
    return typeof value === 'object' && value !== null && BRAND in value
  }
}

export function refusal(code: ErrorCode, message: string, reason: string = code): Refusal {
  return { code, reason, message }
}

export function errorOf({ code, reason, message }: Refusal, index?: number): RulesError {
  return new RulesError(code, message, { reason, index })
}
