import type { OptionSpec } from '../core/contract.js'
import { listed } from '../core/text.js'
import { games, type AnyGame } from '../games.js'
import { flagsOf, type Command } from './command.js'
import { GAME_SUBJECT, gameNamed } from './game-flags.js'
import { glossary, wrap } from './layout.js'

function allowedValues(spec: OptionSpec): string {
  if (spec.type === 'permutation') return `Any order of ${spec.values.join(',')}`
  return 'values' in spec ? `Either ${listed(spec.values, 'or')}` : `From ${spec.min} to ${spec.max}`
}

function defaultValue(spec: OptionSpec): string {
  if (spec.type !== 'integer' || !spec.defaultByPlayers) return String(spec.default)
  const defaults = Object.entries(spec.defaultByPlayers).map(([players, value]) => `${value} for ${players}`)
  return `${listed(defaults, 'and')} players`
}

function optionsHelp(game: AnyGame): string[] {
  const entries = Object.entries(game.optionSpecs).map(
    ([name, spec]) => [name, `${spec.description} ${allowedValues(spec)}. Default: ${defaultValue(spec)}.`] as const,
  )
  return ['', `Options of ${game.id}:`, ...glossary(entries)]
}

export function generalHelp(commands: readonly Command[]): string {
  return [
    'Usage: tabletop-rules <command> [flags]',
    '',
    'Commands:',
    ...glossary(commands.map(({ name, subject, about }) => [`${name} ${subject.placeholder}`, about])),
    '',
    'Games:',
    ...glossary([
      ['sheriff', 'Sheriff of Nottingham'],
      ['fiefdom', 'Fiefdom'],
      ['meeples', 'A Fistful of Meeples'],
    ]),
    '',
    'Flags:',
    ...glossary([
      ['--help', "Show this help. After a command, show its flags and the games' options."],
      ['--version', 'Show the version.'],
    ]),
    '',
    'Examples:',
    ...commands.map(({ example }) => `  tabletop-rules ${example}`),
  ].join('\n')
}

/** A command that takes a game also lists the options of the game that was named, or else those of all. */
export function commandHelp(command: Command, subject: string | undefined): string {
  const flags = [...flagsOf(command)].map(([name, { value = '', about }]) => [`--${name} ${value}`, about] as const)
  const gamesMeant = (): AnyGame[] => (subject === undefined ? Object.values(games) : [gameNamed(subject)])
  return [
    `Usage: tabletop-rules ${command.name} ${command.subject.placeholder} [flags]`,
    '',
    ...wrap(`${command.about} It needs ${command.subject.wanted}.`),
    '',
    'Flags:',
    ...glossary(flags),
    ...(command.subject === GAME_SUBJECT ? gamesMeant().flatMap(optionsHelp) : []),
    '',
    'Example:',
    `  tabletop-rules ${command.example}`,
  ].join('\n')
}
