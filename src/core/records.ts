import { checkGame, checkInteger, checkKeys, invalidArgument } from './arguments.js'
import type { BaseState, Game, GameRecord, Mover, OptionsInput, Seed } from './contract.js'
import { RulesError } from './errors.js'
import { canonicalJson, isRecord, readJsonObject, readLongObject, type JsonLimits } from './json.js'
import { checkNotNewer, migrate, versionAfter, type Migration } from './migrations.js'
import { checkSeed } from './rng.js'
import { firstProblem, integer, isInteger, object, oneOf, satisfying } from './schema.js'
import { respell, respellKeys, respellOptions } from './spelling.js'
import { listed, show } from './text.js'

type Members<State, Action, Options> = Game<State, Action, unknown, unknown, Options>

/** The members of a game that records need. The optional ones are for seats, a `start` and older rules. */
export type Recordable<State, Action, Options> = Pick<
  Members<State, Action, Options>,
  'id' | 'rulesVersion' | 'optionSpecs' | 'initialState' | 'apply' | 'formatAction' | 'parseAction'
> &
  Partial<Pick<Members<State, Action, Options>, 'houseRuleSpecs' | 'currentPlayer' | 'step' | 'parseState'>>

const FORMAT = 'tabletop-rules/record'
/** From the first format of records to the second, and so on. */
const MIGRATIONS: readonly Migration[] = []
const VERSION = versionAfter(MIGRATIONS)
const RECORD_LIMITS: JsonLimits = { noun: 'record', megabytes: 64 }
/** Twice the longest game that any options allow. */
const MOST_ACTIONS = 5_000_000
const FIELDS = ['format', 'version', 'game', 'rulesVersion', 'seed', 'options', 'start', 'actions']
const SEAT = /^\s*(\d{1,3}|chance)\s*:/i

const invalid = (problem: string, details?: { reason: string; cause: unknown }): RulesError =>
  new RulesError('invalid-record', `invalid record: ${problem}`, details)

/** Words a `RulesError` that a part of a record caused as an error of the record. */
function blamePart(error: unknown, part: string): unknown {
  if (!(error instanceof RulesError) || error.code === 'too-large' || error.code === 'unsupported-version') return error
  return invalid(`${part}: ${error.message}`, { reason: error.reason, cause: error })
}

const nameAction = (index: number, text: unknown): string => `action ${index + 1}, ${show(text)}`

/** The seat that an action's text starts with, if any, and the notation after it. */
export function splitSeat(text: string): [seat: Mover | undefined, notation: string] {
  const found = typeof text === 'string' && text.includes(':') ? SEAT.exec(text) : null
  if (!found) return [undefined, text]
  return [/\d/.test(found[1]) ? Number(found[1]) : 'chance', text.slice(found[0].length).trimStart()]
}

function tidy<Action>(
  game: Pick<Recordable<unknown, Action, unknown>, 'formatAction' | 'parseAction'>,
  text: string,
): string {
  const [seat, notation] = splitSeat(text)
  const action = game.formatAction(game.parseAction(notation))
  return seat === undefined ? action : `${seat}: ${action}`
}

function loadStart<State, Action, Options>(game: Recordable<State, Action, Options>, start: unknown): State {
  if (!game.parseState) throw invalidArgument('the game of a record with a start', 'one that has parseState', game)
  return game.parseState(start)
}

/** A start brings its own options. Any that are given beside it must be the same. */
function checkSameOptions(given: unknown, own: unknown): void {
  if (given === undefined) return
  if (!isRecord(given) || !isRecord(own)) throw invalidArgument('the options', 'a plain object', given)
  for (const [name, value] of Object.entries(readJsonObject(given, RECORD_LIMITS))) {
    if (canonicalJson(value) === canonicalJson(own[name])) continue
    throw new RulesError('invalid-options', `option ${show(name)} is not what it is in the start`)
  }
}

/**
 * Makes a record from actions or their notation, with all options resolved. A text may start with its seat, as in
 * `2: load apple`. With a `start`, the actions begin at that state. `replay` checks that they are legal.
 */
export function createRecord<State extends BaseState<Options>, Action, Options>(
  game: Recordable<State, Action, Options>,
  seed: Seed,
  options: NoInfer<OptionsInput<Options>> | undefined,
  actions: readonly (NoInfer<Action> | string)[],
  settings: { readonly start?: NoInfer<State> | undefined } = {},
): GameRecord<Options> {
  checkGame(game)
  checkKeys('the settings', settings, ['start'])
  const given: unknown = actions
  if (!Array.isArray(given)) throw invalidArgument('the actions', 'a list', given)
  const start = settings.start === undefined ? undefined : loadStart(game, settings.start)
  if (start) checkSameOptions(options, start.options)
  return {
    format: FORMAT,
    version: VERSION,
    game: game.id,
    rulesVersion: start?.rulesVersion ?? game.rulesVersion,
    seed: checkSeed(seed),
    options: start ? loadStart(game, start).options : game.initialState(seed, options).options,
    ...(start && { start }),
    actions: Array.from(actions, (each) => (typeof each === 'string' ? tidy(game, each) : game.formatAction(each))),
  }
}

