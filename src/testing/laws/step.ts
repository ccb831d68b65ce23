// `step` agrees with `apply`, takes a list all or nothing, and gives a frozen state.
import type { Mover, StepResult } from '../../core/contract.js'
import { pickFrom } from '../../core/chance/rng.js'
import { demand, demandSame, moversOf, refusalOf, type Moment, type Refused, type Turn } from '../law.js'
import { anyOf, illegalActions, malformedActions } from '../mistakes.js'
import { legalFor } from '../play.js'
import { has, type Having } from '../subject.js'
import { attempt, isSame, isTree, partsOf, shown } from '../values.js'

export type Stepped = StepResult<object, unknown>
export type Stepper = Having<'step' | 'currentPlayer'>

const LONGEST_LIST = 5

export const named = (mover: Mover): string => (mover === 'chance' ? mover : `seat ${mover}`)

/** What a mover may do, and for any other seat nothing. */
export function legalOf(game: Having<'currentPlayer'>, state: object, mover: Mover): readonly unknown[] {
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
