// The games of `createEnv`, shown to Python without the stretches of zeros in its arrays.
import { createBatch, type Batch } from '../../src/ai/env/batch.js'
import { REWARDS } from '../../src/ai/env/reward.js'
import { checkEnvSettings, type EnvSettings } from '../../src/ai/env/settings.js'
import { botOf } from '../../src/ai/runs/lineup.js'
import { range } from '../../src/core/util/lists.js'
import type { AnyGame, AnyOptions } from '../../src/index.js'
import { factsOf } from './facts.js'
import { SparseRows } from './sparse.js'

/**
 * Checks an environment's settings. It deals nothing, because Python has no seed until `reset`.
 *
 * @param forfeit - Whether an illegal action loses the game, instead of being refused.
 */
export function openBatch(game: AnyGame, settings: EnvSettings<AnyOptions, unknown>, forfeit: boolean) {
  const { count, options, reward, opponents } = checkEnvSettings(game, settings)
  for (const opponent of opponents) botOf(game, opponent)
  const seats = range(0, options.players - 1)
  const facts = factsOf(game, options, reward)

  const movers = new Int32Array(count)
  const observations = new SparseRows(count, game.observationSize * Float32Array.BYTES_PER_ELEMENT)
  const masks = new SparseRows(count, game.actionCount)
  const [floats, flags] = [new Float32Array(observations.buffer), new Uint8Array(masks.buffer)]
  let dealt: Batch | undefined

  function games(): Batch {
    if (!dealt) throw new Error('no game has been dealt')
    return dealt
  }

  function endingAt(batch: Batch, index: number) {
    const ending = batch.ending(index)
    if (!ending) return undefined
    const { seat, result, scores } = ending
    if (result) return { ...result, index, seat, rewards: seats.map((each) => REWARDS[reward](result, each)) }
    const rewards = seats.map((each) => (each === seat ? facts.rewardBounds[0] : 0))
    const ranks = seats.map((each) => (each === seat ? seats.length : 1))
    return { index, seat, rewards, scores, ranks, reason: 'illegal-action', truncated: false }
  }

  /** What Python makes a `Frame` from. `finals` has the last observation of each game that ended. */
  function frame() {
    const batch = games()
    const endings = []
    for (let index = 0; index < count; index++) {
      movers[index] = batch.mover(index)
      batch.writeObservation(index, floats, observations.pending * game.observationSize)
      observations.add()
      batch.writeMask(index, flags, masks.pending * game.actionCount)
      masks.add()
      const ending = endingAt(batch, index)
      if (ending) endings.push(ending)
    }
    const [positions, values] = observations.drain()
    const [maskPositions, maskValues] = masks.drain()
    const finals = new Float32Array(endings.length * game.observationSize)
    for (const [at, { index, seat }] of endings.entries()) {
      finals.set(batch.observe(index, seat, { final: true }), at * game.observationSize)
    }
    // The widest numbers come first, so that every array is aligned in Python's buffer.
    return { values, maskValues, positions, maskPositions, movers, finals, endings }
  }

  return {
    facts: () => facts,

    /** The games themselves, for the calls that need no adapter. */
    get games() {
      return games()
    },

    reset(starts: ({ seed: string; place: number } | null)[]) {
      if (dealt) {
        dealt.reset(starts)
      } else {
        // A new batch has dealt its games already, and `null` keeps those that are the right ones.
        const seed = starts[0]?.seed ?? settings.seed
        const batch = createBatch(game, { ...settings, seed })
        batch.reset(starts.map((start, index) => (start?.seed === seed && start.place === index ? null : start)))
        dealt = batch
      }
      return frame()
    },

    step(ids: number[], waiting: number[]) {
      games().step(ids, { waiting, forfeit })
      return frame()
    },

    setState(saved: object[], indices: number[] | null) {
      games().setState(saved, indices ?? undefined)
      return frame()
    },
  }
}
