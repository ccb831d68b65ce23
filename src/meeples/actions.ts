import { defineActions } from '../core/actions.js'
import { range } from '../core/lists.js'
import type { Facade, Meeple, Piece, Role, Source } from './tables.js'
import { BUILDINGS, DIE_FACES, FACADES, MEEPLES, MOST_PLAYERS, PIECES, ROLES, SOURCES, SPACES } from './tables.js'

type PlayerAction =
  | { type: 'claim'; building: number }
  | { type: 'take'; from: Source }
  | { type: 'place'; meeple: Meeple; space: number }
  | { type: 'cross' }
  | { type: 'challenge'; player: number }
  | { type: 'resolve'; space: number }
  | { type: 'showdown' }
  | { type: 'declare'; role: Role }
  | { type: 'build' }
  | { type: 'discount'; piece: 'gold' | 'stone' }
  | { type: 'facade'; facade: Facade }
  | { type: 'reroll' }
  | { type: 'bounty' }
  | { type: 'stash'; piece: 'gold' | 'stone' }
  | { type: 'pass' }

type ChanceAction =
  | { type: 'station'; building: number }
  | { type: 'deal'; meeple: Meeple }
  | { type: 'draw'; piece: Piece }
  | { type: 'die'; value: number }

/** An action of A Fistful of Meeples, a player's or chance's. */
export type MeeplesAction = Readonly<PlayerAction | ChanceAction>

export const ACTIONS = defineActions<PlayerAction, ChanceAction>(
  'meeples',
  {
    claim: { building: BUILDINGS },
    take: { from: SOURCES },
    place: { meeple: MEEPLES, space: SPACES },
    cross: {},
    challenge: { player: range(0, MOST_PLAYERS - 1) },
    resolve: { space: BUILDINGS },
    showdown: {},
    declare: { role: ROLES },
    build: {},
    discount: { piece: ['gold', 'stone'] },
    facade: { facade: FACADES },
    reroll: {},
    bounty: {},
    stash: { piece: ['gold', 'stone'] },
    pass: {},
  },
  {
    station: { building: BUILDINGS },
    deal: { meeple: MEEPLES },
    draw: { piece: PIECES },
    die: { value: range(1, DIE_FACES) },
  },
)

export const { id } = ACTIONS

export function describe(action: MeeplesAction): string {
  switch (action.type) {
    case 'claim':
      return `claim building ${action.building}`
    case 'take':
      return typeof action.from === 'number'
        ? `take building ${action.from}`
        : `take the ${action.from === 'jail' ? 'Jail' : 'Saloon'}`
    case 'place':
      return `place ${action.meeple} on space ${action.space}`
    case 'cross':
      return 'cross the street with Skip'
    case 'challenge':
      return `challenge seat ${action.player}`
    case 'resolve':
      return `resolve doorway ${action.space}`
    case 'showdown':
      return 'resolve the Showdown'
    case 'declare':
      return `declare a Drifter a ${action.role}`
    case 'discount':
      return `take a discount of 1 ${action.piece}`
    case 'facade':
      return `take the ${action.facade} facade`
    case 'bounty':
      return 'collect the bounty'
    case 'stash':
    case 'draw':
      return `${action.type} ${action.piece}`
    case 'station':
      return `station a boss in building ${action.building}`
    case 'deal':
      return `deal ${action.meeple}`
    case 'die':
      return `throw a ${action.value}`
    default:
      return action.type
  }
}
