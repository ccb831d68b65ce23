// A seat's chance to win Fiefdom, which is a race, from the number of rounds that each seat still needs.
import { ROAD_BONUS, unnamed } from '../../fiefdom/tables.js'
import type { FiefdomView } from '../../fiefdom/types.js'
import { softmaxShare } from '../bots/softmax.js'
import { estateOf, roundsLeft } from './estate.js'
import { isAtRisk } from './heuristic.js'
import { gainOf, planOf } from './plan.js'

/** The rounds lost by holding a hand that a 7 would halve. */
const AT_RISK = 3
/** A plan expects the owner of a road to lose half its income, but the highwayman also takes the cards that it saves. */
const ROBBED_FACTOR = 2
/** A seat that seems to need more rounds than this is stuck, and waits for a theft or a trade. */
const MOST_ROUNDS = 200
/** The lead in rounds that makes a seat about three times as likely to win as another. */
const SPREAD = { atEnd: 2, perRootRound: 2 }
/** The rounds that are counted for each point that the round limit leaves no time for. */
const ROUNDS_PER_LATE_POINT = 15

function roundsNeeded(table: FiefdomView, seat: number): number {
  const plan = planOf(estateOf(table, seat))
  const { hand, hasMarket, missing, roads } = plan.estate
  // A plan also counts the wait for its next piece, which would make every purchase look like a loss. So once the seat
  // has a Market, that piece is taken to be free, and only the wait for the whole way is left.
  const rounds = hasMarket ? plan.rounds - gainOf({ ...plan, cost: unnamed({}) }, hand) : plan.rounds
  const latePoints =
    table.options.targetScore - table.seats[seat].points - missing + (table.roadBonus === seat ? ROAD_BONUS : 0)
  return (
    Math.min(MOST_ROUNDS, rounds * (roads > 0 ? ROBBED_FACTOR : 1)) +
    ROUNDS_PER_LATE_POINT * latePoints +
    (isAtRisk(table, seat) ? AT_RISK : 0)
  )
}

export function winChance(table: FiefdomView, seat: number): number {
  const leads = table.seats.map((_, each) => -roundsNeeded(table, each))
  const roundsToGo = Math.min(-Math.max(...leads), roundsLeft(table))
  return softmaxShare(leads, seat, SPREAD.atEnd + SPREAD.perRootRound * Math.sqrt(roundsToGo))
}
