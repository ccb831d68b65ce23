// The rules number actions in the natural way: a block for each type. Callers get public ids, in which the actions of
// each release come before those of the next, so that a new seat or card moves no id that has been released.
import { errorOf, type Refusal } from './errors.js'
import type { RelativeIds } from './internals.js'
import { jsonCopy } from './json.js'
import { placesAfter, range, type Index, type Plain, type SeatIndex } from './lists.js'
import { notationOf, tidyNotation } from './notation.js'

export type Value = string | number

/** A field of an action, and the values that it may have. Numbers must be consecutive. */
export interface Field<Name extends string = string, Allowed extends Value = Value> {
  readonly name: Name
  readonly values: readonly Allowed[]
  readonly isSeat: boolean
}

export function field<const Name extends string, Allowed extends Value>(
  name: Name,
  values: readonly Allowed[],
): Field<Name, Allowed> {
  return { name, values, isSeat: false }
}

export function seatField<const Name extends string>(name: Name, mostPlayers: number): Field<Name, SeatIndex> {
  return { name, values: range(0, mostPlayers - 1), isSeat: true }
}

/** For each type of action, its fields in the order of the notation. */
type ActionSpecs = Readonly<Record<string, readonly [Field?, Field?, Field?]>>

type ValueOf<Each> = Each extends Field<string, infer Allowed> ? Allowed : never
/** The rules read a name as its index in the field's list. */
type IndexOf<Each> = [ValueOf<Each>] extends [number] ? ValueOf<Each> : Index<ValueOf<Each>>
type Each<Specs extends ActionSpecs, Type extends keyof Specs> = Extract<Specs[Type][number], Field>

/** An action as callers write it. */
export type ActionOf<Specs extends ActionSpecs> = {
  [Type in keyof Specs]: Plain<
    { readonly type: Type } & { readonly [One in Each<Specs, Type> as One['name']]: ValueOf<One> }
  >
}[keyof Specs]

/** An action as the rules read it. */
export type MoveOf<Specs extends ActionSpecs> = {
  [Type in keyof Specs]: { readonly type: Type } & { readonly [One in Each<Specs, Type> as One['name']]: IndexOf<One> }
}[keyof Specs]

type Indices<Fields extends readonly unknown[]> = { [At in keyof Fields]: IndexOf<Fields[At]> }

/** For each type: the rules' id of an action, from the fields of its move. */
type IdFunctions<Specs extends ActionSpecs> = {
  readonly [Type in keyof Specs]: (...fields: Indices<Specs[Type]>) => number
}

/** Every action of a game, made once. Ids are public ones unless it says otherwise. */
export interface ActionTable<Action, Move> {
  readonly actions: readonly Action[]
  readonly notations: readonly string[]
  /** By the rules' id. */
  readonly moves: readonly Move[]
  /** How many of the actions are players'. They come first. Chance's have the same ids inside and out. */
  readonly playerCount: number
  /** The same in each release, up to today's. */
  readonly playerCounts: readonly number[]
  readonly ruleIds: Int32Array
  /** By the rules' id, or `null` while the two are the same. */
  readonly publicIds: Int32Array | null
  /** The id of any value that is an action of this game, or why it is none. */
  identify(value: unknown): number | Refusal
  /** The id of the action that a text names. */
  parse(text: unknown): number
  /** Pairs each action with the one that it is when seats count from `seat`, and the board is turned by `turn`. */
  relativeIds(players: number, seat: number, turn: (action: Action) => Action): RelativeIds
}

/** The rules' ids of one type of action: a block in which the last field varies fastest. */
interface Block {
  readonly type: string
  readonly first: number
  readonly fields: readonly Field[]
}

/** The actions that we give out know their ids, under a key that no copy or comparison sees. */
const ID = Symbol('id')
/** Chance's actions come after those of every release. */
const LAST = Number.MAX_SAFE_INTEGER

function inverse(order: Int32Array): Int32Array {
  const places = new Int32Array(order.length)
  order.forEach((id, place) => (places[id] = place))
  return places
}

const isNumeric = (values: readonly Value[]): values is readonly number[] =>
  values.every((value) => typeof value === 'number')

function combinations(fields: readonly Field[]): Value[][] {
  return fields.reduce<Value[][]>((rows, { values }) => rows.flatMap((row) => values.map((one) => [...row, one])), [[]])
}

