// Options and house rules as they are typed and shown: NAME=VALUE, with dots for the keys of a table and commas in a list.
import { isEqual } from 'es-toolkit'
import { isRecord } from '../core/util/json.js'
import { show } from '../core/util/text.js'
import type { HouseRuleSpec } from '../index.js'
import { UsageError } from './errors.js'

export type Specs = Readonly<Record<string, HouseRuleSpec>>
type Settings = Record<string, unknown>

/** Returns the whole number that a text spells. Any other text is returned as it is, for a later check to refuse. */
export function numberOrText(text: string): number | string {
  return /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text
}

/** A value that is not allowed is passed on unchanged, because the game's own error says what is allowed. */
function readValue(spec: HouseRuleSpec | undefined, text: string): unknown {
  if (spec?.type === 'permutation' || spec?.type === 'list')
    return text.split(',').map((item) => numberOrText(item.trim()))
  const choices = spec && 'values' in spec ? spec.values : []
  return choices.find((each) => String(each) === text.toLowerCase()) ?? numberOrText(text)
}

/** Turns all the values of a repeated flag into an options object. Unknown names are left for the game to refuse. */
export function readSettings(flag: string, specs: Specs, typed: readonly string[]): Settings {
  /** Returns the table with one more setting. `path` is what is left of the setting's name inside that table. */
  function add(table: Settings, entries: Specs, path: readonly string[], setting: string): Settings {
    const [key, ...inner] = path
    const [name, ...texts] = setting.split('=')
    const spec = Object.hasOwn(entries, key) ? entries[key] : undefined
    const old = spec && table[key]
    if (spec?.type === 'table') {
      if (inner.length === 0) throw new UsageError(`${flag} sets one entry of a table at a time, as in ${name}.KEY=N`)
      return { ...table, [key]: add(isRecord(old) ? old : {}, spec.entries, inner, setting) }
    }
    if (texts.length === 0 && spec?.type !== 'boolean')
      throw new UsageError(`${flag} must be NAME=VALUE, not ${show(name)}`)
    const value = texts.length === 0 || readValue(spec, texts.join('='))
    if (old === undefined || isEqual(old, value)) return { ...table, [path.join('.')]: value }
    throw new UsageError(`${show(name)} is given twice, with different values`)
  }
  return typed.reduce<Settings>((all, setting) => add(all, specs, setting.split('=')[0].split('.'), setting), {})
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
