import { checkKeys, checkViewer, invalidArgument } from '../arguments.js'
import { startGenerator, type GeneratorState } from '../chance/generator.js'
import { checkSeed, rngOf, seedGenerator } from '../chance/rng.js'
import { BLIND_SAMPLER, samplerOf, type Sampler } from '../chance/sampler.js'
import type { ChanceMode, Mover, Seed } from '../contract.js'
import { errorOf, refusal, RulesError, type Refusal } from '../errors.js'
import { CHANCE_OPTION, spreadOptions } from '../rules/options.js'
import type { Draft, GameTypes, Rules } from '../rules/rules.js'
import { canonicalJson, jsonCopy } from '../util/json.js'
import { listed, show } from '../util/text.js'
import { GAME_OVER, type Engine } from './engine.js'
import type { States } from './states.js'
import { identifyAll, playList } from './step.js'
import { DAMAGED, type ViewChecks } from './view-checks.js'

/** Makes views, and answers questions about a view by reading it back into a state. */
export interface Views<T extends GameTypes> {
  view: (state: T['state'], viewer: unknown) => T['view']
  /** A private state with what a checked view shows, and none of the cards that it hides. */
  read: (view: T['view'], chance: ChanceMode, rng: GeneratorState) => Draft<T>
  /** A state with placeholders for the hidden cards. It shares parts with the view, and is only for encoding. */
  publicState: (view: T['view']) => T['state']
  whyIllegalInView: (view: T['view'], action: unknown) => Refusal | null
  preview: (view: T['view'], actions: readonly unknown[]) => T['view'] | null
  endsMove: (action: T['action'], after: T['view'] | null) => boolean
  sampleState: (view: T['view'], seed: Seed, settings?: unknown) => Draft<T>
  viewKey: (view: T['view']) => string
}

/** The generator for a state in which no chance is drawn. */
const IDLE = seedGenerator('')

function readChance(settings: unknown): ChanceMode {
  const { chance = 'seeded' } = checkKeys('the settings', settings, ['chance'])
  const mode = CHANCE_OPTION.values.find((each) => each === chance)
  if (!mode) throw invalidArgument('chance', listed(CHANCE_OPTION.values.map(show), 'or'), chance)
  return mode
}

function hasNoSeat(viewer: string, currentPlayer: Mover | null): Refusal {
  return currentPlayer === null
    ? refusal('game-over', GAME_OVER)
    : refusal('not-your-turn', `the ${viewer} has no seat`)
}

export function createViews<T extends GameTypes>(
  rules: Rules<T>,
  engine: Engine<T>,
  { version, clone, violations }: States<T>,
  { checkOptions, checkView, withView }: ViewChecks<T['view']>,
): Views<T> {
  const { id: game, actions: table } = rules.parts

  function view(state: T['state'], given: unknown): T['view'] {
    const viewer = checkViewer(given, state.options.players)
    const movers = engine.movers(state)
    const isMover = typeof viewer === 'number' && movers.includes(viewer)
    return rules.view(state, {
      game,
      rulesVersion: state.rulesVersion,
      viewer,
      options: spreadOptions<T['options']>(state.options),
      currentPlayer: movers.length > 0 ? movers[0] : null,
      movers,
      legalActions: isMover ? engine.legal(state, viewer).select(table.actions) : [],
      result: movers.length > 0 ? null : engine.result(state),
    })
  }

  function read(seen: T['view'], chance: ChanceMode, rng: GeneratorState): Draft<T> {
    const { rulesVersion, options } = seen
    const state = clone(rules.read(seen, { game, version, rulesVersion, options, rng }))
    Object.assign(state.options, { chance })
    return state
  }

  function dealt(state: Draft<T>, seen: T['view'], sampler: Sampler): Draft<T> {
    rules.dealUnseen?.(state, seen, sampler)
    return state
  }

  /** What a seat may do, and what it then sees, depend only on what it knows. So any state behind its view will do. */
  const standIn = (seen: T['view']): Draft<T> => dealt(read(seen, 'manual', IDLE), seen, samplerOf(rngOf(IDLE)))

  return {
    view,
    read,
    publicState(seen) {
      const { rulesVersion, options } = seen
      const state = rules.read(seen, { game, version, rulesVersion, options, rng: IDLE })
      return dealt(state as Draft<T>, seen, BLIND_SAMPLER)
    },

    whyIllegalInView: (given, action) =>
      withView(checkView(given), (seen) => {
        const { viewer } = seen
        const id = table.identify(action)
        if (typeof id !== 'number') return id
        return typeof viewer === 'number'
          ? engine.refuse(standIn(seen), id, viewer)
          : hasNoSeat(viewer, seen.currentPlayer)
      }),

    preview: (given, actions) =>
      withView(checkView(given), (seen) => {
        const { viewer } = seen
        if (Array.isArray(actions) && actions.length === 0) return jsonCopy(seen)
        const ids = identifyAll(rules, actions)
        if (typeof viewer !== 'number') throw errorOf(hasNoSeat(viewer, seen.currentPlayer), 0)
        const state = standIn(seen)
        // The rules could loop for ever on a table that breaks the invariants.
        const broken = violations(state).at(0)
        if (broken !== undefined) throw new RulesError('invalid-argument', DAMAGED + broken)
        if (playList(rules, engine, state, viewer, ids).revealed) return null
        return { ...view(state, viewer), options: jsonCopy(seen.options) }
      }),

    endsMove(action, after) {
      const id = table.identify(action)
      if (typeof id !== 'number') throw errorOf(id)
      if (after === null) return true
      return withView(after, (seen) => seen.legalActions.length === 0 || rules.finishesMove?.(action, seen) === true)
    },

    sampleState: (given, seed, settings = {}) =>
      withView(given, (seen) => {
        checkOptions(seen)
        const wanted = readChance(settings)
        const chance = seen.currentPlayer === 'chance' ? 'manual' : wanted
        const text = checkSeed(seed)
        const state = read(seen, chance, startGenerator('sample', text, chance))
        // A second generator deals the cards, so that the state's own generator starts fresh.
        rules.dealUnseen?.(state, seen, samplerOf(rngOf(seedGenerator(`unseen:${text}`))))
        return state
      }),

    viewKey: (given) => withView(given, canonicalJson),
  }
}
