import { counted } from '../../core/util/text.js'
import { inForce } from '../../sheriff/house.js'
import { BLACK_MARKET_PRICE } from '../../sheriff/tables.js'
import type { SheriffPhase, SheriffView } from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import type { Fact, Situation } from '../status.js'
import { present } from '../words.js'
import { bagSizeWords, cardList, someCards } from './cards.js'
import { cardsToDraw, demandWords, ENDINGS, offerWords, termWords, verdictWords } from './words.js'

function shopping(view: SheriffView): string {
  const { seats, actor, market, options } = view
  const { aside, hand } = seats[actor ?? 0]
  const room = market?.replaced ? 0 : Math.min(inForce(options).maxSetAside - aside.count, hand.count)
  const takeable = Math.min(cardsToDraw(view), view.piles.flat().length)
  return present([
    room > 0 && `set aside up to ${counted(room, aside.count > 0 ? 'more card' : 'card')}`,
    options.edition === 1 && takeable > 0 && `take up to ${takeable} from the piles`,
    cardsToDraw(view) > 0 ? `refill with ${counted(cardsToDraw(view), 'card')} from the deck` : 'refill with no cards',
  ]).join(', or ')
}

function judging({ seats, haggled, options, gate }: SheriffView, nameOf: NameOf): string {
  const deals = present([
    seats.some(({ offer }) => offer !== null) && 'accept an offer',
    haggled < options.haggleRounds && 'demand a price',
  ])
  return [`inspect ${nameOf(gate)}'s bag or wave it through`, ...deals].join(', or ')
}

function offering({ gate, options }: SheriffView, nameOf: NameOf): string {
  if (inForce(options).simpleBribes) return 'offer gold to let the bag pass, or stay silent'
  return `build and propose an offer about ${nameOf(gate)}'s bag, or stay silent`
}

function agreeing({ deputies, gate }: SheriffView, nameOf: NameOf): string {
  const choice = deputies?.choice
  if (!choice) return 'agree or object'
  return `agree to ${verdictWords(choice.type, choice.type === 'accept' ? choice.merchant : gate, nameOf)}, or object`
}

const onPile = ({ discardPile }: SheriffView): string => (discardPile === null ? 'one pile' : `pile ${discardPile}`)

/** What each phase asks of the mover. */
const TASKS: Record<SheriffPhase, (view: SheriffView, nameOf: NameOf) => string> = {
  deal: () => 'deal a card',
  appoint: ({ deputies }) => `appoint the ${deputies?.pair.length === 1 ? 'second' : 'first'} Deputy`,
  open: () => 'approach the merchant who goes first at the market',
  market: shopping,
  refill: ({ actor }, nameOf) => `draw a card for ${nameOf(actor)}`,
  discard: (view) => `discard the set-aside cards, all on ${onPile(view)}`,
  load: ({ options }) => `load ${bagSizeWords(options)} into the bag, and close it`,
  declare: () => 'declare a legal good, truly or not',
  approach: () => 'approach a merchant whose bag is not yet settled',
  suspect: ({ gate }, nameOf) => `suspect ${nameOf(gate)}'s bag, or trust it`,
  offer: offering,
  verdict: judging,
  agree: agreeing,
  pay: () => 'pay the debt with cards from the stand, legal goods first',
  confiscate: (view) => `discard the confiscated cards, all on ${onPile(view)}`,
  claim: () => `give up ${BLACK_MARKET_PRICE} of a kind for a card of the Black Market, or keep them`,
  share: () => 'take a card from the Booty',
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
    bargain.terms.some((verdict) => verdict !== null) && `it remains to ${termWords(bargain.terms, nameOf)}`,
    bargain.promises.length > 0 && `promised: ${cardList(bargain.promises)}`,
  ]).join('; ')
}

function suspicions({ deputies, gate, sheriff }: SheriffView, nameOf: NameOf): string | null {
  if (!deputies || gate === null) return null
  const said = deputies.suspicions.map((is, at) => `${nameOf(deputies.pair[at])} ${is ? 'suspects' : 'trusts'} it`)
  const isDecided = said.length === deputies.pair.length && deputies.suspicions.includes(true)
  const acting = deputies.together ? 'they act together' : `${nameOf(sheriff)} acts alone`
  return present([said.join(', '), isDecided && acting]).join('; ')
}

function earlierOffers({ earlierOffers }: SheriffView, nameOf: NameOf): Fact[] {
  return earlierOffers.map(({ offers, demand }, round) => {
    const made = present(offers.map((offer, seat) => offer && `${nameOf(seat)} offered ${offerWords(offer, nameOf)}`))
    const answer = `the answer was a demand for ${demandWords(demand)}`
    return [`Lapsed (${round + 1})`, `${made.join('; ') || 'no offer'}; ${answer}`]
  })
}

function details(view: SheriffView, nameOf: NameOf): Fact[] {
  const { demand, debt, confiscated, deputies } = view
  const creditor = debt?.toBooty ? 'the Booty' : nameOf(debt?.creditor ?? null)
  return [
    ['At the gate', atTheGate(view, nameOf)],
    ['Deputies', suspicions(view, nameOf)],
    ['Demand', demand !== null && `${nameOf(view.sheriff)} wants ${demandWords(demand)}`],
    ...earlierOffers(view, nameOf),
    ['Deal', dealLeft(view, nameOf)],
    ['Confiscated', confiscated.length > 0 && cardList(confiscated)],
    ['Debt', debt && `${debt.amount} still owed by ${nameOf(debt.debtor)} to ${creditor}`],
    ['Next debt', deputies && deputies.secondOwes > 0 && `${deputies.secondOwes} owed by ${nameOf(deputies.pair[1])}`],
  ]
}

/** What is going on in a game of Sheriff of Nottingham. */
export function sheriffSituation(view: SheriffView, nameOf: NameOf): Situation {
  return {
    variant: view.options.edition === 2 && 'second edition',
    progress: `Round ${view.round} of ${view.options.rounds}`,
    details: details(view, nameOf),
    task: TASKS[view.phase](view, nameOf),
  }
}