function readActions<Action>(game: Parameters<typeof tidy<Action>>[0], texts: Iterable<unknown>): string[] {
  const actions: string[] = []
  // Equal actions become one string, so that a long record takes little memory.
  const tidied = new Map<string, string>()
  for (const text of texts) {
    if (actions.length === MOST_ACTIONS) {
      throw new RulesError('too-large', `the record has more than the limit of ${MOST_ACTIONS} actions`)
    }
    try {
      const action = tidy(game, text as string)
      if (!tidied.has(action)) tidied.set(action, action)
      actions.push(tidied.get(action) ?? action)
    } catch (error) {
      throw blamePart(error, nameAction(actions.length, text))
    }
  }
  return actions
}

/** Reads a record of one of `games` as people keep it or type it, and gives it as `createRecord` would. */
export function readRecord<State extends BaseState<Options>, Action, Options>(
  games: readonly Recordable<State, Action, Options>[],
  textOrValue: unknown,
): GameRecord<Options> {
  const { fields: typed, items } = readLongObject(textOrValue, RECORD_LIMITS)
  const saved = respellKeys(typed, FIELDS)
  const ids = games.map(({ id }) => id)
  if (respell(saved.format, [FORMAT]) !== FORMAT) throw invalid(`format must be "${FORMAT}", not ${show(saved.format)}`)
  checkNotNewer('record', 'version', saved.version, VERSION)
  const game = games.find(({ id }) => id === respell(saved.game, ids))
  if (saved.game === undefined) throw invalid('game is missing')
  if (!game) throw invalid(`game must be ${listed(ids.map(show), 'or')}, not ${show(saved.game)}`)
  checkNotNewer('record', 'rulesVersion', saved.rulesVersion, game.rulesVersion)

  const { start, ...fields } = isInteger(saved.version, 1, VERSION) ? migrate(saved, MIGRATIONS) : saved
  const body = { options: {}, ...fields, format: FORMAT, game: game.id }
  const schema = object({
    format: oneOf([FORMAT]),
    game: oneOf(ids),
    version: oneOf([VERSION]),
    rulesVersion: integer(1, game.rulesVersion),
    seed: satisfying((seed) => typeof seed === 'string' || Number.isSafeInteger(seed), 'a string or a safe integer'),
    options: satisfying(isRecord, 'an object'),
    actions: satisfying(Array.isArray, 'a list'),
  })
  const problem = firstProblem(schema, body)
  if (problem !== null) throw invalid(problem)
  if (start !== undefined && !isRecord(start)) throw invalid(`start must be a state, not ${show(start)}`)

  const actions = readActions(game, items(fields.actions as unknown[]))
  const options = respellOptions(body.options, game.optionSpecs, game.houseRuleSpecs) as OptionsInput<Options>
  try {
    const record = createRecord(game, checkSeed(fields.seed), options, [], { start: start as State | undefined })
    return { ...record, rulesVersion: Number(fields.rulesVersion), actions }
  } catch (error) {
    throw blamePart(error, error instanceof RulesError && error.code === 'invalid-state' ? 'start' : 'options')
  }
}

/** The state that the actions of a record that has been read begin from, under the rules that it was played by. */
export function startOf<State extends BaseState<Options>, Action, Options>(
  game: Recordable<State, Action, Options>,
  { seed, options, start, rulesVersion }: GameRecord<Options>,
): State {
  if (start) return loadStart(game, start)
  const state = game.initialState(seed, options)
  return rulesVersion < state.rulesVersion ? loadStart(game, { ...state, rulesVersion }) : state
}

/** Each action of a record that has been read. Without a `seat` it is `currentPlayer`'s. */
export function* turnsOf<Action>(
  game: Pick<Recordable<unknown, Action, unknown>, 'parseAction'>,
  { actions }: Pick<GameRecord, 'actions'>,
): Generator<{ seat: Mover | undefined; action: Action; index: number }> {
  for (const [index, text] of actions.entries()) {
    const [seat, notation] = splitSeat(text)
    yield { seat, action: game.parseAction(notation), index }
  }
}

/** Words an error of the action at `index` as an error of the record. */
export function blameAction(error: unknown, { actions }: Pick<GameRecord, 'actions'>, index: number): unknown {
  return blamePart(error, nameAction(index, actions[index]))
}

/** The state after all the actions of a record, or after the first `upTo`, which is also how to undo. */
export function replay<State extends BaseState<Options>, Action, Options>(
  game: Recordable<State, Action, Options>,
  record: GameRecord<unknown> | string,
  upTo?: number,
): State {
  checkGame(game)
  const read = readRecord([game], record)
  const length = upTo === undefined ? read.actions.length : checkInteger('upTo', upTo, 0, read.actions.length)
  let state = startOf(game, read)
  for (const { seat, action, index } of turnsOf(game, read)) {
    if (index === length) break
    try {
      if (seat === undefined || seat === game.currentPlayer?.(state)) state = game.apply(state, action)
      else if (game.step) state = game.step(state, seat, [action]).state
      else throw invalidArgument('the game of a record with seats', 'one that has step', game)
    } catch (error) {
      throw blameAction(error, read, index)
    }
  }
  return state
}
