// A game's name, its seeds, and its tables of options and house rules, which must say what `initialState` does.
import type { HouseRuleSpec, OptionSpec } from '../../core/contract.js'
import { isRecord } from '../../core/util/json.js'
import { filled } from '../../core/util/lists.js'
import { games } from '../../games.js'
import { demand, demandRefusal, demandSame, refusalOf, throws, type Moment } from '../law.js'
import type { Subject } from '../subject.js'
import { attempt, isJson, isSame, shown } from '../values.js'

const optionsOf = (state: object): Record<string, unknown> =>
  'options' in state && isRecord(state.options) ? state.options : {}

export function names({ game, stock, state }: Moment): void {
  const { id, rulesVersion } = game
  if (!stock) return
  // A wrapper may take a name of its own, but not another game's.
  const isAnothers = id !== stock.id && Object.keys(games).includes(String(id))
  demand(id === undefined || (typeof id === 'string' && id !== '' && !isAnothers), `the game's id is ${shown(id)}`)
  const played = 'rulesVersion' in state ? Number(state.rulesVersion) : 1
  const isRight = rulesVersion === undefined || (Number.isInteger(rulesVersion) && rulesVersion >= played)
  demand(isRight, `rulesVersion is ${shown(rulesVersion)}, and a new state has ${played}`)
}

export function seeds({ game, stock, play: { options } }: Moment): void {
  if (!stock) return
  const state = game.initialState('42', options)
  demandSame(game.initialState(42, options), state, 'the seeds 42 and "42" give two games')
  // A wrapper that makes seeds of its own may take any.
  if (
    !isSame(
      state,
      attempt(() => stock.initialState('42', options)),
    )
  )
    return
  demandRefusal(() => game.initialState(0.5, options), 'invalid-seed', 'the seed 0.5')
}

/** Values at the edges of what a spec allows, and just beyond them. */
function edgesOf(spec: HouseRuleSpec): { inside: unknown[]; outside: unknown[] } {
  switch (spec.type) {
    case 'boolean':
    case 'choice':
      return { inside: [...spec.values], outside: ['no such value'] }
    case 'permutation':
      return { inside: [[...spec.values].reverse()], outside: [spec.values.slice(1)] }
    case 'seat':
      return { inside: [spec.min], outside: [spec.min - 1, spec.max + 1] }
    case 'integer':
      return { inside: [spec.min, spec.max], outside: [spec.min - 1, spec.max + 1, spec.min + 0.5] }
    case 'list': {
      const [least, most] = [spec.min, spec.max].map((number) => filled(spec.length, number))
      return { inside: [least, most], outside: [least.slice(1), filled(spec.length, spec.max + 1)] }
    }
    case 'table': {
      // The least of one entry may be refused for what it leaves of the whole, such as a cost of nothing.
      const entries = Object.entries(spec.entries).map(([key, entry]) => ({ key, entry, ...edgesOf(entry) }))
      return {
        inside: entries.flatMap(({ key, entry, inside }) =>
          inside.slice(entry.type === 'integer' ? 1 : 0).map((value) => ({ [key]: value })),
        ),
        outside: [
          { noSuchKey: 1 },
          ...entries.flatMap(({ key, outside }) => outside.map((value) => ({ [key]: value }))),
        ],
      }
    }
  }
}

function allowsDefault(spec: HouseRuleSpec): boolean {
  if (spec.type === 'table') return Object.values(spec.entries).every(allowsDefault)
  if (spec.type === 'permutation') return isSame([...spec.default].sort(), [...spec.values].sort())
  if ('values' in spec) return spec.values.some((value) => value === spec.default)
  return [spec.default].flat().every((value) => value >= spec.min && value <= spec.max)
}

function demandTable(member: string, specs: Readonly<Record<string, HouseRuleSpec>>): void {
  demand(isJson(specs), `${member} is not plain JSON`)
  for (const [name, spec] of Object.entries(specs))
    demand(allowsDefault(spec), `${member}.${name} does not allow its own default`)
}

