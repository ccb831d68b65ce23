import type { BaseOptions, OptionSpec } from './contract.js'
import { RulesError } from './errors.js'
import { isPlainRecord } from './json.js'
import { firstProblem, integer, object, oneOf, permutation, type FieldSchemas, type Schema } from './schema.js'
import { listed, show } from './text.js'

export type OptionSpecs<Options> = { readonly [Name in keyof Options]: OptionSpec }

export const CHANCE_OPTION: OptionSpec = {
  type: 'choice',
  values: ['seeded', 'manual'],
  default: 'seeded',
  description: 'Whether the seed decides chance, or the caller applies each outcome like an action.',
}

/** An option that is off unless asked for. */
export function switchOption(description: string): OptionSpec {
  return { type: 'boolean', values: [false, true], default: false, description }
}

function schemaOf(spec: OptionSpec): Schema {
  if (spec.type === 'permutation') return permutation(spec.values)
  return 'values' in spec ? oneOf<string | number | boolean>(spec.values) : integer(spec.min, spec.max)
}

/** Everything that a game does with its table of options. */
export interface OptionReader<Options> {
  /** The shape of resolved options. */
  readonly schema: Schema<Options>
  /** An option that does not fit the number of players, as a sentence, or `null`. */
  conflict(options: Options): string | null
  /** Checks what a caller gave and fills in the defaults. The result may share lists with the input. */
  resolve(given: unknown): Options
}

export function readOptions<Options extends BaseOptions>(
  game: string,
  specs: OptionSpecs<Options>,
): OptionReader<Options> {
  const entries = Object.entries<OptionSpec>(specs)
  const schemas = new Map(entries.map(([name, spec]) => [name, schemaOf(spec)]))
  const defaults = Object.fromEntries(entries.map(([name, spec]) => [name, spec.default])) as Options
  const invalid = (problem: string): RulesError => new RulesError('invalid-options', problem)

  function conflict(options: Options): string | null {
    const values: Record<string, unknown> = options
    const found = entries.find(([name, { type }]) => type === 'seat' && Number(values[name]) >= options.players)
    if (!found) return null
    return `option ${found[0]} must be a seat from 0 to ${options.players - 1}, not ${show(values[found[0]])}`
  }

  function resolve(given: unknown): Options {
    if (given === undefined) return defaults
    if (!isPlainRecord(given)) throw invalid(`the options must be a plain object, not ${show(given)}`)
    const resolved: Record<string, unknown> = { ...defaults }
    for (const [name, value] of Object.entries(given)) {
      if (value === undefined) continue
      const schema = schemas.get(name)
      if (!schema) throw invalid(`${game} has no option ${show(name)}; it has ${listed([...schemas.keys()], 'and')}`)
      const problem = firstProblem(schema, value, `option ${name}`)
      if (problem !== null) throw invalid(problem)
      // -0 would not survive JSON.
      resolved[name] = value === 0 ? 0 : value
    }
    const options = resolved as Options
    for (const [name, spec] of entries) {
      if (spec.type !== 'integer' || !spec.defaultByPlayers || given[name] !== undefined) continue
      resolved[name] = spec.defaultByPlayers[options.players]
    }
    const problem = conflict(options)
    if (problem !== null) throw invalid(problem)
    return options
  }

  return { schema: object(Object.fromEntries(schemas) as FieldSchemas<Options>), conflict, resolve }
}
