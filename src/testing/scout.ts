// Playing a game takes a small part of the time that judging it does. So several are played, and the one that has the
// most of what has seldom been seen is judged.
import type * as fc from 'fast-check'
import { range, sumOf } from '../core/util/lists.js'
import { createRng } from '../core/chance/rng.js'
import type { Play } from './play.js'
import { SEEDS, steer, type Course } from './steer.js'
import { typeOf, type Subject } from './subject.js'

/** A game, and its options as fast-check can shrink them. */
export interface Scouted {
  readonly play: Play
  readonly drawn: fc.Value<object | undefined>
}

/** Gives a function that plays `count` games and picks one. */
export function createScout(
  game: Subject,
  course: Course,
  options: fc.Arbitrary<object | undefined>,
): (random: fc.Random, count: number) => Scouted {
  /** By type of action: in how many of all the games it was taken. */
  const seen = new Map<unknown, number>()
  return (random, count) => {
    const games = range(1, count).map(() => {
      const drawn = options.generate(random, undefined)
      const origin = { seed: String(random.nextInt(0, SEEDS)), options: drawn.value }
      const { moves, threw } = steer(game, origin, createRng(random.nextInt(0, SEEDS)), course)
      const types = [...new Set(moves.map(({ action }) => typeOf(action)))]
      for (const type of types) seen.set(type, (seen.get(type) ?? 0) + 1)
      return { play: { ...origin, moves }, drawn, types, threw }
    })
    const rarityOf = ({ types, threw }: (typeof games)[number]): number =>
      threw ? Infinity : sumOf(types, (type) => (seen.get(type) ?? 1) ** -2)
    return games.reduce((best, other) => (rarityOf(other) > rarityOf(best) ? other : best))
  }
}
