// Everything that happens in one game of an environment between two decisions of the learner.
import { createRng, deriveSeed, nextRandom, pickBelow, seedGenerator, type AleaState } from '../../core/chance/rng.js'
import type { BaseState, Mover, Mutable, Rng } from '../../core/contract.js'
import { RulesError } from '../../core/errors.js'
import { isRecord } from '../../core/util/json.js'
import { placesAfter } from '../../core/util/lists.js'
import { drawOutcome } from '../bots/chance.js'
import { logAction, type ActionLog } from '../runs/action-log.js'
import { inPlace, seatBot } from '../runs/in-place.js'
import type { SomeGame } from '../runs/settings.js'
import type { EnvPlan } from './settings.js'

/** Says which game is played at one index of an environment, and so which games follow it. */
export interface Series {
  /** The seed that the environment was created or last reset with. */
  readonly seed: string
  /** The index that the games are derived for. */
  readonly place: number
  /** How many games of the series came before this one. */
  readonly played: number
}

/** One game of an environment, as plain JSON. Unless it is over, it waits for the learner. */
export interface Episode {
  readonly series: Series
  /** The seed of this game. */
  readonly seed: string
  readonly state: Mutable<BaseState>
  /** The generators of the opponents, by seat, and of manual chance. Each is seeded when it is first needed. */
  readonly generators: Record<string, AleaState | undefined>
  /** The actions so far, if the environment records them. */
  readonly log: ActionLog | null
  /** The seat that the learner is to move for, or last moved for. Against opponents it never changes. */
  mover: number
  /** How many actions the learner has given. */
  steps: number
  /** Whether no `step` or `reset` has touched this game, so that a `reset` may keep it. */
  isFresh: boolean
}

/** Starts and advances episodes. `index` is only for error messages. */
export interface EpisodeRunner {
  /** Whether an opponent may throw, which leaves an episode half advanced. */
  readonly mayFail: boolean
  /** Starts the game that a series names. A game that ends before the learner has a move is passed over. */
  start(series: Series, index: number): Episode
  /** Starts an episode from a checked state, which the episode then owns. */
  startFrom(state: BaseState, series: Series, index: number): Episode
  /** Applies the learner's legal id, in place. Returns whether the learner has another move in this game. */
  step(episode: Episode, id: number, index: number): boolean
}

const MOST_GAMES_WITHOUT_A_MOVE = 100

export function nextIn({ seed, place, played }: Series): Series {
  return { seed, place, played: played + 1 }
}

export function copyEpisode(game: SomeGame, from: Episode): Episode {
  const { series, seed, log, mover, steps, isFresh } = from
  const generators = Object.fromEntries(Object.entries(from.generators).map(([key, own]) => [key, own && { ...own }]))
  const copiedLog = log && { ...log, movers: [...log.movers], ids: [...log.ids] }
  return { series, seed, state: game.clone(from.state), generators, log: copiedLog, mover, steps, isFresh }
}

/**
 * The learner's seat moves on with each index and each game. It also moves on with each whole-number seed, from a random
 * start for each block of `players` seeds. So the seeds 0, 1, 2, ... give each seat exactly as often, and other seeds,
 * such as 0, 100, 200, ... or words, give a random seat.
 */
function rotatingSeat({ seed, place, played }: Series, players: number): number {
  const number = /^\d{1,15}$/.test(seed) ? Number(seed) : undefined
  const block = number === undefined ? seed : String(Math.floor(number / players))
  const first = pickBelow(players, createRng(deriveSeed(block, 'seat'))())
  return (first + (number ?? 0) + place + played) % players
}

/** A secure game's record must have the seed in its generator. For any other state, the generator itself will do. */
function seedIn(state: object): string {
  const generator = 'rng' in state && isRecord(state.rng) ? state.rng : {}
  return typeof generator.seed === 'string' ? generator.seed : Object.values(generator).join(' ')
}

function rngFor({ generators, seed }: Episode, mover: Mover): Rng {
  const generator = (generators[mover] ??= seedGenerator(deriveSeed(seed, mover)))
  return () => nextRandom(generator)
}

export function createEpisodeRunner(game: SomeGame, plan: EnvPlan): EpisodeRunner {
  const { options, skipForced } = plan
  const opponents = plan.opponents.map((given, place) => seatBot(game, given, `opponent ${place}`))
  const { start: startState, mover: moverIn, legal, applyId } = inPlace(game)

  function apply({ state, log }: Episode, mover: Mover, id: number): void {
    if (log) logAction(log, mover, id)
    applyId(state, id)
  }

  function askOpponent(episode: Episode, seat: number, index: number): number {
    const place = placesAfter(episode.mover, seat, options.players) - 1
    return opponents[place].choose(episode.state, seat, rngFor(episode, seat), index, episode.log)
  }

  /** Plays until the learner must be asked, and returns `false` if the game ends first. */
  function playOn(episode: Episode, skips: boolean, index: number): boolean {
    const { state } = episode
    for (let mover = moverIn(state); mover !== null; mover = moverIn(state)) {
      if (mover === 'chance') apply(episode, mover, game.actionId(drawOutcome(game, state, rngFor(episode, mover))))
      else if (opponents.length > 0 && mover !== episode.mover)
        apply(episode, mover, askOpponent(episode, mover, index))
      else {
        const choices = skips ? legal(state) : null
        if (choices?.count !== 1) {
          episode.mover = mover
          return true
        }
        apply(episode, mover, choices.at(0))
      }
    }
    return false
  }

  function newEpisode(series: Series, seed: string, seat: number, start?: BaseState): Episode {
    const state = start ? game.clone(start) : startState(seed, options)
    const log = plan.record ? { seed, options: state.options, start, movers: [], ids: [] } : null
    return { series, seed, state, generators: {}, log, mover: plan.seat ?? seat, steps: 0, isFresh: !start }
  }

  return {
    mayFail: opponents.some(({ mayFail }) => mayFail),

    start(first, index) {
      for (let series = first; series.played < first.played + MOST_GAMES_WITHOUT_A_MOVE; series = nextIn(series)) {
        const seed = deriveSeed(deriveSeed(series.seed, series.place), series.played)
        const seat = opponents.length > 0 ? rotatingSeat(series, options.players) : 0
        // If the learner has no choice in a whole game, it is asked once anyway, so that the game's rewards are seen.
        for (const skips of skipForced ? [true, false] : [false]) {
          const episode = newEpisode(series, seed, seat)
          if (playOn(episode, skips, index)) return episode
        }
      }
      const problem = `${MOST_GAMES_WITHOUT_A_MOVE} games in a row ended before the learner had a move`
      throw new RulesError('invalid-argument', problem)
    },

    startFrom(start, series, index) {
      const mover = moverIn(start)
      const seat = typeof mover === 'number' ? mover : rotatingSeat(series, options.players)
      const episode = newEpisode(series, seedIn(start), seat, start)
      if (playOn(episode, false, index)) return episode
      throw new RulesError('game-over', `the state for game ${index} is over before the learner has a move`)
    },

    step(episode, id, index) {
      episode.isFresh = false
      episode.steps++
      apply(episode, episode.mover, id)
      return playOn(episode, skipForced, index)
    },
  }
}
