// Looks for a pair of twin games of which an app tells one viewer different things.
import type { Rng } from '../core/contract.js'
import { RulesError } from '../core/errors.js'
import { range } from '../core/lists.js'
import { createRng } from '../core/rng.js'
import { showMoves, type Search, type Verdict } from './hunt.js'
import { shown, shuffled, throughJson } from './law.js'
import type { Lineage } from './lineage.js'
import { differenceOf, textOf } from './messages.js'
import { actionsOf, type Play } from './play.js'
import type { Subject } from './subject.js'
import { Original, type Outsider, type SecretGame, type Stepped, type Twin } from './twins.js'

export type Send = (stepped: Stepped, viewer: Outsider) => unknown

const LONGEST_PLAY = 500
/** Of each kind of move in a game, this many twins are grown. The two that stay hidden longest are sent. */
const TWINS_GROWN = 8
const TWINS_SENT = 2
/** A kind of move is taken to be public after this many tries without a twin. */
const TRIES_OF_PUBLIC = 3
/** While it shrinks, twins are made of this many of the last moves of the kind, and with this many actions each. */
const LAST_MOVES = 6
const ALTERNATIVES = 4

/** What a twin differs in. */
interface Secret {
  readonly kind: string
  readonly change: 'seed' | 'move' | 'omission'
}

const withManualChance = (options: object | undefined): object => ({ ...options, chance: 'manual' })

function offersManualChance({ optionSpecs }: Subject): boolean {
  const spec = optionSpecs?.chance
  return spec?.type === 'choice' && spec.values.includes('manual')
}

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
  return original
    .alternatives(at, rng)
    .slice(0, most)
    .flatMap((move) => original.withMove(at, move) ?? [])
}

/** A few twins for each secret of a game. A secret that lasts has been to more places where it could get out. */
function* promisingTwins(original: Original, rng: Rng): Generator<[Secret, Twin]> {
  for (const [kind, steps] of original.stepsByKind()) {
    for (const change of ['move', 'omission'] as const) {
      const secret = { kind, change }
      const twins: Twin[] = []
      for (const [tries, at] of shuffled(steps, rng).slice(0, TWINS_GROWN).entries()) {
        if (tries >= TRIES_OF_PUBLIC && twins.length === 0) break
        twins.push(...twinsAt(original, secret, at, rng, 1))
      }
      twins.sort((one, other) => other.steps.length - one.steps.length)
      for (const twin of twins.slice(0, TWINS_SENT)) yield [secret, twin]
    }
  }
  const secret: Secret = { kind: 'seed', change: 'seed' }
  for (const twin of twinsAt(original, secret, 0, rng, 1)) yield [secret, twin]
}

