import { counted, listed } from '../../core/text.js'
import { ACTIVATED_MARKET_RATE, MARKET_RATE } from '../../fiefdom/tables.js'
import type { Building, FiefdomPhase, FiefdomView } from '../../fiefdom/types.js'
import type { NameOf } from '../names.js'
import { statusOf, type Fact, type Status } from '../status.js'
import { present } from '../words.js'
import { pieceOn, rolledHex } from './pieces.js'
import { diceWords, ENDINGS, resourceList } from './words.js'

function hasBuilding({ pieces, turn }: FiefdomView, building: Building): boolean {
  return pieces.some(({ piece, owner }) => piece === building && owner === turn)
}

function sheriffChoice(view: FiefdomView): string | false {
  const isRobbed = view.highwayman !== null && pieceOn(view, view.highwayman)?.owner === view.turn
  const mayAct = isRobbed || view.seats[view.turn].activated.sheriff
  return mayAct && hasBuilding(view, 'sheriff') && 'use the Sheriff'
}

function mainChoices(view: FiefdomView): string {
  const rate = view.seats[view.turn].activated.market ? ACTIVATED_MARKET_RATE : MARKET_RATE
  const offersLeft = view.hasBuilt ? 0 : view.options.maxOffers - view.offersMade
  const choices = present([
    hasBuilding(view, 'port') && offersLeft > 0 && `trade (${counted(offersLeft, 'offer')} left)`,
    hasBuilding(view, 'market') && `exchange ${rate} for 1`,
    sheriffChoice(view),
  ])
  return listed([...choices, 'build', 'end the turn'], 'or')
}

function settling({ seats, currentPlayer, options }: FiefdomView): string {
  const { dealt, region } = seats[typeof currentPlayer === 'number' ? currentPlayer : 0]
  return `build the dealt ${listed(dealt, 'or')} on a free hex${options.regionFree ? '' : ` of region ${region}`}`
}

function robbing(view: FiefdomView, nameOf: NameOf): string {
  const road = view.highwayman === null ? undefined : pieceOn(view, view.highwayman)
  return `pick the card that ${nameOf(view.turn)} steals from ${nameOf(road?.owner ?? null)}`
}

/** What each phase asks of the mover. */
export const TASKS: Record<FiefdomPhase, (view: FiefdomView, nameOf: NameOf) => string> = {
  deal: () => 'deal a basic producer',
  settle: settling,
  roll: (view) => listed(present([sheriffChoice(view), 'roll the dice']), 'or'),
  dice: () => 'throw a die',
  discard: () => 'discard a card',
  highwayman: () => "put the highwayman on another player's road",
  steal: robbing,
  main: mainChoices,
  offer: () => 'offer and request cards, then propose the trade or cancel it',
  answer: () => 'accept or decline the trade',
  over: ({ result }) => ENDINGS[result?.reason ?? 'target'],
}

function tradeWords({ trade, turn }: FiefdomView, nameOf: NameOf): string | null {
  if (!trade) return null
  const partner = trade.partner === null ? '' : ` to ${nameOf(trade.partner)}`
  return `${resourceList(trade.give)} from ${nameOf(turn)}${partner}, in return for ${resourceList(trade.get)}`
}

function details(view: FiefdomView, nameOf: NameOf): Fact[] {
  const hex = rolledHex(view)
  const discards = view.seats.map(({ toDiscard }, seat) => toDiscard > 0 && `${toDiscard} more from ${nameOf(seat)}`)
  return [
    [view.hasRolled ? 'Dice' : 'Last roll', diceWords(view) + (hex === null ? '' : `: hex ${hex}`)],
    ['Discards', present(discards).join(', ')],
    ['Trade', tradeWords(view, nameOf)],
  ]
}

/** Where a game of Fiefdom stands. */
export function fiefdomStatus(view: FiefdomView, nameOf: NameOf): Status {
  const { phase, round, turn, options } = view
  const isSetup = phase === 'deal' || phase === 'settle'
  const situation = {
    title: options.regionFree ? 'Fiefdom, region-free' : 'Fiefdom',
    progress: `${isSetup ? 'Setup' : `Round ${round}, ${nameOf(turn)} on turn`}. First to ${options.targetScore} points`,
    details: details(view, nameOf),
    task: TASKS[phase](view, nameOf),
  }
  return statusOf(view, situation, nameOf)
}
