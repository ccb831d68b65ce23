// `apply` and `whyIllegal` accept just what `legalActions` lists, and all that is said of the list agrees with it.
import { canonicalJson } from '../../core/util/json.js'
import { demand, demandSame, refusalOf, throws, type Moment, type Turn } from '../law.js'
import { illegalActions, knownActions, malformedActions, NOTHING } from '../mistakes.js'
import { byType, has } from '../subject.js'
import { attempt, isKind, isSame, shown, someOf } from '../values.js'

export function listed({ game, state, legal }: Moment): void {
  const { actionId, legalActionIds, isTerminal, currentPlayer } = game
  const isOver = legal.length === 0
  if (isTerminal && isTerminal(state) !== isOver)
    throw new Error(`isTerminal is ${shown(isTerminal(state))} with ${legal.length} legal actions`)
  if (currentPlayer)
    demand((currentPlayer(state) === null) === isOver, 'currentPlayer and legalActions disagree on the end')
  if (!actionId) return
  const ids = legal.map((action) => actionId(action))
  demand(
    ids.every((id, at) => at === 0 || id > ids[at - 1]),
    'legalActions is not in id order, once each',
  )
  if (legalActionIds) demandSame(legalActionIds(state), ids, 'legalActionIds and legalActions list other actions')
}

export function masked({ game, stock, state, legal }: Moment): void {
  if (!has(game, 'actionMask', 'actionId', 'actionCount')) return
  const due = new Uint8Array(game.actionCount)
  for (const id of legal.map((action) => game.actionId(action))) due[id] = 1
  const mask = game.actionMask(state)
  demandSame(mask.length, game.actionCount, 'actionMask is not as long as actionCount')
  const wrong = due.findIndex((bit, id) => mask[id] !== bit)
  demand(wrong < 0, `actionMask has ${mask[wrong]} for the id ${wrong}`)
  if (!stock) return
  demand(isKind(mask, 'Uint8Array'), 'actionMask gives no Uint8Array')
  const out = new Uint8Array(game.actionCount).fill(1)
  game.actionMask(state, out)
  demand(
    due.every((bit, id) => out[id] === bit),
    'actionMask does not fill the buffer that it is given',
  )
}

function demandAccepted({ game, state }: Moment, action: unknown): void {
  const refused = refusalOf(() => game.apply(state, action))
  if (refused) throw new Error(`legalActions lists ${shown(action)}, but apply refuses it: ${String(refused.message)}`)
  if (game.whyIllegal && game.whyIllegal(state, action) !== null)
    throw new Error(`legalActions lists ${shown(action)}, but whyIllegal refuses it`)
}

function demandRefused({ game, stock, keepsRules, state }: Moment, action: unknown, code: string): void {
  const thrown = refusalOf(() => game.apply(state, action))
  if (!thrown) throw new Error(`legalActions leaves out ${shown(action)}, but apply accepts it`)
  if (keepsRules && thrown.code !== code)
    demandSame(thrown.code, code, `apply refuses ${shown(action)} with the wrong code`)
  if (!game.whyIllegal) return
  const said = game.whyIllegal(state, action)
  if (said === null) throw new Error(`legalActions leaves out ${shown(action)}, but whyIllegal accepts it`)
  if (thrown.code === undefined) return
  const [found, due] = [said, thrown].map(({ code, reason, message }) => (stock ? { code, reason, message } : { code }))
  if (!isSame(found, due)) demandSame(found, due, `whyIllegal does not say what apply throws for ${shown(action)}`)
}

function tryActions(moment: Moment, legal: readonly unknown[], illegal: readonly unknown[], malformed: number): void {
  for (const action of legal) demandAccepted(moment, action)
  for (const action of illegal) demandRefused(moment, action, moment.legal.length > 0 ? 'illegal-action' : 'game-over')
  for (const value of malformedActions(moment, malformed)) demandRefused(moment, value, 'malformed-action')
}

export function accepted(turn: Turn): void {
  demandAccepted(turn, turn.action)
}

/** Tries a few actions of each legal type, and those that are nearly legal. */
export function nearMisses(moment: Moment): void {
  const { legal, rng } = moment
  if (moment.allActions.length === 0) everyAction(moment)
  else {
    const some = [...byType(legal).values()].flatMap((actions) => someOf(actions, 2, rng))
    tryActions(moment, some, illegalActions(moment, legal, 6, 3), 1)
  }
}

/** Tries every action of the game or, if it has no ids, those that were met and their neighbours. */
export function everyAction(moment: Moment): void {
  const { legal } = moment
  demand(new Set(legal.map(canonicalJson)).size === legal.length, 'legalActions lists an action twice')
  const { known, isListed } = knownActions(moment, legal)
  tryActions(
    moment,
    legal,
    known.filter((_, at) => !isListed(at)),
    Infinity,
  )
}

export function nothingIsRefused({ game, stock, state }: Moment): void {
  for (const value of stock ? NOTHING : []) {
    demand(
      throws(() => game.apply(state, value)),
      `apply accepts ${shown(value)}`,
    )
    const said = game.whyIllegal && attempt(() => game.whyIllegal?.(state, value)?.code)
    if (game.whyIllegal) demandSame(said, 'malformed-action', `whyIllegal does not give the code for ${shown(value)}`)
  }
}

/** `apply` is a reducer: it ignores the further arguments that `reduce` gives. */
export function reduces({ given, stock, state, action, next }: Turn): void {
  if (!stock) return
  const { apply } = given
  demandSame([action].reduce<object>(apply, state), next, 'apply gives another state as the reducer of a list')
}
