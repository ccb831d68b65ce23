// The laws that hold of one action: every other way to take it must agree with `apply`.
import { deepFreeze } from '../core/json.js'
import { createRng } from '../core/rng.js'
import { demand, isSame, throughJson, throws, type Moment, type Turn } from './law.js'

export function frozenInput({ game, state, action, next }: Turn): void {
  demand(
    isSame(game.apply(deepFreeze(throughJson(state)), action), next),
    'apply gives another state from a frozen one',
  )
}

export function savedTwin({ game, state, action, next }: Turn): void {
  const twin = game.apply(throughJson(state), throughJson(action))
  demand(isSame(twin, next), 'a state and an action that went through JSON lead to another state')
}

export function inPlace({ game, state, action, next }: Turn): void {
  const { clone, actionId, applyIdInPlace } = game
  if (!clone || !actionId || !applyIdInPlace) return
  const before = JSON.stringify(state)
  const own = clone(state)
  applyIdInPlace(own, actionId(action))
  demand(isSame(own, next), 'applyIdInPlace and apply give different states')
  demand(JSON.stringify(state) === before, 'changing a clone changed its original')
}

export function playout({ game, state }: Moment): void {
  const { clone, playoutInPlace } = game
  if (!clone || !playoutInPlace) return
  const own = clone(state)
  playoutInPlace(own, createRng('playout'))
  demand(game.legalActions(own).length === 0, 'playoutInPlace stops before the end')
  const broken = game.violations?.(own) ?? []
  demand(broken.length === 0, `playoutInPlace ends in a broken state: ${broken.join('; ')}`)
}

export function stepped({ game, state, action, next }: Turn): void {
  const mover = game.currentPlayer?.(state) ?? null
  if (!game.step || mover === null) return
  const after = game.step(throughJson(state), mover, [action])
  demand(isSame(after.state, next), 'step and apply give different states')
  demand(after.events.length > 0, 'step tells of no event')
}

export function otherSeats({ game, state, action }: Turn): void {
  const { step, view, whyIllegalInView } = game
  const mover = game.currentPlayer?.(state)
  if (typeof mover !== 'number') return
  const other = mover === 0 ? 1 : 0
  if (step)
    demand(
      throws(() => step(throughJson(state), other, [action])),
      `step lets seat ${other} move for seat ${mover}`,
    )
  if (!view || !whyIllegalInView || view(state, mover).options.players === 1) return
  demand(whyIllegalInView(view(state, mover), action) === null, 'whyIllegalInView refuses a legal action')
  demand(
    whyIllegalInView(view(state, other), action) !== null,
    `whyIllegalInView lets seat ${other} move for seat ${mover}`,
  )
}

export function told({ game, state, action }: Turn): void {
  const mover = game.currentPlayer?.(state) ?? null
  if (!game.step || mover === null) return
  const { events, revealed, state: after } = game.step(throughJson(state), mover, [action])
  demand(
    revealed || game.currentPlayer?.(after) !== 'chance',
    'an action that leads to chance is not marked as revealing',
  )
  if (game.viewEvents) demand(isSame(game.viewEvents(events, 'referee'), events), 'the referee is not told every event')
}

export function keys({ game, state, next }: Turn): void {
  if (!game.view) return
  const [was, is] = [game.view(state, 'referee'), game.view(next, 'referee')]
  if (isSame(was, is)) return
  if (game.viewKey) demand(game.viewKey(was) !== game.viewKey(is), 'two different views have one viewKey')
  if (game.stateKey) demand(game.stateKey(state) !== game.stateKey(next), 'two different states have one stateKey')
}
