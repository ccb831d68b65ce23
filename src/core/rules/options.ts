// Each option and house rule is declared once, as a spec. Its type, its default and its check all come from the spec.
import { defaultChance } from '../chance/generator.js'
import type { BaseOptions, HouseRuleSpec, OptionSpec } from '../contract.js'
import { RulesError } from '../errors.js'
import { isPlainRecord, isSameJson, jsonCopy } from '../util/json.js'
import { copy } from '../util/lists.js'
import { isInteger } from '../util/schema.js'
import { listed, show } from '../util/text.js'

/** A game's options by name. */
export type OptionSpecs = Readonly<Record<string, OptionSpec>> & { readonly players: OptionSpec }
/** A game's house rules by name. */
export type HouseRuleSpecs = Readonly<Record<string, HouseRuleSpec>>

type ValueOf<Spec> = Spec extends { type: 'permutation' | 'list' }
  ? readonly number[]
  : Spec extends { values: readonly (infer Value)[] }
    ? Value
    : Spec extends { entries: infer Entries }
      ? HouseOf<Entries>
      : number

/** Any of these house rules. */
export type HouseOf<Specs> = { readonly [Name in keyof Specs]?: ValueOf<Specs[Name]> | undefined }

/** Every option, and the house rules if any were given. */
export type OptionsOf<Specs, House> = { readonly [Name in keyof Specs]: ValueOf<Specs[Name]> } & BaseOptions & {
    /** The house rules, exactly as they were given. */
    readonly house?: House
  }

export const CHANCE_OPTION = {
  type: 'choice',
  values: ['seeded', 'secure', 'manual'],
  default: 'secure',
  description:
    'Who decides chance: a fast generator, one that players cannot predict, or the caller. If it is left out, a seed that is a small whole number gets the fast one.',
} as const satisfies OptionSpec

/** Declares an option or a house rule that is `false` by default. */
export function switchOption(description: string): Extract<OptionSpec, { type: 'boolean' }> {
  return { type: 'boolean', values: [false, true], default: false, description }
}

/** Declares an option or a house rule that is a whole number from `min` to `max`. Its default is `usual`. */
export function integerOption(
  { min, max, usual }: { min: number; max: number; usual: number },
  description: string,
): Extract<OptionSpec, { type: 'integer' }> {
  return { type: 'integer', min, max, default: usual, description }
}

/** A house rule with an entry for any of `keys`. */
export function tableOption<Key extends string, Entry extends HouseRuleSpec>(
  keys: readonly Key[],
  entryOf: (key: Key) => Entry,
  description: string,
): { type: 'table'; entries: Record<Key, Entry>; default: Record<string, never>; description: string } {
  const entries = Object.fromEntries(keys.map((key) => [key, entryOf(key)])) as Record<Key, Entry>
  return { type: 'table', entries, default: {}, description }
}

type PlainSpec = Exclude<HouseRuleSpec, { type: 'table' }>

function allows(spec: PlainSpec, value: unknown): boolean {
  if (spec.type === 'integer' || spec.type === 'seat') return isInteger(value, spec.min, spec.max)
  if (spec.type === 'boolean' || spec.type === 'choice') return (spec.values as readonly unknown[]).includes(value)
  if (!Array.isArray(value) || value.length !== spec.default.length) return false
  const numbers: unknown[] = value
  if (spec.type === 'permutation') return spec.values.every((number) => numbers.includes(number))
  const least = (at: number): number => (spec.rising && at > 0 ? Number(numbers[at - 1]) : spec.min)
  return spec.default.every((_, at) => isInteger(numbers[at], least(at), spec.max))
}

function describeAllowed(spec: PlainSpec): string {
  if (spec.type === 'permutation') return `a list of ${listed(spec.values, 'and')}, once each in any order`
  if ('values' in spec) return listed(spec.values.map(show), 'or')
  if (spec.type !== 'list') return `a whole number from ${spec.min} to ${spec.max}`
  const order = spec.rising ? ', none less than the one before' : ''
  return `a list of ${spec.length} whole numbers from ${spec.min} to ${spec.max}${order}`
}

function valueProblem(name: string, spec: PlainSpec, value: unknown): string {
  if (value === undefined) return `${name} is missing`
  const isShort = Array.isArray(value) && spec.type === 'list' && value.length === spec.length
  return `${name} must be ${describeAllowed(spec)}, not ${isShort ? `[${value.map(show).join(', ')}]` : show(value)}`
}

/** `path` names the table that the house rules are in, such as `copies.`, and is empty at the top. */
function houseProblem(specs: HouseRuleSpecs, house: unknown, path: string): string | null {
  const names = listed(Object.keys(specs), 'and')
  if (!isPlainRecord(house)) {
    const what = path === '' ? 'option house' : `house rule ${path.slice(0, -1)}`
    return `${what} must be an object with any of ${names}, not ${show(house)}`
  }
  for (const [name, value] of Object.entries(house)) {
    if (value === undefined) continue
    if (!Object.hasOwn(specs, name)) return `there is no house rule ${show(path + name)}; there are ${names}`
    const spec = specs[name]
    if (spec.type !== 'table' && !allows(spec, value)) return valueProblem(`house rule ${path}${name}`, spec, value)
    const problem = spec.type === 'table' ? houseProblem(spec.entries, value, `${path}${name}.`) : null
    if (problem !== null) return problem
  }
  return null
}

