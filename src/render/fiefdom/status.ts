import { counted, listed } from '../../core/util/text.js'
import type { FiefdomAction, FiefdomPhase, FiefdomView } from '../../fiefdom/types.js'
import type { NameOf } from '../names.js'
import { roundWords, type Fact, type Situation } from '../status.js'
import { present } from '../words.js'
import { marketRate, pieceOn, rolledHex } from './pieces.js'
import { diceWords, ENDINGS, resourceList } from './words.js'

/** What the mover can do before or after the roll. Only their own view lists their actions. */
function turnChoices(view: FiefdomView): string {
  const { legalActions, options, offersMade } = view
  const may = (...types: FiefdomAction['type'][]): boolean => legalActions.some(({ type }) => types.includes(type))
  const choices = present([
    may('offer') && `trade (${counted(options.maxOffers - offersMade, 'offer')} left)`,
    may('exchange') && `exchange ${marketRate(view)} for 1`,
    may('banish') && 'banish the highwayman',
    may('highwayman') && 'move the highwayman',
    may('build', 'road') && 'build',
    may('roll') && 'roll the dice',
    may('end-turn') && 'end the turn',
  ])
  return listed(choices, 'or')
}

function settling({ seats, currentPlayer, options }: FiefdomView): string {
  const { dealt, region } = seats[typeof currentPlayer === 'number' ? currentPlayer : 0]
  return `build the dealt ${listed(dealt, 'or')} on a free hex${options.regionFree ? '' : ` of region ${region}`}`
}

function discarding({ viewer, seats, legalActions }: FiefdomView): string {
  const owed = typeof viewer === 'number' && legalActions.length > 0 ? seats[viewer].toDiscard : 0
  return owed > 0 ? `discard ${counted(owed, 'card')}` : 'discard'
}

function robbing(view: FiefdomView, nameOf: NameOf): string {
  const road = view.highwayman === null ? undefined : pieceOn(view, view.highwayman)
  return `pick the card that ${nameOf(view.turn)} steals from ${nameOf(road?.owner ?? null)}`
}

/** What each phase asks of the mover. */
const TASKS: Record<FiefdomPhase, (view: FiefdomView, nameOf: NameOf) => string> = {
  deal: () => 'deal a basic producer',
  settle: settling,
  roll: (view) => turnChoices(view) || 'roll the dice',
  dice: () => 'throw a die',
  discard: discarding,
  highwayman: () => "put the highwayman on another player's road",
  steal: robbing,
  main: (view) => turnChoices(view) || 'finish the turn',
  offer: () => 'offer and request cards, then propose the trade or cancel it',
  answer: ({ legalActions }) =>
    legalActions.length === 1 ? 'decline the trade, for lack of the cards' : 'accept or decline the trade',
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

/** What is going on in a game of Fiefdom. */
export function fiefdomSituation(view: FiefdomView, nameOf: NameOf): Situation {
  const { phase, options } = view
  const isSetup = phase === 'deal' || phase === 'settle'
  return {
    variant: options.regionFree && 'region-free',
    progress: `${isSetup ? 'Setup' : roundWords(view, nameOf)}. First to ${options.targetScore} points`,
    details: details(view, nameOf),
    task: TASKS[phase](view, nameOf),
  }
}
