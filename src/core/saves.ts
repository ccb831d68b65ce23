import type { ChanceMode, Mutable } from './contract.js'
import { RulesError } from './errors.js'
import { generatorSchema } from './generator.js'
import { firstViolations } from './invariants.js'
import { isRecord, jsonCopy, readJsonObject, type JsonLimits } from './json.js'
import { checkNotNewer, migrate, versionAfter, type Saved } from './migrations.js'
import type { OptionReader } from './options.js'
import type { Draft, GameTypes, Rules } from './rules.js'
import { firstProblem, isInteger, object, satisfying, type Schema } from './schema.js'
import { show } from './text.js'
import { own, twinOf } from './twins.js'

const STATE_LIMITS: JsonLimits = { noun: 'state', megabytes: 1 }

/** How one game takes in the states that it is given. */
export interface States<T extends GameTypes> {
  readonly version: number
  /** A copy that the rules may change. It shares the `Fixed` parts of a plain state. */
  fork: (state: T['state']) => Draft<T>
  /** A copy that shares nothing. */
  clone: (state: T['state']) => Draft<T>
  /** A caller's state as the rules can read it: plain, and in today's format. It must not be changed. */
  plain: (given: T['state']) => T['state']
  /** Brings a caller's private state to today's format, in place. */
  updated: (state: Mutable<T['state']>) => Draft<T>
  /** For a `catch`: if a damaged state is what made a call fail, the error that says so, else the error as it is. */
  blame: (state: T['state'], error: unknown) => unknown
  violations: (state: T['state']) => string[]
  parseState: (textOrValue: unknown) => T['state']
}

export function createStates<T extends GameTypes>(rules: Rules<T>, options: OptionReader<T['options']>): States<T> {
  const { id, rulesVersion, migrations, copy } = rules
  const version = versionAfter(migrations)
  const invalid = (problem: string): RulesError => new RulesError('invalid-state', `invalid ${id} state: ${problem}`)
  const clone = (state: T['state']): Draft<T> => own(copy(state, true)) as Draft<T>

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

  function migrated(state: unknown): Saved {
    const saved = checkHeader(state)
    if (saved.version === version) return saved
    return { ...migrate(saved, migrations), options: options.complete(saved.options) }
  }

  /** `JSON.parse` makes the kinds of object and list that the rules do, which a copy made field by field does not. */
  function adopt(state: unknown): Draft<T> {
    const saved = migrated(state)
    return clone(jsonCopy<unknown>({ ...saved, options: options.complete(saved.options) }) as T['state'])
  }

  function schemaOf(mode: ChanceMode): Schema {
    const checked = satisfying(() => true, '')
    const core = { game: checked, version: checked, rulesVersion: checked, options: checked }
    return object<object>({ ...core, rng: generatorSchema(mode), ...rules.stateFields })
  }

  function violations(given: unknown): string[] {
    const saved = migrated(given)
    const misfit = options.problem(saved.options)
    if (misfit !== null) return [misfit]
    // The game's own checks index by what they read, so they run only on a state of the right shape.
    const { chance, players } = saved.options as T['options']
    const misshapen = firstProblem(schemaOf(chance), saved, 'the state', players)
    if (misshapen !== null) return [misshapen]
    const state = adopt(saved)
    const found = firstViolations<T['state']>(state, rules.invariants)
    if (chance !== 'manual' && rules.phases.some(({ name, kind }) => name === state.phase && kind === 'chance')) {
      found.push(`the phase is a chance step, where a ${chance} game never rests`)
    }
    return found
  }

  return {
    version,
    fork: (state) => own(copy(state, false)) as Draft<T>,
    clone,
    plain(given) {
      const twin = isRecord(given) ? twinOf(given) : undefined
      return twin?.game === id && twin.version === version ? twin : adopt(given)
    },
    updated(given) {
      const state = given as Draft<T>
      return state.version === version ? state : Object.assign(state, adopt(state))
    },
    blame(state, error) {
      const found = error instanceof RulesError ? [] : violations(state)
      return found.length > 0 ? invalid(found[0]) : error
    },
    violations,
    parseState(textOrValue) {
      const saved = readJsonObject(textOrValue, STATE_LIMITS)
      const found = violations(saved)
      if (found.length > 0) throw invalid(found[0])
      return adopt(saved)
    },
  }
}
