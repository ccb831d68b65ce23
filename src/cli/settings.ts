// Options and house rules as they are typed and shown: NAME=VALUE, with dots for the keys of a table and commas in a list.
import type { HouseRuleSpec } from '../core/contract.js'
import { isRecord } from '../core/util/json.js'
import { show } from '../core/util/text.js'
import { numberOrText } from './command.js'
import { groupBy } from './group-by.js'
import { Mistake } from './mistake.js'

export type Specs = Readonly<Record<string, HouseRuleSpec>>

interface Setting {
  /** As it was typed. */
  readonly whole: string
  /** What is left of its name, below the tables that have been entered. */
  readonly name: string
  readonly value: string | undefined
}

const specOf = (specs: Specs, name: string): HouseRuleSpec | undefined =>
  Object.hasOwn(specs, name) ? specs[name] : undefined

/** Text that is no allowed value is passed on as it is: the game's refusal says what is allowed. */
function readValue(flag: string, spec: HouseRuleSpec | undefined, { whole, value }: Setting): unknown {
  if (value === undefined) {
    if (spec?.type === 'boolean') return true
    throw new Mistake(`${flag} must be NAME=VALUE, not ${show(whole)}`)
  }
  switch (spec?.type) {
    case 'boolean':
    case 'choice':
      return spec.values.find((each) => String(each) === value.toLowerCase()) ?? numberOrText(value)
    case 'permutation':
    case 'list':
      return value.split(',').map((item) => numberOrText(item.trim()))
    default:
      return numberOrText(value)
  }
}

/** ".apple", or ".farm.food": the way from a table down to its first value. */
function firstKeys(spec: HouseRuleSpec): string {
  if (spec.type !== 'table') return ''
  const [[key, entry]] = Object.entries(spec.entries)
  return `.${key}${firstKeys(entry)}`
}

function gather(flag: string, specs: Specs, settings: readonly Setting[]): Record<string, unknown> {
  function keyOf({ name }: Setting): string {
    const [first] = name.split('.')
    return specOf(specs, first)?.type === 'table' ? first : name
  }

  function valueOf(key: string, group: readonly Setting[]): unknown {
    const spec = specOf(specs, key)
    if (spec?.type === 'table') {
      const bare = group.find(({ name }) => name === key)
      if (bare) {
        const example = bare.whole.split('=')[0] + firstKeys(spec)
        throw new Mistake(`${flag} sets one entry of a table at a time, as in ${example}=N, not ${show(bare.whole)}`)
      }
      const inner = group.map((setting) => ({ ...setting, name: setting.name.slice(key.length + 1) }))
      return gather(flag, spec.entries, inner)
    }
    const [value, ...again] = group.map((setting) => readValue(flag, spec, setting))
    if (!spec || again.every((other) => String(other) === String(value))) return value
    throw new Mistake(`${show(group[0].whole.split('=')[0])} is given twice, with different values`)
  }

  return Object.fromEntries(groupBy(settings, keyOf).map((group) => [keyOf(group[0]), valueOf(keyOf(group[0]), group)]))
}

/** What the repeats of a flag set, as the game takes it. Names that `specs` lack are left for the game to refuse. */
export function readSettings(flag: string, specs: Specs, typed: readonly string[]): Record<string, unknown> {
  const settings = typed.map((whole) => {
    const [name, ...rest] = whole.split('=')
    return { whole, name, value: rest.length > 0 ? rest.join('=') : undefined }
  })
  return gather(flag, specs, settings)
}

/** Each value of some options, as text, by a name such as "house.copies.silk". A table's keys are sorted. */
export function spellSettings(options: object): Map<string, string> {
  return new Map(
    Object.entries(options).flatMap(([name, value]: [string, unknown]) =>
      isRecord(value)
        ? [...spellSettings(value)].sort().map(([key, text]) => [`${name}.${key}`, text] as const)
        : [[name, String(value)] as const],
    ),
  )
}
