// The errors that stop a run when one of its players throws or gives an answer that the rules refuse.
import { RulesError, type Refusal } from '../../core/errors.js'
import { isRecord } from '../../core/util/json.js'
import { explain, show } from '../../core/util/text.js'
import { recordOf, type ActionLog } from './action-log.js'
import type { SomeGame } from './settings.js'

/** What an error says about the player that failed. */
export interface FailedPlayer {
  game: SomeGame
  /** What the user calls this player, such as `bot 2`: the setting that it was given in, and its place there. */
  label: string
  name: string
  seat: number
  /** The number of the game. */
  index: number
  /** The game so far, if it is being recorded. */
  log: ActionLog | null
}

function playerError(player: FailedPlayer, { code, reason, message }: Refusal, cause?: unknown): RulesError {
  const { game, label, name, seat, index, log } = player
  const who = `${label} (${show(name)}), in seat ${seat} of game ${index},`
  return new RulesError(code, `${who} ${message}`, { reason, cause, record: log ? recordOf(game, log) : undefined })
}

export function playerThrew(player: FailedPlayer, cause: unknown): RulesError {
  const message = `threw: ${explain(cause)}`
  return playerError(player, { code: 'invalid-argument', reason: 'bot-threw', message }, cause)
}

/** The end of a sentence about a bot whose answer was refused. */
export function faultOfAnswer(answer: unknown, { message }: Refusal): string {
  if (!isRecord(answer) || typeof answer.then !== 'function') return `was refused: ${message}`
  // Nobody else will await this promise, and an unhandled rejection would end the program.
  Promise.resolve(answer).catch(() => undefined)
  return 'gave a promise, which nothing waits for here: use tournament'
}

export function answerRefused(player: FailedPlayer, answer: unknown, refused: Refusal): RulesError {
  return playerError(player, { code: refused.code, reason: refused.reason, message: faultOfAnswer(answer, refused) })
}
