// `step` agrees with `apply`, takes a list all or nothing, and takes it only from a mover. A view tells its refusals.
import type { Mover, StepResult } from '../../core/contract.js'
import { pickFrom } from '../../core/rng.js'
import { demand, demandSame, moversOf, refusalOf, type Moment, type Refused, type Turn } from '../law.js'
import { anyOf, illegalActions, malformedActions } from '../mistakes.js'
import { legalFor } from '../play.js'
import { has, seatsOf, type Having } from '../subject.js'
import { attempt, isSame, isTree, partsOf, shown } from '../values.js'

export type Stepped = StepResult<object, unknown>
export type Stepper = Having<'step' | 'currentPlayer'>

const LONGEST_LIST = 5

export const named = (mover: Mover): string => (mover === 'chance' ? mover : `seat ${mover}`)

/** What a mover may do, and for any other seat nothing. */
export function legalOf(game: Stepper, state: object, mover: Mover): readonly unknown[] {
  if (mover === game.currentPlayer(state)) return game.legalActions(state)
  return mover !== 'chance' && moversOf(game, state).includes(mover) ? legalFor(game, state, mover) : []
}

/** Actions of one mover, up to one that reveals, and what `step` gave for each alone. */
export function listOf(moment: Moment, game: Stepper, mover: Mover): { actions: unknown[]; steps: Stepped[] } {
  const actions: unknown[] = []
  const steps: Stepped[] = []
  for (let { state } = moment; actions.length < LONGEST_LIST && !steps.at(-1)?.revealed;) {
    const legal = legalOf(game, state, mover)
    if (legal.length === 0) break
    actions.push(anyOf(moment, legal))
    steps.push(game.step(state, mover, actions.slice(-1)))
    state = steps[steps.length - 1].state
  }
  return { actions, steps }
}

export function agrees({ game, state, action, next }: Turn): void {
  if (!has(game, 'step', 'currentPlayer')) return
  const { state: after, events, revealed } = game.step(state, game.currentPlayer(state) ?? 0, [action])
  demandSame(after, next, 'step and apply give different states')
  demand(events.length > 0, 'step tells of no event')
  demand(
    revealed || game.currentPlayer(after) !== 'chance',
    'an action that leads to chance is not marked as revealing',
  )
}

function demandShared(before: unknown, after: unknown, path: string): void {
  if (!isTree(before) || !isTree(after) || before === after) return
  demand(!isSame(before, after), `step copies ${path}, though it did not change`)
  // What has moved along a list is not the same part.
  if (before.length === after.length) for (const key in after) demandShared(before[key], after[key], `${path}.${key}`)
}

/** A wrapper with a state of its own makes no promise of this. */
export function freezes(turn: Turn): void {
  const { game, stock, state, action, next } = turn
  if (
    !has(game, 'step', 'currentPlayer') ||
    !isSame(
      attempt(() => stock?.apply(state, action)),
      next,
    )
  )
    return
  const first = game.step(state, game.currentPlayer(state) ?? 0, [action]).state
  demand(partsOf(first).every(Object.isFrozen), 'step gives a state that is not frozen throughout')
  const mover = game.currentPlayer(first)
  if (mover !== null)
    demandShared(first, game.step(first, mover, [anyOf(turn, game.legalActions(first))]).state, 'state')
}

function demandListRefused(moment: Moment, game: Stepper, mover: Mover, list: unknown[], due: Refused): void {
  const refused = refusalOf(() => game.step(moment.state, mover, list))
  demand(refused !== null, `step takes the list ${shown(list)}`)
  if (!moment.keepsRules) return
  // Version 0.1 had no index.
  const index = moment.mayBeOld || !moment.given.movers ? (refused.index ?? due.index) : refused.index
  const found = { code: refused.code, reason: refused.reason, index: due.index === undefined ? undefined : index }
  demandSame(
    found,
    { code: due.code, reason: due.reason, index: due.index },
    `step refuses ${shown(list)} for the wrong cause`,
  )
}

