// `step` takes an action only from a mover who may take it, and `whyIllegalInView` tells a seat the same from its view.
import type { Mover } from '../../core/contract.js'
import { demand, demandSame, moversOf, refusalOf, type Moment, type Refused } from '../law.js'
import { anyOf, illegalActions, malformedActions } from '../mistakes.js'
import { has, seatsOf, type Having, type Seen } from '../subject.js'
import { shown } from '../values.js'
import { legalOf, named } from './step.js'

/** An action, and the answer that is due: `null`, or the code and, where it can be known, the reason. */
type Question = readonly [action: unknown, due: Refused | null]

function questionsFor(moment: Moment, game: Having<'currentPlayer'>, seat: Mover): Question[] {
  const { state, legal, allActions } = moment
  if (legal.length === 0) return allActions.slice(0, 1).map((action) => [action, { code: 'game-over' }])
  if (!moversOf(game, state).includes(seat)) return [[anyOf(moment, legal), { code: 'not-your-turn' }]]
  const own = legalOf(game, state, seat)
  const reasonFor = (action: unknown): unknown =>
    seat === game.currentPlayer(state) ? game.whyIllegal?.(state, action)?.reason : undefined
  return [
    [anyOf(moment, own), null],
    ...illegalActions(moment, own, 1, 2).map((action): Question => [
      action,
      { code: 'illegal-action', reason: reasonFor(action) },
    ]),
    ...malformedActions(moment, 1).map((value): Question => [value, { code: 'malformed-action' }]),
  ]
}

function ask(
  { game, stock, keepsRules, state }: Moment,
  seat: Mover,
  view: Seen | undefined,
  [action, due]: Question,
): void {
  const what = `${shown(action)} from ${named(seat)}`
  function demandDue(name: string, answer: Refused | null): void {
    demand((answer === null) === (due === null), `${name} ${due ? 'takes' : 'refuses'} ${what}`)
    if (keepsRules && answer)
      demandSame(
        { code: answer.code, reason: due?.reason && answer.reason },
        due,
        `${name} refuses ${what} for the wrong cause`,
      )
  }
  const thrown = has(game, 'step') ? refusalOf(() => game.step(state, seat, [action])) : undefined
  if (thrown !== undefined) demandDue('step', thrown)
  const said = view && game.whyIllegalInView?.(view, action)
  if (said !== undefined) demandDue('whyIllegalInView', said)
  if (!stock || !thrown || !said) return
  const [found, expected] = [said, thrown].map(({ reason, message }) => ({ reason, message }))
  demandSame(found, expected, `whyIllegalInView does not say what step throws for ${what}`)
}

export function ofSeats(moment: Moment): void {
  const { game, stock, state } = moment
  if (!has(game, 'currentPlayer')) return
  const known = seatsOf(game, state)
  const seats: Mover[] = known.length > 0 ? known : [0, 1]
  for (const seat of stock ? [...seats, 'chance' as const] : seats) {
    const view = seat === 'chance' ? undefined : game.view?.(state, seat)
    for (const question of questionsFor(moment, game, seat)) ask(moment, seat, view, question)
  }
}

export function ofOnlookers({ game, stock, state, legal }: Moment): void {
  if (!stock || legal.length === 0 || !has(game, 'view', 'whyIllegalInView')) return
  for (const viewer of ['spectator', 'referee'] as const)
    demand(
      game.whyIllegalInView(game.view(state, viewer), legal[0]) !== null,
      `whyIllegalInView lets the ${viewer} move`,
    )
}
