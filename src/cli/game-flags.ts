import { invalidArgument } from '../core/arguments.js'
import type { OptionSpec, OptionsInput } from '../core/contract.js'
import { listed, show } from '../core/text.js'
import { games, type AnyGame, type AnyOptions } from '../games.js'
import { numberOrText, type Flags } from './command.js'
import { Mistake } from './mistake.js'

const GAME_NAMES = listed(Object.keys(games), 'or')

export const GAME_SUBJECT = { placeholder: '<game>', wanted: `a game: ${GAME_NAMES}` }

export const OPTION_FLAGS = {
  players: { value: 'N', about: 'The number of players. Default: as many as a list of bots makes, or else 4.' },
  option: { value: 'NAME=VALUE', about: "Set one of the game's options. May be repeated." },
}

export function gameNamed(name: string): AnyGame {
  const game = Object.values(games).find(({ id }) => id === name.toLowerCase())
  if (!game) throw invalidArgument('the game', GAME_NAMES, name)
  return game
}

/** Text that is no value of the option is passed on as it is: the game's refusal says what is allowed. */
function readValue(spec: OptionSpec | undefined, text: string): unknown {
  switch (spec?.type) {
    case 'boolean':
    case 'choice':
      return spec.values.find((value) => String(value) === text.toLowerCase()) ?? numberOrText(text)
    case 'permutation':
      return text.split(',').map((item) => numberOrText(item.trim()))
    default:
      return numberOrText(text)
  }
}

function readSetting(game: AnyGame, setting: string): [name: string, value: unknown] {
  const [name, ...rest] = setting.split('=')
  const spec = Object.hasOwn(game.optionSpecs, name) ? game.optionSpecs[name] : undefined
  if (rest.length > 0) return [name, readValue(spec, rest.join('='))]
  if (spec?.type === 'boolean') return [name, true]
  throw invalidArgument('--option', 'NAME=VALUE', setting)
}

/** The options that the flags name, and no others. */
export function readOptions(game: AnyGame, flags: Flags<keyof typeof OPTION_FLAGS>): OptionsInput<AnyOptions> {
  const settings = flags.all('option').map((setting) => readSetting(game, setting))
  const players = flags.text('players')
  if (players !== undefined) settings.push(['players', numberOrText(players)])

  const options = Object.fromEntries(settings)
  const clash = settings.find(([name, value]) => String(value) !== String(options[name]))
  if (clash) throw new Mistake(`option ${show(clash[0])} is given twice, with different values`)
  return options
}

/** All the options, checked. Unless `players` is among those given, it is `seats`, if the game allows that many. */
export function resolveOptions(game: AnyGame, given: OptionsInput<AnyOptions>, seats: number | undefined): AnyOptions {
  const spec = game.optionSpecs.players
  const fits = seats !== undefined && 'min' in spec && seats >= spec.min && seats <= spec.max
  return game.initialState('', { players: fits ? seats : undefined, ...given }).options
}
