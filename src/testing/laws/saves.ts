// A state is plain JSON that loads and plays on alike, and one that is damaged is known to be.
import { demand, demandRefusal, demandSame, throws, type Moment, type Turn } from '../law.js'
import { has, type Subject } from '../subject.js'
import { attempt, changesOf, isJson, put, reversedKeys, shown, throughJson } from '../values.js'

const DAMAGES = 4

export function invariants({ game, state }: Moment): void {
  const broken = game.violations?.(state) ?? []
  demand(broken.length === 0, broken.join('; '))
}

export function plainJson({ state }: Moment): void {
  demand(isJson(state), 'the state is not plain JSON')
}

export function loads(moment: Moment): void {
  const { game, stock, state, legal } = moment
  plainJson(moment)
  const loaded = game.parseState?.(JSON.stringify(state)) ?? throughJson(state)
  demandSame(loaded, state, 'parseState gives another state than was saved')
  demandSame(game.legalActions(loaded), legal, 'a state that went through JSON has other legal actions')
  if (game.stateKey) demand(game.stateKey(loaded) === game.stateKey(state), 'a loaded state has another stateKey')
  if (stock && game.parseState)
    demandSame(game.parseState(reversedKeys(state)), state, 'parseState gives another state from a parsed one')
}

export function playsOn({ game, stock, state, action, next }: Turn): void {
  const copy = stock ? reversedKeys : throughJson
  demandSame(game.apply(copy(state), copy(action)), next, 'a state and an action that went through JSON lead elsewhere')
}

export function junkIsRefused({ game, stock, state }: Moment): void {
  if (!stock || !has(game, 'parseState')) return
  for (const junk of ['{', '{}', null, []])
    demand(
      throws(() => game.parseState(junk)),
      `parseState takes ${shown(junk)}`,
    )
  if (!('game' in state && 'version' in state)) return
  demandRefusal(() => game.parseState({ ...state, game: 'chess' }), 'invalid-state', 'a state of another game')
  demandRefusal(() => game.parseState({ ...state, version: 1000 }), 'unsupported-version', 'a state of a newer release')
}

const findsFault = (game: Subject, state: object): boolean =>
  attempt(() => game.violations?.(state).length === 0) !== true

/** Copies of the state with one field changed, which the library's game finds broken. A wrapper may be laxer or stricter. */
function damaged({ stock, state, rng }: Moment): { path: string; state: object }[] {
  if (!stock || findsFault(stock, state)) return []
  return changesOf(state, rng, DAMAGES)
    .map((change) => ({ path: change.path, state: put(throughJson(state), change) }))
    .filter((each) => findsFault(stock, each.state))
}

export function damageIsSeen(moment: Moment): void {
  const { game, inherits } = moment
  if (!has(game, 'violations', 'parseState') || inherits('violations')) return
  for (const { path, state } of damaged(moment)) {
    const isSeen = findsFault(game, state) || !throws(() => game.parseState(state))
    demand(isSeen, `violations finds nothing in a state that parseState refuses for a change to ${path}`)
  }
}

export function damageIsRefused(moment: Moment): void {
  const { game } = moment
  if (!has(game, 'parseState')) return
  for (const { path, state } of damaged(moment).filter((each) => findsFault(game, each.state))) {
    for (const saved of [state, JSON.stringify(state)])
      demand(
        throws(() => game.parseState(saved)),
        `parseState takes a state that is broken by a change to ${path}`,
      )
  }
}
