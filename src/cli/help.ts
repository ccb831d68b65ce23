import type { HouseRuleSpec } from '../core/contract.js'
import { listed } from '../core/util/text.js'
import { games, type AnyGame, type GameId } from '../games.js'
import { flagsOf, type Command } from './command.js'
import { GAME_SUBJECT, gameNamed } from './game-flags.js'
import { glossary, wrap } from './layout.js'
import type { Specs } from './settings.js'

/** What stands for the keys of a table, and of a table inside it. */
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

/** The entries of a table are all of one kind, so the first speaks for them. */
function tableHelp(name: string, entries: Specs, depth = 0): [term: string, meaning: string] {
  const key = KEY_NAMES[depth]
  // An inner table's defaults are only those of the first entry above it.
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
    return [term, `${spec.description} ${values}`] as const
  })
  return ['', heading, ...glossary(entries)]
}

function settingsHelp(game: AnyGame): string[] {
  return [
    ...specsHelp(`Options of ${game.id}:`, game.optionSpecs),
    ...specsHelp(`House rules of ${game.id}:`, game.houseRuleSpecs),
  ]
}

const TITLES: Record<GameId, string> = {
  sheriff: 'Sheriff of Nottingham',
  fiefdom: 'Fiefdom',
  meeples: 'A Fistful of Meeples',
}

export function generalHelp(commands: readonly Command[]): string {
  return [
    'Usage: tabletop-rules <command> [flags]',
    '',
    'Commands:',
    ...glossary(commands.map(({ name, subject, about }) => [`${name} ${subject.placeholder}`, about])),
    '',
    'Games:',
    ...glossary(Object.entries(TITLES)),
    '',
    'Flags:',
    ...glossary([
      ['--help', "Show this help. After a command, show its flags and the games' options and house rules."],
      ['--version', 'Show the version.'],
    ]),
    '',
    'Examples:',
    ...commands.map(({ example }) => `  tabletop-rules ${example}`),
  ].join('\n')
}

/** A command that takes a game also lists the settings of the game that was named, or else those of all. */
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
    ...(command.subject === GAME_SUBJECT ? gamesMeant().flatMap(settingsHelp) : []),
    '',
    'Example:',
    `  tabletop-rules ${command.example}`,
  ].join('\n')
}
