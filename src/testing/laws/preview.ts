// From a view alone, `preview` gives what `step` would: the next view, `null` after a reveal, or the same refusal.
import { demandSame, moversOf, refusalOf, type Moment } from '../law.js'
import { illegalActions, malformedActions } from '../mistakes.js'
import { has, seatsOf } from '../subject.js'
import { shown, someOf, throughJson } from '../values.js'
import { legalOf, listOf } from './step.js'

export function previews(moment: Moment): void {
  const { game, state, legal, rng } = moment
  if (!has(game, 'preview', 'view', 'step', 'currentPlayer')) return
  const movers = moversOf(game, state).filter((mover) => mover !== 'chance')
  for (const seat of new Set([movers, seatsOf(game, state)].flatMap((seats) => someOf(seats, 1, rng)))) {
    const view = throughJson(game.view(state, seat))
    const what = (list: readonly unknown[]): string => `seat ${seat}'s preview of ${shown(list)}`
    demandSame(game.preview(view, []), view, `${what([])} is another view`)

    const { actions, steps } = listOf(moment, game, seat)
    for (const [at, { state: after, revealed }] of steps.entries()) {
      const list = actions.slice(0, at + 1)
      demandSame(
        game.preview(view, list),
        revealed ? null : game.view(after, seat),
        `${what(list)} is not what step gives`,
      )
    }
    const own = legalOf(game, steps.at(-1)?.state ?? state, seat)
    const wrongs = [
      ...illegalActions(moment, own, 1, 1).slice(0, 1),
      ...malformedActions(moment, 1),
      ...legal.slice(0, 1),
    ]
    for (const list of wrongs.map((wrong) => [...actions, wrong])) {
      const [found, due] = [() => game.preview(view, list), () => game.step(state, seat, list)].map(refusalOf)
      demandSame(found, due, `${what(list)} is not refused as step refuses it`)
    }
  }
}