function idFunction({ first, fields }: Block): (a?: number, b?: number, c?: number) => number {
  const strides = [0, 1, 2].map((at) => combinations(fields.slice(at + 1)).length)
  const origin = fields.reduce((id, { values }, at) => id - (isNumeric(values) ? values[0] * strides[at] : 0), first)
  const [firstStride, secondStride] = strides
  return (a = 0, b = 0, c = 0) => origin + a * firstStride + b * secondStride + c
}

/** Each of `additions` tells the players' actions that one release added, from the second release on. */
export function defineActions<Player extends ActionSpecs, Chance extends ActionSpecs>(
  game: string,
  player: Player,
  chance: Chance,
  additions: readonly ((action: ActionOf<Player>) => boolean)[] = [],
): ActionTable<ActionOf<Player & Chance>, MoveOf<Player & Chance>> & { readonly id: IdFunctions<Player & Chance> } {
  type Action = ActionOf<Player & Chance>
  const specs = new Map(
    Object.entries<ActionSpecs[string]>({ ...player, ...chance }).map(([type, fields]) => [
      type,
      fields.filter((each) => each !== undefined),
    ]),
  )
  // Every move is parsed from one that has every field of the game, so that rule code meets objects of one shape only.
  const blankMove = { type: '', ...Object.fromEntries([...specs.values()].flat().map(({ name }) => [name, 0])) }
  const blocks: Block[] = []
  const made: { action: Record<string, Value>; move: object; notation: string; release: number }[] = []

  for (const [type, fields] of specs) {
    blocks.push({ type, first: made.length, fields })
    for (const row of combinations(fields)) {
      const action: Record<string, Value> = { type }
      const move: Record<string, Value> = jsonCopy(blankMove)
      move.type = type
      fields.forEach(({ name, values }, at) => {
        action[name] = row[at]
        move[name] = isNumeric(values) ? row[at] : values.indexOf(row[at])
      })
      const release = type in player ? 2 + additions.findLastIndex((adds) => adds(action as ActionOf<Player>)) : LAST
      made.push({ action, move, notation: [type, ...row].join(' '), release })
    }
  }

  const ruleIds = Int32Array.from(made.keys()).sort(
    (one, other) => made[one].release - made[other].release || one - other,
  )
  const ordered = Array.from(ruleIds, (id) => made[id])
  const actions = ordered.map(
    ({ action }, id) => Object.freeze(Object.defineProperty(action, ID, { value: id })) as Action,
  )
  const notations = ordered.map(({ notation }) => notation)
  const playerCounts = range(1, additions.length + 1).map(
    (last) => made.filter(({ release }) => release <= last).length,
  )
  const playerCount = playerCounts[additions.length]
  const idsByNotation = new Map<unknown, number>(notations.map((notation, id) => [notation, id]))
  const idOf = (notation: string | Refusal): number | Refusal =>
    typeof notation === 'string' ? Number(idsByNotation.get(notation)) : notation

  function identify(value: unknown): number | Refusal {
    const id = (value as { [ID]?: number } | null | undefined)?.[ID]
    return typeof id === 'number' && actions[id] === value ? id : idOf(notationOf(game, specs, value))
  }

  return {
    actions,
    notations,
    // The specs, from which the types come, are what these were built from.
    moves: made.map(({ move }) => move as MoveOf<Player & Chance>),
    id: { ...Object.fromEntries(blocks.map((block) => [block.type, idFunction(block)])) } as IdFunctions<
      Player & Chance
    >,
    playerCount,
    playerCounts,
    ruleIds,
    publicIds: additions.length > 0 ? inverse(ruleIds) : null,
    identify,
    parse(text) {
      const id = idsByNotation.get(text) ?? idOf(tidyNotation(game, specs, text))
      if (typeof id !== 'number') throw errorOf(id)
      return id
    },
    relativeIds(players, seat, turn) {
      const toRelative = Int32Array.from(actions.slice(0, playerCount), (action) => {
        const turned = Object.assign<Record<string, Value>, unknown>({}, turn(action))
        for (const { name, isSeat } of specs.get(String(turned.type)) ?? []) {
          if (isSeat && Number(turned[name]) < players) turned[name] = placesAfter(seat, Number(turned[name]), players)
        }
        return Number(identify(turned))
      })
      return { toRelative, toAbsolute: inverse(toRelative) }
    },
  }
}
