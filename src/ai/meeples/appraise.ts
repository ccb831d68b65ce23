// What a position between two turns is worth to the search: the odds of winning, from each seat's expected final score.
// The weights are rounded from a least-squares fit to the final scores of heuristic bots.
import { SOURCES } from '../../meeples/tables.js'
import type { MeeplesView, Source } from '../../meeples/types.js'
import { streetOf, timeLeft, type Street } from './street.js'
import { takeWorth } from './turn.js'

/** Points for one of each, beyond the score: while there is another turn, and more while the game is young. */
const WORTH = {
  gold: { late: 0.1, early: 0.5 },
  stone: { late: 0.15, early: 0.9 },
  marquee: { late: 0.1, early: 2.6 },
  upgrade: { late: 0, early: 0.4 },
}
/** A meeple that waits for a duel. */
const DUELLIST = 0.7
/** Having a turn to come in this round, which may be the last. */
const TURN_TO_COME = 5.6
/** By how soon a seat moves: the points for each piece that its best hand would earn, and what that is to be set against. */
const BEST_HAND = [1.17, 0.6, 0.35, 0.2]
const USUAL_HAND = [8.5, 5.2, 4.3, 4.1]
/** The lead that makes a seat about three times as likely to win as another: at the end, and what an early one needs more. */
const DECISIVE = { over: 1, late: 2.5, early: 3 }
/** What a point of lead is worth in odds, so that a game that is as good as decided is still played well. */
const PRIDE = 0.003

/** The worth of a seat's best hand, which is then gone for those who move later. */
function takeBest(street: Street, left: Source[]): number {
  let chosen = 0
  let highest = 0
  for (let at = 0; at < left.length; at++) {
    const worth = takeWorth(street, left[at])
    if (worth > highest) chosen = at
    highest = Math.max(highest, worth)
  }
  left.splice(chosen, 1)
  return highest
}

function expectedScores(view: MeeplesView): number[] {
  const time = timeLeft(view)
  const worth = (what: keyof typeof WORTH): number => WORTH[what].late + WORTH[what].early * time
  const scores = view.seats.map(({ score }) => score)
  const left = [...SOURCES]
  let street: Street | undefined
  for (let wait = 0; wait < scores.length; wait++) {
    const seat = (view.turn + wait) % scores.length
    if (view.showdown.controllers.includes(seat)) scores[seat] += DUELLIST
    if (seat >= view.turn) scores[seat] += TURN_TO_COME
    else if (time === 0) continue
    street = streetOf(view, seat, street?.hands)
    scores[seat] += BEST_HAND[wait] * takeBest(street, left) - USUAL_HAND[wait]
    scores[seat] += view.seats[seat].gold * worth('gold') + view.seats[seat].stone * worth('stone')
    for (const { owner, upgraded } of view.buildings) {
      if (owner === seat) scores[seat] += worth('marquee') + (upgraded ? worth('upgrade') : 0)
    }
  }
  return scores
}

export function appraise(start: MeeplesView, now: MeeplesView): number {
  const seat = Number(start.viewer)
  const { result } = now
  const scores = result
    ? result.scores.map((score, at) => score + Number(result.winners.includes(at)))
    : expectedScores(now)
  const decisive = result ? DECISIVE.over : DECISIVE.late + DECISIVE.early * timeLeft(now)
  let against = 0
  let lead = 0
  for (const score of scores) {
    against += Math.exp((score - scores[seat]) / decisive)
    lead += (scores[seat] - score) / (scores.length - 1)
  }
  return 1 / against + PRIDE * lead
}
