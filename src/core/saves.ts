import { RulesError } from './errors.js'
import { firstViolations } from './invariants.js'
import { isRecord, readJsonObject, type JsonLimits } from './json.js'
import type { OptionReader } from './options.js'
import type { GameTypes, Rules } from './rules.js'
import { firstProblem, generator, object, oneOf } from './schema.js'
import { show } from './text.js'

const STATE_LIMITS: JsonLimits = { noun: 'state', megabytes: 1 }

/** Refuses a version that only a later release could have written. */
export function checkNotNewer(noun: string, field: string, found: unknown, newest: number): void {
  if (typeof found !== 'number' || !Number.isInteger(found) || found <= newest) return
  const problem = `the ${noun} has ${field} ${found}, and this release reads up to ${newest}`
  throw new RulesError('unsupported-version', `${problem}: upgrade tabletop-rules`)
}

/** How one game checks the states that it is given. */
export interface StateChecks<State> {
  /** The quick check of every call: this is a state of this game, in today's format. */
  checkHeader: (state: unknown) => void
  /** For a `catch`: if a damaged state is what made a call fail, the error that says so, else the error as it is. */
  blame: (state: State, error: unknown) => unknown
  violations: (state: State) => string[]
  parseState: (textOrValue: unknown) => State
}

export function createStateChecks<T extends GameTypes>(
  rules: Rules<T>,
  options: OptionReader<T['options']>,
): StateChecks<T['state']> {
  const { id, version, rulesVersion } = rules
  const schema = object<object>({
    game: oneOf([id]),
    version: oneOf([version]),
    rulesVersion: oneOf([rulesVersion]),
    options: options.schema,
    rng: generator,
    ...rules.stateFields,
  })
  const invalid = (problem: string): RulesError => new RulesError('invalid-state', `invalid ${id} state: ${problem}`)

  function checkHeader(state: unknown): void {
    if (!isRecord(state)) throw invalid(`a state is an object, not ${show(state)}`)
    if (state.game === id && state.version === version && state.rulesVersion === rulesVersion) return
    if (state.game !== id) throw invalid(`game must be "${id}", not ${show(state.game)}`)
    if ('viewer' in state) throw invalid('this is a view; sampleState makes a state from one')
    checkNotNewer('state', 'version', state.version, version)
    checkNotNewer('state', 'rulesVersion', state.rulesVersion, rulesVersion)
    const [field, expected] = state.version === version ? ['rulesVersion', rulesVersion] : ['version', version]
    throw invalid(`${field} must be ${expected}, not ${show(state[field])}`)
  }

  function violations(state: T['state']): string[] {
    checkHeader(state)
    // The game's own checks index by what they read, so they run only on a state of the right shape. They call rule
    // code, which stays fast if it meets only the objects that `clone` makes.
    const misshapen = firstProblem(schema, state) ?? options.conflict(state.options)
    if (misshapen !== null) return [misshapen]
    const found = firstViolations(rules.clone(state), rules.invariants)
    if (state.options.chance === 'seeded' && rules.phases[state.phase as T['state']['phase']].kind === 'chance') {
      found.push('the phase is a chance step, where a seeded game never rests')
    }
    return found
  }

  function blame(state: T['state'], error: unknown): unknown {
    const found = error instanceof RulesError ? [] : violations(state)
    return found.length > 0 ? invalid(found[0]) : error
  }

  function parseState(textOrValue: unknown): T['state'] {
    // `JSON.parse` makes the kinds of object and list that the rules do, which a copy made field by field does not.
    const value: unknown = JSON.parse(JSON.stringify(readJsonObject(textOrValue, STATE_LIMITS)))
    // `violations` checks the whole shape before it relies on it.
    const state = value as T['state']
    const found = violations(state)
    if (found.length > 0) throw invalid(found[0])
    return rules.clone(state)
  }

  return { checkHeader, blame, violations, parseState }
}
