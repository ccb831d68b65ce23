// Looks for a pair of twin games of which an app tells one viewer different things.
import type { Rng } from '../core/contract.js'
import { createRng } from '../core/chance/rng.js'
import { showMoves, type Search, type Verdict } from './hunt.js'
import type { Lineage } from './lineage.js'
import { differenceOfTexts, Outbox, type Leak, type Send } from './messages.js'
import { actionsOf, type Play } from './play.js'
import { offersManualChance } from './subject.js'
import { Original, type SecretGame, type Twin } from './twins.js'
import { shown, shuffled, someOf } from './values.js'

/** Most games stop early, since a leak is found sooner there and shrinks better. One in a few goes on to its end. */
const EARLY_MOVES = 500
const LONGEST_PLAY = 10_000
const RUNS_FOR_A_LONG_PLAY = 5
/** Of each kind of move in a game, this many twins are grown. The two that stay hidden longest are sent. */
const TWINS_GROWN = 8
const TWINS_SENT = 2
/** A twin is sent to this many of the viewers who cannot tell it from the first game. */
const VIEWERS = 2
/** A kind of move is taken to be public after this many tries without a twin. */
const TRIES_OF_PUBLIC = 3
/** While it shrinks, twins are made of the last moves of the kind and of each other kind, with a few actions each. */
const LAST_MOVES = 4
const LAST_OTHERS = 2
const ALTERNATIVES = 3

/** What a twin differs in. */
interface Secret {
  readonly kind: string
  readonly change: 'seed' | 'move' | 'omission'
}

type Twins = (original: Original) => Iterable<[Secret, Twin]>

const withManualChance = (options: object | undefined): object => ({ ...options, chance: 'manual' })

/** The same game, with manual chance whatever its options say. */
function manual(game: SecretGame): SecretGame {
  const { initialState, initialEvents } = game
  return {
    ...game,
    initialState: (seed, options) => initialState(seed, withManualChance(options)),
    initialEvents: (seed, options) => initialEvents?.(seed, withManualChance(options)) ?? [],
  }
}

function twinsAt(original: Original, { change }: Secret, at: number, rng: Rng, most: number): Twin[] {
  if (change === 'seed') return [original.withSeed(`${original.play.seed}b`) ?? []].flat()
  if (change === 'omission') return [original.without(at) ?? []].flat()
  const twins: Twin[] = []
  for (const move of original.alternatives(at, rng).slice(0, most)) {
    const twin = original.withMove(at, move)
    // The move is public.
    if (!twin) break
    twins.push(twin)
  }
  return twins
}

/** A few twins for each secret of a game from a step on. One that lasts has been to more places where it could get out. */
function* promisingTwins(original: Original, from: number): Generator<[Secret, Twin]> {
  const rng = createRng(original.play.seed)
  const secrets = [...original.stepsByKind()].flatMap(([kind, steps]): [Secret, number[]][] => [
    [{ kind, change: 'move' }, steps],
    [{ kind, change: 'omission' }, steps],
  ])
  secrets.push([{ kind: 'seed', change: 'seed' }, [0]])
  for (const [secret, steps] of secrets) {
    const twins: Twin[] = []
    const late = steps.filter((at) => at >= from)
    for (const [tries, at] of someOf(late, TWINS_GROWN, rng).entries()) {
      if (tries >= TRIES_OF_PUBLIC && twins.length === 0) break
      twins.push(...twinsAt(original, secret, at, rng, 1))
    }
    twins.sort((one, other) => other.steps.length - one.steps.length)
    for (const { steps: all, ...twin } of twins.slice(0, TWINS_SENT)) {
      const order = shuffled(all[0].blind, rng)
      const few = all.map((step) => ({
        ...step,
        blind: order.filter((viewer) => step.blind.includes(viewer)).slice(0, VIEWERS),
      }))
      yield [secret, { ...twin, steps: few }]
    }
  }
}

/** A game is cut short where it leaks, so only the last step of a shorter one is sent. Another move may serve as well. */
function twinsLike(secret: Secret): Twins {
  return function* (original) {
    const last = original.play.moves.length
    const starts =
      secret.change === 'seed'
        ? [0]
        : [...original.stepsByKind()].flatMap(([kind, steps]) =>
            steps.slice(kind === secret.kind ? -LAST_MOVES : -LAST_OTHERS),
          )
    for (const at of starts.sort((a, b) => b - a)) {
      for (const { steps, ...twin } of twinsAt(original, secret, at, createRng(0), ALTERNATIVES))
        yield [
          secret,
          { ...twin, steps: steps.map((step, since) => (at + since < last ? { ...step, blind: [] } : step)) },
        ]
    }
  }
}

function describe(
  game: SecretGame,
  play: Play,
  twin: Twin,
  { at, viewer, texts }: Leak,
  options: unknown,
): Omit<Verdict, 'retry'> {
  const { path, values } = differenceOfTexts(texts)
  const own = twin.steps.slice(0, at - twin.from + 1).flatMap(({ move }) => move ?? [])
  const moves = [...play.moves.slice(0, Math.max(twin.from - 1, 0)), ...own]
  const who = viewer === 'spectator' ? 'a spectator' : `seat ${viewer}`
  const where = path === '' ? 'the message' : `the message's ${path}`
  return {
    law: 'secrets',
    problem: `${who} can tell two games apart: ${where} is ${values[0]} in one and ${values[1]} in its twin`,
    play: { ...play, moves: play.moves.slice(0, at) },
    details: {
      fields: { options, viewer, path, twin: { seed: twin.seed, actions: actionsOf(game, moves) } },
      lines: [`twin's seed: ${shown(twin.seed)}`, `twin's actions: ${showMoves(game, moves, 'secrets')}`],
    },
  }
}

/** Plays games with manual chance, and shows them to `send` as they would be under the options that were asked for. */
export function searchForLeaks(asked: SecretGame, lineage: Lineage, send: Send, runs: number): Search[] {
  const isManual = offersManualChance(asked) || lineage.stock !== undefined

  function judge(game: SecretGame, play: Play, twinsOf: Twins): Verdict | null {
    const original = new Original(game, lineage, play)
    const outbox = new Outbox(lineage.stock && asked, original, send)
    for (const [secret, twin] of twinsOf(original)) {
      const leak = outbox.compare(twin)
      if (!leak) continue
      return {
        ...describe(game, play, twin, leak, isManual ? withManualChance(play.options) : play.options),
        retry: (metered, other) => judge({ ...game, ...metered }, other, twinsLike(secret)),
      }
    }
    return null
  }

  const game = isManual ? manual(asked) : asked
  const searchUpTo = (limit: number, fromOf: (moves: number) => number): Omit<Search, 'runs'> => ({
    game,
    course: { limit, interleaves: true },
    judge: (play) => judge(game, play, (original) => promisingTwins(original, fromOf(play.moves.length))),
  })
  const long = Math.floor(runs / RUNS_FOR_A_LONG_PLAY)
  return [
    { ...searchUpTo(EARLY_MOVES, () => 0), runs: runs - long },
    { ...searchUpTo(LONGEST_PLAY, (moves) => Math.min(EARLY_MOVES, moves / 2)), runs: long, scouted: 1 },
  ]
}
