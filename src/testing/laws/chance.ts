// The law `chance`: `chanceOutcomes` lists chance's legal actions, with the odds at which the game's generator picks them.
import { countBy } from 'es-toolkit'
import { copyGenerator, nextChance, startGenerator, type GeneratorState } from '../../core/chance/generator.js'
import type { ChanceMode, Rng } from '../../core/contract.js'
import { range, sumOf } from '../../core/util/lists.js'
import { checksOf, WHOLE_GAME, type Check } from '../runner/check.js'
import { offersManualChance, tableOf, type GameWith } from '../testable-game.js'
import { assert, assertSame } from '../util/assertions.js'
import { isObject, isSameJson } from '../util/json.js'

type ChanceGame = GameWith<'chanceOutcomes' | 'currentPlayer'>

const check = checksOf('chance')

const TOLERANCE = 1e-9
/** Draws are compared one by one under this many seeds. */
const SEEDS = 4
/** The odds of a game with its own generator are counted in openings of this many decisions. */
const OPENING = 4
const SAMPLES = 250
/** Two counts from one distribution differ by this many standard deviations about once in 500 million times. */
const SIGNIFICANT = 6

/** A sentence for each number, text or flag in a value, such as `seats.1.gold is 50`. */
function factsOf(value: unknown, path = ''): string[] {
  if (!isObject(value)) return [`${path.slice(1)} is ${String(value)}`]
  return Object.keys(value).flatMap((key) => factsOf(value[key], `${path}.${key}`))
}

/** Draws many JSON values from each of two sources, and throws if some fact is true far more often of one. */
export function assertSameDistribution(sources: ((index: number) => unknown)[], problem: string): void {
  const facts = sources.map((source) => range(1, SAMPLES).flatMap((index) => factsOf(source(index))))
  const [first, second] = facts.map((list) => countBy(list, (fact) => fact))
  for (const fact of Object.keys({ ...first, ...second })) {
    const [{ [fact]: one = 0 }, { [fact]: other = 0 }] = [first, second]
    const deviation = Math.sqrt((one + other) * (1 - (one + other) / (2 * SAMPLES)))
    const counts = `${fact} in ${one} of ${SAMPLES} games, where about ${other} were expected`
    assert(Math.abs(one - other) <= SIGNIFICANT * deviation, `${problem}: ${counts}`)
  }
}

/** The outcome that a number from 0 up to 1 falls on. */
export function outcomeAt(game: ChanceGame, state: object, random: number): unknown {
  const outcomes = game.chanceOutcomes(state)
  let rest = random + Number.EPSILON * outcomes.length
  return (outcomes.find(({ probability }) => (rest -= probability) < 0) ?? outcomes[outcomes.length - 1]).action
}

/** Plays chance steps by `chanceOutcomes` until a player is to move. */
function resolveChance(game: ChanceGame, state: object, rng: Rng): object {
  if (game.currentPlayer(state) !== 'chance') return state
  return resolveChance(game, game.apply(state, outcomeAt(game, state, rng())), rng)
}

const rngFrom = (generator: GeneratorState): Rng => nextChance.bind(undefined, copyGenerator(generator))

export const CHANCE: Check[] = [
  check('state', 10, ['chanceOutcomes', 'currentPlayer'], ({ game, state, legal, mover }) => {
    const outcomes = game.chanceOutcomes(state)
    const actions = outcomes.map(({ action }) => action)
    assertSame(actions, mover === 'chance' ? legal : [], "chanceOutcomes are not chance's legal actions")
    const total = sumOf(outcomes, ({ probability }) => Math.abs(probability))
    assert(mover !== 'chance' || Math.abs(total - 1) < TOLERANCE, `chanceOutcomes' probabilities add up to ${total}`)
  }),

  // The generator in a state says exactly which outcomes must come next.
  check('action', 20, WHOLE_GAME, ({ game, state, mover, action, rng }) => {
    const table = game.view(state, 'referee')
    const manual = game.apply(game.sampleState(table, 0, { chance: 'manual' }), action)
    if (mover === 'chance' || game.currentPlayer(manual) !== 'chance') return
    for (const seeded of range(1, SEEDS).map(() => game.sampleState(table, String(rng())))) {
      if (!('rng' in seeded)) return
      const expected = tableOf(game, resolveChance(game, manual, rngFrom(seeded.rng as GeneratorState)))
      assertSame(tableOf(game, game.apply(seeded, action)), expected, 'apply has other odds than chanceOutcomes')
    }
  }),

  check('first', 0.05, ['chanceOutcomes', 'currentPlayer'], ({ game, playthrough: { options } }) => {
    if (!offersManualChance(game)) return
    /** Plays an opening. Under manual chance, it draws as the library's generator of the mode `as` would. */
    function opening(seed: number, chance: ChanceMode, as: ChanceMode = 'seeded'): object {
      const rng = rngFrom(startGenerator('chance', String(seed), as))
      let state = resolveChance(game, game.initialState(String(seed), { ...options, chance }), rng)
      for (let count = 0; count < OPENING && game.currentPlayer(state) !== null; count++)
        state = resolveChance(game, game.apply(state, game.legalActions(state)[0]), rng)
      return tableOf(game, state)
    }
    // A game that draws as the library does needs no counting, and its secure chance must be the one that players check.
    if (range(1, SEEDS).every((seed) => isSameJson(opening(seed, 'seeded'), opening(seed, 'manual')))) {
      assertSame(opening(0, 'secure'), opening(0, 'manual', 'secure'), 'secure chance does not follow from the seed')
      return
    }
    const sources = [(seed: number) => opening(seed, 'seeded'), (seed: number) => opening(seed, 'manual')]
    assertSameDistribution(sources, 'seeded play does not have the odds of chanceOutcomes')
  }),
]
