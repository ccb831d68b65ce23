// `arrange` gives the state that has the edited view, or refuses the edit. It never drops one or makes a broken state.
import { createRng } from '../../core/chance/rng.js'
import { demand, demandRefusal, demandSame, demandSound, refusalOf, type Moment } from '../law.js'
import { has, type Having } from '../subject.js'
import { attempt, changesOf, isSame, leavesOf, put, shown, throughJson, type Leaf } from '../values.js'

const EDITS = 3
/** How often an arranged state is played to its end. */
const PLAYED_OUT = 0.2

function tryEdit({ stock, inherits, state, rng }: Moment, game: Having<'arrange' | 'view'>, change: Leaf): void {
  const what = `setting ${change.path} to ${shown(change.value)}`
  const edit = (view: object): void => void put(view, change)
  let arranged = state
  const refused = refusalOf(() => (arranged = game.arrange(state, edit)))
  if (!inherits('arrange') && inherits('view', 'violations')) {
    const due = attempt(() => stock?.arrange?.(state, edit))
    demand(!due || !refused, `arrange refuses ${what}, which the rules can hold`)
    if (!refused) demandSame(arranged, due, `arrange gives the wrong state for ${what}`)
  }
  if (refused) {
    demandSame(
      refused.code,
      'invalid-state',
      `arrange refuses ${what} with the wrong code (${String(refused.message)})`,
    )
    return
  }
  const table = game.view(arranged, 'referee')
  // The order of a list may be worked out again, so the value is looked for in all of it.
  const isThere = leavesOf(table).some(({ field, value }) => field === change.field && value === change.value)
  demand(isThere && !isSame(table, game.view(state, 'referee')), `arrange drops the edit of ${what}`)
  demandSound(game, arranged, `the state after ${what}`)
  if ('rng' in state) demandSame('rng' in arranged && arranged.rng, state.rng, `${what} changes the generator`)
  if (game.parseState)
    demandSame(game.parseState(JSON.stringify(arranged)), arranged, `the state after ${what} does not load`)
  if (!has(game, 'clone', 'playoutInPlace') || rng() > PLAYED_OUT) return
  const own = game.clone(arranged)
  game.playoutInPlace(own, createRng('arranged'))
  demandSound(game, own, `the end of a playout after ${what}`)
}

export function arranges(moment: Moment): void {
  const { game, state, rng } = moment
  if (!has(game, 'arrange', 'view')) return
  const table = game.view(state, 'referee')
  let drafted: unknown
  const unchanged = game.arrange(state, (draft) => {
    drafted = throughJson(draft)
  })
  demandSame(drafted, table, "arrange does not give its edit the referee's view")
  demandSame(unchanged, state, 'an empty edit gives another state')
  const addAction = (): object => game.arrange(state, (draft) => void draft.legalActions.push(...moment.legal))
  if (moment.legal.length > 0) demandRefusal(addAction, 'invalid-state', 'an edit of the legal actions')
  for (const change of changesOf(table, rng, EDITS)) tryEdit(moment, game, change)
}
