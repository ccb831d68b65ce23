// Trade with other players: when both sides gain, and not with someone who is about to win.
import { NONE, sum } from '../../core/util/lists.js'
import { RESOURCES, unnamed } from '../../fiefdom/tables.js'
import type { FiefdomAction, FiefdomView } from '../../fiefdom/types.js'
import { first } from '../bots/legal.js'
import { estateOf, swapped } from './estate.js'
import { gainOf, planOf, type Plan } from './plan.js'

/** The fewest rounds that a trade or an exchange must save. */
export const WORTHWHILE = 0.1
/** A rival who is within this many rounds of the target gets no help. */
const ABOUT_TO_WIN = 6
/** The most cards that are given for one. The Market asks only one more. */
const MOST_GIVEN = 2

/** Cards of one resource for one card of another. */
interface Deal {
  partner: number
  give: number
  amount: number
  get: number
  gain: number
}

/** A partner's gain matters less, the more other rivals there are. */
function isFair(view: FiefdomView, gain: number, rival: Plan, theirGain: number): boolean {
  return gain > WORTHWHILE && gain >= theirGain / (view.seats.length - 1) && rival.rounds - theirGain > ABOUT_TO_WIN
}

export function isPartner({ seats, turn }: FiefdomView, seat: number): boolean {
  const distance = Math.abs(seat - turn)
  const isNeighbour = distance === 1 || distance === seats.length - 1
  return seat !== turn && (seats[seat].pool.port === 0 || (seats[turn].activated.port && isNeighbour))
}

/** The deals of spare cards for one that the next piece lacks, which a partner is known to hold. The best comes first. */
function dealsOf(own: Plan): Deal[] {
  const { view, hand } = own.estate
  const deals: Deal[] = []
  for (let partner = 0; partner < view.seats.length; partner++) {
    if (!isPartner(view, partner)) continue
    const held = unnamed(view.seats[partner].hand.known)
    let rival: Plan | undefined
    for (let get = 0; get < held.length; get++) {
      if (held[get] === 0 || hand[get] >= own.cost[get]) continue
      for (let give = 0; give < hand.length; give++) {
        for (let amount = 1; amount <= Math.min(hand[give] - own.cost[give], MOST_GIVEN); amount++) {
          const gain = gainOf(own, swapped(hand, give, amount, get))
          if (gain <= WORTHWHILE) break
          rival ??= planOf(estateOf(view, partner))
          const theirs = gainOf(rival, swapped(swapped(held, get, 1, NONE), give, -amount, NONE))
          if (isFair(view, gain, rival, theirs) && isFair(view, theirs, own, gain)) {
            deals.push({ partner, give, amount, get, gain })
          }
        }
      }
    }
  }
  return deals.sort((one, other) => other.gain - one.gain)
}

/** The next action of this turn's next offer, or nothing if there is no deal or the open offer is not that deal. */
export function offering(own: Plan): FiefdomAction | undefined {
  const { view } = own.estate
  const { trade, offersMade } = view
  const deal = dealsOf(own).at(trade ? offersMade - 1 : offersMade)
  if (!deal) return undefined
  const [give, get] = [RESOURCES[deal.give], RESOURCES[deal.get]]
  if (!trade || trade.give[give] < deal.amount) return first(view, 'offer', ({ resource }) => resource === give)
  if (trade.get[get] === 0) return first(view, 'request', ({ resource }) => resource === get)
  const isAsPlanned = sum(unnamed(trade.give)) === deal.amount && sum(unnamed(trade.get)) === 1
  return isAsPlanned ? first(view, 'propose', ({ player }) => player === deal.partner) : undefined
}

export function answering(own: Plan): FiefdomAction | undefined {
  const { view } = own.estate
  const { trade } = view
  if (!trade) return undefined
  const gainTo = (plan: Plan, sign: number): number =>
    gainOf(
      plan,
      RESOURCES.map((name, at) => plan.estate.hand[at] + sign * (trade.give[name] - trade.get[name])),
    )
  const rival = planOf(estateOf(view, view.turn))
  return isFair(view, gainTo(own, 1), rival, gainTo(rival, -1)) ? first(view, 'accept') : undefined
}
