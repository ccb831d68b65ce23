// The law `options`: a game's names and versions are sound, and its specs say what `initialState` does.
import type { HouseRuleSpec, OptionSpec } from '../../core/contract.js'
import { filled } from '../../core/util/lists.js'
import { explain } from '../../core/util/text.js'
import { startOf } from '../playthroughs/playthrough.js'
import { checksOf, WHOLE_GAME, type Check } from '../runner/check.js'
import { tableOf, type WholeGame } from '../testable-game.js'
import { assert, assertRefused, assertSame, refusalOf } from '../util/assertions.js'
import { fieldOf, isSameJson, toText } from '../util/json.js'

const check = checksOf('options')

const [UNKNOWN, NONSENSE] = ['noSuchOption', 'no such value']

/** The extreme values of a spec. */
function extremesOf(spec: HouseRuleSpec): unknown[] {
  if (spec.type === 'permutation') return [spec.values.toReversed()]
  if ('values' in spec) return [...spec.values]
  if (spec.type === 'list') return [filled(spec.length, spec.min), filled(spec.length, spec.max)]
  if (spec.type === 'seat') return [spec.min, Math.min(spec.max, spec.min + 1)]
  if (spec.type !== 'table') return [spec.min, spec.max]
  // The least of one entry may be refused for what it leaves of the whole, such as a cost of nothing.
  return Object.entries(spec.entries).map(([key, entry]) => ({ [key]: extremesOf(entry).at(-1) }))
}

const extremesOfAll = (specs: Readonly<Record<string, HouseRuleSpec>>): object[] =>
  Object.entries(specs).flatMap(([name, spec]) => extremesOf(spec).map((value) => ({ [name]: value })))

/** Returns what an option resolves to. A value may need another option with it, as a large hand needs few players. */
function resolve(game: WholeGame, name: string, value: unknown): unknown {
  const start = (others: object): object => game.initialState(0, { ...others, [name]: value })
  const others = [{}, ...extremesOfAll(game.optionSpecs)].find((each) => !refusalOf(() => start(each)))
  const problem = `the specs allow ${toText(value)} for ${name}, but initialState refuses it`
  assert(others !== undefined, `${problem}: ${explain(refusalOf(() => start({})))}`)
  return fieldOf(fieldOf(start(others), 'options'), name)
}

export const STARTS: Check = check('first', 1, [], ({ game, playthrough }) => {
  const refused = refusalOf(() => startOf(game, playthrough))
  assert(!refused, `initialState throws: ${explain(refused)}`)
})

export const OPTIONS: Check[] = [
  check('first', 0.01, WHOLE_GAME, ({ game, state }) => {
    const { id, title, encodingVersion, rulesVersion } = game
    for (const name of [id, title]) assert(typeof name === 'string' && name !== '', `id or title is ${toText(name)}`)
    assert(Number.isInteger(encodingVersion) && encodingVersion > 0, `encodingVersion is ${toText(encodingVersion)}`)
    const isCurrent = Number.isInteger(rulesVersion) && rulesVersion >= Number(fieldOf(state, 'rulesVersion') ?? 1)
    assert(isCurrent, `rulesVersion is ${toText(rulesVersion)}, which is not the version of a new game`)
  }),

  check('first', 0.01, WHOLE_GAME, ({ game }) => {
    const heeded = Object.entries<OptionSpec>(game.optionSpecs).filter(([name, spec]) => {
      const [usual, ...resolved] = [undefined, ...extremesOf(spec)].map((value) => resolve(game, name, value))
      // A wrapper may fix an option, whatever it is given.
      if (resolved.every((value) => isSameJson(value, usual))) return false
      assertSame(resolved, extremesOf(spec), `initialState does not use the value that it is given for ${name}`)
      // The default for `chance` depends on the seed.
      if (name !== 'chance') assertSame(spec.default, usual, `optionSpecs has the wrong default for ${name}`)
      assertRefused(() => game.initialState(0, { [name]: NONSENSE }), 'invalid-options', `"${NONSENSE}" for ${name}`)
      return true
    })
    assert(heeded.length > 0, 'initialState ignores its options')
    assertRefused(() => game.initialState(0, { [UNKNOWN]: 1 }), 'invalid-options', 'an unknown option')
  }),

  check('first', 0.01, WHOLE_GAME, ({ game }) => {
    const specs = game.houseRuleSpecs
    const start = (house: object | undefined): object => game.initialState(0, { house } as object)
    for (const house of extremesOfAll(specs)) assertSame(resolve(game, 'house', house), house, 'house rules are lost')
    for (const [name, spec] of Object.entries(specs)) {
      const [named, unnamed] = [{ [name]: spec.default }, undefined].map((house) => tableOf(game, start(house)))
      assertSame(named, unnamed, `the default of the house rule ${name} changes the game`)
    }
    // The refusal of an unknown rule lists the known ones. So a word in it that is refused differently is a rule.
    const refusalFor = (name: string): string => explain(refusalOf(() => start({ [name]: NONSENSE })))
    const unknown = refusalFor(UNKNOWN)
    for (const word of unknown.includes(UNKNOWN) ? (unknown.match(/\w+/g) ?? []) : []) {
      const isUnknown = refusalFor(word).startsWith(unknown.slice(0, unknown.indexOf(UNKNOWN)) + word)
      assert(isUnknown || word in specs, `houseRuleSpecs leaves out ${word}, which initialState knows`)
    }
  }),
]
