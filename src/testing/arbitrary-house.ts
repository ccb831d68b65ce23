import * as fc from 'fast-check'
import type { HouseRuleSpec } from '../core/contract.js'

type Specs = Readonly<Record<string, HouseRuleSpec>>

/** How far above its least a number may be. The low ceilings make small decks and scarce gold. */
const CEILINGS = [1, 3, 8, Infinity]

const upTo = ({ min, max }: { min: number; max: number }, ceiling: number): fc.Arbitrary<number> =>
  fc.integer({ min, max: Math.min(max, min + ceiling) })

function fieldsOf(
  specs: Specs,
  valueOf: (spec: HouseRuleSpec) => fc.Arbitrary<unknown>,
): Record<string, fc.Arbitrary<unknown>> {
  return Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, valueOf(spec)]))
}

/** Some of these fields, each as often as not. */
function someOf(fields: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<object> {
  return fc
    .tuple(fc.subarray(Object.keys(fields)), allOf(fields))
    .map(([names, values]) => Object.fromEntries(names.map((name) => [name, values[name]])))
}

function allOf(fields: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<Record<string, unknown>> {
  return fc.record(fields, { noNullPrototype: true })
}

function valueBelow(spec: HouseRuleSpec, ceiling: number): fc.Arbitrary<unknown> {
  switch (spec.type) {
    case 'table': {
      const fields = fieldsOf(spec.entries, (entry) => valueBelow(entry, ceiling))
      return fc.oneof(someOf(fields), allOf(fields))
    }
    case 'list':
      return fc
        .array(upTo(spec, ceiling), { minLength: spec.length, maxLength: spec.length })
        .map((numbers) => (spec.rising ? [...numbers].sort((a, b) => a - b) : numbers))
    case 'permutation':
      return fc.shuffledSubarray([...spec.values], { minLength: spec.values.length })
    case 'boolean':
    case 'choice':
      return fc.constantFrom<unknown>(...spec.values)
    case 'seat':
    case 'integer':
      return ceiling === Infinity ? fc.oneof(upTo(spec, ceiling), fc.constant(spec.max)) : upTo(spec, ceiling)
  }
}

/** Any house rules of these specs, each with a ceiling of its own. A game may refuse some combinations. */
export function arbitraryHouse(specs: Specs): fc.Arbitrary<object> {
  return someOf(fieldsOf(specs, (spec) => fc.oneof(...CEILINGS.map((ceiling) => valueBelow(spec, ceiling)))))
}
