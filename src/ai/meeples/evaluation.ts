// A seat's chance to win Meeples, from each seat's expected final score. The numbers are rounded from a logistic fit to
// the winners of 4,200 games between heuristic bots.
import { placesAfter } from '../../core/util/lists.js'
import type { MeeplesView } from '../../meeples/types.js'
import { softmaxShare } from '../bots/softmax.js'
import { timeLeft } from './street.js'

/** A number that is `late` when the game is about to end, and `late + early` when it starts. */
interface Fading {
  readonly late: number
  readonly early: number
}

/** The points that one of each is worth beyond the score, to a seat that will have another turn. */
const WORTH = {
  gold: { late: 0, early: 0.8 },
  stone: { late: 0.15, early: 1.5 },
  marquee: { late: 0.15, early: 3.3 },
  upgraded: { late: 0, early: 5 },
  /** For each seat that moves later. */
  initiative: { late: 0.2, early: 1 },
}
/** A meeple that waits for a duel. */
const DUELLIST = 0.6
/** Having a turn to come in this round, which may be the last. */
const TURN_TO_COME = 6.7
/** The lead that makes a seat about three times as likely to win as another. In the last round it fades turn by turn. */
const SPREAD = { late: 1.6, early: 3.4 }
const LAST_ROUND_SPREAD = { late: 0.85, early: 1.45 }

const faded = ({ late, early }: Fading, time: number): number => late + early * time

function expectedScores(view: MeeplesView, time: number): number[] {
  const players = view.seats.length
  return view.seats.map(({ score, gold, stone }, seat) => {
    let expected = score + (view.showdown.controllers.includes(seat) ? DUELLIST : 0)
    if (seat >= view.turn) expected += TURN_TO_COME
    else if (time === 0) return expected
    expected += gold * faded(WORTH.gold, time) + stone * faded(WORTH.stone, time)
    for (const { owner, upgraded } of view.buildings) {
      if (owner === seat) expected += faded(upgraded ? WORTH.upgraded : WORTH.marquee, time)
    }
    return expected + (players - 1 - placesAfter(view.turn, seat, players)) * faded(WORTH.initiative, time)
  })
}

export function winChance(table: MeeplesView, seat: number): number {
  const time = timeLeft(table)
  const spread = time > 0 ? faded(SPREAD, time) : faded(LAST_ROUND_SPREAD, 1 - table.turn / table.seats.length)
  return softmaxShare(expectedScores(table, time), seat, spread)
}
