// How to play Sheriff of Nottingham, in words.
import { counted, listed } from '../../core/util/text.js'
import { inForce } from '../../sheriff/house.js'
import { BLACK_MARKET_GOODS, BLACK_MARKET_PRICE, CARDS, LARGEST_OFFER, tables } from '../../sheriff/tables.js'
import type { Card, SheriffView } from '../../sheriff/types.js'
import { present } from '../words.js'
import { bagSizeWords, bonusWords, cardsInPlay, goodsInPlay, royalWords, valueOf } from './cards.js'

function cards(view: SheriffView): string {
  const { options } = view
  const { copies } = inForce(options)
  const goods: readonly Card[] = goodsInPlay(options)
  const contraband = cardsInPlay(options).filter((card) => !goods.includes(card))
  const facts = (card: Card): string =>
    `${card} (value ${valueOf(view, card)}, penalty ${tables.cards[card].penalty}, ${copies[CARDS.indexOf(card)]} in the deck)`
  return present([
    `Cards. The legal goods are ${listed(goods.map(facts), 'and')}.`,
    contraband.length > 0 && `The contraband is ${listed(contraband.map(facts), 'and')}.`,
    options.removedCards > 0 && `The deal puts ${counted(options.removedCards, 'card')} away unseen.`,
    'Hands, bags and the contraband on a stand are secret. Gold and the legal goods on a stand are public.',
  ]).join(' ')
}

function market({ options }: SheriffView): string | false {
  const { maxSetAside } = inForce(options)
  const setAside = `Each merchant in turn may set aside up to ${counted(maxSetAside, 'card')} from their hand`
  if (maxSetAside === 0) return false
  return options.edition === 2
    ? `Market. The Sheriff approaches the merchant who is to go first. ${setAside}, face up, and then must refill, which draws as many from the deck. The set-aside cards go to the one discard pile.`
    : `Market. ${setAside}, and may take up to as many from the tops of the two face-up piles, 0 and 1. They must then refill, which draws the rest from the deck. Last, they discard the set-aside cards in any order, all on one pile.`
}

function offers({ options, deputies }: SheriffView): string {
  const { haggleRounds, maxGoldOffer } = options
  if (haggleRounds === 0) return 'There are no bribes in this game. The Sheriff inspects the bag, or waves it through.'
  const gold = maxGoldOffer < LARGEST_OFFER ? `up to ${maxGoldOffer} gold` : 'gold'
  return present([
    inForce(options).simpleBribes
      ? `Its owner may offer ${gold} to let it pass, or stay silent.`
      : `Each merchant, its owner first, may make one offer or stay silent. An offer says whether that bag is to pass or be inspected${deputies ? '' : ', and may say the same of other waiting bags'}. It offers ${gold}, cards from the merchant's stand, or cards promised from the merchant's own bag if it passes. A promise may be a lie: a promised card that is not in the bag is not owed.`,
    'The Sheriff then inspects the bag, waves it through for free, or accepts one offer. An accepted offer is paid and carried out at once.',
    haggleRounds > 1 &&
      `The Sheriff may instead demand a price, which cancels the offers and starts a new round of them. A bag gets at most ${haggleRounds} rounds of offers.`,
  ]).join(' ')
}

function blackMarket({ options }: SheriffView): string {
  const { blackMarketValues } = inForce(options)
  const piles = BLACK_MARKET_GOODS.map((card) => `${card} ${blackMarketValues[card].join(' then ')}`)
  return `Black Market. After your bag is settled, you may give up ${BLACK_MARKET_PRICE} cards of one kind from your stand to claim one Black Market card of that kind, or keep them. Those cards are worth: ${piles.join(', ')}.`
}

const DEPUTIES =
  'Deputies. The first Deputy approaches the bags. For each bag, both say suspect or trust. If both trust, it passes. If one suspects, that Deputy is the Sheriff for this bag, and gains or pays alone. If both suspect, the first Deputy decides as the Sheriff, and the second must agree or object. If they agree, bribes and penalties go to their Booty, and each pays half of the penalty for an honest bag. If the second objects, the bag is inspected by one Deputy alone: by the first if their decision opens it, and otherwise by the second. At the end of the round they split the gold of the Booty, and take turns to share out its cards.'

/** The paragraphs of the rules, under the view's options. */
export function sheriffRules(view: SheriffView): (string | false)[] {
  const { options, deputies } = view
  const office = deputies
    ? "In each round two Deputies, chosen at random so that all serve in turn, take the Sheriff's place."
    : 'In each round one player is the Sheriff, and the role then passes to the next seat.'
  return [
    `Goal. ${options.players} players bring goods through the city gate to their market stands, honestly or by lying. The highest score after ${counted(options.rounds, 'round')} wins. Everyone starts with ${inForce(options).startingGold} gold and ${counted(options.handSize, 'card')}. ${office} The others are merchants.`,
    cards(view),
    market(view),
    `Load. ${options.simultaneous ? 'At the same time, each' : 'Each'} merchant secretly loads ${bagSizeWords(options)} from their hand into their bag, and closes it.`,
    'Declare. Each merchant declares that all the cards in their bag are one legal good. The number of cards is always true, but the good may be a lie.',
    `The gate. The Sheriff approaches the merchants one at a time, in any order, which brings that merchant's bag to the gate. ${offers(view)}`,
    "Passing and inspecting. If a bag passes, its cards go to its owner's stand. If it is inspected, the cards of the declared good go to the stand. If that is every card, the Sheriff pays the merchant the sum of their penalties. Otherwise the other cards, legal or not, are confiscated and discarded, and the merchant pays the Sheriff the penalties of those cards.",
    'Debts. A debt is paid in gold, and then with cards from the stand at their value, legal goods first. No change is given, and what cannot be paid is forgiven.',
    deputies !== null && DEPUTIES,
    options.blackMarket && blackMarket(view),
    `End of a round. When every bag is settled, everyone draws back up to ${counted(options.handSize, 'card')}.`,
    present([
      'Score. You score your gold and the value of every card on your stand. Cards in hand are worth nothing.',
      `For each legal good, the player with the most is its King and the next is its Queen. Their bonuses (King/Queen) are: ${bonusWords(options)}.`,
      royalWords(options) && `Royal goods are contraband, but for these bonuses they count: ${royalWords(options)}.`,
      'Tied Kings share both bonuses, and tied Queens share theirs. A tie in score goes to the player with more legal cards on their stand, and then more contraband.',
    ]).join(' '),
  ]
}
