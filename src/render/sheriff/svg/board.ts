// The middle of the table: the deck, the piles and the gate, and the Booty and the Black Market if they are in play.
import { counted } from '../../../core/util/text.js'
import { BLACK_MARKET_PRICE } from '../../../sheriff/tables.js'
import type { Card, SheriffView } from '../../../sheriff/types.js'
import type { NameOf } from '../../names.js'
import { area, BOARD_WIDTH, GUTTER, stacked, type Block } from '../../svg/frame.js'
import { text, textBlock } from '../../svg/lettering.js'
import { at, group, part, scaled, type Box, type Markup } from '../../svg/markup.js'
import { COLOURS } from '../../svg/palette.js'
import { present } from '../../words.js'
import { blackMarketCard, CARD, CARD_BACK, cardFace, cardStack, GATE, inStacks, NO_CARD, purse } from './art.js'
import { bagOf, sheriffSeat } from './seat.js'
import { blackMarketPiles, bonusWords, cardList, hiddenList, royalWords } from '../words.js'

/** Room for four lines of small print under a pile, which is enough for every kind of card. */
const HEIGHT = 170
const MODULES_HEIGHT = 126
const BLACK_MARKET_WIDTH = 400
const DECK_WIDTH = 140
const GATE_WIDTH = 180
const CARD_STEP = CARD.width + 3
const SMALL_PRINT = { size: 11, fill: COLOURS.faint }

function deckArea({ deck, removed }: SheriffView): Markup {
  const stack = (count: number): Markup => cardStack(count > 0 ? CARD_BACK : NO_CARD, count)
  return area(
    { x: 0, y: 0, width: DECK_WIDTH, height: HEIGHT },
    'Deck',
    at(10, 30, stack(deck.count)),
    removed.count > 0 && [
      text(102, 20, 'removed', { ...SMALL_PRINT, anchor: 'middle' }),
      at(75, 30, stack(removed.count)),
    ],
  )
}

function pileArea(view: SheriffView, pile: number, box: Box): Markup {
  const cards = view.piles[pile]
  const fromTop = cards.toReversed()
  const shown = fromTop.slice(0, Math.floor((box.width - 16) / CARD_STEP))
  const rest = fromTop.slice(shown.length)
  const beneath = rest.length > 0 ? `Beneath: ${cardList(rest)}` : ''
  return group(
    { 'data-pile': pile },
    area(
      box,
      `Pile ${pile}`,
      text(58, 20, cards.length > 0 ? `${counted(cards.length, 'card')}, the top one first` : 'empty', SMALL_PRINT),
      cards.length === 0 && at(10, 30, NO_CARD),
      shown.map((card, depth) => group({ 'data-depth': depth }, at(10 + depth * CARD_STEP, 30, cardFace(view, card)))),
      beneath && textBlock(10, 118, beneath, { ...SMALL_PRINT, width: box.width - 20 }).markup,
    ),
  )
}

function gateArea(view: SheriffView, nameOf: NameOf): Markup {
  const { gate } = view
  return area(
    { x: BOARD_WIDTH - GATE_WIDTH, y: 0, width: GATE_WIDTH, height: HEIGHT },
    'At the gate',
    at(15, 40, GATE),
    gate !== null && at(GATE_WIDTH / 2, 103, bagOf(view, gate, nameOf)),
  )
}

/** The deck, the piles and the gate, in one row. */
function marketPlace(view: SheriffView, nameOf: NameOf): Block {
  const step = (BOARD_WIDTH - DECK_WIDTH - GATE_WIDTH - GUTTER) / view.piles.length
  const piles = view.piles.map((_, pile) =>
    pileArea(view, pile, { x: DECK_WIDTH + GUTTER + pile * step, y: 0, width: step - GUTTER, height: HEIGHT }),
  )
  return { markup: [deckArea(view), piles, gateArea(view, nameOf)], height: HEIGHT }
}

function bootyArea(view: SheriffView, { gold, cards }: { gold: number; cards: Card[] }, box: Box): Markup {
  const items = [purse(gold), ...inStacks(view, { count: cards.length, cards, known: cards })]
  const row = items.map((item, slot) => at(slot * CARD_STEP, 0, item))
  const scale = Math.min(1, (box.width - 20) / (items.length * CARD_STEP))
  return area(box, 'Booty', at(10, 30, part('booty', scaled(scale, row))))
}

function blackMarketArea(view: SheriffView, box: Box): Markup {
  const piles = blackMarketPiles(view).map(({ card, values }, pile) => {
    const cards = values.map((value, depth) =>
      group({ 'data-depth': depth }, at(depth * CARD_STEP, 0, blackMarketCard(card, value))),
    )
    return at(pile * (2 * CARD_STEP + 20), 0, group({ 'data-card': card }, cards.length > 0 ? cards : NO_CARD))
  })
  const note = text(124, 20, `${BLACK_MARKET_PRICE} of a kind buy the card on the left`, SMALL_PRINT)
  return area(box, 'Black Market', note, at(10, 30, part('black-market', piles)))
}

/** A row for the Booty and the Black Market, if either is in the game. */
function moduleParts(view: SheriffView): Block[] {
  const { deputies, blackMarket } = view
  if (!deputies && !blackMarket) return []
  const lot = (x: number, width: number): Box => ({ x, y: 0, width, height: MODULES_HEIGHT })
  const bootyWidth = blackMarket ? BOARD_WIDTH - BLACK_MARKET_WIDTH - GUTTER : BOARD_WIDTH
  const markup = [
    deputies && bootyArea(view, deputies.booty, lot(0, bootyWidth)),
    blackMarket && blackMarketArea(view, lot(deputies ? bootyWidth + GUTTER : 0, BLACK_MARKET_WIDTH)),
  ]
  return [{ markup, height: MODULES_HEIGHT }]
}

/** How to read a card, the bonuses, and whatever the viewer knows of the cards out of play. */
function smallPrint({ options, deck, removed }: SheriffView): Block {
  const notes = present([
    'A card shows its value on the left and its penalty on the right; contraband has a dark foot.',
    `King/Queen bonuses: ${bonusWords(options)}.`,
    royalWords(options) && `Royal goods have a crown, and count ${royalWords(options)}.`,
    (deck.cards ?? deck.known).length > 0 && `Deck: ${hiddenList(deck)}.`,
    removed.count > 0 && removed.cards !== null && `Removed: ${hiddenList(removed)}.`,
  ])
  return textBlock(4, 12, notes.join(' '), { size: 12, fill: COLOURS.faint, width: BOARD_WIDTH - 60 })
}

/** The market and the gate, with a row for each player beneath. */
export function sheriffBoard(view: SheriffView, nameOf: NameOf): Block {
  const seats = view.seats.map((_, seat) => sheriffSeat(view, seat, nameOf))
  return stacked([marketPlace(view, nameOf), ...moduleParts(view), ...seats, smallPrint(view)])
}
