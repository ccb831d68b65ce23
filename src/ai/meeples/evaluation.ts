// What a position between two turns is worth to the search: the odds of winning, from each seat's expected final score.
// The weights are rounded from a least-squares fit to the final scores of games between the search and weaker bots.
import { placesAfter } from '../../core/util/lists.js'
import type { MeeplesView } from '../../meeples/types.js'
import { softmaxShare } from '../bots/softmax.js'
import { timeLeft } from './street.js'

/** Points for one of each, beyond the score: while there is another turn, and more while the game is young. */
const WORTH = {
  gold: { late: 0.12, early: 0.4 },
  stone: { late: 0.28, early: 0.62 },
  marquee: { late: 0.42, early: 2 },
  upgraded: { late: 0, early: 3.6 },
  /** For each seat that moves later. */
  initiative: { late: 0.2, early: 1 },
}
/** A meeple that waits for a duel. */
const DUELLIST = 0.5
/** Having a turn to come in this round, which may be the last. */
const TURN_TO_COME = 5.3
/** The lead that makes a seat about three times as likely to win as another. */
const DECISIVE = { late: 2.5, early: 4 }

function expectedScores(view: MeeplesView, time: number): number[] {
  const worth = ({ late, early }: { late: number; early: number }): number => late + early * time
  const players = view.seats.length
  return view.seats.map(({ score, gold, stone }, seat) => {
    let expected = score + (view.showdown.controllers.includes(seat) ? DUELLIST : 0)
    if (seat >= view.turn) expected += TURN_TO_COME
    else if (time === 0) return expected
    expected += gold * worth(WORTH.gold) + stone * worth(WORTH.stone)
    for (const { owner, upgraded } of view.buildings) {
      if (owner === seat) expected += worth(upgraded ? WORTH.upgraded : WORTH.marquee)
    }
    return expected + (players - 1 - placesAfter(view.turn, seat, players)) * worth(WORTH.initiative)
  })
}

export function winChance(table: MeeplesView, seat: number): number {
  const time = timeLeft(table)
  return softmaxShare(expectedScores(table, time), seat, DECISIVE.late + DECISIVE.early * time)
}
