// Every action of a game is made once, and numbered in the order of its table: a block of ids for each type.
import { RulesError, errorOf, type Refusal } from '../errors.js'
import { jsonCopy } from '../util/json.js'
import { range, type Index, type Plain, type SeatIndex } from '../util/lists.js'
import { show } from '../util/text.js'
import { notationOf, tidyNotation } from './notation.js'

export type Value = string | number

/** A field of an action. */
export interface Field<Name extends string = string, Allowed extends Value = Value> {
  /** Its key in the action. */
  readonly name: Name
  /** The values that it may have. */
  readonly values: readonly Allowed[]
  /** Whether it names a seat. */
  readonly isSeat: boolean
}

/**
 * Declares a field of an action.
 *
 * @param values - Words in lower case, or consecutive whole numbers. The rules read a word as its index in this list.
 */
export function field<const Name extends string, Allowed extends Value>(
  name: Name,
  values: readonly Allowed[],
): Field<Name, Allowed> {
  return { name, values, isSeat: false }
}

/** Declares a field of an action that names a seat, from 0 to `mostPlayers - 1`. */
export function seatField<const Name extends string>(name: Name, mostPlayers: number): Field<Name, SeatIndex> {
  return { name, values: range(0, mostPlayers - 1), isSeat: true }
}

/** For each type of action, up to three fields in the order of the notation. */
export type ActionSpecs = Readonly<Record<string, readonly [Field?, Field?, Field?]>>
export type ActionFields = ReadonlyMap<unknown, readonly Field[]>

type ValueOf<Each> = Each extends Field<string, infer Allowed> ? Allowed : never
type IndexOf<Each> = [ValueOf<Each>] extends [number] ? ValueOf<Each> : Index<ValueOf<Each>>
type Each<Specs extends ActionSpecs, Type extends keyof Specs> = Extract<Specs[Type][number], Field>

/** An action as callers write it. */
export type ActionOf<Specs extends ActionSpecs> = {
  [Type in keyof Specs]: Plain<
    { readonly type: Type } & { readonly [One in Each<Specs, Type> as One['name']]: ValueOf<One> }
  >
}[keyof Specs]

/** An action as the rules read it, with each word replaced by its index in the field's list. */
export type RuleActionOf<Specs extends ActionSpecs> = {
  [Type in keyof Specs]: { readonly type: Type } & { readonly [One in Each<Specs, Type> as One['name']]: IndexOf<One> }
}[keyof Specs]

type Indices<Fields extends readonly unknown[]> = { [At in keyof Fields]: IndexOf<Fields[At]> }

type IdFunctions<Specs extends ActionSpecs> = {
  readonly [Type in keyof Specs]: (...fields: Indices<Specs[Type]>) => number
}

/** Every action of a game. */
export interface ActionTable<Action, RuleAction, Ids = unknown> {
  /** For each type of action, a function from its fields, as the rules read them, to its id: `id.place(meeple, 4)`. */
  readonly id: Ids
  /** The actions, by id. */
  readonly actions: readonly Action[]
  /** The actions as the rules read them, by id. */
  readonly ruleActions: readonly RuleAction[]
  /** The actions in the notation, by id. */
  readonly notations: readonly string[]
  /** The fields of each type of action. */
  readonly fields: ActionFields
  /** How many of the actions are players'. They come before chance's. */
  readonly playerCount: number
  /** Returns the id of a value that is an action of this game, or else why it is not one. */
  identify(value: unknown): number | Refusal
  /** Returns the id of the action that a text names, or throws `malformed-action`. */
  parse(text: unknown): number
}

/** The actions that we give out carry their ids, under a key that no copy or comparison sees. */
const ID = Symbol('id')
const WORD = /^[^\s\p{Lu}:]+$/u

const isNumeric = (values: readonly Value[]): values is readonly number[] =>
  values.every((value) => typeof value === 'number')

