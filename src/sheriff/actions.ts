import { defineActions } from '../core/actions.js'
import { range } from '../core/lists.js'
import {
  ALL_GOLD,
  CARDS,
  GOODS,
  MOST_PLAYERS,
  PILE_COUNT,
  VERDICTS,
  type Card,
  type Good,
  type Verdict,
} from './tables.js'

type PlayerAction =
  | { type: 'set-aside'; card: Card }
  | { type: 'take'; pile: number }
  | { type: 'refill' }
  | { type: 'discard'; card: Card; pile: number }
  | { type: 'load'; card: Card }
  | { type: 'close' }
  | { type: 'declare'; good: Good }
  | { type: 'approach'; merchant: number }
  | { type: 'term'; merchant: number; verdict: Verdict }
  | { type: 'offer-gold'; amount: number }
  | { type: 'offer-stand'; card: Card }
  | { type: 'offer-bag'; card: Card }
  | { type: 'propose' }
  | { type: 'silent' }
  | { type: 'accept'; merchant: number }
  | { type: 'demand'; amount: number }
  | { type: 'inspect' }
  | { type: 'wave' }
  | { type: 'pay'; card: Card }

type ChanceAction = { type: 'draw'; card: Card }

/** An action of Sheriff of Nottingham, a player's or chance's. */
export type SheriffAction = Readonly<PlayerAction | ChanceAction>

const PILES = range(0, PILE_COUNT - 1)
const SEATS = range(0, MOST_PLAYERS - 1)

export const ACTIONS = defineActions<PlayerAction, ChanceAction>(
  'sheriff',
  {
    'set-aside': { card: CARDS },
    take: { pile: PILES },
    refill: {},
    discard: { card: CARDS, pile: PILES },
    load: { card: CARDS },
    close: {},
    declare: { good: GOODS },
    approach: { merchant: SEATS },
    term: { merchant: SEATS, verdict: VERDICTS },
    'offer-gold': { amount: range(1, ALL_GOLD) },
    'offer-stand': { card: CARDS },
    'offer-bag': { card: CARDS },
    propose: {},
    silent: {},
    accept: { merchant: SEATS },
    demand: { amount: range(0, ALL_GOLD) },
    inspect: {},
    wave: {},
    pay: { card: CARDS },
  },
  { draw: { card: CARDS } },
)

export const { id } = ACTIONS

export function describe(action: SheriffAction): string {
  switch (action.type) {
    case 'set-aside':
      return `set ${action.card} aside`
    case 'take':
      return `take from pile ${action.pile}`
    case 'discard':
      return `discard ${action.card} on pile ${action.pile}`
    case 'load':
    case 'draw':
      return `${action.type} ${action.card}`
    case 'close':
      return 'close the bag'
    case 'declare':
      return `declare ${action.good}`
    case 'approach':
      return `approach seat ${action.merchant}`
    case 'term':
      return `ask the Sheriff to ${action.verdict} seat ${action.merchant}'s bag`
    case 'offer-gold':
      return `offer ${action.amount} gold`
    case 'offer-stand':
      return `offer ${action.card} from the stand`
    case 'offer-bag':
      return `promise ${action.card} from the bag`
    case 'silent':
      return 'stay silent'
    case 'accept':
      return `accept seat ${action.merchant}'s offer`
    case 'demand':
      return `demand ${action.amount} gold`
    case 'wave':
      return 'wave a bag through'
    case 'pay':
      return `pay with ${action.card}`
    default:
      return action.type
  }
}
