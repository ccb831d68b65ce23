// `chanceOutcomes` gives chance's legal actions, with the odds at which a game's own generator takes them.
import { hmac } from '@noble/hashes/hmac'
import { sha256 } from '@noble/hashes/sha2'
import type { ChanceMode, Rng } from '../../core/contract.js'
import { sumOf } from '../../core/util/lists.js'
import { createRng } from '../../core/chance/rng.js'
import { demand, demandSame, type Moment } from '../law.js'
import { has, offersManualChance, typeOf, type Having, type Subject } from '../subject.js'
import { attempt, fieldOf, isSame, shown } from '../values.js'
import { tellApart } from './statistics.js'

export type Chancy = Having<'chanceOutcomes' | 'currentPlayer'>

const TOLERANCE = 1e-9
const SAMPLES = 400
const SECURE_BYTES = 6

export function outcomes({ game, stock, state, legal }: Moment): void {
  if (!has(game, 'chanceOutcomes', 'currentPlayer')) return
  const odds = game.chanceOutcomes(state)
  const isChance = game.currentPlayer(state) === 'chance'
  demandSame(
    odds.map(({ action }) => action),
    isChance ? legal : [],
    "chanceOutcomes are not chance's legal actions",
  )
  if (!isChance) return
  const total = sumOf(odds, ({ probability }) => probability)
  demand(Math.abs(total - 1) < TOLERANCE, `the probabilities of chanceOutcomes add up to ${total}`)
  demand(
    odds.every(({ probability }) => probability > 0 || (!stock && probability === 0)),
    'chanceOutcomes has an outcome that cannot come',
  )
  const mode = fieldOf(fieldOf(state, 'options'), 'chance') ?? 'manual'
  demand(!stock || mode === 'manual', `a game with ${shown(mode)} chance stops at a chance step`)
}

/** The outcome that a number from 0 up to 1 falls on. */
export function outcomeOf(game: Chancy, state: object, random: number): unknown {
  const odds = game.chanceOutcomes(state)
  let rest = random + Number.EPSILON * odds.length
  return (odds.find(({ probability }) => (rest -= probability) < 0) ?? odds[odds.length - 1]).action
}

function settle(game: Chancy, state: object, rng: Rng): object {
  let now = state
  while (game.currentPlayer(now) === 'chance') now = game.apply(now, outcomeOf(game, now, rng()))
  return now
}

/** The numbers that the manual promises for a seed, worked out apart from the engine. */
function publishedGenerator(seed: string, mode: unknown): Rng {
  if (mode !== 'secure') return createRng(`chance:${seed}`)
  let step = 0
  return () => {
    const bytes = hmac(sha256, seed, `chance:${step++}`).subarray(0, SECURE_BYTES)
    return bytes.reduceRight((fraction, byte) => (fraction + byte) / 256, 0)
  }
}

/** What shows of a state, whatever its mode of chance. */
export function faceOf(game: Subject, state: object): object {
  if (game.view) return { ...game.view(state, 'referee'), options: null }
  return { legalActions: game.legalActions(state), scores: game.scores?.(state) }
}

/** Compares many games that resolve chance themselves with as many that go by `chanceOutcomes`. */
function demandSameOdds(game: Chancy, mode: ChanceMode, reach: (seed: number, chance: ChanceMode) => object): void {
  const manual = attempt(() => reach(0, 'manual'))
  if (!manual || game.currentPlayer(manual) !== 'chance') return
  const rng = createRng('odds')
  const fact = tellApart(
    SAMPLES,
    (seed) => faceOf(game, reach(seed, mode)),
    () => faceOf(game, settle(game, manual, rng)),
  )
  demand(fact === null, `${mode} play does not have the odds of chanceOutcomes: after it, ${String(fact)}`)
}

/** The setup, and the first action of each type that leads to chance. */
function demandSameOddsThroughout(
  { isFirst, play: { seed, options, moves } }: Moment,
  game: Chancy,
  mode: ChanceMode,
): void {
  const start = (each: number | string, chance: ChanceMode): object =>
    game.initialState(String(each), { ...options, chance })
  if (isFirst(`the odds of ${mode} setup`)) demandSameOdds(game, mode, start)
  let state = game.initialState(seed, options)
  for (const [at, { action }] of moves.entries()) {
    const before = state
    state = game.apply(before, action)
    if (
      game.currentPlayer(before) === 'chance' ||
      !isFirst(`the odds after ${String(typeOf(action))} before ${String(typeOf(game.legalActions(state)[0]))}`)
    )
      continue
    const table = game.view?.(before, 'referee')
    // Without samples, a moment can be reached under other seeds only if no chance came before it.
    const reach = (each: number, chance: ChanceMode): object =>
      table && game.sampleState
        ? game.sampleState(table, each, { chance })
        : moves.slice(0, at).reduce((now, move) => game.apply(now, move.action), start(each, chance))
    demandSameOdds(game, 'seeded', (each, chance) => game.apply(reach(each, chance), action))
  }
}

/** A game that has the published generator is checked draw by draw, and any other by counting. */
export function odds(moment: Moment): void {
  const { game, stock, inherits } = moment
  if (!has(game, 'chanceOutcomes', 'currentPlayer') || !(stock ?? offersManualChance(game))) return
  const asked = fieldOf(moment.play.options, 'chance')
  const mode: ChanceMode = asked === 'secure' ? asked : 'seeded'
  const { seed } = moment.play
  const options = { ...moment.play.options, chance: mode }
  // Of a game with manual chance, only the setup can be played again with a generator.
  const moves = asked === 'manual' ? [] : moment.play.moves
  const played = moves.reduce<object>(
    (before, { action }) => game.apply(before, action),
    game.initialState(seed, options),
  )

  const numbers = publishedGenerator(seed, mode)
  const foretold = attempt(() => {
    const start = settle(game, game.initialState(seed, { ...options, chance: 'manual' }), numbers)
    return faceOf(
      game,
      moves.reduce<object>((before, { action }) => settle(game, game.apply(before, action), numbers), start),
    )
  })
  if (isSame(foretold, faceOf(game, played))) return
  if (inherits('initialState', 'apply') || (stock && asked === 'secure'))
    demandSame(faceOf(game, played), foretold, `${mode} play is not what its generator picks by chanceOutcomes`)
  demandSameOddsThroughout({ ...moment, play: { seed, options, moves } }, game, mode)
}
