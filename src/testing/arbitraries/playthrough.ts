// The arbitrary behind `arbitraryGame`, `checkLaws` and `checkSecrets`.
import { once } from 'es-toolkit'
import * as fc from 'fast-check'
import type { Rng } from '../../core/contract.js'
import { createRng } from '../../core/chance/rng.js'
import type { Playthrough, Setup } from '../playthroughs/playthrough.js'
import type { Candidate, Shrinker } from '../playthroughs/shrink.js'
import { toShrinks, type Shrinks } from '../runner/fast-check-versions.js'
import type { GameWith } from '../testable-game.js'

/** Seeds are small whole numbers, so that a game has the fast generator unless its options name another. */
const MAX_SEED = 1_000_000
/** Shrinking stops when its candidates have had this many actions in all. */
const SHRINK_BUDGET = 250_000
/** Each candidate also counts as this many actions, which limits the number of short ones. */
const CANDIDATE_COST = 200

/** What to generate. */
export interface PlaythroughSource {
  readonly game: GameWith
  readonly options: fc.Arbitrary<object | undefined>
  /** Plays one game. `drawSetup` returns a new seed and new options each time. */
  readonly generate: (drawSetup: () => Setup, rng: Rng) => Playthrough
  readonly shrinkers: readonly Shrinker[]
  /** Returns the part of a failing playthrough that leads to the failure, where the property knows it. */
  readonly failingPart?: () => Playthrough | undefined
}

/** How far shrinking has got. It goes on from the last candidate that failed, and stops after one round without another. */
type Progress = Readonly<Record<'shrinker' | 'index' | 'spent', number>>

const NO_PROGRESS: Progress = { shrinker: 0, index: 0, spent: 0 }

/** Each value is a function that plays its game on the first call, so a run that fast-check skips costs nothing. */
export class PlaythroughArbitrary extends fc.Arbitrary<Candidate> {
  constructor(private readonly source: PlaythroughSource) {
    super()
  }

  generate(random: fc.Random): fc.Value<Candidate> {
    const { options, generate } = this.source
    const [own, rng] = [random.clone(), createRng(random.nextInt(0, MAX_SEED))]
    const shrinkable = ({ value, context }: fc.Value<object | undefined>): Omit<Setup, 'seed'> => ({
      options: value,
      simpler: () => [...options.shrink(value, context)].map(shrinkable),
    })
    const drawSeed = (): string => String(own.nextInt(0, MAX_SEED))
    return toValue(() => generate(() => ({ seed: drawSeed(), ...shrinkable(options.generate(own, undefined)) }), rng))
  }

  canShrinkWithoutContext(value: unknown): value is Candidate {
    return typeof value === 'function'
  }

  shrink(value: Candidate, progress: Progress | undefined): Shrinks<Candidate> {
    return toShrinks(this.candidates(this.source.failingPart?.() ?? value(), progress ?? NO_PROGRESS))
  }

  private *candidates(whole: Playthrough, from: Progress): Generator<fc.Value<Candidate>> {
    const all = this.source.shrinkers.flatMap((list, shrinker) =>
      list(this.source.game, whole).map((candidate, index) => ({ candidate, shrinker, index })),
    )
    const first = all.findIndex(({ shrinker, index }) => (shrinker - from.shrinker || index - from.index) >= 0)
    let { spent } = from
    for (const { candidate, shrinker, index } of [...all.slice(first), ...all.slice(0, first)]) {
      if ((spent += whole.entries.length + CANDIDATE_COST) > SHRINK_BUDGET) return
      yield toValue(candidate, { shrinker, index, spent })
    }
  }
}

function toValue(candidate: Candidate, progress = NO_PROGRESS): fc.Value<Candidate> {
  const value = once(candidate)
  return new fc.Value(Object.assign(value, { [fc.toStringMethod]: () => JSON.stringify(value()) }), progress)
}
