import { invalidArgument } from '../core/arguments.js'
import type { OptionsInput } from '../core/contract.js'
import { listed, show } from '../core/util/text.js'
import { games, type AnyGame, type AnyOptions } from '../games.js'
import type { Flags } from './command.js'
import { Mistake } from './mistake.js'
import { readSettings } from './settings.js'

const GAME_NAMES = listed(Object.keys(games), 'or')

export const GAME_SUBJECT = { placeholder: '<game>', wanted: `a game: ${GAME_NAMES}` }

export const OPTION_FLAGS = {
  players: { value: 'N', about: 'The number of players. Default: as many as a list of bots makes, or else 4.' },
  option: { value: 'NAME=VALUE', about: "Set one of the game's options. May be repeated." },
  house: { value: 'NAME=VALUE', about: 'Change a published number by one of the house rules. May be repeated.' },
}

export function gameNamed(name: string): AnyGame {
  const game = Object.values(games).find(({ id }) => id === name.toLowerCase())
  if (!game) throw invalidArgument('the game', GAME_NAMES, name)
  return game
}

/** How to give a name that is an option or a house rule of one of these games, however it is spelled. */
export function flagFor(typed: string, among: readonly AnyGame[] = Object.values(games)): string | undefined {
  const plain = (name: string): string => name.split(/[.=]/)[0].replaceAll('-', '').toLowerCase()
  const ways = among.flatMap((game) => [
    ...Object.keys(game.optionSpecs).map((name) => ({ flag: '--option', name })),
    ...Object.keys(game.houseRuleSpecs).map((name) => ({ flag: '--house', name })),
  ])
  const way = ways.find(({ name }) => plain(name) === plain(typed))
  return way && `${way.flag} ${way.name}`
}

/** The options that the flags name, and no others. */
export function readOptions(game: AnyGame, flags: Flags<keyof typeof OPTION_FLAGS>): OptionsInput<AnyOptions> {
  for (const typed of flags.all('option')) {
    const way = /^house\b/.test(typed) ? '--house NAME' : flagFor(typed, [game])
    if (way?.startsWith('--house')) throw new Mistake(`${show(typed)} is a house rule; use ${way}=VALUE`)
  }
  const players = flags
    .all('players')
    .slice(-1)
    .map((count) => `players=${count}`)
  const options = readSettings('--option', game.optionSpecs, [...flags.all('option'), ...players])
  if (!flags.has('house')) return options
  return { ...options, house: readSettings('--house', game.houseRuleSpecs, flags.all('house')) }
}

/** All the options, checked. Unless `players` is among those given, it is `seats`, if the game allows that many. */
export function resolveOptions(game: AnyGame, given: OptionsInput<AnyOptions>, seats: number | undefined): AnyOptions {
  const spec = game.optionSpecs.players
  const fits = seats !== undefined && 'min' in spec && seats >= spec.min && seats <= spec.max
  return game.initialState('', { players: fits ? seats : undefined, ...given }).options
}
