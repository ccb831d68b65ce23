// The games of an environment, without the arrays that show them. `createEnv` and the Python package both build on this.
import { checkInteger, checkKeys, checkViewer, invalidArgument, isIndex } from '../../core/arguments.js'
import { checkSeed, createRng, deriveSeed } from '../../core/chance/rng.js'
import type { BaseAction, BaseEvent, BaseOptions, BaseView, Result, Seed } from '../../core/contract.js'
import { RulesError } from '../../core/errors.js'
import { mapped, range } from '../../core/util/lists.js'
import { recordOf, type ActionLog } from '../runs/action-log.js'
import { inPlace, seatBot } from '../runs/in-place.js'
import { checkFlag, type SomeGame } from '../runs/settings.js'
import type { EnvQueries } from './env-types.js'
import { copyEpisode, createEpisodeRunner, nextIn, type Episode } from './episodes.js'
import { createHistory } from './history.js'
import { numberingOf } from './numbering.js'
import { checkEnvSettings, type EnvPlan, type EnvSettings } from './settings.js'
import { checkIndices, checkSameRules, checkSnapshot, destinationsOf, isSnapshot, type Snapshot } from './snapshots.js'

/** How the last step ended a game. */
export interface Ending {
  /** The seat that made the step. */
  seat: number
  /** `null` if that seat forfeited the game. */
  result: Result | null
  scores: number[]
}

export interface StepSettings {
  /** The indices of games that stay as they are, whatever their ids. */
  waiting?: readonly number[]
  /** Whether an illegal action ends its game, instead of being refused. */
  forfeit?: boolean
  /** The masks of all games, as `writeMask` wrote them. An id that they allow is not checked again. */
  masks?: Uint8Array | undefined
}

/** Each call that changes games changes all that it was asked to, or throws and changes none. */
export interface Batch extends EnvQueries<BaseAction, BaseView, BaseEvent, BaseOptions> {
  readonly plan: EnvPlan
  mover(index: number): number
  ending(index: number): Ending | null
  /** Writes the mover's observation into zeros from `offset` on. */
  writeObservation(index: number, out: Float32Array, offset: number): void
  /** Writes 1 for each id that the learner may give, into zeros from `offset` on. */
  writeMask(index: number, out: Uint8Array, offset: number): void
  /** Takes, for each index, the series of games to begin there, or `null` to go on to the next game. */
  reset(starts: readonly ({ seed: Seed; place: number } | null)[]): void
  step(ids: ArrayLike<number>, settings?: StepSettings): void
  setState(saved: readonly unknown[], indices?: ArrayLike<number>): void
}

/** Stand for an id, where a game does not take an action. */
const [WAIT, FORFEIT] = [-1, -2]

