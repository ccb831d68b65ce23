import { checkGame, checkInteger, checkKeys, invalidArgument } from '../arguments.js'
import { checkSeed } from '../chance/rng.js'
import type { BaseState, GameRecord, Mover, OptionsInput, Seed } from '../contract.js'
import { RulesError } from '../errors.js'
import type { Game } from '../game.js'
import { canonicalJson, isRecord, readJsonObject, type JsonLimits } from '../util/json.js'
import { show } from '../util/text.js'

/** Any game, as far as records need to know it. */
export type Recordable<State, Action, Options, Event = unknown> = Pick<
  Game<State, Action, unknown, Event, Options>,
  | 'id'
  | 'rulesVersion'
  | 'optionSpecs'
  | 'houseRuleSpecs'
  | 'initialState'
  | 'currentPlayer'
  | 'apply'
  | 'step'
  | 'formatAction'
  | 'parseAction'
  | 'parseState'
>
export type Notation<Action> = Pick<Recordable<unknown, Action, unknown>, 'formatAction' | 'parseAction'>

/** An entry for `createRecord`: an action, its notation, or the seat and actions that were given to `step`. */
export type RecordEntry<Action> =
  Action | string | { readonly seat: Mover; readonly actions: readonly (Action | string)[] }

export const RECORD_FORMAT = 'tabletop-rules/record'
export const RECORD_VERSION = 1
/** Five million items is twice as many actions as the longest game that any options allow. */
export const RECORD_LIMITS: JsonLimits = { noun: 'record', megabytes: 64, items: 5_000_000 }
const SEAT = /^\s*(\d{1,3}|chance)\s*:/i
const LAST_SEAT = 999
const LONGEST_META = 40_000

/** Splits a text such as `2: load apple` into its seat, if it has one, and its notation. */
export function splitSeat(text: string): [seat: Mover | undefined, notation: string] {
  const found = typeof text === 'string' && text.includes(':') ? SEAT.exec(text) : null
  if (!found) return [undefined, text]
  return [/\d/.test(found[1]) ? Number(found[1]) : 'chance', text.slice(found[0].length).trimStart()]
}

/** Returns an action's text in its standard spelling. */
export function tidyText<Action>(game: Notation<Action>, text: string): string {
  const [seat, notation] = splitSeat(text)
  const action = game.formatAction(game.parseAction(notation))
  return seat === undefined ? action : `${seat}: ${action}`
}

function textsOf<Action>(game: Notation<Action>, entry: unknown): string[] {
  if (typeof entry === 'string') return [tidyText(game, entry)]
  if (!isRecord(entry) || 'type' in entry || !('actions' in entry)) return [game.formatAction(entry as Action)]
  const seat = entry.seat === 'chance' ? entry.seat : checkInteger("an entry's seat", entry.seat, 0, LAST_SEAT)
  if (!Array.isArray(entry.actions)) throw invalidArgument("an entry's actions", 'a list', entry.actions)
  return Array.from(entry.actions as (Action | string)[], (action) => {
    return `${seat}: ${game.formatAction(typeof action === 'string' ? game.parseAction(action) : action)}`
  })
}

/** A start brings its own options. Any options that are given beside it must be the same. */
export function checkSameOptions(given: unknown, own: unknown): void {
  if (given === undefined) return
  if (!isRecord(given) || !isRecord(own)) throw invalidArgument('the options', 'a plain object', given)
  for (const [name, value] of Object.entries(readJsonObject(given, RECORD_LIMITS))) {
    if (canonicalJson(value) === canonicalJson(own[name])) continue
    throw new RulesError('invalid-options', `option ${show(name)} is not what it is in the start`)
  }
}

/** Players check a secure game against the record's seed, so that must be the seed that the game really used. */
function checkSameSeed(seed: string, start: object): void {
  const generator = 'rng' in start && isRecord(start.rng) ? start.rng : {}
  if (generator.seed === undefined || generator.seed === seed) return
  throw new RulesError('invalid-argument', 'under secure chance, the seed must be the one that the start was made from')
}

/** `meta` is copied at the depth that it will have in the record, so that whatever passes here also loads. */
function readMeta(meta: unknown): GameRecord['meta'] {
  if (meta === undefined) return undefined
  if (!isRecord(meta)) throw invalidArgument('meta', 'a JSON object', meta)
  const copied = readJsonObject({ meta }, RECORD_LIMITS).meta as GameRecord['meta']
  if (JSON.stringify(copied).length <= LONGEST_META) return copied
  throw new RulesError('too-large', `as JSON, meta has more than the limit of ${LONGEST_META} characters`)
}

function checkSeatsNamed(texts: readonly string[]): void {
  const unnamed = texts.find((text) => splitSeat(text)[0] === undefined)
  if (unnamed === undefined) return
  const advice = `give { seat, actions } as you gave them to step, or a text such as "2: ${unnamed}"`
  throw new RulesError('invalid-argument', `with simultaneous on, ${show(unnamed)} must name its seat: ${advice}`)
}

/**
 * Makes a record of a game, to save as JSON. It does not check that the actions are legal; `replay` does.
 *
 * @param options - The options that were given to `initialState`. The record gets them with the defaults filled in.
 * @param entries - The actions in order. With the option `simultaneous`, each entry must name its seat, either as
 *   `{ seat, actions }` or as a text such as `2: load apple`.
 * @param settings - `start` is the state that the actions begin from, if the game did not begin at the initial state.
 *   `meta` is any JSON object of your own, such as the players' names, of up to 40,000 characters.
 * @throws `malformed-action`, `invalid-seed`, `invalid-options`, `invalid-state` or `invalid-argument`.
 * @example
 * ```ts
 * const record = createRecord(meeples, 42, { players: 2 }, ['claim 0', { seat: 0, actions: ['claim 5'] }])
 * ```
 */
export function createRecord<State extends BaseState<Options>, Action, Options>(
  game: Recordable<State, Action, Options>,
  seed: Seed,
  options: NoInfer<OptionsInput<Options>> | undefined,
  entries: NoInfer<readonly RecordEntry<Action>[]>,
  settings: { readonly start?: NoInfer<State> | undefined; readonly meta?: object | undefined } = {},
): GameRecord<Options> {
  checkGame(game)
  checkKeys('the settings', settings, ['start', 'meta'])
  const given: unknown = entries
  if (!Array.isArray(given)) throw invalidArgument('the actions', 'a list', given)
  const start = settings.start === undefined ? undefined : game.parseState(settings.start)
  if (start) {
    checkSameOptions(options, start.options)
    checkSameSeed(checkSeed(seed), start)
  }
  const record = emptyRecord(game, seed, options, start, readMeta(settings.meta))
  record.actions = Array.from(entries, (entry) => textsOf(game, entry)).flat()
  if (isRecord(record.options) && record.options.simultaneous === true) checkSeatsNamed(record.actions)
  return record
}

export function emptyRecord<State extends BaseState<Options>, Action, Options>(
  game: Recordable<State, Action, Options>,
  seed: Seed,
  options: OptionsInput<Options> | undefined,
  start: State | undefined,
  meta: GameRecord['meta'],
): GameRecord<Options> {
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game: game.id,
    rulesVersion: start?.rulesVersion ?? game.rulesVersion,
    seed: checkSeed(seed),
    // Loading the start again gives options that share nothing with it.
    options: (start ? game.parseState(start) : game.initialState(seed, options)).options,
    ...(start && { start }),
    ...(meta && { meta }),
    actions: [],
  }
}
