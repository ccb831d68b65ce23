// Reads an action, as a value or as a text, and gives its exact notation or says what is wrong with it.
import type { ActionFields, Field, Value } from './actions.js'
import { refusal, type Refusal } from '../errors.js'
import { isRecord } from '../util/json.js'
import { listed, show } from '../util/text.js'

const MOST_WORDS = 10

const malformed = (message: string): Refusal => refusal('malformed-action', message)

function unknownType(specs: ActionFields, type: unknown): Refusal {
  return malformed(
    `this game has no action of type ${show(type)}; it has ${listed([...specs.keys()].map(String), 'and')}`,
  )
}

function describeValues(values: readonly Value[]): string {
  const numbers = values.filter((value) => typeof value === 'number')
  const names = values.filter((value) => typeof value === 'string').map(show)
  const span = numbers.length > 0 ? [`a whole number from ${numbers[0]} to ${numbers[numbers.length - 1]}`] : []
  return listed([...span, ...names], 'or')
}

function spell(type: string, fields: readonly Field[], given: readonly unknown[]): string | Refusal {
  let notation = type
  for (const [at, { name, values }] of fields.entries()) {
    const value = values.find((allowed) => allowed === given[at])
    if (value === undefined) {
      return malformed(`in "${type}", ${name} must be ${describeValues(values)}, not ${show(given[at])}`)
    }
    notation += ` ${value}`
  }
  return notation
}

export function notationOf(specs: ActionFields, action: unknown): string | Refusal {
  if (!isRecord(action)) {
    const hint = typeof action === 'string' ? ' (parseAction reads the notation)' : ''
    return malformed(`an action is an object with a type, not ${show(action)}${hint}`)
  }
  const { type } = action
  if (type === undefined) return malformed('an action needs the field "type"')
  const fields = specs.get(type)
  if (!fields || typeof type !== 'string') return unknownType(specs, type)
  const expected = ['type', ...fields.map(({ name }) => name)]
  const keys = Object.keys(action)
  const missing = expected.find((name) => !keys.includes(name))
  if (missing !== undefined) return malformed(`"${type}" needs the field "${missing}"`)
  const extra = keys.find((key) => !expected.includes(key))
  if (extra !== undefined) return malformed(`"${type}" has no field ${show(extra)}`)
  const given = fields.map(({ name }) => action[name])
  return spell(type, fields, given)
}

/** Forgives letter case and extra spaces. */
export function tidyNotation(specs: ActionFields, text: unknown): string | Refusal {
  if (typeof text !== 'string') return malformed(`an action's notation is a string, not ${show(text)}`)
  const [type, ...words] = text
    .trim()
    .split(/\s+/, MOST_WORDS)
    .map((word) => word.toLowerCase())
  const fields = specs.get(type)
  if (!fields) return unknownType(specs, type)
  if (words.length !== fields.length) {
    const form = [type, ...fields.map(({ name }) => `<${name}>`)].join(' ')
    return malformed(`${show(text)} does not have the form "${form}"`)
  }
  const given = words.map((word) => (/^(0|-?[1-9]\d{0,8})$/.test(word) ? Number(word) : word))
  return spell(type, fields, given)
}
