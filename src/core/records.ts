import { checkGame, checkInteger, invalidArgument } from './arguments.js'
import type { BaseState, Game, GameRecord, OptionSpec, OptionsInput, Seed } from './contract.js'
import { RulesError } from './errors.js'
import { isRecord, readJsonObject, type JsonLimits } from './json.js'
import { checkSeed } from './rng.js'
import { checkNotNewer } from './saves.js'
import { firstProblem, object, oneOf, satisfying } from './schema.js'
import { listed, show } from './text.js'

/** The members of a game that records need. */
export type Recordable<State, Action, Options> = Pick<
  Game<State, Action, unknown, unknown, Options>,
  'id' | 'rulesVersion' | 'optionSpecs' | 'initialState' | 'apply' | 'formatAction' | 'parseAction'
>

const FORMAT = 'tabletop-rules/record'
const VERSION = 1
const RECORD_LIMITS: JsonLimits = { noun: 'record', megabytes: 64 }
const FIELDS = ['format', 'version', 'game', 'rulesVersion', 'seed', 'options', 'actions']

const invalid = (problem: string, details?: { reason: string; cause: unknown }): RulesError =>
  new RulesError('invalid-record', `invalid record: ${problem}`, details)

/** Words a `RulesError` that a part of a record caused as an error of the record. */
function blamePart(error: unknown, part: string): unknown {
  if (!(error instanceof RulesError) || error.code === 'too-large') return error
  return invalid(`${part}: ${error.message}`, { reason: error.reason, cause: error })
}

const nameAction = (index: number, text: unknown): string => `action ${index + 1}, ${show(text)}`

/** A name that was typed by hand, in the spelling that `names` has for it. Anything else stays as it is. */
function respell<Value>(value: Value, names: readonly unknown[]): Value | string {
  if (typeof value !== 'string') return value
  const typed = value.trim().toLowerCase()
  return names.filter((name) => typeof name === 'string').find((name) => name.toLowerCase() === typed) ?? value
}

function respellKeys(typed: Record<string, unknown>, names: readonly string[]): Record<string, unknown> {
  const fields: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(typed)) {
    const name = respell(key, names)
    if (name in fields) throw invalid(`${name} is given twice, in different spellings`)
    fields[name] = value
  }
  return fields
}

function respellOptions(typed: unknown, specs: Readonly<Record<string, OptionSpec | undefined>>): unknown {
  if (!isRecord(typed)) return typed
  const options = respellKeys(typed, Object.keys(specs))
  for (const [name, value] of Object.entries(options)) {
    const spec = specs[name]
    if (spec?.type === 'choice') options[name] = respell(value, spec.values)
  }
  return options
}

/** Makes a record from actions or their notation, with all options resolved. `replay` checks that they are legal. */
export function createRecord<State extends BaseState<Options>, Action, Options>(
  game: Recordable<State, Action, Options>,
  seed: Seed,
  options: NoInfer<OptionsInput<Options>> | undefined,
  actions: readonly (NoInfer<Action> | string)[],
): GameRecord<Options> {
  checkGame(game)
  const given: unknown = actions
  if (!Array.isArray(given)) throw invalidArgument('the actions', 'a list', given)
  return {
    format: FORMAT,
    version: VERSION,
    game: game.id,
    rulesVersion: game.rulesVersion,
    seed: checkSeed(seed),
    options: game.initialState(seed, options).options,
    actions: Array.from(actions, (each) => game.formatAction(typeof each === 'string' ? game.parseAction(each) : each)),
  }
}

/** Reads a record of one of `games` as people keep it or type it, and gives it as `createRecord` would. */
export function readRecord<State extends BaseState<Options>, Action, Options>(
  games: readonly Recordable<State, Action, Options>[],
  textOrValue: unknown,
): GameRecord<Options> {
  const fields = respellKeys(readJsonObject(textOrValue, RECORD_LIMITS), FIELDS)
  const ids = games.map(({ id }) => id)
  if (respell(fields.format, [FORMAT]) !== FORMAT) {
    throw invalid(`format must be "${FORMAT}", not ${show(fields.format)}`)
  }
  checkNotNewer('record', 'version', fields.version, VERSION)
  const game = games.find(({ id }) => id === respell(fields.game, ids))
  if (!game) throw invalid(`game must be ${listed(ids.map(show), 'or')}, not ${show(fields.game)}`)
  checkNotNewer('record', 'rulesVersion', fields.rulesVersion, game.rulesVersion)

  const body = { options: {}, ...fields, format: FORMAT, game: game.id }
  const schema = object({
    format: oneOf([FORMAT]),
    game: oneOf(ids),
    version: oneOf([VERSION]),
    rulesVersion: oneOf([game.rulesVersion]),
    seed: satisfying((seed) => typeof seed === 'string' || Number.isSafeInteger(seed), 'a string or a safe integer'),
    options: satisfying(isRecord, 'an object'),
    actions: satisfying(Array.isArray, 'a list'),
  })
  const problem = firstProblem(schema, body)
  if (problem !== null) throw invalid(problem)

  const actions = (fields.actions as string[]).map((text, index) => {
    try {
      return game.parseAction(text)
    } catch (error) {
      throw blamePart(error, nameAction(index, text))
    }
  })
  const options = respellOptions(body.options, game.optionSpecs) as OptionsInput<Options>
  try {
    return createRecord(game, checkSeed(fields.seed), options, actions)
  } catch (error) {
    throw blamePart(error, 'options')
  }
}

/** The state after all the actions of a record, or after the first `upTo`, which is also how to undo. */
export function replay<State extends BaseState<Options>, Action, Options>(
  game: Recordable<State, Action, Options>,
  record: GameRecord<unknown> | string,
  upTo?: number,
): State {
  checkGame(game)
  const { seed, options, actions } = readRecord([game], record)
  const length = upTo === undefined ? actions.length : checkInteger('upTo', upTo, 0, actions.length)
  let state = game.initialState(seed, options)
  for (let index = 0; index < length; index++) {
    try {
      state = game.apply(state, game.parseAction(actions[index]))
    } catch (error) {
      throw blamePart(error, nameAction(index, actions[index]))
    }
  }
  return state
}
