// A wrapper of one of the library's games is held to more than a game of someone's own: to the formalities of the
// contract, and to what that game keeps secret. It is not held to members that were added after it was written.
import { games } from '../games.js'
import { subjectOf, type Member, type Subject } from './subject.js'
import { attempt } from './values.js'

const STOCK: readonly Subject[] = Object.values(games).map((game) => subjectOf(game))

/** The members that came after version 0.1. A wrapper that spreads a game has them without knowing. */
const LATER_MEMBERS: readonly Member[] = ['houseRuleSpecs', 'movers', 'preview', 'arrange']

const MEMBERS = Object.keys(STOCK[0]) as Member[]

/** Where a game comes from. */
export interface Lineage {
  /** The library's game that it is, or wraps. */
  readonly stock: Subject | undefined
  /** Whether all these members are that game's own. */
  readonly inherits: (...names: Member[]) => boolean
  /** Whether it wraps one and replaces a member of version 0.1 or lacks a later one, so that it may know of nothing later. */
  readonly mayBeOld: boolean
  /** Whether it has just that game's actions, and allows the same. A wrapper with rules of its own may refuse in its own order. */
  readonly keepsRules: boolean
}

export function lineageOf(game: Partial<Subject>): Lineage {
  const sharesCode = (other: Subject): boolean =>
    MEMBERS.some((name) => typeof game[name] === 'function' && game[name] === other[name])
  const stock = STOCK.find(sharesCode) ?? STOCK.find(({ id }) => id === game.id)
  const inherits = (...names: Member[]): boolean => !!stock && names.every((name) => game[name] === stock[name])
  const isNew = (name: Member): boolean => (LATER_MEMBERS.includes(name) ? game[name] !== undefined : inherits(name))
  return {
    stock,
    inherits,
    mayBeOld: !!stock && !MEMBERS.every(isNew),
    keepsRules: inherits('legalActions', 'actionFromId', 'actionCount'),
  }
}

/** A game whose functions are all called through `around`. */
export function intercepted<Game extends Subject>(
  game: Game,
  around: (call: () => unknown, name: Member, given: unknown[]) => unknown,
): Game {
  const members = MEMBERS.map((name): [Member, unknown] => {
    const member: unknown = game[name]
    if (typeof member !== 'function') return [name, member]
    return [name, (...given: unknown[]) => around(() => Reflect.apply(member, game, given), name, given)]
  })
  return Object.fromEntries(members) as Game
}

/**
 * A game without the later members that it only inherits beside a replaced one, since those know nothing of its
 * changes. `movers` stays, and gives way to its `currentPlayer`.
 */
export function answerable<Game extends Subject>(game: Game): Game {
  const { inherits, mayBeOld, stock } = lineageOf(game)
  const own = intercepted(game, (call) => call())
  if (!mayBeOld) return own
  for (const name of LATER_MEMBERS) if (inherits(name)) Reflect.deleteProperty(own, name)
  return own
}
