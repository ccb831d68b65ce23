import { Immer } from 'immer'
import { invalidArgument } from '../arguments.js'
import { RulesError } from '../errors.js'
import { copyGenerator } from '../chance/generator.js'
import { canonicalJson, isRecord, readJsonObject, STATE_LIMITS } from '../util/json.js'
import type { GameTypes, Rules } from '../rules/rules.js'
import type { States } from './states.js'
import { show } from '../util/text.js'
import { DAMAGED, type ViewChecks } from './view-checks.js'
import type { Views } from './views.js'

// An instance of our own, which an app's settings for immer do not reach.
const immer = new Immer({ autoFreeze: false })

const inAnyOrder = (items: unknown[]): string => items.map(canonicalJson).sort().join()
const partOf = (whole: unknown, key: string): unknown => (whole as Record<string, unknown> | null | undefined)?.[key]

/** Returns the first change that an edit asked for and did not get, as a sentence. A list may come back in another order. */
function lostEdit(was: unknown, wanted: unknown, is: unknown, path: string): string | null {
  const text = canonicalJson(wanted)
  if (text === canonicalJson(was) || text === canonicalJson(is)) return null
  if (is === undefined) return `there is no field ${show(path)}`
  const areLists = Array.isArray(wanted) && Array.isArray(is) && wanted.length === is.length
  if (areLists && inAnyOrder(wanted) === inAnyOrder(is)) return null
  if (!(areLists ? wanted.every(isRecord) : isRecord(wanted) && isRecord(is))) {
    return `${path} is worked out from the rest of the table, and cannot be edited`
  }
  // In a list that has been sorted, an item is compared with one that has no equal in the edit.
  const strays = areLists ? is.filter((item) => !wanted.map(canonicalJson).includes(canonicalJson(item))) : []
  for (const key of Object.keys(wanted as object)) {
    const [asked, inPlace] = [partOf(wanted, key), partOf(is, key)]
    const isMoved = areLists && !strays.includes(inPlace)
    if (isMoved && is.map(canonicalJson).includes(canonicalJson(asked))) continue
    const lost = lostEdit(
      partOf(was, key),
      asked,
      isMoved ? (strays.at(0) ?? inPlace) : inPlace,
      path ? `${path}.${key}` : key,
    )
    if (lost !== null) return lost
  }
  return null
}

export function createArrange<T extends GameTypes>(
  rules: Rules<T>,
  states: States<T>,
  views: Views<T>,
  { checkView }: ViewChecks<T['view']>,
): (state: T['state'], edit: (table: T['view']) => unknown) => T['state'] {
  function refuse(problem: string | null | undefined): void {
    if (typeof problem === 'string') throw new RulesError('invalid-state', `cannot arrange this position: ${problem}`)
  }

  /** Rewords an error in the edited view as an error of the position. */
  function orRefuse<Answer>(attempt: () => Answer): Answer {
    try {
      return attempt()
    } catch (error) {
      if (error instanceof RulesError || error instanceof RangeError) refuse(error.message.replace(DAMAGED, ''))
      throw error
    }
  }

  return (before, edit) => {
    if (typeof edit !== 'function') throw invalidArgument('the edit', 'a function', edit)
    const was = views.view(before, 'referee')
    const edited = immer.produce(was, (draft) => {
      const answer = edit(draft)
      if (answer instanceof Promise) throw invalidArgument('the edit', 'a function that is not async', edit)
      // As in immer, an edit may give a new table. Anything else that it gives is the value of its last assignment.
      return isRecord(answer) && 'viewer' in answer ? (answer as typeof draft) : undefined
    })
    const copied: unknown = readJsonObject(edited, STATE_LIMITS)
    const wanted = orRefuse(() => checkView(copied as T['view']))
    if ((wanted.options.chance === 'secure') !== (was.options.chance === 'secure')) {
      refuse('options.chance cannot change to or from "secure", since the generator stays the same')
    }
    const state = orRefuse(() => views.read(wanted, wanted.options.chance, copyGenerator(before.rng)))
    refuse(rules.balance?.(state, before) ?? states.violations(state).at(0))
    refuse(lostEdit(was, wanted, views.view(state, 'referee'), ''))
    return states.clone(state)
  }
}
