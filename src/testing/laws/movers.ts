// All who may act are listed, and in whatever order they do, the game goes on as if they had taken turns.
import { isRecord } from '../../core/util/json.js'
import { pickFrom } from '../../core/chance/rng.js'
import { demand, demandSame, demandSound, type Moment } from '../law.js'
import { anyOf } from '../mistakes.js'
import { has, seatsOf } from '../subject.js'
import { groupBy, shown, shuffled } from '../values.js'
import { legalOf, named } from './step.js'

const LONGEST_INTERLEAVING = 60

export function listed({ game, state, legal }: Moment): void {
  if (!has(game, 'movers')) return
  const movers = game.movers(state)
  demand(
    (movers.length === 0) === (legal.length === 0),
    `movers is ${shown(movers)} with ${legal.length} legal actions`,
  )
  demand(new Set(movers).size === movers.length, `movers is ${shown(movers)}, which has one twice`)
  if (game.currentPlayer)
    demandSame(movers.at(0) ?? null, game.currentPlayer(state), 'movers does not begin with currentPlayer')
}

export function inViews({ game, given, inherits, state }: Moment): void {
  if (!has(game, 'movers', 'view')) return
  const movers = game.movers(state)
  for (const seat of seatsOf(game, state)) {
    const view = game.view(state, seat)
    const mayAct = view.legalActions.length > 0
    demand(
      mayAct === movers.includes(seat),
      `movers is ${shown(movers)}, but seat ${seat} has ${mayAct ? '' : 'no '}legal actions`,
    )
    // A view that was written for version 0.1 may lack the field, or pass ours on beside a `currentPlayer` of its own.
    const isOld =
      !given.movers || (inherits('movers') && !inherits('view') && (!view.movers || !inherits('currentPlayer')))
    if (!isOld) demandSame(view.movers, movers, `seat ${seat}'s view has other movers than the state`)
  }
}

export function commute(moment: Moment): void {
  const { game, rng } = moment
  if (!has(game, 'movers', 'step', 'view', 'currentPlayer')) return
  const moves = []
  let { state } = moment
  for (
    let movers = game.movers(state);
    movers.length > 1 && moves.length < LONGEST_INTERLEAVING;
    movers = game.movers(state)
  ) {
    const mover = pickFrom(movers, rng())
    const action = anyOf(moment, legalOf(game, state, mover))
    const stepped = game.step(state, mover, [action])
    moves.push({ mover, action })
    state = stepped.state
    if (stepped.revealed) break
    if (mover === movers[0] || rng() < 0.7) continue
    const what = `the state after ${shown(moves)}`
    demandSound(game, state, what)
    if (game.parseState) demandSame(game.parseState(JSON.stringify(state)), state, `${what} does not load`)
    listed({ ...moment, state, legal: game.legalActions(state) })
    inViews({ ...moment, state })
  }
  const lists = shuffled([...groupBy(moves, ({ mover }) => mover)], rng)
  const inTurn = lists.reduce(
    (before, [mover, own]) =>
      game.step(
        before,
        mover,
        own.map(({ action }) => action),
      ).state,
    moment.state,
  )
  const order = lists.map(([mover]) => named(mover)).join(', ')
  demandSame(state, inTurn, `the moves ${shown(moves)} give another state than they do in the order ${order}`)
}

export function asInTurn({ game, stock, state, legal, play: { seed, options, moves } }: Moment): void {
  if (!stock || !isRecord(options) || options.simultaneous !== true) return
  const start = game.initialState(seed, { ...options, simultaneous: false } as object)
  const inTurn = moves.reduce((before, { action }) => game.apply(before, action), start)
  const otherwise = 'the same actions lead elsewhere without the option simultaneous'
  demandSame(game.legalActions(inTurn), legal, otherwise)
  demandSame(game.scoreBreakdown?.(inTurn), game.scoreBreakdown?.(state), otherwise)
}
