// Play ends, and has a result just then, whose ranks, winners and scores agree.
import type { Result, Rng } from '../../core/contract.js'
import { range, sumOf } from '../../core/util/lists.js'
import { createRng } from '../../core/chance/rng.js'
import { explain } from '../../core/util/text.js'
import { demand, demandSame, type Moment } from '../law.js'
import { temperament } from '../steer.js'
import { has, seatsOf, type Subject } from '../subject.js'
import { shown } from '../values.js'

const TOLERANCE = 1e-9
/** Ranks may go against scores, as when Fiefdom's player on turn wins first, but not in most of this many games. */
const ENDINGS = 20
const DECISIONS_FOR_TIES = 20_000

/** The end of random play from a state, if it comes within `limit` actions. */
export function playOn(game: Subject, from: object, limit: number, rng: Rng): object | null {
  const choose = temperament(rng)
  for (let state = from, played = 0; played <= limit; played++) {
    const legal = game.legalActions(state)
    if (legal.length === 0) return state
    state = game.apply(state, choose(legal))
  }
  return null
}

export function scores({ game, stock, state }: Moment): void {
  const [points, parts] = [game.scores?.(state), game.scoreBreakdown?.(state)]
  if (points && parts)
    demandSame(
      parts.map(({ total }) => total),
      points,
      'scoreBreakdown and scores disagree',
    )
  if (!stock) return
  const seats = seatsOf(game, state)
  if (points) demand(points.length === seats.length && points.every(Number.isFinite), `the scores are ${shown(points)}`)
  for (const { total, ...rest } of parts ?? []) {
    const sum = sumOf(Object.values(rest), (part) => part)
    demand(Math.abs(sum - total) < TOLERANCE, `the parts ${shown(rest)} of scoreBreakdown do not add up to ${total}`)
  }
}

export function noneYet({ game, state, legal }: Moment): void {
  if (legal.length === 0) return
  if (game.result) demand(game.result(state) === null, 'there is a result before the end')
  if (game.view) demand(!game.view(state, 0).result, 'a view has a result before the end')
}

function goesAgainstScores({ scores: points, ranks }: Result): boolean {
  return points.some((own, seat) => points.some((others, other) => own > others && ranks[seat] >= ranks[other]))
}

function demandResult(moment: Moment, end: object): void {
  const { game, stock, play, maxActions, isFirst } = moment
  if (!has(game, 'result')) return
  const result = game.result(end)
  demand(result !== null, 'there is no result')
  const { ranks, winners } = result
  const areRanks = ranks.every((rank) => rank === 1 + ranks.filter((other) => other < rank).length)
  demand(areRanks && ranks.length === result.scores.length, `the ranks are ${shown(ranks)}`)
  demandSame(
    winners,
    [...ranks.keys()].filter((seat) => ranks[seat] === 1),
    'the winners are not those who rank first',
  )
  if (game.scores) demandSame(result.scores, game.scores(end), 'result and scores disagree')
  // In a game of someone's own, the lowest score may well win.
  if (!stock) return
  if (goesAgainstScores(result) && isFirst(`ranks of ${ranks.length}`)) {
    const ends = range(1, ENDINGS).map((seed) =>
      playOn(game, game.initialState(seed, play.options), maxActions, createRng(seed)),
    )
    const against = ends.map((each) => each && game.result(each)).filter((each) => each && goesAgainstScores(each))
    const example = `the scores ${shown(result.scores)} rank ${shown(ranks)}`
    demand(
      against.length <= ENDINGS / 2,
      `${example}, and ranks go against scores in ${against.length} games of ${ENDINGS}`,
    )
  }
  for (const viewer of game.view ? ([0, 'spectator'] as const) : [])
    demandSame(game.view?.(end, viewer).result, result, 'a view has another result')
}

export function ends({ end, maxActions }: Moment): void {
  demand(end() !== null, `random play from here has not ended after ${maxActions} actions`)
}

export function atEnd(moment: Moment): void {
  const end = moment.end()
  try {
    if (end) demandResult(moment, end)
  } catch (cause) {
    throw moment.legal.length === 0
      ? cause
      : new Error(`at the end of random play from here, ${explain(cause)}`, { cause })
  }
}

/** Few games end in a tie. A wrapper that has its own ranks for our rules can be shown many, by the fast path. */
export function afterTies(moment: Moment): void {
  const { game, inherits, state, rng } = moment
  const playsAsOurs = inherits('initialState', 'legalActions', 'apply', 'clone', 'playoutInPlace')
  if (!playsAsOurs || inherits('result') || !has(game, 'clone', 'playoutInPlace', 'scores')) return
  for (let left = DECISIONS_FOR_TIES; left > 0; left--) {
    const end = game.clone(state)
    left -= game.playoutInPlace(end, rng)
    const points = game.scores(end)
    if (new Set(points).size < points.length) atEnd({ ...moment, end: () => end })
  }
}

export function ifOver(moment: Moment): void {
  if (moment.legal.length === 0) demandResult(moment, moment.state)
}
