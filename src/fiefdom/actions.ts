import { defineActions, field, seatField, type ActionOf, type RuleActionOf } from '../core/rules/actions.js'
import { range } from '../core/util/lists.js'
import { HEX_COUNT, SIDE_COUNT, type HexIndex } from './map.js'
import { BUILDINGS, DIE_FACES, MOST_PLAYERS, RESOURCES, SHAPES } from './tables.js'

const building = field('building', BUILDINGS)
const resource = field('resource', RESOURCES)
const hex = field<'hex', HexIndex>('hex', range(0, HEX_COUNT - 1))

const PLAYER = {
  build: [building, hex],
  road: [field('shape', SHAPES), hex, field('side', range(0, SIDE_COUNT - 1))],
  roll: [],
  'end-turn': [],
  discard: [resource],
  highwayman: [hex],
  banish: [],
  exchange: [field('give', RESOURCES), field('get', RESOURCES)],
  offer: [resource],
  request: [resource],
  propose: [seatField('player', MOST_PLAYERS)],
  cancel: [],
  accept: [],
  decline: [],
} as const

const CHANCE = { deal: [building], die: [field('value', range(1, DIE_FACES))], steal: [resource] } as const

/**
 * An action of Fiefdom, a player's or chance's.
 *
 * @useDeclaredType
 */
export type FiefdomAction = ActionOf<typeof PLAYER & typeof CHANCE>
export type RuleAction = RuleActionOf<typeof PLAYER & typeof CHANCE>

export const ACTIONS = defineActions(PLAYER, CHANCE)

export const { id } = ACTIONS

export function describe(action: FiefdomAction): string {
  switch (action.type) {
    case 'build':
      return `build a ${action.building} on hex ${action.hex}`
    case 'road':
      return `lay a ${action.shape === 'straight' ? 'straight road' : action.shape} on hex ${action.hex}`
    case 'end-turn':
      return 'end the turn'
    case 'discard':
    case 'offer':
    case 'request':
    case 'steal':
      return `${action.type} ${action.resource}`
    case 'highwayman':
      return `move the highwayman to hex ${action.hex}`
    case 'banish':
      return 'banish the highwayman'
    case 'exchange':
      return `exchange ${action.give} for ${action.get}`
    case 'propose':
      return `propose a trade to seat ${action.player}`
    case 'cancel':
    case 'accept':
    case 'decline':
      return `${action.type} a trade`
    case 'deal':
      return `deal a ${action.building}`
    case 'die':
      return `throw a ${action.value}`
    case 'roll':
      return action.type
  }
}
