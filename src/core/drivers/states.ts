import { generatorSchema } from '../chance/generator.js'
import type { ChanceMode, Mutable } from '../contract.js'
import { RulesError } from '../errors.js'
import { checkNotNewer, migrate, versionAfter, type Saved } from '../records/migrations.js'
import { firstViolations } from '../rules/invariants.js'
import { CHANCE_OPTION, type OptionReader } from '../rules/options.js'
import type { Draft, GameTypes, Rules } from '../rules/rules.js'
import { isRecord, jsonCopy, readJsonObject, STATE_LIMITS } from '../util/json.js'
import { byName } from '../util/lists.js'
import { firstProblem, isInteger, object, satisfying, type Schema } from '../util/schema.js'
import { show } from '../util/text.js'
import { cachedPlain, markPlain } from './state-cache.js'

/** Copies, checks and loads the states of one game. */
export interface States<T extends GameTypes> {
  readonly version: number
  readonly rulesVersion: number
  /** A copy that the rules may change. It shares the `Fixed` parts with its original, which must be plain. */
  fork: (state: T['state']) => Draft<T>
  /** A copy that shares nothing. */
  clone: (state: T['state']) => Draft<T>
  /** A caller's state as a plain one that the rules can read. It must not be changed. */
  plain: (given: T['state']) => T['state']
  /** A caller's private state, once it is known not to be frozen. */
  writable: (given: Mutable<T['state']>) => Draft<T>
  /** For a `catch`. If a call failed because its state is damaged, returns an error that names the damage. */
  explainFailure: (state: T['state'], error: unknown) => unknown
  violations: (state: T['state']) => string[]
  parseState: (textOrValue: unknown) => T['state']
}

export function createStates<T extends GameTypes>(rules: Rules<T>, options: OptionReader<T['options']>): States<T> {
  const { parts, rulesVersion = 1, migrations = [], invariants = [], copy = jsonCopy<T['state']> } = rules
  const { id } = parts
  const version = versionAfter(migrations)
  const invalid = (problem: string): RulesError => new RulesError('invalid-state', `invalid ${id} state: ${problem}`)
  const clone = (state: T['state']): Draft<T> => markPlain(copy(state, true)) as Draft<T>

  const schemas = byName(CHANCE_OPTION.values, (mode: ChanceMode): Schema => {
    const checked = satisfying(() => true, '')
    const core = { game: checked, version: checked, rulesVersion: checked, options: checked }
    return object<object>({ ...core, rng: generatorSchema(mode), ...parts.state })
  })

  function checkHeader(state: unknown): Saved {
    if (!isRecord(state)) throw invalid(`a state is an object, not ${show(state)}`)
    if (state.game !== id) throw invalid(`game must be "${id}", not ${show(state.game)}`)
    if ('viewer' in state) throw invalid('this is a view; sampleState makes a state from one')
    for (const [field, newest] of Object.entries({ version, rulesVersion })) {
      checkNotNewer('state', field, state[field], newest)
      if (isInteger(state[field], 1, newest)) continue
      throw invalid(`${field} must be a whole number from 1 to ${newest}, not ${show(state[field])}`)
    }
    return state
  }

  function checkCurrent(state: unknown): Saved {
    const saved = checkHeader(state)
    if (saved.version === version) return saved
    throw invalid(`it was saved in the older format ${show(saved.version)}; load it with parseState`)
  }

  /** The copy goes through JSON, because `JSON.parse` makes the same kinds of object and list as the rules do. */
  function adopt(saved: Saved): Draft<T> {
    return clone(jsonCopy<unknown>({ ...saved, options: options.complete(saved.options) }) as T['state'])
  }

  function violations(given: unknown): string[] {
    const saved = checkCurrent(given)
    const misfit = options.problem(saved.options)
    if (misfit !== null) return [misfit]
    // The game's own checks use the numbers that they read as indices, so the shape is checked first.
    const { chance, players } = saved.options as T['options']
    const misshapen = firstProblem(schemas[chance], saved, 'the state', players)
    if (misshapen !== null) return [misshapen]
    const state = cachedPlain(given as T['state']) ?? adopt(saved)
    const found = firstViolations<T['state']>(state, invariants)
    if (chance !== 'manual' && rules.phases.some(({ name, kind }) => name === state.phase && kind === 'chance')) {
      found.push(`the phase is a chance step, where a ${chance} game never rests`)
    }
    return found
  }

  return {
    version,
    rulesVersion,
    fork: (state) => markPlain(copy(state, false)) as Draft<T>,
    clone,
    plain(given) {
      const cached = isRecord(given) ? cachedPlain(given) : undefined
      return cached?.game === id && cached.version === version ? cached : adopt(checkCurrent(given))
    },
    writable(given) {
      const state = given as Draft<T>
      if (!isRecord(state) || state.game !== id || state.version !== version) checkCurrent(state)
      // A spread of a frozen state is not frozen itself, but its parts are.
      if (!Object.isFrozen(state) && !Object.isFrozen(state.rng)) return state
      throw invalid('it is frozen, so it cannot be changed in place; pass it through clone first')
    },
    explainFailure(state, error) {
      const found = error instanceof RulesError ? [] : violations(state)
      return found.length > 0 ? invalid(found[0]) : error
    },
    violations,
    parseState(textOrValue) {
      const saved = checkHeader(readJsonObject(textOrValue, STATE_LIMITS))
      const current =
        saved.version === version ? saved : { ...migrate(saved, migrations), options: options.complete(saved.options) }
      const found = violations(current)
      if (found.length > 0) throw invalid(found[0])
      return adopt(current)
    },
  }
}