function resolve(game: Subject, options: object, member: string): Record<string, unknown> {
  const refused = refusalOf(() => game.initialState('0', options))
  demand(
    refused === null,
    `${member} allows ${shown(options)}, but initialState refuses it: ${String(refused?.message)}`,
  )
  return optionsOf(game.initialState('0', options))
}

export function optionSpecs({ game, stock, inherits }: Moment): void {
  if (!game.optionSpecs || !stock) return
  const specs: Readonly<Record<string, OptionSpec>> = game.optionSpecs
  demandTable('optionSpecs', specs)
  demand(!('house' in specs), 'optionSpecs has house, which belongs in houseRuleSpecs')
  const usual = game.initialState('0')
  const absent = Object.fromEntries(Object.keys(specs).map((name) => [name, undefined]))
  // A wrapper that keeps our table may still pin an option or change a default, so long as it heeds some.
  const mayPin = inherits('optionSpecs') && !inherits('initialState')
  if (!mayPin) demandSame(game.initialState('0', absent), usual, 'options that are undefined are not taken as absent')
  else demand(!throws(() => game.initialState('0', absent)), 'options that are undefined are refused')
  demandRefusal(() => game.initialState('0', { noSuchOption: 1 } as object), 'invalid-options', 'an unknown option')

  const defaults = optionsOf(usual)
  let heeded = 0
  for (const [name, spec] of Object.entries(specs)) {
    const { inside, outside } = edgesOf(spec)
    const due =
      (spec.type === 'integer' ? spec.defaultByPlayers?.[Number(defaults.players)] : undefined) ?? spec.default
    if (name in defaults && !mayPin)
      demandSame(defaults[name], due, `optionSpecs.${name} has another default than initialState`)
    for (const value of inside) {
      const resolved = resolve(game, { [name]: value }, 'optionSpecs')
      if (isSame(resolved[name], value) && !isSame(value, defaults[name])) heeded++
      else if (name in defaults && !mayPin) demandSame(resolved[name], value, `initialState does not heed ${name}`)
    }
    // A wrapper may offer less than the game beneath it takes.
    for (const options of outside.map((value) => ({ [name]: value }))) {
      const isPinned = mayPin && attempt(() => isSame(game.initialState('0', options), usual))
      if (!isPinned && throws(() => stock.initialState('0', options)))
        demandRefusal(() => game.initialState('0', options), 'invalid-options', shown(options))
    }
  }
  demand(heeded > 0 || !mayPin || !('options' in usual), 'initialState heeds no option')
}

export function houseRuleSpecs({ game, stock }: Moment): void {
  const specs = game.houseRuleSpecs
  if (!specs) return
  demandTable('houseRuleSpecs', specs)
  const start = (house: object): object => game.initialState('0', { house } as object)
  const tableOf = (state: object): unknown => ({ ...game.view?.(state, 'referee'), options: null })
  demand(!('house' in optionsOf(game.initialState('0'))), 'the options have a house that was not given')
  demandRefusal(() => start({ noSuchRule: 1 }), 'invalid-options', 'an unknown house rule')
  for (const [name, spec] of Object.entries(specs)) {
    const { inside, outside } = edgesOf(spec)
    for (const house of inside.map((value) => ({ [name]: value })))
      demandSame(
        resolve(game, { house }, 'houseRuleSpecs').house,
        house,
        'the options do not have the house as it was given',
      )
    for (const house of outside.map((value) => ({ [name]: value })))
      demandRefusal(
        () => start(house),
        'invalid-options',
        `the house ${shown(house)}, which houseRuleSpecs does not allow,`,
      )
    if (spec.type === 'table') continue
    const published = tableOf(game.initialState('0'))
    demandSame(
      tableOf(start({ [name]: spec.default })),
      published,
      `the default of houseRuleSpecs.${name} changes the game`,
    )
  }
  for (const [name, spec] of Object.entries(stock?.houseRuleSpecs ?? {})) {
    const isTaken = !throws(() => start({ [name]: edgesOf(spec).inside[0] }))
    demand(name in specs || !isTaken, `houseRuleSpecs leaves out ${name}, which initialState takes`)
  }
}
