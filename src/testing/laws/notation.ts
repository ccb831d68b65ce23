// Every action comes back from its notation and from its id, and nothing else has either.
import { demand, demandRefusal, demandSame, throws, type Moment } from '../law.js'
import { malformedActions } from '../mistakes.js'
import { has } from '../subject.js'
import { attempt, isSame, reversedKeys, shown } from '../values.js'

function comeBack({ game, stock }: Moment, actions: readonly unknown[]): void {
  for (const action of actions) {
    // An action is compared by value.
    const copy = stock ? reversedKeys(action) : action
    if (has(game, 'formatAction', 'parseAction') && !isSame(game.parseAction(game.formatAction(copy)), action))
      throw new Error(`${shown(action)} does not come back from its notation`)
    if (has(game, 'actionId', 'actionFromId') && !isSame(game.actionFromId(game.actionId(copy)), action))
      throw new Error(`${shown(action)} does not come back from its id`)
  }
}

export function legalOnes(moment: Moment): void {
  const { game, state, legal, rng } = moment
  const from = Math.floor(rng() * legal.length)
  comeBack(moment, moment.allActions.length > 0 ? legal.slice(from, from + 4) : legal)
  if (!has(game, 'actionId', 'actionCount', 'currentPlayer')) return
  const isChance = game.currentPlayer(state) === 'chance'
  const astray = legal.find((action) => game.actionId(action) >= game.actionCount !== isChance)
  demand(astray === undefined, `the id of ${shown(astray)} is on the wrong side of actionCount`)
}

export function allOfThem(moment: Moment): void {
  const { game, stock, allActions } = moment
  comeBack(moment, allActions)
  if (has(game, 'actionFromId', 'actionCount'))
    demand(
      allActions.length >= game.actionCount,
      `actionFromId refuses ${allActions.length}, which is below actionCount`,
    )
  for (const [id, action] of has(game, 'actionId') ? allActions.entries() : [])
    demandSame(game.actionId?.(action), id, `actionFromId(${id}) has another id`)
  if (!stock) return
  for (const id of has(game, 'actionFromId') ? [-1, 0.5, 2 ** 30] : [])
    demand(
      throws(() => game.actionFromId?.(id)),
      `actionFromId takes ${id}`,
    )
  for (const value of malformedActions(moment, Infinity)) {
    if (game.actionId) demandRefusal(() => game.actionId?.(value), 'malformed-action', `actionId of ${shown(value)}`)
  }
  if (!has(game, 'formatAction', 'parseAction')) return
  for (const text of ['', 'no-such-action'])
    demandRefusal(() => game.parseAction(text), 'malformed-action', `parseAction of ${shown(text)}`)
  for (const action of allActions) {
    const text = game.formatAction(action)
    // A wrapper may have a notation of its own.
    if (text !== attempt(() => stock.formatAction?.(action))) continue
    const typed = ` ${text.toUpperCase().replaceAll(' ', '  ')} `
    demandSame(
      attempt(() => game.parseAction(typed)),
      action,
      `parseAction does not forgive ${shown(typed)}`,
    )
    if (moment.isFirst(`more after ${text.split(' ')[0]}`))
      demandRefusal(() => game.parseAction(`${text} more`), 'malformed-action', `parseAction of "${text} more"`)
  }
}
