import { mapValues, omitBy, pick } from 'es-toolkit'
import * as fc from 'fast-check'
import { checkGame, checkKeys } from '../../core/arguments.js'
import type { HouseRuleSpec, OptionsInput, OptionSpec } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { requireFunctions, type GameWith } from '../testable-game.js'
import { refusalOf } from '../util/assertions.js'
import { fieldOf } from '../util/json.js'

type Values = Record<string, unknown>

/** How far above its minimum a house rule's numbers may be. The low ceilings make small decks and scarce gold. */
const HOUSE_CEILINGS = [1, 3, 8, Infinity]
const SMALL = 8
/** A combination that the game refuses is drawn again, up to this many times in a row. */
const MOST_REDRAWS = 500
/** Secure chance follows the same rules as seeded chance and is slower, so it comes up this many times less often. */
const SECURE_RARITY = 5

const allOf = (fields: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<Values> =>
  fc.record(fields, { noNullPrototype: true })

const someOf = (fields: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<Values> =>
  fc.tuple(fc.subarray(Object.keys(fields)), allOf(fields)).map(([names, values]) => pick(values, names))

/** Any value of a spec, with numbers at most `ceiling` above their minimum. */
function anyValue(spec: HouseRuleSpec, ceiling: number): fc.Arbitrary<unknown> {
  if (spec.type === 'permutation') return fc.shuffledSubarray([...spec.values], { minLength: spec.values.length })
  if ('values' in spec) return fc.constantFrom(...new Set([spec.default, ...spec.values]))
  if (spec.type === 'table') {
    const fields = mapValues(spec.entries, (entry) => anyValue(entry, ceiling))
    return fc.oneof(someOf(fields), allOf(fields))
  }
  const number = fc.integer({ min: spec.min, max: Math.min(spec.max, spec.min + ceiling) })
  if (spec.type !== 'list') return number
  const list = fc.array(number, { minLength: spec.length, maxLength: spec.length })
  return spec.rising ? list.map((numbers) => numbers.toSorted((a, b) => a - b)) : list
}

/** Small numbers and defaults come up most, so that most games are quick. `undefined` stands for the default. */
function anyOption(spec: OptionSpec, name: string): fc.Arbitrary<unknown> {
  if (name === 'chance' && spec.type === 'choice') {
    const weightOf = (mode: unknown): number => (mode === 'secure' ? 1 : SECURE_RARITY)
    const modes = spec.values.map((mode) => ({ arbitrary: fc.constant(mode), weight: weightOf(mode) }))
    return fc.oneof({ withCrossShrink: true }, ...modes)
  }
  if (name === 'players' || spec.type !== 'integer') return anyValue(spec, Infinity)
  return fc.oneof({ withCrossShrink: true }, anyValue(spec, SMALL), fc.constant(undefined), anyValue(spec, Infinity))
}

/** Fills in the values that depend on the number of players. */
function fitToPlayers(spec: OptionSpec, value: unknown, players: number): unknown {
  if (spec.type === 'seat') return Number(value) % players
  return value ?? fieldOf(fieldOf(spec, 'defaultByPlayers'), String(players)) ?? spec.default
}

function anyOptions(game: GameWith, fixed?: Values): fc.Arbitrary<Values> {
  const specs: Readonly<Record<string, OptionSpec>> = game.optionSpecs ?? {}
  const rules = mapValues(game.houseRuleSpecs ?? {}, (spec) =>
    fc.oneof(...HOUSE_CEILINGS.map((ceiling) => anyValue(spec, ceiling))),
  )
  const houses = fc.oneof({ withCrossShrink: true }, fc.constant({}), { arbitrary: someOf(rules), weight: 2 })

  function combine([drawn, house]: [Values, Values]): Values {
    const players = Number(fixed?.players ?? drawn.players ?? Infinity)
    const options = mapValues(specs, (spec, name) => fitToPlayers(spec, drawn[name], players))
    const all: Values = { ...options, ...(Object.keys(house).length > 0 && { house }), ...fixed }
    return omitBy(all, (value) => value === undefined)
  }

  let redraws = 0
  function isAllowed(options: Values): boolean {
    const isRefused = refusalOf(() => game.initialState('0', options))?.code === 'invalid-options'
    redraws = isRefused ? redraws + 1 : 0
    // The game refuses everything. Its own error says why: here if the caller fixed options, and else when it is played.
    if (redraws > MOST_REDRAWS && fixed) game.initialState('0', options)
    return !isRefused || redraws > MOST_REDRAWS
  }

  const options = allOf(mapValues(specs, anyOption))
  return fc.tuple(options, houses).map(combine).filter(isAllowed)
}

/**
 * Returns an arbitrary of all the options and house rules that a game allows, in every mode of chance.
 *
 * @param fixed - Options that are the same in every value. One that is `undefined` is left out, so it has its default.
 * @throws `invalid-argument` if `fixed` names an option that the game does not have.
 * @example
 * ```ts
 * const noHouseRules = arbitraryOptions(sheriff, { chance: 'seeded', house: undefined })
 * ```
 */
export function arbitraryOptions<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
  fixed: NoInfer<OptionsInput<Options>> = {},
): fc.Arbitrary<Options> {
  checkGame(game)
  const values = checkKeys('the fixed options', fixed, [...Object.keys(game.optionSpecs), 'house'])
  // Each value comes from the game's own spec.
  return anyOptions(requireFunctions(game), values) as fc.Arbitrary<Options>
}

/** The options for generated games: the caller's arbitrary, the caller's fixed options, or all that the game allows. */
export function optionsToPlay(game: GameWith, given: unknown): fc.Arbitrary<object | undefined> {
  if (typeof fieldOf(given, 'generate') === 'function') return given as fc.Arbitrary<object>
  if (given === undefined) return game.optionSpecs ? anyOptions(game) : fc.constant(undefined)
  // Bad options are refused now, and not in the middle of a property.
  game.initialState('0', given as object)
  return fc.constant(given as object)
}
