// What an app sends for a game and for its twins, and where that differs.
import { invalidArgument } from '../core/arguments.js'
import { RulesError } from '../core/errors.js'
import { range } from '../core/util/lists.js'
import type { Original, Outsider, SecretGame, Stepped, Twin } from './twins.js'
import { differenceOf, fieldOf, isTree, throughJson, type Difference } from './values.js'

export type Send = (stepped: Stepped, viewer: Outsider) => unknown

/** Two messages, where `undefined` is none. */
type Texts = readonly [string | undefined, string | undefined]

/** The step after which a viewer was sent different messages. */
export interface Leak {
  readonly at: number
  readonly viewer: Outsider
  readonly texts: Texts
}

/** JSON would drop what a `Map` or a `Set` holds, though other ways of sending do not. */
function spellOut(_: string, value: unknown): unknown {
  if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) return String(value)
  if (value instanceof Map || value instanceof Set) return [...value]
  return value instanceof ArrayBuffer ? [...new Uint8Array(value)] : value
}

/** A message as it was at the time of sending. */
function textOf(message: unknown): string | undefined {
  if (isTree(message) && typeof message.then === 'function')
    throw invalidArgument('what send gives', 'a message or undefined', 'a promise')
  return message === undefined ? undefined : JSON.stringify(message, spellOut)
}

export function differenceOfTexts(texts: Texts): Difference {
  const [one, other] = texts.map((text): unknown => (text === undefined ? undefined : JSON.parse(text)))
  return differenceOf(one, other)
}

/** A clock or a counter in a message would look like a leak. */
function checkSteady(...texts: Texts): void {
  if (texts[0] === texts[1]) return
  const { path } = differenceOfTexts(texts)
  const problem = `gave two messages for one step${path === '' ? '' : `, which differ at ${path}`}`
  throw new RulesError('invalid-argument', `send must rest on its arguments alone, but ${problem}`)
}

/** The steps of one action and the chance after it, as the one step that they are in the app. */
function joined(steps: readonly Stepped[], disguise: object | null): Stepped | null {
  const last = steps.at(-1)
  if (!last) return null
  const state = disguise ? throughJson({ ...last.state, ...disguise }) : last.state
  return { state, events: throughJson(steps.flatMap(({ events }) => events)), revealed: steps[0].revealed }
}

/** Sends a game, and twins of it. With `asked`, their states are given the mode of chance that its options name. */
export class Outbox {
  private readonly sent = new Map<string, string | undefined>()

  constructor(
    private readonly asked: SecretGame | undefined,
    private readonly original: Original,
    private readonly send: Send,
  ) {}

  compare(twin: Twin): Leak | null {
    const { original, sent } = this
    const [first, second] = [original.play.seed, twin.seed].map((seed) => this.disguise(seed))
    const isSent = (at: number): boolean => !first || original.moverAfter(at) !== 'chance'
    const ofTwin = (at: number): Stepped | null =>
      at < twin.from ? original.stepAt(at) : twin.steps[at - twin.from].stepped

    let begun = twin.from
    while (begun > 0 && !isSent(begun - 1)) begun--
    for (const [since, { blind }] of twin.steps.entries()) {
      const at = twin.from + since
      if (!isSent(at)) continue
      const span = range(begun, at)
      begun = at + 1
      if (blind.length === 0) continue
      const other = joined(
        span.flatMap((each) => ofTwin(each) ?? []),
        second,
      )
      let one: Stepped | null | undefined
      const sendOne = (viewer: Outsider): string | undefined =>
        this.textFor(
          (one ??= joined(
            span.map((each) => original.stepAt(each)),
            first,
          )),
          viewer,
        )
      for (const viewer of blind) {
        const key = `${at} ${viewer}`
        if (!sent.has(key)) sent.set(key, sendOne(viewer))
        const texts = [sent.get(key), this.textFor(other, viewer)] as const
        if (texts[0] === texts[1]) continue
        checkSteady(texts[0], sendOne(viewer))
        return { at, viewer, texts }
      }
    }
    return null
  }

  private textFor(stepped: Stepped | null, viewer: Outsider): string | undefined {
    return stepped ? textOf(this.send(stepped, viewer)) : undefined
  }

  /** The fields in which the app's states differ from those of manual chance, or `null` if it meets chance steps itself. */
  private disguise(seed: string): object | null {
    const real = this.asked?.initialState(seed, this.original.play.options)
    const [options, rng] = [fieldOf(real, 'options'), fieldOf(real, 'rng')]
    return rng === undefined || fieldOf(options, 'chance') === 'manual' ? null : { options, rng }
  }
}
