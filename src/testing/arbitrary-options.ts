import * as fc from 'fast-check'
import { invalidArgument } from '../core/arguments.js'
import type { OptionSpec } from '../core/contract.js'
import type { Game } from '../core/game.js'
import { RulesError } from '../core/errors.js'
import { isRecord } from '../core/util/json.js'
import { arbitraryHouse } from './arbitrary-house.js'
import { thrownBy } from './law.js'
import type { Subject } from './subject.js'

const FEW = 8

/** Secure chance is the slowest and follows the same rules, so it comes up least. */
const CHANCE = fc.oneof(
  { weight: 6, arbitrary: fc.constant('seeded') },
  { weight: 5, arbitrary: fc.constant('manual') },
  { weight: 1, arbitrary: fc.constant('secure') },
)

/** Every value can come up, but the usual and the small come oftener, so that most games are quick. */
function arbitraryValue(spec: OptionSpec, players: number): fc.Arbitrary<unknown> {
  switch (spec.type) {
    case 'boolean':
    case 'choice':
      return fc.constantFrom<unknown>(spec.default, ...spec.values.filter((value) => value !== spec.default))
    case 'permutation':
      return fc.shuffledSubarray([...spec.values], { minLength: spec.values.length })
    case 'seat':
      return fc.integer({ min: spec.min, max: Math.min(spec.max, players - 1) })
    case 'integer': {
      const { min, max } = spec
      const usual = fc.constant(spec.defaultByPlayers?.[players] ?? spec.default)
      const small = fc.integer({ min, max: Math.min(max, min + FEW) })
      return fc.oneof({ withCrossShrink: true }, small, usual, fc.integer({ min, max }))
    }
  }
}

/** Every number of players equally often. A game without that option has no limit on seats. */
function arbitraryPlayers(spec: OptionSpec | undefined): fc.Arbitrary<unknown> {
  if (!spec) return fc.constant(Infinity)
  return 'max' in spec ? fc.integer({ min: spec.min, max: spec.max }) : arbitraryValue(spec, 0)
}

function arbitraryOfSpecs(specs: Readonly<Record<string, OptionSpec>>): fc.Arbitrary<object> {
  const byName = new Map(Object.entries(specs))
  return arbitraryPlayers(byName.get('players')).chain((players) => {
    const fields = [...byName].map(([name, spec]): [string, fc.Arbitrary<unknown>] => [
      name,
      name === 'players' ? fc.constant(players) : name === 'chance' ? CHANCE : arbitraryValue(spec, Number(players)),
    ])
    return fc.record(Object.fromEntries(fields), { noNullPrototype: true })
  })
}

function anyOptions(game: Subject): fc.Arbitrary<object> {
  const { optionSpecs = {}, houseRuleSpecs } = game
  const options = arbitraryOfSpecs(optionSpecs)
  if (!houseRuleSpecs) return options
  const isAllowed = (given: object): boolean => {
    const error = thrownBy(() => game.initialState('0', given))
    return !(error instanceof RulesError && error.code === 'invalid-options')
  }
  const houses = fc.oneof(fc.constant({}), { weight: 2, arbitrary: arbitraryHouse(houseRuleSpecs) })
  return fc
    .tuple(options, houses)
    .map(([plain, house]) => (Object.keys(house).length === 0 ? plain : { ...plain, house }))
    .filter((given) => !('house' in given) || isAllowed(given))
}

/** Returns an arbitrary of all the options and house rules that a game allows. */
export function arbitraryOptions<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
): fc.Arbitrary<Options> {
  const given: unknown = game
  if (!isRecord(given) || !isRecord(given.optionSpecs))
    throw invalidArgument('the game', 'an object with optionSpecs', given)
  // Each value comes from its own spec.
  return anyOptions(given as Subject) as fc.Arbitrary<Options>
}

/** The options to play with: the caller's arbitrary, the caller's own, or any that the game allows. */
export function optionsToPlay(game: Subject, given: unknown): fc.Arbitrary<object | undefined> {
  if (isRecord(given) && typeof given.generate === 'function') return given as unknown as fc.Arbitrary<object>
  if (given === undefined && game.optionSpecs) return anyOptions(game)
  // The game refuses bad options here, and not in the middle of a property.
  if (given !== undefined) game.initialState('0', given as object)
  return fc.constant(given as object | undefined)
}
