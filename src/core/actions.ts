import type { BaseAction } from './contract.js'
import { errorOf, refusal, type Refusal } from './errors.js'
import { isRecord } from './json.js'
import { listed, show } from './text.js'

type Value = string | number
type Fields = Readonly<Record<string, readonly Value[]>>

/** For each type of action, its fields in the order of the notation, and the values that each may have. */
export type ActionSpecs<Action extends BaseAction> = {
  [Each in Action as Each['type']]: { [Field in Exclude<keyof Each, 'type'>]: readonly Each[Field][] }
}

/** An action as the rules read it: a field that can hold a name holds that name's index in its list instead. */
export type Move<Action> = { readonly [Field in keyof Action]: Field extends 'type' ? Action[Field] : number }

/** The id of an action from the fields of its move, in order. Fields left out count as 0. */
type IdOf = (first?: number, second?: number, third?: number) => number

/** Every action of a game, made once and found by id. */
export interface ActionTable<Action extends BaseAction> {
  readonly actions: readonly Action[]
  readonly moves: readonly Move<Action>[]
  readonly notations: readonly string[]
  /** How many of the actions are players'. They come first. */
  readonly playerCount: number
  readonly id: Readonly<Record<Action['type'], IdOf>>
  /** The id of any value that is an action of this game, or why it is none. */
  identify(value: unknown): number | Refusal
  /** The id of the action that a text names. */
  parse(text: unknown): number
}

/** The ids of one type of action: a block in which the last field varies fastest. */
interface Block {
  readonly type: string
  readonly first: number
  readonly fields: readonly (readonly [name: string, values: readonly Value[]])[]
}

const MOST_WORDS = 10

const isNumeric = (values: readonly Value[]): values is readonly number[] =>
  values.every((value) => typeof value === 'number')

function describeValues(values: readonly Value[]): string {
  const numbers = values.filter((value) => typeof value === 'number')
  const names = values.filter((value) => typeof value === 'string').map(show)
  const span = numbers.length > 0 ? [`a whole number from ${numbers[0]} to ${numbers[numbers.length - 1]}`] : []
  return listed([...span, ...names], 'or')
}

function combinations(fields: Block['fields']): Value[][] {
  return fields.reduce<Value[][]>((rows, [, values]) => rows.flatMap((row) => values.map((one) => [...row, one])), [[]])
}

function idFunction({ first, fields }: Block): IdOf {
  const strides = [0, 1, 2].map((at) => combinations(fields.slice(at + 1)).length)
  const origin = fields.reduce((id, [, values], at) => id - (isNumeric(values) ? values[0] * strides[at] : 0), first)
  const [firstStride, secondStride] = strides
  return (a = 0, b = 0, c = 0) => origin + a * firstStride + b * secondStride + c
}

const malformed = (message: string): Refusal => refusal('malformed-action', message)

function idInBlock({ type, first, fields }: Block, given: readonly unknown[]): number | Refusal {
  let offset = 0
  for (const [at, [name, values]] of fields.entries()) {
    const index = values.findIndex((value) => value === given[at])
    if (index < 0) return malformed(`in "${type}", ${name} must be ${describeValues(values)}, not ${show(given[at])}`)
    offset = offset * values.length + index
  }
  return first + offset
}

/** Numbers are consecutive within a field, and ids follow the order of the specs: only ever append to the players'. */
export function defineActions<Player extends BaseAction, Chance extends BaseAction>(
  game: string,
  player: ActionSpecs<Player>,
  chance: ActionSpecs<Chance>,
): ActionTable<Player | Chance> {
  const specs = Object.entries<Fields>({ ...player, ...chance })
  const allFields = new Set(specs.flatMap(([, fields]) => Object.keys(fields)))
  const blocks = new Map<unknown, Block>()
  const actions: object[] = []
  const moves: object[] = []
  const notations: string[] = []

  for (const [type, spec] of specs) {
    const fields = Object.entries(spec)
    blocks.set(type, { type, first: actions.length, fields })
    for (const row of combinations(fields)) {
      const action: Record<string, Value> = { type }
      // Every move has every field of the game, so that rule code meets objects of one shape only.
      const move: Record<string, Value> = { type }
      for (const name of allFields) move[name] = 0
      fields.forEach(([name, values], at) => {
        action[name] = row[at]
        move[name] = isNumeric(values) ? row[at] : values.indexOf(row[at])
      })
      actions.push(Object.freeze(action))
      moves.push({ ...move })
      notations.push([type, ...row].join(' '))
    }
  }

  const idsByAction = new Map<unknown, number>(actions.map((action, id) => [action, id]))
  const idsByNotation = new Map<unknown, number>(notations.map((notation, id) => [notation, id]))
  const unknownType = (type: unknown): Refusal =>
    malformed(
      `${game} has no action of type ${show(type)}; it has ${listed(
        specs.map(([known]) => known),
        'and',
      )}`,
    )

  function identifyByValue(value: unknown): number | Refusal {
    if (!isRecord(value)) {
      const hint = typeof value === 'string' ? ' (parseAction reads the notation)' : ''
      return malformed(`an action is an object with a type, not ${show(value)}${hint}`)
    }
    if (value.type === undefined) return malformed('an action needs the field "type"')
    const block = blocks.get(value.type)
    if (!block) return unknownType(value.type)
    const expected = ['type', ...block.fields.map(([name]) => name)]
    const keys = Object.keys(value)
    const missing = expected.find((name) => !keys.includes(name))
    if (missing !== undefined) return malformed(`"${block.type}" needs the field "${missing}"`)
    const extra = keys.find((key) => !expected.includes(key))
    if (extra !== undefined) return malformed(`"${block.type}" has no field ${show(extra)}`)
    return idInBlock(
      block,
      block.fields.map(([name]) => value[name]),
    )
  }

  function parseLoosely(text: unknown): number | Refusal {
    if (typeof text !== 'string') return malformed(`an action's notation is a string, not ${show(text)}`)
    const [type, ...words] = text
      .trim()
      .split(/\s+/, MOST_WORDS)
      .map((word) => word.toLowerCase())
    const block = blocks.get(type)
    if (!block) return unknownType(type)
    if (words.length !== block.fields.length) {
      const form = [type, ...block.fields.map(([name]) => `<${name}>`)].join(' ')
      return malformed(`${show(text)} does not have the form "${form}"`)
    }
    return idInBlock(
      block,
      words.map((word) => (/^(0|[1-9]\d{0,8})$/.test(word) ? Number(word) : word)),
    )
  }

  const ids = Object.fromEntries([...blocks.values()].map((block) => [block.type, idFunction(block)]))
  return {
    // The specs, which are checked against the action types, are what these were built from.
    actions: actions as (Player | Chance)[],
    moves: moves as Move<Player | Chance>[],
    id: { ...ids } as Record<(Player | Chance)['type'], IdOf>,
    notations,
    playerCount: blocks.get(Object.keys(chance)[0])?.first ?? actions.length,
    identify: (value) => idsByAction.get(value) ?? identifyByValue(value),
    parse(text) {
      const id = idsByNotation.get(text) ?? parseLoosely(text)
      if (typeof id !== 'number') throw errorOf(id)
      return id
    },
  }
}