/** Everything that a game does with its options. */
export interface OptionReader<Options> {
  readonly specs: OptionSpecs
  readonly houseSpecs: HouseRuleSpecs
  readonly mostPlayers: number
  /** What is wrong with a value as resolved options, as a sentence, or `null`. */
  problem: (options: unknown) => string | null
  /** Checks what a caller gave and fills in the defaults. The result must be copied before it is given out. */
  resolve: (given: unknown, seed: string) => Options
  /** Puts saved options in today's order, and adds the default of any that their format did not have. */
  complete: (saved: unknown) => unknown
}

export function readOptions<Options extends BaseOptions>(
  {
    id: game,
    options: own,
    houseRules: houseSpecs = {},
  }: { id: string; options: OptionSpecs; houseRules?: HouseRuleSpecs },
  conflict: ((options: Options) => string | null) | undefined,
): OptionReader<Options> {
  const specs: OptionSpecs = { ...own, chance: CHANCE_OPTION }
  const mostPlayers = 'max' in specs.players ? specs.players.max : Math.max(...specs.players.values.map(Number))
  const entries = Object.entries(specs)
  const defaults = jsonCopy(Object.fromEntries(entries.map(([name, spec]) => [name, spec.default])))

  function problem(options: unknown): string | null {
    if (!isPlainRecord(options)) return `the options must be a plain object, not ${show(options)}`
    for (const name in options) {
      if (Object.hasOwn(specs, name) || name === 'house' || options[name] === undefined) continue
      return `${game} has no option ${show(name)}; it has ${listed([...Object.keys(specs), 'house'], 'and')}`
    }
    for (let at = 0; at < entries.length; at++) {
      const [name, spec] = entries[at]
      const value = options[name]
      if (!allows(spec, value)) return valueProblem(`option ${name}`, spec, value)
      if (spec.type === 'seat' && Number(value) >= Number(options.players)) {
        return `option ${name} must be a seat from 0 to ${Number(options.players) - 1}, not ${show(value)}`
      }
    }
    const inHouse = options.house === undefined ? null : houseProblem(houseSpecs, options.house, '')
    return inHouse ?? conflict?.(options as Options) ?? null
  }

  function resolve(given: unknown, seed: string): Options {
    const usual = { ...defaults, chance: defaultChance(seed) }
    if (given === undefined) return usual as Options
    const chosen = isPlainRecord(given) ? Object.entries(given).filter(([, value]) => value !== undefined) : null
    const options: Record<string, unknown> = { ...usual, ...Object.fromEntries(chosen ?? []) }
    const found = problem(chosen ? options : given)
    if (found !== null) throw new RulesError('invalid-options', found)
    for (const [name, spec] of entries) {
      if (spec.type !== 'integer' || !spec.defaultByPlayers || chosen?.some(([each]) => each === name)) continue
      options[name] = spec.defaultByPlayers[Number(options.players)]
    }
    // JSON drops what is undefined, turns -0 into 0, and leaves no part of a store's proxy.
    return jsonCopy(options) as Options
  }

  const complete = (saved: unknown): unknown => (isPlainRecord(saved) ? { ...defaults, ...saved } : saved)
  return { specs, houseSpecs, mostPlayers, problem, resolve, complete }
}

function withOwnParts<Options extends BaseOptions>(copied: Options, options: Options): Options {
  for (const name in options) {
    const value: unknown = options[name]
    if (typeof value !== 'object') continue
    copied[name] = (Array.isArray(value) ? copy(value as number[]) : jsonCopy(value)) as Options[typeof name]
  }
  return copied
}

/** For a state. With a spread, each copy of a copy would get a new hidden class, and every rule reads the options. */
export function copyOptions<Options extends BaseOptions>(options: Options): Options {
  return withOwnParts(Object.assign({}, options), options)
}

/** For a view, which is always copied from a state, so the faster spread does no harm. */
export function spreadOptions<Options extends BaseOptions>(options: Options): Options {
  return withOwnParts({ ...options }, options)
}

/**
 * Caches the numbers that a game works out from its house rules. The cache compares house rules by value, since a
 * caller may change those of a private state.
 */
export function cachedByHouse<House extends object, Numbers>(
  workOut: (house: Partial<House>) => Numbers,
): (house: House | undefined) => Numbers {
  const published = workOut({})
  let last = { house: {}, numbers: published }
  return (house) => {
    if (house === undefined) return published
    if (!isSameJson(last.house, house)) last = { house: jsonCopy(house), numbers: workOut(house) }
    return last.numbers
  }
}
