// What a position between two turns is worth to the search: the odds of winning, from each seat's expected final score.
// The weights are rounded from a least-squares fit to the final scores of games between the search and weaker bots.
import { placesAfter } from '../../core/util/lists.js'
import type { MeeplesView } from '../../meeples/types.js'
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
/** What the searching seat expects to gain on the others in a whole game, so that it is in no hurry to end a close one. */
const EDGE = 6
/** The lead that makes a seat about three times as likely to win as another: at the end, and what an early one needs more. */
const DECISIVE = { over: 1, late: 1.8, early: 2.8 }
/** What a point of lead is worth in odds, so that a game that is as good as decided is still played well. */
const PRIDE = 0.003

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

export function appraise(start: MeeplesView, now: MeeplesView): number {
  const seat = Number(start.viewer)
  const { result } = now
  const time = timeLeft(now)
  const scores = result
    ? result.scores.map((score, at) => score + Number(result.winners.includes(at)))
    : expectedScores(now, time)
  if (!result) scores[seat] += EDGE * time
  const decisive = result ? DECISIVE.over : DECISIVE.late + DECISIVE.early * time
  let against = 0
  let lead = 0
  for (const score of scores) {
    against += Math.exp((score - scores[seat]) / decisive)
    lead += (scores[seat] - score) / (scores.length - 1)
  }
  return 1 / against + PRIDE * lead
}