/** Plays games with manual chance, and shows them to `send` as they would be under the options that were asked for. */
export function searchForLeaks(asked: SecretGame, lineage: Lineage, send: Send, runs: number): Search {
  const isManual = offersManualChance(asked) || lineage.stock !== undefined

  /** An app's states have its own mode of chance, and that mode's generator. `null` if the app meets chance steps. */
  function disguise(seed: string, options: object | undefined): object | null {
    const real = asked.initialState(seed, options)
    if (!lineage.stock || asked.currentPlayer(real) === 'chance' || !('options' in real && 'rng' in real)) return null
    return { options: real.options, rng: real.rng }
  }

  function compare(original: Original, twin: Twin, sent: Map<string, string | undefined>): Leak | null {
    const { seed, options } = original.play
    const disguises = [disguise(seed, options), disguise(twin.seed, options)]
    const ends = (at: number): boolean => !disguises[0] || original.moverAfter(at) !== 'chance'
    const stepsOf = [
      (at: number) => original.stepAt(at),
      (at: number) => (at < twin.from ? original.stepAt(at) : twin.steps[at - twin.from].stepped),
    ]
    /** The message for the action that began at step `begun`, with all the chance that followed it. */
    function message(side: number, begun: number, at: number, viewer: Outsider): string | undefined {
      const steps = range(begun, at).flatMap((each) => stepsOf[side](each) ?? [])
      const last = steps.at(-1)
      if (!last) return undefined
      const state = disguises[side] ? Object.freeze({ ...last.state, ...disguises[side] }) : last.state
      const events = steps.flatMap(({ events: told }) => throughJson(told))
      return textOf(send({ state, events, revealed: steps[0].revealed }, viewer))
    }

    let begun = twin.from
    while (begun > 0 && !ends(begun - 1)) begun--
    for (const [since, { blind }] of twin.steps.entries()) {
      const at = twin.from + since
      if (!ends(at)) continue
      for (const viewer of blind) {
        const key = `${at} ${viewer}`
        if (!sent.has(key)) sent.set(key, message(0, begun, at, viewer))
        const texts = [sent.get(key), message(1, begun, at, viewer)] as const
        if (texts[0] === texts[1]) continue
        checkSteady(texts[0], message(0, begun, at, viewer))
        return { at, viewer, texts }
      }
      begun = at + 1
    }
    return null
  }

  function verdictOf(game: SecretGame, play: Play, secret: Secret, twin: Twin, { at, viewer, texts }: Leak): Verdict {
    const { path, values } = differenceOfTexts(texts)
    const own = twin.steps.slice(0, at - twin.from + 1).flatMap(({ move }) => move ?? [])
    const moves = [...play.moves.slice(0, Math.max(twin.from - 1, 0)), ...own]
    const who = viewer === 'spectator' ? 'a spectator' : `seat ${viewer}`
    const where = path === '' ? 'the message' : `the message's ${path}`
    return {
      law: 'secrets',
      problem: `${who} can tell two games apart: ${where} is ${values[0]} in one and ${values[1]} in its twin`,
      play: { ...play, moves: play.moves.slice(0, at) },
      retry: (metered, other) => retry({ ...game, ...metered }, other, secret),
      details: {
        fields: {
          options: isManual ? withManualChance(play.options) : play.options,
          viewer,
          path,
          twin: { seed: twin.seed, actions: actionsOf(game, moves) },
        },
        lines: [`twin's seed: ${shown(twin.seed)}`, `twin's actions: ${showMoves(game, moves, 'secrets')}`],
      },
    }
  }

  function firstLeak(game: SecretGame, original: Original, twins: Iterable<[Secret, Twin]>): Verdict | null {
    const sent = new Map<string, string | undefined>()
    for (const [secret, twin] of twins) {
      const leak = compare(original, twin, sent)
      if (leak) return verdictOf(game, original.play, secret, twin, leak)
    }
    return null
  }

  function retry(game: SecretGame, play: Play, secret: Secret): Verdict | null {
    const original = new Original(game, lineage, play)
    const steps = secret.change === 'seed' ? [0] : (original.stepsByKind().get(secret.kind) ?? []).slice(-LAST_MOVES)
    function* twins(): Generator<[Secret, Twin]> {
      for (const at of steps)
        for (const twin of twinsAt(original, secret, at, createRng(0), ALTERNATIVES)) yield [secret, twin]
    }
    return firstLeak(game, original, twins())
  }

  const game = isManual ? manual(asked) : asked
  return {
    game,
    runs,
    course: { limit: LONGEST_PLAY, interleaves: true },
    judge(play) {
      const original = new Original(game, lineage, play)
      return firstLeak(game, original, promisingTwins(original, createRng(play.seed)))
    },
  }
}

interface Leak {
  readonly at: number
  readonly viewer: Outsider
  readonly texts: readonly [string | undefined, string | undefined]
}

function differenceOfTexts(texts: Leak['texts']): ReturnType<typeof differenceOf> {
  const [one, other] = texts.map((text): unknown => (text === undefined ? undefined : JSON.parse(text)))
  return differenceOf(one, other)
}

/** A clock or a counter in a message would look like a leak. */
function checkSteady(...texts: Leak['texts']): void {
  if (texts[0] === texts[1]) return
  const { path } = differenceOfTexts(texts)
  const where = path === '' ? '' : `, which differ at ${path}`
  throw new RulesError(
    'invalid-argument',
    `send must rest on its arguments alone, but gave two messages for one step${where}`,
  )
}
