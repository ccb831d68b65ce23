import type { BaseOptions } from '../core/contract.js'
import { RulesError } from '../core/errors.js'
import { isPlainRecord } from '../core/util/json.js'
import { listed, show } from '../core/util/text.js'
import type { BaseGame } from './match.js'

/** The numbers of players that a game allows. */
export function playerCounts({ optionSpecs: { players } }: BaseGame): number[] {
  if ('values' in players) return players.values.map(Number)
  return Array.from({ length: players.max - players.min + 1 }, (_, at) => players.min + at)
}

/** Returns the resolved options that `numPlayers` and `setupData` ask for, or throws `invalid-options`. */
export function optionsOf(game: BaseGame, numPlayers: number, setupData: unknown): BaseOptions {
  const invalid = (problem: string): RulesError => new RulesError('invalid-options', problem)
  const counts = playerCounts(game)
  if (!counts.includes(numPlayers)) {
    throw invalid(`numPlayers must be ${listed(counts, 'or')} for ${game.title}, not ${show(numPlayers)}`)
  }
  const given = setupData ?? {}
  if (!isPlainRecord(given)) throw invalid(`setupData must be an object of options, not ${show(given)}`)

  const fixed = { players: numPlayers, chance: 'secure' } as const
  for (const [name, value] of Object.entries(fixed)) {
    if (given[name] === undefined || given[name] === value) continue
    throw invalid(`option ${name} is ${show(value)} in this match, not ${show(given[name])}`)
  }
  const simultaneous = 'simultaneous' in game.optionSpecs && given.simultaneous === undefined && { simultaneous: true }
  return game.initialState(0, { ...given, ...fixed, ...simultaneous }).options
}
