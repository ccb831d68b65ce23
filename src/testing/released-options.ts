// Users' properties rest on the options that version 0.1 gave, so values that came later are given only when asked for.
import type { OptionSpec } from '../core/contract.js'
import { games, type AnyGame } from '../games.js'
import { lineageOf } from './lineage.js'
import type { Subject } from './subject.js'
import { isSame } from './values.js'

type ByOption<Value> = Readonly<Partial<Record<string, Value>>>

const LATER_VALUES: ByOption<ByOption<readonly unknown[]>> = {
  sheriff: { players: [6], handSize: [1, 2, 3, 4, 5], blackMarket: [true], simultaneous: [true], chance: ['secure'] },
  fiefdom: { highwaymanStops: ['owner'], simultaneous: [true], chance: ['secure'] },
  meeples: { chance: ['secure'] },
}

function without(spec: OptionSpec, later: readonly unknown[]): OptionSpec {
  const isReleased = (value: unknown): boolean => !later.includes(value)
  if (spec.type === 'boolean') return { ...spec, values: spec.values.filter(isReleased) }
  if (spec.type === 'choice') return { ...spec, values: spec.values.filter(isReleased) }
  if (spec.type !== 'integer') return spec
  let { min, max } = spec
  while (min < max && !isReleased(min)) min++
  while (min < max && !isReleased(max)) max--
  return { ...spec, min, max }
}

/** A game's specs without those values: in the library's games, in their wrappers, and wherever a spec is borrowed. */
export function releasedSpecs(game: Subject): Record<string, OptionSpec> {
  const { stock } = lineageOf(game)
  const specs = Object.entries<OptionSpec>(game.optionSpecs ?? {}).map(([name, spec]): [string, OptionSpec] => {
    const lender = stock ?? Object.values<AnyGame>(games).find(({ optionSpecs }) => isSame(optionSpecs[name], spec))
    return [name, without(spec, LATER_VALUES[lender?.id ?? '']?.[name] ?? [])]
  })
  return Object.fromEntries(specs)
}
