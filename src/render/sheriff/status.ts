import { counted } from '../../core/text.js'
import { MOST_SET_ASIDE } from '../../sheriff/tables.js'
import type { SheriffPhase, SheriffView } from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import { statusOf, type Fact, type Status } from '../status.js'
import { present } from '../words.js'
import { cardList, ENDINGS, someCards, termList } from './words.js'

function shopping({ seats, actor, market, options }: SheriffView): string {
  const replaced = market?.replaced ?? 0
  const setAside = actor === null ? 0 : seats[actor].aside.count
  const unreplaced = setAside - replaced
  const choices = present([
    replaced === 0 &&
      setAside < MOST_SET_ASIDE &&
      `set aside up to ${counted(MOST_SET_ASIDE - setAside, setAside > 0 ? 'more card' : 'card')}`,
    options.edition === 1 && unreplaced > 0 && `take up to ${unreplaced} from the piles`,
  ])
  const refill = unreplaced > 0 ? `refill with ${counted(unreplaced, 'card')} from the deck` : 'refill with no cards'
  return choices.length === 0 ? refill : `${choices.join(', ')}, or ${refill}`
}

function judging({ seats, haggled, options, gate }: SheriffView, nameOf: NameOf): string {
  const deals = present([
    seats.some(({ offer }) => offer !== null) && 'accept an offer',
    haggled < options.haggleRounds && 'demand a price',
  ])
  return [`inspect ${nameOf(gate)}'s bag or wave it through`, ...deals].join(', or ')
}

const onPile = ({ discardPile }: SheriffView): string => (discardPile === null ? 'one pile' : `pile ${discardPile}`)

/** What each phase asks of the mover. */
export const TASKS: Record<SheriffPhase, (view: SheriffView, nameOf: NameOf) => string> = {
  deal: () => 'deal a card',
  open: () => 'approach the merchant who goes first at the market',
  market: shopping,
  refill: ({ actor }, nameOf) => `draw a card for ${nameOf(actor)}`,
  discard: (view) => `discard the set-aside cards, all on ${onPile(view)}`,
  load: () => 'load one to five cards into the bag, and close it',
  declare: () => 'declare a legal good, truly or not',
  approach: () => 'approach a merchant whose bag is not yet settled',
  offer: ({ gate }, nameOf) => `build and propose an offer about ${nameOf(gate)}'s bag, or stay silent`,
  verdict: judging,
  pay: () => 'pay the debt with cards from the stand, legal goods first',
  confiscate: (view) => `discard the confiscated cards, all on ${onPile(view)}`,
  replenish: ({ actor }, nameOf) => `draw a card for ${nameOf(actor)}`,
  over: () => ENDINGS.rounds,
}

function atTheGate({ gate, seats, haggled, options }: SheriffView, nameOf: NameOf): string | null {
  if (gate === null) return null
  const { declared, bag } = seats[gate]
  return present([
    `${nameOf(gate)}'s bag`,
    declared && `declared as ${someCards(bag.count, declared)}`,
    haggled > 0 && `round ${haggled} of ${options.haggleRounds} of offers`,
  ]).join(', ')
}

function dealLeft({ bargain }: SheriffView, nameOf: NameOf): string | null {
  if (!bargain) return null
  return present([
    `${nameOf(bargain.merchant)}'s offer was accepted`,
    bargain.terms.some((verdict) => verdict !== null) && `the Sheriff has yet to ${termList(bargain.terms, nameOf)}`,
    bargain.promises.length > 0 && `promised: ${cardList(bargain.promises)}`,
  ]).join('; ')
}

function details(view: SheriffView, nameOf: NameOf): Fact[] {
  const { demand, debt, confiscated } = view
  return [
    ['At the gate', atTheGate(view, nameOf)],
    ['Demand', demand !== null && `the Sheriff wants ${demand === 0 ? 'a better offer' : `${demand} gold`}`],
    ['Deal', dealLeft(view, nameOf)],
    ['Confiscated', confiscated.length > 0 && cardList(confiscated)],
    ['Debt', debt && `${debt.amount} still owed by ${nameOf(debt.debtor)} to ${nameOf(debt.creditor)}`],
  ]
}

/** Where a game of Sheriff of Nottingham stands. */
export function sheriffStatus(view: SheriffView, nameOf: NameOf): Status {
  const { round, options } = view
  const situation = {
    title: options.edition === 2 ? 'Sheriff of Nottingham, second edition' : 'Sheriff of Nottingham',
    progress: `Round ${round} of ${options.rounds}`,
    details: details(view, nameOf),
    task: TASKS[view.phase](view, nameOf),
  }
  return statusOf(view, situation, nameOf)
}
