import fc from 'fast-check'
import { invalidArgument } from '../core/arguments.js'
import type { Game, OptionSpec } from '../core/contract.js'
import { isRecord } from '../core/json.js'

const FEW = 8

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
      return fc.oneof(usual, fc.integer({ min, max: Math.min(max, min + FEW) }), fc.integer({ min, max }))
    }
  }
}

/** Every number of players equally often. A game without that option has no limit on seats. */
function arbitraryPlayers(spec: OptionSpec | undefined): fc.Arbitrary<unknown> {
  if (!spec) return fc.constant(Infinity)
  return 'max' in spec ? fc.integer({ min: spec.min, max: spec.max }) : arbitraryValue(spec, 0)
}

/** Any options that a game allows, with none left out. Both modes of chance come up. */
export function arbitraryOptions<State, Action, View, Event, Options>(
  game: Game<State, Action, View, Event, Options>,
): fc.Arbitrary<Options> {
  const given: unknown = game
  if (!isRecord(given) || !isRecord(given.optionSpecs))
    throw invalidArgument('the game', 'an object with optionSpecs', given)
  const specs = new Map(Object.entries<OptionSpec>(game.optionSpecs))
  const anyPlayers = arbitraryPlayers(specs.get('players'))
  return anyPlayers.chain((players) => {
    const fields = [...specs].map(([name, spec]): [string, fc.Arbitrary<unknown>] => [
      name,
      name === 'players' ? fc.constant(players) : arbitraryValue(spec, Number(players)),
    ])
    // Each value came from its own spec.
    return fc.record(Object.fromEntries(fields), { noNullPrototype: true }) as fc.Arbitrary<Options>
  })
}
