import type { ChanceMode } from '../core/contract.js'
import { CHANCE_OPTION, switchOption, type OptionSpecs } from '../core/options.js'
import { MOST_PLAYERS } from './tables.js'

/** The options of A Fistful of Meeples, resolved. The five switches are the modules of A Few Meeples More. */
export type MeeplesOptions = {
  readonly players: number
  readonly bosses: boolean
  readonly drifters: boolean
  readonly skip: boolean
  readonly ghostlyMadame: boolean
  readonly facades: boolean
  readonly maxRounds: number
  readonly chance: ChanceMode
}

export const MOST_ROUNDS = 10_000

export const OPTION_SPECS: OptionSpecs<MeeplesOptions> = {
  players: { type: 'integer', min: 2, max: MOST_PLAYERS, default: 4, description: 'The number of players.' },
  bosses: switchOption('The Sheriff and his Badge, the Baron and his Loot Bag, the Tycoon and the Freemason.'),
  drifters: switchOption('Two meeples that act as whichever kind is declared.'),
  skip: switchOption('Skip the dog, who blocks a doorway and can cross the street.'),
  ghostlyMadame: switchOption('The Madame is a Ghost, who drives everyone out of the building that she enters.'),
  facades: switchOption('Four facades that add points to an upgraded marquee.'),
  maxRounds: {
    type: 'integer',
    min: 1,
    max: MOST_ROUNDS,
    default: 100,
    description: 'The game is cut short after this many rounds.',
  },
  chance: CHANCE_OPTION,
}

export function cloneOptions(options: MeeplesOptions): MeeplesOptions {
  const { players, bosses, drifters, skip, ghostlyMadame, facades, maxRounds, chance } = options
  return { players, bosses, drifters, skip, ghostlyMadame, facades, maxRounds, chance }
}
