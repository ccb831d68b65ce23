// The part of the help that lists a game's options and house rules.
import { listed } from '../core/util/text.js'
import type { AnyGame, HouseRuleSpec } from '../index.js'
import { table } from '../render/layout.js'
import type { Specs } from './settings.js'

/** The placeholders for the keys of a table and of the tables inside it, as in `costs.X.Y`. */
const KEY_NAMES = 'XYZ'

type ValueSpec = Exclude<HouseRuleSpec, { type: 'table' }>

function allowedValues(spec: ValueSpec): string {
  if (spec.type === 'permutation') return `Any order of ${spec.values.join(',')}`
  if ('values' in spec) return `Either ${listed(spec.values, 'or')}`
  if (spec.type !== 'list') return `From ${spec.min} to ${spec.max}`
  const order = spec.rising ? ', none less than the one before' : ''
  return `${spec.length} numbers from ${spec.min} to ${spec.max}${order}`
}

function defaultValue(spec: ValueSpec): string {
  if (spec.type !== 'integer' || !spec.defaultByPlayers) return String(spec.default)
  const defaults = Object.entries(spec.defaultByPlayers).map(([players, value]) => `${value} for ${players}`)
  return `${listed(defaults, 'and')} players`
}

/** Describes a table. All its entries allow the same values, so only the first entry's are shown. */
function tableHelp(name: string, entries: Specs, depth = 0): [term: string, meaning: string] {
  const key = KEY_NAMES[depth]
  // An inner table has other defaults under each outer key, so they are left out.
  const keys = Object.entries(entries).map(([each, spec]) =>
    depth === 0 && spec.type !== 'table' ? `${each} (${defaultValue(spec)})` : each,
  )
  const [first] = Object.values(entries)
  const [term, rest] =
    first.type === 'table'
      ? tableHelp(`${name}.${key}`, first.entries, depth + 1)
      : [`${name}.${key}`, `${allowedValues(first)}.`]
  return [term, `${key} is ${listed(keys, 'or')}. ${rest}`]
}

function specsHelp(heading: string, specs: Specs): string[] {
  const entries = Object.entries(specs).map(([name, spec]) => {
    const [term, values] =
      spec.type === 'table'
        ? tableHelp(name, spec.entries)
        : [name, `${allowedValues(spec)}. Default: ${defaultValue(spec)}.`]
    return ['', term, `${spec.description} ${values}`]
  })
  return ['', heading, ...table(entries)]
}

export function settingsHelp(game: AnyGame): string[] {
  return [
    ...specsHelp(`Options of ${game.id}:`, game.optionSpecs),
    ...specsHelp(`House rules of ${game.id}:`, game.houseRuleSpecs),
  ]
}
