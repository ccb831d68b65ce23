// Events tell everything that happened, and each viewer's are its whole history.
import { pickFrom } from '../../core/chance/rng.js'
import { demand, demandSame, type Moment, type Turn } from '../law.js'
import { byType, has, seatsOf, typeOf } from '../subject.js'
import { attempt, isJson, isSame, isTree, shown } from '../values.js'
import { whose } from './views.js'

/** The first of `due` that is not among `told`, in their order. A wrapper may add events, and fields to ours. */
function untold(told: readonly unknown[], due: readonly unknown[]): unknown {
  let at = 0
  return due.find((event) => {
    const tells = (other: unknown): boolean =>
      isTree(event) && isTree(other) && Object.keys(event).every((key) => isSame(event[key], other[key]))
    while (at < told.length && !tells(told[at])) at++
    return at++ >= told.length
  })
}

export function ofSetup({ game, stock, state, play: { seed, options } }: Moment): void {
  if (!has(game, 'initialEvents')) return
  const events = game.initialEvents(seed, options)
  demand(Array.isArray(events) && isJson(events), 'initialEvents gives no list of plain JSON')
  if (
    !stock ||
    !isSame(
      attempt(() => stock.initialState(seed, options)),
      state,
    )
  )
    return
  const missing = untold(events, stock.initialEvents?.(seed, options) ?? [])
  demand(missing === undefined, `initialEvents does not tell of ${shown(missing)} in its place`)
}

/** Where a wrapper's action does what it does in the library's game, the same has happened and been revealed. */
export function ofAction({ game, stock, inherits, state, action }: Turn): void {
  if (!has(game, 'step', 'currentPlayer')) return
  const mover = game.currentPlayer(state) ?? 0
  const { state: next, events, revealed } = game.step(state, mover, [action])
  demand(isJson(events), 'the events of step are not plain JSON')
  const due = inherits('step') ? undefined : attempt(() => stock?.step?.(state, mover, [action]))
  if (due && isSame(due.state, next)) {
    const missing = untold(events, due.events)
    demand(missing === undefined, `step does not tell of ${shown(missing)} in its place`)
    const twice = [...byType(due.events)].find(
      ([type, { length }]) => events.filter((each) => typeOf(each) === type).length > length,
    )
    demand(!twice, `step tells of ${shown(twice?.[0])} too often`)
    demandSame(revealed, due.revealed, 'step is wrong about whether the action revealed')
  }
  if (game.viewEvents) demandSame(game.viewEvents(events, 'referee'), events, 'the referee is not told every event')
}

/** Whatever a viewer can see of the difference between two actions, or between one and none, its events tell. */
export function history({ game, stock, state, legal, action, rng }: Turn): void {
  if (!stock || !has(game, 'step', 'currentPlayer', 'view', 'viewEvents')) return
  const mover = game.currentPlayer(state) ?? 0
  const other = pickFrom(byType(legal).get(typeOf(action)) ?? legal, rng())
  const [taken, instead] = [action, other].map((each) => game.step(state, mover, [each]))
  for (const viewer of [...seatsOf(game, state), 'spectator'] as const) {
    const told = game.viewEvents(taken.events, viewer)
    const view = game.view(taken.state, viewer)
    const missing = untold(
      taken.events,
      told.map((event) => ({ type: typeOf(event) })),
    )
    demand(isJson(told) && missing === undefined, 'viewEvents gives events that did not happen, or not in that order')
    const silent = `${whose(viewer)} shows what its events do not tell`
    if (told.length === 0) demandSame(view, game.view(state, viewer), `${silent}, for it has none`)
    if (isSame(told, game.viewEvents(instead.events, viewer)))
      demandSame(view, game.view(instead.state, viewer), `${silent}, that ${shown(other)} was not taken instead`)
  }
}