export function lists(moment: Moment): void {
  const { game, stock, state, allActions, rng } = moment
  if (!has(game, 'step', 'currentPlayer') || moment.legal.length === 0) return
  const mover = pickFrom(moversOf(game, state), rng())
  const { actions, steps } = listOf(moment, game, mover)
  const last = steps[steps.length - 1]
  const whole = game.step(state, mover, actions)
  const due = { state: last.state, events: steps.flatMap(({ events }) => events), revealed: last.revealed }
  const found = { state: whole.state, events: whole.events, revealed: whole.revealed }
  demandSame(found, due, `step gives for the list ${shown(actions)} what its actions do not give one by one`)

  const quiet = last.revealed ? actions.length - 1 : actions.length
  for (const index of new Set([0, quiet])) {
    const before = index === 0 ? state : steps[index - 1].state
    for (const wrong of [
      ...illegalActions(moment, legalOf(game, before, mover), 1, 1).slice(0, 1),
      ...malformedActions(moment, 1),
    ]) {
      const alone = refusalOf(() => game.step(before, mover, [wrong]))
      demand(alone !== null, `step takes ${shown(wrong)} from ${named(mover)} after ${shown(actions.slice(0, index))}`)
      demandListRefused(moment, game, mover, [...actions.slice(0, index), wrong, ...actions.slice(index, quiet)], {
        ...alone,
        index,
      })
    }
  }
  if (!stock || !last.revealed) return
  const onward = [...legalOf(game, last.state, mover).slice(0, 1), ...allActions.slice(0, 1)]
  for (const more of onward)
    demandListRefused(moment, game, mover, [...actions, more], {
      code: 'illegal-action',
      reason: 'action-after-reveal',
    })
  if (mover === 'chance' || !has(game, 'view', 'sampleState') || onward.length === 0) return
  const behind = [state, game.sampleState(game.view(state, mover), 0)]
  const [one, other] = behind.map((each) => refusalOf(() => game.step(each, mover, [...actions, onward[0]])))
  demandSame(other, one, 'step refuses a list in words that rest on what it would have revealed')
}

/** What `step` should answer a seat for an action: `null`, or the code and, where it can be known, the reason. */
function dueAnswer({ game, state, legal }: Moment, seat: Mover, isLegal: boolean, action: unknown): Refused | null {
  if (isLegal) return null
  if (legal.length === 0) return { code: 'game-over' }
  if (!moversOf(game, state).includes(seat)) return { code: 'not-your-turn' }
  const said = seat === game.currentPlayer?.(state) ? game.whyIllegal?.(state, action) : undefined
  return { code: 'illegal-action', reason: said?.reason }
}

export function refusals(moment: Moment): void {
  const { game, stock, state, legal, allActions } = moment
  if (!has(game, 'currentPlayer')) return
  const known = seatsOf(game, state)
  for (const seat of [...(known.length > 0 ? known : [0, 1]), ...(stock ? (['chance'] as const) : [])]) {
    const own = seat === game.currentPlayer(state) ? legal : has(game, 'step') ? legalOf(game, state, seat) : []
    const others = legal.length > 0 ? [anyOf(moment, legal)] : allActions.slice(0, 1)
    const tries = own.length > 0 ? [anyOf(moment, own), ...illegalActions(moment, own, 1, 2)] : others
    const view = seat === 'chance' ? undefined : game.view?.(state, seat)
    for (const [at, action] of tries.entries()) {
      const due = dueAnswer(moment, seat, own.length > 0 && at === 0, action)
      const answers = {
        step: game.step && refusalOf(() => game.step?.(state, seat, [action])),
        whyIllegalInView: view && game.whyIllegalInView?.(view, action),
      }
      for (const [name, answer] of Object.entries<Refused | null | undefined>(answers)) {
        if (answer === undefined) continue
        const what = `${shown(action)} from ${named(seat)}`
        demand((answer === null) === (due === null), `${name} ${due ? 'takes' : 'refuses'} ${what}`)
        if (moment.keepsRules && answer && due)
          demandSame(
            { code: answer.code, reason: due.reason && answer.reason },
            due,
            `${name} refuses ${what} for the wrong cause`,
          )
      }
      if (stock && answers.step && answers.whyIllegalInView) {
        const [found, thrown] = [answers.whyIllegalInView, answers.step].map(({ reason, message }) => ({
          reason,
          message,
        }))
        demandSame(found, thrown, `whyIllegalInView does not say what step throws for ${shown(action)}`)
      }
    }
    for (const value of view && own.length > 0 ? malformedActions(moment, 1) : []) {
      const code = view && game.whyIllegalInView?.(view, value)?.code
      if (game.whyIllegalInView) demandSame(code, 'malformed-action', `whyIllegalInView mistakes ${shown(value)}`)
    }
  }
  for (const viewer of stock && legal.length > 0 && has(game, 'view', 'whyIllegalInView')
    ? (['spectator', 'referee'] as const)
    : []) {
    const view = game.view?.(state, viewer)
    demand(!view || game.whyIllegalInView?.(view, legal[0]) !== null, `whyIllegalInView lets the ${viewer} move`)
  }
}
