// The two forms of a replay. Each is made line by line, since a story may be far too long to hold.
import type { AnyEvent, AnyView } from '../../games.js'
import { describeEvent } from '../../render/index.js'
import { toJson } from '../output.js'

/** The events of setup, and then those of each action. */
type Story = Iterable<readonly AnyEvent[]>

const INDENT = '  '

export function hasUnseenAction(story: Story): boolean {
  let setup = true
  for (const events of story) {
    if (events.length === 0 && !setup) return true
    setup = false
  }
  return false
}

/** A sentence for each event. Given the `last` number, the first of each action has the number that `--up-to` takes. */
export function* sentences(story: Story, last: number | undefined): Generator<string> {
  const width = String(last).length
  let number = 0
  for (const events of story) {
    for (const [at, event] of events.entries()) {
      const margin = last === undefined ? '' : (at === 0 ? String(number) : '').padStart(width) + INDENT
      yield margin + describeEvent(event)
    }
    number++
  }
}

const nested = (value: unknown, margin: string): string => toJson(value, INDENT).replaceAll('\n', `\n${margin}`)

/** `{ seed, events, view }`. */
export function* jsonLines(seed: string | undefined, story: Story, view: AnyView): Generator<string> {
  yield '{'
  if (seed !== undefined) yield `${INDENT}"seed": ${toJson(seed)},`
  yield `${INDENT}"events": [`
  const margin = INDENT + INDENT
  let held: string | undefined
  for (const events of story) {
    for (const event of events) {
      if (held !== undefined) yield `${held},`
      held = margin + nested(event, margin)
    }
  }
  if (held !== undefined) yield held
  yield `${INDENT}],`
  yield `${INDENT}"view": ${nested(view, INDENT)}`
  yield '}'
}
