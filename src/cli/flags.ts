// The flags that `play` and `simulate` share, and the parsers of flags' values.
import { Command, InvalidArgumentError } from 'commander'
import { checkInteger, invalidArgument } from '../core/arguments.js'
import { listed } from '../core/util/text.js'
import { games, type AnyGame, type AnyOptions, type OptionsInput } from '../index.js'
import { settingsHelp } from './help.js'
import { numberOrText, readSettings } from './settings.js'

/** The values of the flags that `gameCommand` adds. */
export interface GameFlags {
  readonly players?: string
  readonly option?: readonly string[]
  readonly house?: readonly string[]
}

const ALL_GAMES = Object.values<AnyGame>(games)
const GAME_NAMES = listed(Object.keys(games), 'or')

/** Parses a flag that takes any text. Without this check, `--save --force` would save to a file named "--force". */
export function text(value: string): string {
  const isNextFlag = value.startsWith('--') && process.argv.includes(value)
  if (value === '' || isNextFlag) throw new InvalidArgumentError('The flag needs a value.')
  return value
}

/** Returns a parser for a flag that takes a whole number. */
export function integer(flag: string, min: number): (value: string) => number {
  return (value) => checkInteger(flag, numberOrText(value), min)
}

const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, text(value)]

function gameNamed(name: string): AnyGame {
  const game = ALL_GAMES.find(({ id }) => id === name.toLowerCase())
  if (!game) throw invalidArgument('the game', GAME_NAMES, name)
  return game
}

/** Returns a command that takes a game and its options. Its help lists the named game's settings, or every game's. */
export function gameCommand(name: string): Command {
  return new Command(name)
    .argument('<game>', GAME_NAMES, gameNamed)
    .option('--players <N>', 'The number of players. Default: as many as --bots fills, or else 4.', text)
    .option('--option <NAME=VALUE>', "Set one of the game's options. May be repeated.", repeated)
    .option('--house <NAME=VALUE>', 'Change a published number by a house rule. May be repeated.', repeated)
    .addHelpText('afterAll', ({ command }) => {
      const named = ALL_GAMES.filter(({ id }) => command.args.some((word) => word.toLowerCase() === id))
      return (named.length > 0 ? named : ALL_GAMES).flatMap(settingsHelp).join('\n')
    })
}

/** Returns the options that the flags name, with no defaults filled in. */
export function readOptions(game: AnyGame, { players, option = [], house }: GameFlags): OptionsInput<AnyOptions> {
  const typed = players === undefined ? option : [...option, `players=${players}`]
  const options = readSettings('--option', game.optionSpecs, typed)
  return house ? { ...options, house: readSettings('--house', game.houseRuleSpecs, house) } : options
}

/** Returns the number of players: as the options say, or else `seats` if the game allows it, or else the default. */
export function countPlayers(game: AnyGame, options: OptionsInput<AnyOptions>, seats: number): number {
  const spec = game.optionSpecs.players
  const fits = 'min' in spec && seats >= spec.min && seats <= spec.max
  return game.initialState(0, { players: fits ? seats : undefined, ...options }).options.players
}
