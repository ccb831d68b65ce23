import { defineActions, field, seatField, type ActionOf, type RuleActionOf } from '../core/rules/actions.js'
import { range } from '../core/util/lists.js'
import { BUILDINGS, DIE_FACES, FACADES, MEEPLES, MOST_PLAYERS, PIECES, ROLES, SOURCES, SPACES } from './tables.js'

const building = field('building', BUILDINGS)
const meeple = field('meeple', MEEPLES)
const goldOrStone = field('piece', ['gold', 'stone'] as const)

const PLAYER = {
  claim: [building],
  take: [field('from', SOURCES)],
  place: [meeple, field('space', SPACES)],
  cross: [],
  challenge: [seatField('player', MOST_PLAYERS)],
  resolve: [field('space', BUILDINGS)],
  showdown: [],
  declare: [field('role', ROLES)],
  build: [],
  discount: [goldOrStone],
  facade: [field('facade', FACADES)],
  reroll: [],
  bounty: [],
  stash: [goldOrStone],
  pass: [],
} as const

const CHANCE = {
  station: [building],
  deal: [meeple],
  draw: [field('piece', PIECES)],
  die: [field('value', range(1, DIE_FACES))],
} as const

/**
 * An action of A Fistful of Meeples, a player's or chance's.
 *
 * @useDeclaredType
 */
export type MeeplesAction = ActionOf<typeof PLAYER & typeof CHANCE>
export type RuleAction = RuleActionOf<typeof PLAYER & typeof CHANCE>

export const ACTIONS = defineActions(PLAYER, CHANCE)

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
