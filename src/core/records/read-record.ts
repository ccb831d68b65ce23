import type { BaseState, GameRecord, Seed } from '../contract.js'
import { RulesError } from '../errors.js'
import { isRecord, readJsonObject } from '../util/json.js'
import { anyList, firstProblem, integer, object, oneOf, satisfying } from '../util/schema.js'
import { listed, show } from '../util/text.js'
import {
  checkSameOptions,
  emptyRecord,
  RECORD_FORMAT,
  RECORD_LIMITS,
  RECORD_VERSION,
  tidyText,
  type Notation,
  type Recordable,
} from './create-record.js'
import { checkNotNewer } from './migrations.js'
import { respell, respellKeys, respellOptions } from './spelling.js'

const FIELDS = ['format', 'version', 'game', 'rulesVersion', 'seed', 'options', 'start', 'meta', 'actions']

const invalid = (problem: string, details?: { reason: string; cause: unknown }): RulesError =>
  new RulesError('invalid-record', `invalid record: ${problem}`, details)

/** Rewords a `RulesError` that one part of a record caused, as an error of the record. */
function errorInPart(error: unknown, part: string): unknown {
  if (!(error instanceof RulesError) || error.code === 'too-large' || error.code === 'unsupported-version') return error
  return invalid(`${part}: ${error.message}`, { reason: error.reason, cause: error })
}

export function errorInAction(error: unknown, index: number, text: unknown): unknown {
  return errorInPart(error, `action ${index + 1}, ${show(text)}`)
}

function readActions<Action>(game: Notation<Action>, texts: readonly unknown[]): string[] {
  // Each different text is read once and becomes one string, so that a long record takes little time and memory.
  const tidied = new Map<unknown, string>()
  return texts.map((text, index) => {
    try {
      const action = tidied.get(text) ?? tidyText(game, text as string)
      tidied.set(text, action)
      return action
    } catch (error) {
      throw errorInAction(error, index, text)
    }
  })
}

/** Reads a record of one of `games` as people save it or type it, and returns it as `createRecord` would. */
export function readRecord<State extends BaseState<Options>, Action, Options>(
  games: readonly Recordable<State, Action, Options>[],
  textOrValue: unknown,
): GameRecord<Options> {
  const { start, meta, ...saved } = respellKeys(readJsonObject(textOrValue, RECORD_LIMITS), FIELDS)
  const ids = games.map(({ id }) => id)
  if (respell(saved.format, [RECORD_FORMAT]) !== RECORD_FORMAT) {
    throw invalid(`format must be "${RECORD_FORMAT}", not ${show(saved.format)}`)
  }
  checkNotNewer('record', 'version', saved.version, RECORD_VERSION)
  const game = games.find(({ id }) => id === respell(saved.game, ids))
  if (saved.game === undefined) throw invalid('game is missing')
  if (!game) throw invalid(`game must be ${listed(ids.map(show), 'or')}, not ${show(saved.game)}`)
  checkNotNewer('record', 'rulesVersion', saved.rulesVersion, game.rulesVersion)

  const body = { options: {}, ...saved, format: RECORD_FORMAT, game: game.id }
  const schema = object({
    format: oneOf([RECORD_FORMAT]),
    game: oneOf(ids),
    version: oneOf([RECORD_VERSION]),
    rulesVersion: integer(1, game.rulesVersion),
    seed: satisfying((seed) => typeof seed === 'string' || Number.isSafeInteger(seed), 'a string or a safe integer'),
    options: satisfying(isRecord, 'an object'),
    actions: anyList,
  })
  const problem = firstProblem(schema, body)
  if (problem !== null) throw invalid(problem)
  if (start !== undefined && !isRecord(start)) throw invalid(`start must be a state, not ${show(start)}`)
  if (meta !== undefined && !isRecord(meta)) throw invalid(`meta must be an object, not ${show(meta)}`)

  const actions = readActions(game, saved.actions as unknown[])
  const typed = respellOptions(body.options, game.optionSpecs, game.houseRuleSpecs) as object
  try {
    const first = start && game.parseState(start)
    if (first) checkSameOptions(typed, first.options)
    // In a record, `chance` defaults to 'seeded' whatever the seed.
    const options: object = { chance: 'seeded', ...typed }
    const record = emptyRecord(game, saved.seed as Seed, options, first, meta)
    return { ...record, rulesVersion: Number(saved.rulesVersion), actions }
  } catch (error) {
    throw errorInPart(error, error instanceof RulesError && error.code === 'invalid-state' ? 'start' : 'options')
  }
}
