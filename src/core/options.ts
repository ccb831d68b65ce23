// An option or a house rule is its spec: its type, its default and its check all come from there.
import type { BaseOptions, HouseRuleSpec, OptionSpec } from './contract.js'
import { RulesError } from './errors.js'
import { isPlainRecord, jsonCopy } from './json.js'
import { copy } from './lists.js'
import { isInteger } from './schema.js'
import { listed, show } from './text.js'

export type OptionSpecs = Readonly<Record<string, OptionSpec>>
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
export type OptionsOf<Specs, House> = { readonly [Name in keyof Specs]: ValueOf<Specs[Name]> } & {
  readonly house?: House
}

/** Options in which the `Added` ones may be left out, as they are in programs that are older than those. */
export type Lacking<Options, Added extends keyof Options> = Omit<Options, Added> & Partial<Pick<Options, Added>>

export const CHANCE_OPTION = {
  type: 'choice',
  values: ['seeded', 'secure', 'manual'],
  default: 'seeded',
  description: 'Who decides chance: a fast generator, one that players cannot predict, or the caller.',
} as const satisfies OptionSpec

/** An option or a house rule that is off unless asked for. */
export function switchOption(description: string): Extract<OptionSpec, { type: 'boolean' }> {
  return { type: 'boolean', values: [false, true], default: false, description }
}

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

/** A game's tables of options and house rules. */
export interface OptionRules<Options> {
  readonly specs: OptionSpecs
  readonly houseSpecs: HouseRuleSpecs
  /** Why options that are each allowed do not go together, or `null`. */
  readonly conflict?: (options: Options) => string | null
}

/** Everything that a game does with its options. */
export interface OptionReader<Options> {
  /** What is wrong with a value as resolved options, as a sentence, or `null`. */
  problem: (options: unknown) => string | null
  /** Checks what a caller gave and fills in the defaults. The result must be copied before it is given out. */
  resolve: (given: unknown) => Options
  /** Saved options in today's order, with the default for each that their release did not have. */
  complete: (saved: unknown) => unknown
}

export function readOptions<Options extends BaseOptions>(
  game: string,
  { specs, houseSpecs, conflict }: OptionRules<Options>,
): OptionReader<Options> {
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
    if (options.house === undefined) return null
    return houseProblem(houseSpecs, options.house, '') ?? conflict?.(options as Options) ?? null
  }

  function resolve(given: unknown): Options {
    if (given === undefined) return defaults as Options
    const chosen = isPlainRecord(given) ? Object.entries(given).filter(([, value]) => value !== undefined) : null
    const options: Record<string, unknown> = { ...defaults, ...Object.fromEntries(chosen ?? []) }
    const found = problem(chosen ? options : given)
    if (found !== null) throw new RulesError('invalid-options', found)
    for (const [name, spec] of entries) {
      if (spec.type !== 'integer' || !spec.defaultByPlayers || chosen?.some(([each]) => each === name)) continue
      options[name] = spec.defaultByPlayers[Number(options.players)]
    }
    // JSON drops what is undefined, turns -0 into 0, and leaves no part of a store's proxy.
    return jsonCopy(options) as Options
  }

  return { problem, resolve, complete: (saved) => (isPlainRecord(saved) ? { ...defaults, ...saved } : saved) }
}

export function copyOptions<Options extends BaseOptions>(options: Options): Options {
  // A spread would give copies different hidden classes, and every rule reads the options.
  const copied: Record<string, unknown> = Object.assign({}, options)
  for (const name in copied) {
    const value = copied[name]
    if (typeof value === 'object') copied[name] = Array.isArray(value) ? copy(value as number[]) : jsonCopy(value)
  }
  return copied as Options
}

/** Works out the numbers that house rules put in force once for each game's options, which its states share. */
export function remembered<Options extends object, Numbers>(
  workOut: (options: Options) => Numbers,
): (options: Options) => Numbers {
  const known = new WeakMap<Options, Numbers>()
  return (options) => {
    let numbers = known.get(options)
    if (numbers === undefined) known.set(options, (numbers = workOut(options)))
    return numbers
  }
}
