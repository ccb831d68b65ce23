// The middle of the table: the deck, the piles and the gate, and the Booty and the Black Market if they are in play.
import { counted } from '../../../core/util/text.js'
import { BLACK_MARKET_PRICE } from '../../../sheriff/tables.js'
import type { SheriffView } from '../../../sheriff/types.js'
import type { NameOf } from '../../names.js'
import { areaRow, BOARD_WIDTH, GUTTER, stacked, type Area } from '../../svg/frame.js'
import { text, textBlock } from '../../svg/lettering.js'
import { at, group, part, scaled, type Block, type Markup } from '../../svg/markup.js'
import { COLOURS } from '../../svg/palette.js'
import { present } from '../../words.js'
import { bonusWords, cardList, hiddenList, royalWords } from '../cards.js'
import { blackMarketPiles } from '../words.js'
import { blackMarketCard, CARD, CARD_BACK, cardFace, cardStack, GATE, inStacks, NO_CARD, purse } from './art.js'
import { bagOf, sheriffSeat } from './seat.js'

/** Room for four lines of small print under a pile, which is enough for every kind of card. */
const HEIGHT = 170
const MODULES_HEIGHT = 126
const BLACK_MARKET_WIDTH = 400
const DECK_WIDTH = 140
const GATE_WIDTH = 180
const CARD_STEP = CARD.width + 3
const SMALL_PRINT = { size: 11, fill: COLOURS.faint }

function deckArea({ deck, removed }: SheriffView): Area {
  const stack = (count: number): Markup => cardStack(count > 0 ? CARD_BACK : NO_CARD, count)
  const note = text(102, 20, 'removed', { ...SMALL_PRINT, anchor: 'middle' })
  const content = [at(10, 30, stack(deck.count)), removed.count > 0 && [note, at(75, 30, stack(removed.count))]]
  return { title: 'Deck', width: DECK_WIDTH, content }
}

/** The cards of a pile from left to right, with the top one first. */
function spreadPile(cards: readonly Markup[]): Markup[] {
  if (cards.length === 0) return [NO_CARD]
  return cards.map((card, depth) => group({ 'data-depth': depth }, at(depth * CARD_STEP, 0, card)))
}

function pileArea(view: SheriffView, pile: number): Area {
  const width = (BOARD_WIDTH - DECK_WIDTH - GATE_WIDTH - GUTTER) / view.piles.length - GUTTER
  const cards = view.piles[pile].toReversed()
  const shown = cards.slice(0, Math.floor((width - 16) / CARD_STEP)).map((card) => cardFace(view, card))
  const rest = cards.slice(shown.length)
  const content = [
    text(58, 20, cards.length > 0 ? `${counted(cards.length, 'card')}, the top one first` : 'empty', SMALL_PRINT),
    at(10, 30, spreadPile(shown)),
    rest.length > 0 && textBlock(10, 118, `Beneath: ${cardList(rest)}`, { ...SMALL_PRINT, width: width - 20 }).markup,
  ]
  return { title: `Pile ${pile}`, width, content, data: { 'data-pile': pile } }
}

function gateArea(view: SheriffView, nameOf: NameOf): Area {
  const bag = view.gate !== null && at(GATE_WIDTH / 2, 103, bagOf(view, view.gate, nameOf))
  return { title: 'At the gate', width: GATE_WIDTH, content: [at(15, 40, GATE), bag] }
}

function bootyArea(view: SheriffView): Area | null {
  if (!view.deputies) return null
  const { gold, cards } = view.deputies.booty
  const width = view.blackMarket ? BOARD_WIDTH - BLACK_MARKET_WIDTH - GUTTER : BOARD_WIDTH
  const items = [purse(gold), ...inStacks(view, { count: cards.length, cards, known: cards })]
  const row = items.map((item, slot) => at(slot * CARD_STEP, 0, item))
  const scale = Math.min(1, (width - 20) / (items.length * CARD_STEP))
  return { title: 'Booty', width, content: at(10, 30, part('booty', scaled(scale, row))) }
}

function blackMarketArea(view: SheriffView): Area | null {
  if (!view.blackMarket) return null
  const piles = blackMarketPiles(view).map(({ card, values }, pile) => {
    const cards = values.map((value) => blackMarketCard(card, value))
    return at(pile * (2 * CARD_STEP + 20), 0, group({ 'data-card': card }, spreadPile(cards)))
  })
  const note = text(124, 20, `${BLACK_MARKET_PRICE} of a kind buy the card on the left`, SMALL_PRINT)
  return { title: 'Black Market', width: BLACK_MARKET_WIDTH, content: [note, at(10, 30, part('black-market', piles))] }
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
  return textBlock(4, 12, notes.join(' '), { size: 12, fill: COLOURS.faint, width: BOARD_WIDTH - 8 })
}

/** The market and the gate, with a row for each player beneath. */
export function sheriffBoard(view: SheriffView, nameOf: NameOf): Block {
  return stacked([
    areaRow(HEIGHT, [deckArea(view), ...view.piles.map((_, pile) => pileArea(view, pile)), gateArea(view, nameOf)]),
    areaRow(MODULES_HEIGHT, [bootyArea(view), blackMarketArea(view)]),
    ...view.seats.map((_, seat) => sheriffSeat(view, seat, nameOf)),
    smallPrint(view),
  ])
}
