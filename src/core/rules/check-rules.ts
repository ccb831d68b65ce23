// The compiler checks a definition that is written in TypeScript. This names the same mistakes in plain JavaScript.
import { invalidArgument } from '../arguments.js'
import { RulesError } from '../errors.js'
import { isRecord } from '../util/json.js'

const TABLES = ['options', 'actions', 'events', 'state', 'view']
const FUNCTIONS = ['setup', 'next', 'scoreBreakdown', 'view', 'read']
/** The fields that the core puts in every state and every view. */
const TAKEN = {
  state: ['game', 'version', 'rulesVersion', 'options', 'rng', 'viewer'],
  view: ['game', 'rulesVersion', 'viewer', 'options', 'currentPlayer', 'movers', 'legalActions', 'result'],
}

function checkObject(name: string, value: unknown): Record<string, unknown> {
  if (isRecord(value)) return value
  throw invalidArgument(name, 'an object', value)
}

export function checkRules(given: unknown): void {
  const rules = checkObject('the rules', given)
  const parts = checkObject('parts', rules.parts)
  const [options, actions, , state] = TABLES.map((name) => checkObject(`parts.${name}`, parts[name]))
  if (typeof parts.id !== 'string') throw invalidArgument('parts.id', 'a string', parts.id)
  if (!actions.identify) throw invalidArgument('parts.actions', 'what defineActions returns', actions)
  checkObject('parts.options.players', options.players)
  if (!state.phase) throw invalidArgument('parts.state.phase', 'oneOf the names of the phases', state.phase)
  for (const [table, names] of Object.entries(TAKEN)) {
    const taken = names.find((name) => Object.hasOwn(parts[table] as object, name))
    if (taken) throw new RulesError('invalid-argument', `parts.${table} cannot have "${taken}": the library uses it`)
  }
  if (!Array.isArray(rules.phases)) throw invalidArgument('phases', 'a list', rules.phases)
  for (const name of FUNCTIONS) {
    if (typeof rules[name] !== 'function') throw invalidArgument(name, 'a function', rules[name])
  }
}
