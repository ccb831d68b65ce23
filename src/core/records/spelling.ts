// A record may have been typed by hand, so its names are read whatever their case.
import type { HouseRuleSpec } from '../contract.js'
import { RulesError } from '../errors.js'
import { isRecord } from '../util/json.js'

type Specs = Readonly<Record<string, HouseRuleSpec | undefined>>

/** A name in the spelling that `names` has for it. Anything else stays as it is. */
export function respell<Value>(value: Value, names: readonly unknown[]): Value | string {
  if (typeof value !== 'string') return value
  const typed = value.trim().toLowerCase()
  return names.filter((name) => typeof name === 'string').find((name) => name.toLowerCase() === typed) ?? value
}

export function respellKeys(typed: Record<string, unknown>, names: readonly string[]): Record<string, unknown> {
  const fields: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(typed)) {
    const name = respell(key, names)
    if (name in fields) {
      throw new RulesError('invalid-record', `invalid record: ${name} is given twice, in different spellings`)
    }
    fields[name] = value
  }
  return fields
}

export function respellOptions(typed: unknown, specs: Specs, houseSpecs?: Specs): unknown {
  if (!isRecord(typed)) return typed
  const options = respellKeys(typed, [...Object.keys(specs), ...(houseSpecs ? ['house'] : [])])
  for (const [name, value] of Object.entries(options)) {
    const spec = specs[name]
    if (spec?.type === 'choice') options[name] = respell(value, spec.values)
    else if (spec?.type === 'table') options[name] = respellOptions(value, spec.entries)
    else if (name === 'house' && houseSpecs) options[name] = respellOptions(value, houseSpecs)
  }
  return options
}
