import type { OptionSpec } from '../core/contract.js'
import { RulesError } from '../core/errors.js'
import { isPlainRecord } from '../core/util/json.js'
import { show } from '../core/util/text.js'

type Specs = Readonly<Partial<Record<string, OptionSpec>>>

const valuesOf = (spec: OptionSpec | undefined): readonly unknown[] => (spec && 'values' in spec ? spec.values : [])

/** The fewest and the most players, for the lobby. */
export function playerLimits({ players }: Specs): { minPlayers?: number; maxPlayers?: number } {
  const counts = players?.type === 'integer' ? [players.min, players.max] : valuesOf(players).map(Number)
  return counts.length > 0 ? { minPlayers: Math.min(...counts), maxPlayers: Math.max(...counts) } : {}
}

/** The options that a lobby's `numPlayers` and `setupData` ask for. The game has yet to check them. */
export function optionsOf(specs: Specs, numPlayers: number, setupData: unknown): Record<string, unknown> {
  const given = setupData ?? {}
  if (!isPlainRecord(given)) {
    throw new RulesError('invalid-options', `setupData must be an object of options, not ${show(given)}`)
  }
  // A user's own game may have neither secure chance nor several movers.
  const chance = valuesOf(specs.chance).includes('secure') ? 'secure' : specs.chance?.default
  const fixed = { players: numPlayers, ...(chance === undefined ? {} : { chance }) }
  const simultaneous = specs.simultaneous && given.simultaneous === undefined ? { simultaneous: true } : {}

  for (const [name, value] of Object.entries(fixed)) {
    if (given[name] === undefined || given[name] === value) continue
    throw new RulesError('invalid-options', `option ${name} is ${show(value)} in this match, not ${show(given[name])}`)
  }
  return { ...given, ...fixed, ...simultaneous }
}
