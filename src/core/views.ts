import { blankBuffer, checkKeys, checkViewer, damagedView, invalidArgument } from './arguments.js'
import { GAME_OVER, type Engine } from './engine.js'
import { refusal, RulesError } from './errors.js'
import { canonicalJson, isRecord } from './json.js'
import { checkSeed, rngOf, seedGenerator } from './rng.js'
import type { Draft, EventOf, GameOf, GameTypes, Rules } from './rules.js'

type ViewMembers = 'view' | 'viewEvents' | 'whyIllegalInView' | 'sampleState' | 'viewKey' | 'observe'

/** Each viewer gets copies, so that what an app adds to one viewer's events reaches no other's. */
function copyEvent<Event>(event: Event, at: number): Event {
  try {
    return JSON.parse(JSON.stringify(event)) as Event
  } catch {
    throw invalidArgument(`events[${at}]`, 'plain JSON', event)
  }
}

/** The members of a game that make views or work from them. */
export function createViews<T extends GameTypes>(rules: Rules<T>, engine: Engine<T>): Pick<GameOf<T>, ViewMembers> {
  const playersSpec = rules.optionSpecs.players
  const mostPlayers = 'max' in playersSpec ? playersSpec.max : 0

  /** Runs `use` on a view from outside. Views are too many to check in full, so damage is reported where it shows. */
  function withView<Answer>(view: T['view'], use: (view: T['view']) => Answer): Answer {
    const given: unknown = view
    if (!isRecord(given) || !('viewer' in given)) throw invalidArgument('the view', `a view of ${rules.id}`, given)
    if (given.game !== rules.id) throw invalidArgument("the view's game", `"${rules.id}"`, given.game)
    try {
      checkViewer(view.viewer, view.options.players)
      return use(view)
    } catch (cause) {
      throw cause instanceof RulesError ? cause : damagedView(rules.id, cause)
    }
  }

  function sample(view: T['view'], seed: string, chance: unknown): Draft<T> {
    const options = { ...view.options, chance: view.currentPlayer === 'chance' ? 'manual' : chance }
    // The cards are dealt by a second generator, so that the state's own starts fresh.
    const dealer = rngOf(seedGenerator(`unseen:${seed}`))
    return rules.clone(rules.sample({ ...view, options }, seedGenerator(`sample:${seed}`), dealer))
  }

  return {
    view(state, viewer) {
      const seen = checkViewer(viewer, state.options.players)
      const currentPlayer = engine.mover(state)
      const legalActions = seen === currentPlayer ? engine.legal(state).select(rules.actions.actions) : []
      const result = currentPlayer === null ? engine.result(state) : null
      return rules.view(state, { viewer: seen, currentPlayer, legalActions, result })
    },

    viewEvents(events, viewer) {
      const given: unknown = events
      if (!Array.isArray(given)) throw invalidArgument('the events', 'a list', given)
      checkViewer(viewer, mostPlayers)
      const seen: EventOf<T>[] = []
      for (const [at, event] of events.entries()) {
        if (!isRecord(event) || event.game !== rules.id || typeof event.type !== 'string') {
          throw invalidArgument(`events[${at}]`, `an event of ${rules.id}`, event)
        }
        const told = rules.censor && viewer !== 'referee' ? rules.censor(event, viewer) : event
        if (told) seen.push(copyEvent(told, at))
      }
      return seen
    },

    // Refusals rest only on what the mover knows, so any state behind the view gives the same one.
    whyIllegalInView: (view, action) =>
      withView(view, ({ viewer, currentPlayer }) => {
        const id = rules.actions.identify(action)
        if (typeof id !== 'number') return id
        if (typeof viewer === 'number') return engine.refuse(sample(view, '', 'manual'), id, viewer)
        if (currentPlayer === null) return refusal('game-over', GAME_OVER)
        return refusal('not-your-turn', `the ${viewer} has no seat`)
      }),

    sampleState: (view, seed, settings = {}) =>
      withView(view, () => {
        const { chance = 'seeded' } = checkKeys('the settings', settings, ['chance'])
        if (chance !== 'seeded' && chance !== 'manual') throw invalidArgument('chance', '"seeded" or "manual"', chance)
        return sample(view, checkSeed(seed), chance)
      }),

    viewKey: (view) => withView(view, canonicalJson),

    observe: (view, out) =>
      withView(view, () => {
        const buffer = blankBuffer<Float32Array>(Float32Array, rules.observation.size, out)
        rules.observation.write(view, buffer)
        return buffer
      }),
  }
}