/** The notation must be able to spell every action, and `idFunction` must be able to count numbers. */
function checkSpelling(type: string, fields: readonly Field[]): void {
  const words = [type, ...fields.flatMap(({ values }) => values.filter((value) => typeof value === 'string'))]
  const misspelt = words.find((word) => !WORD.test(word) || !Number.isNaN(Number(word)))
  const gapped = fields.find(({ values }) => isNumeric(values) && values.some((one, at) => one !== values[0] + at))
  if (misspelt === undefined && !gapped) return
  const problem = gapped ? `the numbers of ${gapped.name} must be consecutive` : `${show(misspelt)} must be one word`
  throw new RulesError('invalid-argument', `in the action ${show(type)}, ${problem}${gapped ? '' : ' in lower case'}`)
}

/** Every row of values that some fields can have. The last field varies fastest. */
function combinations(fields: readonly Field[]): Value[][] {
  return fields.reduce<Value[][]>((rows, { values }) => rows.flatMap((row) => values.map((one) => [...row, one])), [[]])
}

function idFunction(first: number, fields: readonly Field[]): (a?: number, b?: number, c?: number) => number {
  const strides = [0, 1, 2].map((at) => combinations(fields.slice(at + 1)).length)
  const origin = fields.reduce((id, { values }, at) => id - (isNumeric(values) ? values[0] * strides[at] : 0), first)
  const [firstStride, secondStride] = strides
  return (a = 0, b = 0, c = 0) => origin + a * firstStride + b * secondStride + c
}

/**
 * Makes every action of a game from two tables, each of which lists the fields of each type of action.
 *
 * @param player - The players' actions.
 * @param chance - The outcomes of chance.
 * @throws `invalid-argument` if the notation could not spell an action.
 * @example
 * ```ts
 * const actions = defineActions({ pass: [], bet: [] }, { deal: [field('card', ['jack', 'queen', 'king'])] })
 * ```
 */
export function defineActions<const Player extends ActionSpecs, const Chance extends ActionSpecs>(
  player: Player,
  chance: Chance,
): ActionTable<ActionOf<Player & Chance>, RuleActionOf<Player & Chance>, IdFunctions<Player & Chance>> {
  const specs = new Map(
    Object.entries<ActionSpecs[string]>({ ...player, ...chance }).map(([type, fields]) => [
      type,
      fields.filter((each) => each !== undefined),
    ]),
  )
  // Each rule action starts as a copy of this, so that rule code meets objects of one hidden class only.
  const blank = { type: '', ...Object.fromEntries([...specs.values()].flat().map(({ name }) => [name, 0])) }
  const idFunctions = new Map<string, unknown>()
  const actions: object[] = []
  const ruleActions: object[] = []
  const notations: string[] = []
  let playerCount = 0

  for (const [type, fields] of specs) {
    checkSpelling(type, fields)
    idFunctions.set(type, idFunction(actions.length, fields))
    for (const row of combinations(fields)) {
      const action: Record<string, Value> = { type }
      const ruleAction: Record<string, Value> = jsonCopy(blank)
      ruleAction.type = type
      fields.forEach(({ name, values }, at) => {
        action[name] = row[at]
        ruleAction[name] = isNumeric(values) ? row[at] : values.indexOf(row[at])
      })
      actions.push(Object.freeze(Object.defineProperty(action, ID, { value: actions.length })))
      ruleActions.push(ruleAction)
      notations.push([type, ...row].join(' '))
    }
    if (Object.hasOwn(player, type)) playerCount = actions.length
  }

  const idsByNotation = new Map<unknown, number>(notations.map((notation, id) => [notation, id]))
  const idOf = (notation: string | Refusal): number | Refusal =>
    typeof notation === 'string' ? Number(idsByNotation.get(notation)) : notation

  // The casts hold because the values were built from the same tables as the types.
  return {
    id: { ...Object.fromEntries(idFunctions) } as IdFunctions<Player & Chance>,
    actions: actions as ActionOf<Player & Chance>[],
    ruleActions: ruleActions as RuleActionOf<Player & Chance>[],
    notations,
    fields: specs,
    playerCount,
    identify(value) {
      const id = (value as { [ID]?: number } | null | undefined)?.[ID]
      return typeof id === 'number' && actions[id] === value ? id : idOf(notationOf(specs, value))
    },
    parse(text) {
      const id = idsByNotation.get(text) ?? idOf(tidyNotation(specs, text))
      if (typeof id !== 'number') throw errorOf(id)
      return id
    },
  }
}
