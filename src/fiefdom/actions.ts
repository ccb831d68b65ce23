import { defineActions } from '../core/actions.js'
import { range } from '../core/lists.js'
import { HEX_COUNT, SIDE_COUNT } from './map.js'
import {
  BUILDINGS,
  DIE_FACES,
  MOST_PLAYERS,
  RESOURCES,
  SHAPES,
  type Building,
  type Resource,
  type Shape,
} from './tables.js'

type PlayerAction =
  | { type: 'build'; building: Building; hex: number }
  | { type: 'road'; shape: Shape; hex: number; side: number }
  | { type: 'roll' }
  | { type: 'end-turn' }
  | { type: 'discard'; resource: Resource }
  | { type: 'highwayman'; hex: number }
  | { type: 'banish' }
  | { type: 'exchange'; give: Resource; get: Resource }
  | { type: 'offer'; resource: Resource }
  | { type: 'request'; resource: Resource }
  | { type: 'propose'; player: number }
  | { type: 'cancel' }
  | { type: 'accept' }
  | { type: 'decline' }

type ChanceAction =
  { type: 'deal'; building: Building } | { type: 'die'; value: number } | { type: 'steal'; resource: Resource }

/** An action of Fiefdom, a player's or chance's. */
export type FiefdomAction = Readonly<PlayerAction | ChanceAction>

const HEX_IDS = range(0, HEX_COUNT - 1)

export const ACTIONS = defineActions<PlayerAction, ChanceAction>(
  'fiefdom',
  {
    build: { building: BUILDINGS, hex: HEX_IDS },
    road: { shape: SHAPES, hex: HEX_IDS, side: range(0, SIDE_COUNT - 1) },
    roll: {},
    'end-turn': {},
    discard: { resource: RESOURCES },
    highwayman: { hex: HEX_IDS },
    banish: {},
    exchange: { give: RESOURCES, get: RESOURCES },
    offer: { resource: RESOURCES },
    request: { resource: RESOURCES },
    propose: { player: range(0, MOST_PLAYERS - 1) },
    cancel: {},
    accept: {},
    decline: {},
  },
  {
    deal: { building: BUILDINGS },
    die: { value: range(1, DIE_FACES) },
    steal: { resource: RESOURCES },
  },
)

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
