// The middle of the table: the deck, the piles, and the gate.
import { counted } from '../../core/text.js'
import type { Card, SheriffView } from '../../sheriff/types.js'
import { area, BOARD_WIDTH, GUTTER, type Block } from '../svg/frame.js'
import { text, textBlock } from '../svg/lettering.js'
import { at, group, type Box, type Markup } from '../svg/markup.js'
import { COLOURS } from '../svg/palette.js'
import { present } from '../words.js'
import { CARD, CARD_BACK, cardFace, cardStack, GATE, NO_CARD } from './art.js'
import { bagOf } from './seat.js'
import { bonusWords, cardList, hiddenList, royalWords } from './words.js'

const HEIGHT = 156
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

function pileArea(box: Box, pile: number, cards: readonly Card[]): Markup {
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
      shown.map((card, depth) => at(10 + depth * CARD_STEP, 30, cardFace(card))),
      beneath && textBlock(10, 118, beneath, { ...SMALL_PRINT, width: box.width - 20 }).markup,
    ),
  )
}

function gateArea(view: SheriffView): Markup {
  const { gate } = view
  return area(
    { x: BOARD_WIDTH - GATE_WIDTH, y: 0, width: GATE_WIDTH, height: HEIGHT },
    'At the gate',
    at(15, 32, GATE),
    gate !== null && at(GATE_WIDTH / 2, 95, bagOf(view, gate)),
  )
}

/** The deck, the piles and the gate, in one row. */
export function marketPlace(view: SheriffView): Block {
  const step = (BOARD_WIDTH - DECK_WIDTH - GATE_WIDTH - GUTTER) / view.piles.length
  const piles = view.piles.map((cards, pile) =>
    pileArea({ x: DECK_WIDTH + GUTTER + pile * step, y: 0, width: step - GUTTER, height: HEIGHT }, pile, cards),
  )
  return { markup: [deckArea(view), piles, gateArea(view)], height: HEIGHT }
}

/** How to read a card, the bonuses, and whatever the viewer knows of the cards out of play. */
export function smallPrint({ options, deck, removed }: SheriffView): Block {
  const notes = present([
    'A card shows its value on the left and its penalty on the right; contraband has a dark foot.',
    `King/Queen bonuses: ${bonusWords(options)}.`,
    options.royalGoods && `Royal goods have a crown, and count ${royalWords(options)}.`,
    (deck.cards ?? deck.known).length > 0 && `Deck: ${hiddenList(deck)}.`,
    removed.count > 0 && removed.cards !== null && `Removed: ${hiddenList(removed)}.`,
  ])
  return textBlock(4, 12, notes.join(' '), { size: 12, fill: COLOURS.faint, width: BOARD_WIDTH - 8 })
}