export function createBatch(game: SomeGame, settings: EnvSettings<BaseOptions, unknown>): Batch {
  const plan = checkEnvSettings(game, settings)
  const { count, options, relative } = plan
  const { actionCount } = game
  const { legal, refuse, observe } = inPlace(game)
  const { toLearner, toGame } = numberingOf(game, options, relative)
  const runner = createEpisodeRunner(game, plan)
  const eventsOf = createHistory(game)
  const checkedIds = new Int32Array(count)
  const copy = (episode: Episode): Episode => copyEpisode(game, episode)
  const noneEnded = (): (Episode | null)[] => new Array<null>(count).fill(null)

  let current = mapped(range(0, count - 1), (place) => runner.start({ seed: plan.seed, place, played: 0 }, place))
  let ended = noneEnded()

  /** Returns the game's own id for one that the learner gave. */
  function checkId(index: number, given: unknown, { forfeit, masks }: StepSettings): number {
    const { state, mover } = current[index]
    const learners = isIndex(given, actionCount)
      ? given
      : checkInteger(`the id for game ${index}`, given, 0, actionCount - 1)
    const id = toGame[mover][learners]
    const refused = masks?.[index * actionCount + learners] === 1 ? null : refuse(state, id)
    if (!refused) return id
    if (forfeit) return FORFEIT
    throw new RulesError(refused.code, `game ${index}, id ${learners}: ${refused.message}`, { reason: refused.reason })
  }

  function episodeAt(index: number, which: unknown = {}): Episode {
    const at = checkInteger('the index', index, 0, count - 1)
    const episode = checkFlag('final', checkKeys('the settings', which, ['final']).final) ? ended[at] : current[at]
    if (episode) return episode
    throw new RulesError('invalid-argument', `game ${index} has no final state: the last step did not end it`)
  }

  function logAt(index: number, which: unknown): ActionLog {
    const { log } = episodeAt(index, which)
    if (log) return log
    throw new RulesError('invalid-argument', `game ${index} was not recorded: create the environment with record: true`)
  }

  /** A game that is restored at another index joins that index's series. Otherwise both would go on to the same games. */
  function restore(entry: unknown, index: number): Snapshot {
    const { series } = current[index]
    if (!isSnapshot(entry)) {
      const state = game.parseState(entry)
      checkSameRules(state, options, index)
      return { index, current: runner.startFrom(state, series, index), ended: null }
    }
    checkSnapshot(entry, options.players, index)
    const restored = copy(entry.index === index ? entry.current : { ...entry.current, series, isFresh: false })
    checkSameRules(restored.state, options, index)
    return { index, current: restored, ended: entry.ended && copy(entry.ended) }
  }

  return {
    plan,
    mover: (index) => current[index].mover,
    ending(index) {
      const episode = ended[index]
      return episode && { seat: episode.mover, result: game.result(episode.state), scores: game.scores(episode.state) }
    },
    writeObservation(index, out, offset) {
      observe(current[index].state, current[index].mover, out, offset, relative)
    },
    writeMask(index, out, offset) {
      const { state, mover } = current[index]
      const ids = legal(state)
      if (!relative) ids.mark(out, offset)
      else for (let at = 0; at < ids.count; at++) out[offset + toLearner[mover][ids.at(at)]] = 1
    },

    reset(starts) {
      current = mapped(current, (episode, index) => {
        const start = starts[index]
        if (start) return runner.start({ seed: checkSeed(start.seed), place: start.place, played: 0 }, index)
        return episode.isFresh ? episode : runner.start(nextIn(episode.series), index)
      })
      for (const episode of current) episode.isFresh = false
      ended = noneEnded()
    },

    step(ids, how = {}) {
      const given: unknown = ids
      if (typeof given !== 'object' || given === null || ids.length !== count) {
        throw invalidArgument('the ids', `a list of ${count}, one for each game`, given)
      }
      checkedIds.fill(0)
      for (const index of how.waiting ?? []) checkedIds[index] = WAIT
      for (let at = 0; at < count; at++) if (checkedIds[at] !== WAIT) checkedIds[at] = checkId(at, ids[at], how)

      const before = runner.mayFail ? mapped(current, copy) : current
      const endedNow = noneEnded()
      try {
        for (let index = 0; index < count; index++) {
          const id = checkedIds[index]
          if (id === WAIT || (id !== FORFEIT && runner.step(current[index], id, index))) continue
          endedNow[index] = current[index]
          current[index] = runner.start(nextIn(current[index].series), index)
        }
      } catch (error) {
        current = before
        throw error
      }
      ended = endedNow
    },

    view: (index, viewer, which) => game.view(episodeAt(index, which).state, viewer),
    observe(index, seat, which) {
      const out = new Float32Array(game.observationSize)
      observe(episodeAt(index, which).state, checkInteger('the seat', seat, 0, options.players - 1), out, 0, relative)
      return out
    },
    record: (index, which) => recordOf(game, logAt(index, which)),
    events: (index, viewer, which) =>
      game.viewEvents(eventsOf(logAt(index, which)), checkViewer(viewer, options.players)),
    actionId(index, action) {
      const id = game.actionId(action)
      if (id < actionCount) return toLearner[episodeAt(index).mover][id]
      throw new RulesError('invalid-argument', `only chance can ${game.formatAction(action)}, so step has no id for it`)
    },
    botActions(given, indices) {
      const bot = seatBot(game, given, 'the bot')
      return Int32Array.from(checkIndices(indices, count), (index) => {
        const { state, mover, seed, steps, log } = current[index]
        // The bot gets a generator of its own, so that asking it changes nothing.
        const rng = createRng(deriveSeed(seed, `advice/${steps}`))
        return toLearner[mover][bot.choose(state, mover, rng, index, log)]
      })
    },

    getState: (indices) =>
      checkIndices(indices, count).map((index): Snapshot => {
        return { index, current: copy(current[index]), ended: ended[index] && copy(ended[index]) }
      }),
    setState(saved, indices) {
      const restored = destinationsOf(saved, indices, count).map((index, at) => restore(saved[at], index))
      for (const snapshot of restored) {
        current[snapshot.index] = snapshot.current
        ended[snapshot.index] = snapshot.ended
      }
    },
  }
}
