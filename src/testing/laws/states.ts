// The laws `invariants`, `saves` and `arrange`: a state is sound however it was made, and a damaged one is noticed.
import { omitBy } from 'es-toolkit'
import { checksOf, WHOLE_GAME, type Check, type Context } from '../runner/check.js'
import { assert, assertNoViolations, assertRefused, assertSame, attempt, refusalOf } from '../util/assertions.js'
import { fieldOf, isJson, isSameJson, jsonCopy, randomEdits, toText } from '../util/json.js'

const [invariants, saves, arrange] = [checksOf('invariants'), checksOf('saves'), checksOf('arrange')]

const EDITS = 8
/** A wrapper may add an invariant that its `parseState` does not know, so it takes more fields than this to show a fault. */
const MOST_MISSED = 2

/** Damages copies of the state, and returns the fields for which `violations` and `parseState` answer as given. */
function damagedFields({ game, state, rng }: Context<'violations' | 'parseState'>, isSound: boolean): string[] {
  const edits = randomEdits(state, EDITS, rng).filter(({ edited }) => {
    const loads = [edited, JSON.stringify(edited)].some((saved) => !refusalOf(() => game.parseState(saved)))
    return loads !== isSound && (attempt(() => game.violations(edited).length) === 0) === isSound
  })
  return [...new Set(edits.map(({ path }) => path.replace(/\[\d+]/g, '[]')))]
}

export const IS_JSON: Check = saves('state', 30, [], ({ state }) => {
  assert(isJson(state), 'the state is not plain JSON')
})

export const INVARIANTS: Check = invariants('state', 20, ['violations'], ({ game, state }) => {
  const violations = game.violations(state)
  assert(violations.length === 0, violations.join('; '))
})

export const SAVES: Check[] = [
  saves('action', 3, [], ({ game, state, legal, action, next }) => {
    const loaded = game.parseState?.(JSON.stringify(state)) ?? jsonCopy(state)
    assertSame(loaded, state, 'parseState gives another state than was saved')
    assertSame(game.legalActions(loaded), legal, 'a state that went through JSON has other legal actions')
    assertSame(game.apply(loaded, jsonCopy(action)), next, 'a state and action that went through JSON lead elsewhere')
  }),

  invariants('state', 0.5, WHOLE_GAME, (context) => {
    const fields = damagedFields(context, true)
    assert(fields.length === 0, `violations finds nothing, but parseState refuses, after a change to ${fields[0]}`)
  }),

  saves('state', 0.5, WHOLE_GAME, (context) => {
    const { game, state } = context
    for (const junk of ['{', {}, null, { ...state, game: 'no such game' }])
      assertRefused(() => game.parseState(junk), 'invalid-state', `parseState of ${toText(junk).slice(0, 30)}`)
    assertRefused(() => game.parseState({ ...state, version: 1000 }), 'unsupported-version', 'a newer format')
    const fields = damagedFields(context, false)
    assert(fields.length <= MOST_MISSED, `parseState loads states with violations, after changes to ${toText(fields)}`)
  }),
]

export const ARRANGE: Check = arrange('state', 0.5, WHOLE_GAME, ({ game, state, mover, known, rng }) => {
  const table = game.view(state, 'referee')
  const changesIn = (edited: object): object => omitBy(edited, (value, name) => value === fieldOf(table, name))
  const arrangeTo = (edited: object): object => game.arrange(state, (draft) => Object.assign(draft, changesIn(edited)))
  assertSame(arrangeTo(table), state, 'an edit that changes nothing gives another state')
  const legalActions = known.byId.slice(0, 1)
  assertRefused(() => arrangeTo({ ...table, legalActions }), 'invalid-state', 'an edit of the legal actions')
  // The one change that every game can hold is between seeded and manual chance, while a player is to move.
  if (table.options.chance !== 'secure' && mover !== 'chance') {
    const options = { ...table.options, chance: table.options.chance === 'seeded' ? 'manual' : 'seeded' }
    const arranged = attempt(() => game.view(arrangeTo({ ...table, options }), 0).options)
    assertSame(arranged, options, 'arrange refuses or drops an edit of options.chance')
  }
  for (const { path, edited } of randomEdits(table, EDITS, rng)) {
    const arranged = attempt(() => arrangeTo(edited))
    if (!arranged) continue
    assert(!isSameJson(game.view(arranged, 'referee'), table), `arrange drops an edit of ${path}`)
    assertNoViolations(game, arranged, `the state after an edit of ${path}`)
    assertSame(fieldOf(arranged, 'rng'), fieldOf(state, 'rng'), `an edit of ${path} changes the generator`)
  }
})
