// The compiler checks a definition that is written in TypeScript. This names the same mistakes in plain JavaScript.
import { invalidArgument } from '../arguments.js'
import { RulesError } from '../errors.js'
import { isRecord } from '../util/json.js'

const TABLES = ['options', 'actions', 'events', 'state', 'view']
const OBSERVATIONS = ['observation', 'stateObservation']
const FUNCTIONS = ['setup', 'next', 'scoreBreakdown', 'view', 'read']
/** The names that the core puts in every state, view and observation. */
const TAKEN = {
  state: ['game', 'version', 'rulesVersion', 'options', 'rng', 'viewer'],
  view: ['game', 'rulesVersion', 'viewer', 'options', 'currentPlayer', 'movers', 'legalActions', 'result'],
  slices: ['seat', 'players', 'mover'],
}

function checkObject(name: string, value: unknown): Record<string, unknown> {
  if (isRecord(value)) return value
  throw invalidArgument(name, 'an object', value)
}

function checkNames(name: string, table: unknown, taken: readonly string[]): void {
  const clash = Object.keys(checkObject(name, table)).find((key) => taken.includes(key))
  if (clash) throw new RulesError('invalid-argument', `${name} cannot have "${clash}": the library uses it`)
}

export function checkRules(given: unknown): void {
  const rules = checkObject('the rules', given)
  const parts = checkObject('parts', rules.parts)
  const [options, actions, , state] = TABLES.map((name) => checkObject(`parts.${name}`, parts[name]))
  if (typeof parts.id !== 'string') throw invalidArgument('parts.id', 'a string', parts.id)
  if (!actions.identify) throw invalidArgument('parts.actions', 'what defineActions returns', actions)
  checkObject('parts.options.players', options.players)
  if (!state.phase) throw invalidArgument('parts.state.phase', 'oneOf the names of the phases', state.phase)
  for (const table of ['state', 'view'] as const) checkNames(`parts.${table}`, parts[table], TAKEN[table])
  for (const name of OBSERVATIONS) {
    if (rules[name]) checkNames(`${name}.slices`, checkObject(name, rules[name]).slices, TAKEN.slices)
  }
  if (!Array.isArray(rules.phases)) throw invalidArgument('phases', 'a list', rules.phases)
  for (const name of FUNCTIONS) {
    if (typeof rules[name] !== 'function') throw invalidArgument(name, 'a function', rules[name])
  }
}
