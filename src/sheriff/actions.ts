import { defineActions, field, seatField, type ActionOf, type RuleActionOf } from '../core/rules/actions.js'
import { range } from '../core/util/lists.js'
import { BLACK_MARKET_GOODS, CARDS, GOODS, LARGEST_OFFER, MOST_PLAYERS, PILE_COUNT, VERDICTS } from './tables.js'

const card = field('card', CARDS)
const pile = field('pile', range(0, PILE_COUNT - 1))
const merchant = seatField('merchant', MOST_PLAYERS)

const PLAYER = {
  'set-aside': [card],
  take: [pile],
  refill: [],
  discard: [card, pile],
  load: [card],
  close: [],
  declare: [field('good', GOODS)],
  approach: [merchant],
  term: [merchant, field('verdict', VERDICTS)],
  'offer-gold': [field('amount', range(1, LARGEST_OFFER))],
  'offer-stand': [card],
  'offer-bag': [card],
  propose: [],
  silent: [],
  accept: [merchant],
  demand: [field('amount', range(0, LARGEST_OFFER))],
  inspect: [],
  wave: [],
  pay: [card],
  suspect: [],
  trust: [],
  agree: [],
  object: [],
  share: [card],
  claim: [field('card', BLACK_MARKET_GOODS)],
  keep: [],
} as const

const CHANCE = { draw: [card], appoint: [seatField('player', MOST_PLAYERS)] } as const

/**
 * An action of Sheriff of Nottingham, a player's or chance's.
 *
 * @useDeclaredType
 */
export type SheriffAction = ActionOf<typeof PLAYER & typeof CHANCE>
export type RuleAction = RuleActionOf<typeof PLAYER & typeof CHANCE>

export const ACTIONS = defineActions(PLAYER, CHANCE)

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
      return `ask for seat ${action.merchant}'s bag to ${action.verdict === 'pass' ? 'pass' : 'be inspected'}`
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
    case 'suspect':
    case 'trust':
      return `${action.type} a bag`
    case 'share':
      return `take ${action.card} from the Booty`
    case 'claim':
      return `claim a ${action.card} card at the Black Market`
    case 'keep':
      return 'pass up the Black Market'
    case 'appoint':
      return `appoint seat ${action.player}`
    default:
      return action.type
  }
}
