// The error that stops a run when one of its players is at fault.
import type { GameRecord } from '../../core/contract.js'
import { RulesError, type Refusal } from '../../core/errors.js'
import { isRecord } from '../../core/util/json.js'
import { explain, show } from '../../core/util/text.js'

/** Who is at fault, and the game so far. */
export interface Culprit {
  noun: 'bot' | 'agent'
  /** In the list that was given. */
  place: number
  name: string
  seat: number
  /** The number of the game. */
  index: number
  record: GameRecord
}

function blame(culprit: Culprit, { code, reason, message }: Refusal, cause?: unknown): RulesError {
  const { noun, place, name, seat, index, record } = culprit
  const who = `${noun} ${place} (${show(name)}), in seat ${seat} of game ${index},`
  return new RulesError(code, `${who} ${message}`, { reason, cause, record })
}

export function blameThrow(culprit: Culprit, cause: unknown): RulesError {
  return blame(culprit, { code: 'invalid-argument', reason: 'bot-threw', message: `threw: ${explain(cause)}` }, cause)
}

/** What to say of a bot whose answer was refused. */
export function faultOfAnswer(answer: unknown, { message }: Refusal): string {
  if (!isRecord(answer) || typeof answer.then !== 'function') return `was refused: ${message}`
  // Nobody else will wait for it, and if it rejected unheard that would end the program.
  Promise.resolve(answer).catch(() => undefined)
  return 'gave a promise, which nothing waits for here: use tournament'
}

export function blameAction(culprit: Culprit, action: unknown, refused: Refusal): RulesError {
  return blame(culprit, { ...refused, message: faultOfAnswer(action, refused) })
}
