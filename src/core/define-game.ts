import { blankBuffer, checkInteger, STOCK_GAME } from './arguments.js'
import type { Mover, Seed } from './contract.js'
import { createEngine, weightsOf } from './engine.js'
import { errorOf } from './errors.js'
import { plainTwin } from './frozen.js'
import { deepFreeze } from './json.js'
import { range, sum } from './lists.js'
import { readOptions } from './options.js'
import { checkSeed, seedGenerator } from './rng.js'
import type { Draft, EmitOf, EventOf, GameOf, GameTypes, Rules } from './rules.js'
import { createStateChecks } from './saves.js'
import { collectInto, createStep } from './step.js'
import { createViews } from './views.js'

/** Turns a game's rules into the public contract. */
export function defineGame<T extends GameTypes>(rules: Rules<T>): GameOf<T> {
  type State = T['state']
  const { actions: table, fork, clone } = rules
  const allIds = range(0, table.actions.length - 1)
  const options = readOptions(rules.id, rules.optionSpecs)
  const engine = createEngine(rules)
  const step = createStep(rules, engine)
  const views = createViews(rules, engine)
  const { checkHeader, blame, violations, parseState } = createStateChecks(rules, options)

  /** Makes a function refuse what is no state of this game, and name the damage if a broken one makes it fail. */
  function checked<Answer, A = void, B = void>(
    use: (state: State, a: A, b: B, given: State) => Answer,
  ): (state: State, a: A, b: B) => Answer {
    return (state, a, b) => {
      checkHeader(state)
      try {
        return use(plainTwin(state), a, b, state)
      } catch (error) {
        throw blame(state, error)
      }
    }
  }

  function actionId(action: unknown): number {
    const id = table.identify(action)
    if (typeof id !== 'number') throw errorOf(id)
    return id
  }

  function start(seed: Seed, given: unknown, emit?: EmitOf<T>): State {
    const generator = seedGenerator(`chance:${checkSeed(seed)}`)
    const state = rules.setup(options.resolve(given), generator, emit)
    engine.settle(state, emit)
    return state
  }

  function applyIdInPlace(state: Draft<T>, id: number): void {
    engine.run(state, id)
    engine.settle(state)
  }

  const game: GameOf<T> = {
    ...views,
    id: rules.id,
    rulesVersion: rules.rulesVersion,
    optionSpecs: deepFreeze(rules.optionSpecs),
    initialState: (seed, given) => start(seed, given),
    legalActions: checked((state) => engine.legal(state).select(table.actions)),
    apply: checked((state, action: unknown, _, given) => {
      const id = actionId(action)
      // No part of a frozen state's twin may get out, where it could be changed.
      const next = state === given ? fork(state) : clone(state)
      const refused = engine.refuse(next, id)
      if (refused) throw errorOf(refused)
      applyIdInPlace(next, id)
      return next
    }),
    whyIllegal: checked((state, action: unknown) => {
      const id = table.identify(action)
      return typeof id === 'number' ? engine.refuse(state, id) : id
    }),
    currentPlayer: checked(engine.mover),
    isTerminal: checked((state) => engine.phaseOf(state).kind === 'over'),
    scores: checked((state) => rules.scoreBreakdown(state).map(({ total }) => total)),
    scoreBreakdown: checked(rules.scoreBreakdown),
    result: checked(engine.result),
    formatAction: (action) => table.notations[actionId(action)],
    parseAction: (text) => table.actions[table.parse(text)],
    parseState,
    violations,

    step: checked((_, seat: Mover, actions: readonly unknown[], given) => step(given, seat, actions)),
    initialEvents(seed, given) {
      const events: EventOf<T>[] = []
      start(seed, given, collectInto<T>(events, rules.id))
      return events
    },
    view: checked(views.view),

    chanceOutcomes: checked((state) => {
      const phase = engine.phaseOf(state)
      if (phase.kind !== 'chance') return []
      const weights = weightsOf(phase, state)
      const total = sum(weights)
      return weights
        .map((weight, outcome) => ({ action: table.actions[phase.first + outcome], probability: weight / total }))
        .filter(({ probability }) => probability > 0)
    }),
    // A clone has its keys in one order, whatever order the state had.
    stateKey: checked((state) => JSON.stringify({ ...clone(state), rng: undefined })),
    observationSize: rules.observation.size,
    observationLayout: deepFreeze(rules.observation.layout),
    actionCount: table.playerCount,
    actionId,
    actionFromId: (id) => table.actions[checkInteger('the id', id, 0, allIds.length - 1)],
    legalActionIds: checked((state) => engine.legal(state).select(allIds)),
    actionMask: checked((state, out?: Uint8Array) => {
      const ids = engine.phaseOf(state).kind === 'decision' ? engine.legal(state).select(allIds) : []
      const mask = blankBuffer<Uint8Array>(Uint8Array, table.playerCount, out)
      for (const id of ids) mask[id] = 1
      return mask
    }),
    clone: checked(clone),
    applyIdInPlace,
    playoutInPlace: engine.playout,
  }
  return Object.freeze(Object.defineProperty(game, STOCK_GAME, { value: true }))
}
