// Options and house rules as they are typed and shown: NAME=VALUE, with dots for the keys of a table and commas in a list.
import { uniq } from 'es-toolkit'
import { isRecord } from '../core/util/json.js'
import { show } from '../core/util/text.js'
import type { HouseRuleSpec } from '../index.js'
import { UsageError } from './errors.js'

export type Specs = Readonly<Record<string, HouseRuleSpec>>

interface Setting {
  /** As it was typed. */
  readonly whole: string
  /** Its name within the table that is being read: `silk` for `copies.silk=20`. */
  readonly name: string
  readonly value: string | undefined
}

/** Returns the whole number that a text spells. Any other text is returned as it is, for a later check to refuse. */
export function numberOrText(text: string): number | string {
  return /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text
}

const specOf = (specs: Specs, name: string): HouseRuleSpec | undefined =>
  Object.hasOwn(specs, name) ? specs[name] : undefined

/** A value that is not allowed is passed on unchanged, because the game's own error says what is allowed. */
function readValue(flag: string, spec: HouseRuleSpec | undefined, { whole, value }: Setting): unknown {
  if (value === undefined) {
    if (spec?.type === 'boolean') return true
    throw new UsageError(`${flag} must be NAME=VALUE, not ${show(whole)}`)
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

function readTable(flag: string, specs: Specs, settings: readonly Setting[]): Record<string, unknown> {
  function keyOf({ name }: Setting): string {
    const [first] = name.split('.')
    return specOf(specs, first)?.type === 'table' ? first : name
  }

  function valueOf(key: string): unknown {
    const group = settings.filter((setting) => keyOf(setting) === key)
    const typedName = group.find(({ name }) => name === key)?.whole.split('=')[0]
    const spec = specOf(specs, key)
    if (spec?.type === 'table') {
      if (typedName) throw new UsageError(`${flag} sets one entry of a table at a time, as in ${typedName}.KEY=N`)
      const inner = group.map((setting) => ({ ...setting, name: setting.name.slice(key.length + 1) }))
      return readTable(flag, spec.entries, inner)
    }
    const [value, ...again] = group.map((setting) => readValue(flag, spec, setting))
    if (!spec || again.every((other) => String(other) === String(value))) return value
    throw new UsageError(`${show(typedName)} is given twice, with different values`)
  }

  return Object.fromEntries(uniq(settings.map(keyOf)).map((key) => [key, valueOf(key)]))
}

/** Turns all the values of a repeated flag into an options object. Unknown names are left for the game to refuse. */
export function readSettings(flag: string, specs: Specs, typed: readonly string[]): Record<string, unknown> {
  const settings = typed.map((whole) => {
    const [name, ...rest] = whole.split('=')
    return { whole, name, value: rest.length > 0 ? rest.join('=') : undefined }
  })
  return readTable(flag, specs, settings)
}

/** Flattens options into texts, under names such as "house.copies.silk". A table's keys are sorted. */
export function flattenSettings(options: object): Map<string, string> {
  return new Map(
    Object.entries(options).flatMap(([name, value]: [string, unknown]) =>
      isRecord(value)
        ? [...flattenSettings(value)].sort().map(([key, text]) => [`${name}.${key}`, text] as const)
        : [[name, String(value)] as const],
    ),
  )
}
