import { blankBuffer, checkKeys, checkViewer, invalidArgument } from './arguments.js'
import type { ChanceMode, Mover, Rng, Seed } from './contract.js'
import { GAME_OVER, type Engine } from './engine.js'
import { errorOf, refusal, RulesError, type Refusal } from './errors.js'
import { startGenerator, type GeneratorState } from './generator.js'
import { canonicalJson, jsonCopy } from './json.js'
import { CHANCE_OPTION, copyOptions } from './options.js'
import { checkSeed, rngOf, seedGenerator } from './rng.js'
import type { Draft, GameTypes, Rules } from './rules.js'
import type { States } from './saves.js'
import { identifyAll, playList } from './step.js'
import { listed, show } from './text.js'
import { BLIND_DEALER, dealerOf, type Dealer } from './unseen.js'
import { DAMAGED, type ViewChecks } from './view-checks.js'

/** What makes views, or works from them. */
export interface Views<T extends GameTypes> {
  view: (state: T['state'], viewer: unknown) => T['view']
  /** A private state with what a checked view shows, and none of the cards that it hides. */
  read: (view: T['view'], chance: ChanceMode, rng: GeneratorState) => Draft<T>
  sampler: (view: T['view']) => (rng: Rng) => Draft<T>
  whyIllegalInView: (view: T['view'], action: unknown) => Refusal | null
  preview: (view: T['view'], actions: readonly unknown[]) => T['view'] | null
  sampleState: (view: T['view'], seed: Seed, settings?: unknown) => Draft<T>
  viewKey: (view: T['view']) => string
  observe: (view: T['view'], out?: Float32Array) => Float32Array
}

/** For a state whose generator is never stepped. */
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
  { checkView, withView }: ViewChecks<T['view']>,
): Views<T> {
  const { id: game, rulesVersion, turning } = rules

  function view(state: T['state'], given: unknown): T['view'] {
    const viewer = checkViewer(given, state.options.players)
    const movers = engine.movers(state)
    const isMover = typeof viewer === 'number' && movers.includes(viewer)
    return rules.view(state, {
      viewer,
      options: copyOptions<T['options']>(state.options),
      currentPlayer: movers.length > 0 ? movers[0] : null,
      movers,
      legalActions: isMover ? engine.legal(state, viewer).select(rules.actions.actions) : [],
      result: movers.length > 0 ? null : engine.result(state),
    })
  }

  function read(seen: T['view'], chance: ChanceMode, rng: GeneratorState): Draft<T> {
    return clone(rules.read(seen, { game, version, rulesVersion, options: { ...seen.options, chance }, rng }))
  }

  function dealt(state: Draft<T>, seen: T['view'], dealer: Dealer): Draft<T> {
    rules.dealUnseen?.(state, seen, dealer)
    return state
  }

  const modeOf = (seen: T['view'], wanted: ChanceMode): ChanceMode =>
    seen.currentPlayer === 'chance' ? 'manual' : wanted

  /** What a seat may do, and sees of it, rests only on what it knows. So any state behind its view will do. */
  const standIn = (seen: T['view']): Draft<T> => dealt(read(seen, 'manual', IDLE), seen, dealerOf(rngOf(IDLE)))

  /** The rules are sure to come to an end only from a table that keeps the invariants. */
  function playable(seen: T['view']): Draft<T> {
    const state = standIn(seen)
    const broken = violations(state).at(0)
    if (broken !== undefined) throw new RulesError('invalid-argument', DAMAGED + broken)
    return state
  }

  return {
    view,
    read,

    sampler(given) {
      const seen = checkView(given)
      withView(seen, playable)
      const sure = read(seen, modeOf(seen, 'seeded'), IDLE)
      return (rng) => {
        const state = clone(sure)
        Object.assign(state.rng, { s0: rng(), s1: rng(), s2: rng() })
        return withView(seen, () => dealt(state, seen, dealerOf(rng)))
      }
    },

    whyIllegalInView: (given, action) =>
      withView(checkView(given), (seen) => {
        const { viewer } = seen
        const id = rules.actions.identify(action)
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
        const state = playable(seen)
        if (playList(rules, engine, state, viewer, ids).revealed) return null
        return { ...view(state, viewer), options: jsonCopy(seen.options) }
      }),

    sampleState: (given, seed, settings = {}) =>
      withView(given, (seen) => {
        const chance = modeOf(seen, readChance(settings))
        const text = checkSeed(seed)
        // The cards are dealt by a second generator, so that the state's own starts fresh.
        const dealer = dealerOf(rngOf(seedGenerator(`unseen:${text}`)))
        return dealt(read(seen, chance, startGenerator('sample', text, chance)), seen, dealer)
      }),

    viewKey: (given) => withView(given, canonicalJson),

    // The one encoder reads a state. Here that is a state with nothing in it but the view, so no secret can be.
    observe: (given, out) =>
      withView(given, (seen) => {
        const steps = turning?.stepsOf(seen) ?? 0
        const upright = turning && steps !== 0 ? turning.turnView(seen, -steps) : seen
        const state = dealt(read(upright, 'manual', IDLE), upright, BLIND_DEALER)
        const { sizes, write } = rules.observation
        const buffer = blankBuffer<Float32Array>(Float32Array, sizes, out)
        write(state, seen.viewer, seen.currentPlayer, steps, buffer, 0)
        return buffer
      }),
  }
}
