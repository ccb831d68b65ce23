// A game as a tree with explicit chance, for OpenSpiel. `_positions.py` is the other end.
import { REWARDS, type RewardName } from '../../src/ai/env/reward.js'
import { checkEnvSettings } from '../../src/ai/env/settings.js'
import { isIndex } from '../../src/core/arguments.js'
import { internalsOf } from '../../src/core/internals.js'
import { range } from '../../src/core/util/lists.js'
import type { AnyAction, AnyEvent, AnyGame, AnyOptions, AnyState, Viewer } from '../../src/index.js'
import { renderText } from '../../src/render/index.js'
import { factsOf, gameNamed } from './facts.js'

const REMEMBERED_STATES = 2000

/** The latest states, each in the slot for the number that Python gave it. Python brings back any other with `restore`. */
const slots = Array.from<{ key: number; state: AnyState } | undefined>({ length: REMEMBERED_STATES })

/** Lets a function take a state's number. It then returns `null` if that state has been forgotten. */
function byKey<Args extends unknown[], Answer>(use: (game: AnyGame, state: AnyState, ...args: Args) => Answer) {
  return (key: number, ...args: Args): Answer | null => {
    const slot = slots[key % REMEMBERED_STATES]
    return slot?.key === key ? use(gameNamed(slot.state.game), slot.state, ...args) : null
  }
}

/** An event as one line, such as `drew seat=1 card=silk`. */
function lineOf(event: AnyEvent): string {
  let line = `\n${event.type}`
  for (const [name, value] of Object.entries(event)) {
    if (name !== 'game' && name !== 'type')
      line += ` ${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`
  }
  return line
}

/** For each seat and then the spectator, the events that they may know. */
function linesFor(game: AnyGame, { options }: AnyState, events: readonly AnyEvent[]): string[] {
  const viewers: Viewer[] = [...range(0, options.players - 1), 'spectator']
  return viewers.map((viewer) => game.viewEvents(events, viewer).map(lineOf).join(''))
}

/** Remembers a state, and returns the fields of Python's `Node` in order. */
function nodeOf(key: number, game: AnyGame, state: AnyState) {
  const result = game.result(state)
  slots[key % REMEMBERED_STATES] = { key, state }
  return [
    key,
    game.currentPlayer(state),
    game.legalActionIds(state),
    game.chanceOutcomes(state).map(({ probability }) => probability),
    result &&
      Object.fromEntries(
        Object.entries(REWARDS).map(([name, reward]) => [name, result.ranks.map((_, seat) => reward(result, seat))]),
      ),
  ]
}

function observationOf(game: AnyGame, state: AnyState, viewer: Viewer): Float32Array {
  const internals = internalsOf(game)
  if (!internals || !isIndex(viewer, state.options.players)) return game.observe(game.view(state, viewer))
  const observation = new Float32Array(game.observationSize)
  internals.observe(game.clone(state), viewer, observation, 0, false)
  return observation
}

/** The notation of chance's actions. Their ids follow the players', up to the first id that the game refuses. */
function outcomesOf(game: AnyGame): string[] {
  const outcomes: string[] = []
  try {
    for (;;) outcomes.push(game.formatAction(game.actionFromId(game.actionCount + outcomes.length)))
  } catch {
    return outcomes
  }
}

export function describe(game: AnyGame, given: AnyOptions, reward: RewardName) {
  const plan = checkEnvSettings(game, { count: 1, seed: 0, options: given, reward })
  const options = { ...plan.options, chance: 'manual' } as const
  return { ...factsOf(game, options, plan.reward), outcomes: outcomesOf(game), bounds: game.bounds(options) }
}

/** The JSON text of the first state, and the events of setup for each viewer. */
export function start(game: AnyGame, options: AnyOptions, rulesVersion: number) {
  const state = { ...game.initialState(0, options), rulesVersion }
  return { origin: JSON.stringify(state), texts: linesFor(game, state, game.initialEvents(0, options)) }
}

/** The node after some actions, one to a line, from a state that this release or an earlier one saved. */
export function restore(key: number, origin: string, actions: string) {
  const game = gameNamed((JSON.parse(origin) as AnyState).game)
  const lines = actions.split('\n').filter((line) => line !== '')
  return nodeOf(key, game, lines.map(game.parseAction).reduce(game.apply, game.parseState(origin)))
}

/** The state after an action, and the lines of its events for each viewer. */
function stepWithLines(game: AnyGame, before: AnyState, action: AnyAction) {
  const { state, events } = game.step(before, game.currentPlayer(before) ?? 0, [action])
  return { state, lines: linesFor(game, state, events) }
}

/** The node after an action. If asked, it comes with its events, and with the observation of the seat to move. */
export const child = byKey((game, before, id: number, key: number, withEvents: boolean, withObservation: boolean) => {
  const action = game.actionFromId(id)
  const { state, lines } = withEvents
    ? stepWithLines(game, before, action)
    : { state: game.apply(before, action), lines: null }
  const mover = withObservation ? game.currentPlayer(state) : null
  const observation = typeof mover === 'number' ? observationOf(game, state, mover) : null
  return { node: [...nodeOf(key, game, state), lines], observation }
})

/** For each of these actions in turn, the lines of its events for each viewer. */
export const events = byKey((game, first, actions: string[]) => {
  let state = first
  return actions.map((text) => {
    const stepped = stepWithLines(game, state, game.parseAction(text))
    state = stepped.state
    return stepped.lines
  })
})

/** The JSON text of a state that `seat` cannot tell from this one, and each seat's view of it. */
export const sample = byKey((game, state, seat: number, seed: string) => {
  const sampled = game.sampleState(game.view(state, seat), seed, { chance: 'manual' })
  const views = range(0, state.options.players - 1).map((each) => game.viewKey(game.view(sampled, each)))
  return { origin: JSON.stringify(sampled), views }
})

export const observe = byKey(observationOf)

export const render = byKey((game, state, viewer: Viewer) => renderText(game.view(state, viewer)))
