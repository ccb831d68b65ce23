// One player's place: their stand, hand and bag in a row, and their offer beneath.
import { range } from '../../core/lists.js'
import type { HiddenCards, SheriffView } from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import { BAND_HEIGHT, BOARD_WIDTH, seatPanel, type Block } from '../svg/frame.js'
import { centred, text, textBlock } from '../svg/lettering.js'
import { at, circle, part, path, rect, scaled, type Markup, type Part } from '../svg/markup.js'
import { COLOURS, inked, line, SEAT_COLOURS } from '../svg/palette.js'
import { sack, STAR, tag } from '../svg/pieces.js'
import { grouped } from '../words.js'
import { CARD, CARD_BACK, cardFace, cardStack, NO_CARD } from './art.js'
import { goodsInPlay, isSpeaking, offerWords, someCards } from './words.js'

const ROW_HEIGHT = 120
const SLOT = CARD.width + 4
const SHELF_GAP = 20
const PADDING = 12

/** Things the size of a card, side by side under a label. It keeps room for at least `slots` of them. */
interface Shelf {
  name: Part
  label: string
  items: Markup[]
  slots?: number
}

/** A seat's bag with what was said of it, around (0, 0). */
export function bagOf({ seats }: SheriffView, seat: number): Markup {
  const { declared, bag, bagClosed } = seats[seat]
  const said = declared ? `“${someCards(bag.count, declared)}”` : bagClosed ? 'closed' : 'open'
  return sack(SEAT_COLOURS[seat].pale) + centred(0, 8, `seat ${seat}`, { bold: true }) + at(0, 44, tag(said))
}

/** Those that the viewer knows face up, and the rest face down. */
function spreadOut({ count, cards, known }: HiddenCards): Markup[] {
  const faces = (cards ?? known).map(cardFace)
  return [...faces, ...range(faces.length + 1, count).map(() => CARD_BACK)]
}

function inStacks({ count, cards, known }: HiddenCards): Markup[] {
  const seen = cards ?? known
  const stacks = grouped(seen).map(([card, copies]) => cardStack(cardFace(card), copies))
  return count > seen.length ? [...stacks, cardStack(CARD_BACK, count - seen.length)] : stacks
}

function purse(gold: number): Markup {
  const coin = circle(0, 0, 25, inked(COLOURS.gold, 1.5)) + circle(0, 0, 20, line('#b8890f', 1))
  return at(CARD.width / 2, CARD.height / 2, coin, centred(0, 0, String(gold), { size: 19, bold: true }))
}

function shelvesOf(view: SheriffView, seat: number): Shelf[] {
  const { gold, goods, contraband, hand, aside, bag, bagClosed } = view.seats[seat]
  const stand = goodsInPlay(view.options).map((good) =>
    goods[good] > 0
      ? cardStack(cardFace(good), goods[good])
      : NO_CARD + centred(27, 36, good, { size: 11, fill: COLOURS.faint }),
  )
  const shelves: Shelf[] = [
    { name: 'purse', label: 'Gold', items: [purse(gold)] },
    { name: 'stand', label: 'Stand', items: stand },
    { name: 'stand', label: 'Contraband', items: contraband.count > 0 ? inStacks(contraband) : [NO_CARD], slots: 3 },
    { name: 'hand', label: 'Hand', items: hand.count > 0 ? spreadOut(hand) : [NO_CARD] },
  ]
  if (aside.count > 0) shelves.push({ name: 'aside', label: 'Set aside', items: spreadOut(aside) })
  if (bagClosed || bag.count > 0) {
    shelves.push({
      name: 'bag',
      label: 'Bag',
      items: [at(CARD.width / 2 - 5, 37, bagOf(view, seat)), ...spreadOut(bag)],
    })
  }
  return shelves
}

/** The shelves from left to right, shrunk if there is no room for them all. */
function shelfRow(shelves: readonly Shelf[]): Markup {
  let left = 0
  const drawn = shelves.map(({ name, label, items, slots = 0 }) => {
    const shelf = at(
      left,
      0,
      part(
        name,
        text(0, 17, label, { size: 12, bold: true, fill: COLOURS.faint }),
        items.map((item, slot) => at(slot * SLOT, 24, item)),
      ),
    )
    left += Math.max(slots, items.length) * SLOT + SHELF_GAP
    return shelf
  })
  return at(PADDING, BAND_HEIGHT, scaled(Math.min(1, (BOARD_WIDTH - 2 * PADDING) / (left - SHELF_GAP)), drawn))
}

function speech(view: SheriffView, seat: number, nameOf: NameOf): Block {
  const { offer } = view.seats[seat]
  if (!offer) return { markup: null, height: 0 }
  const width = BOARD_WIDTH - 2 * PADDING
  const words = textBlock(92, 18, offerWords(offer, nameOf), { size: 14, width: width - 104 })
  const bubble = [
    rect(0, 0, width, words.height + 9, { rx: 10, fill: SEAT_COLOURS[seat].pale }),
    path('M18 1L27-8 36 1Z', { fill: SEAT_COLOURS[seat].pale }),
    text(12, 18, isSpeaking(view, seat) ? 'Offering…' : 'Proposed', { size: 14, bold: true }),
    words.markup,
  ]
  return { markup: at(PADDING, BAND_HEIGHT + ROW_HEIGHT, part('offer', bubble)), height: words.height + 17 }
}

/** A player's whole panel, as wide as the board. */
export function sheriffSeat(view: SheriffView, seat: number, nameOf: NameOf): Block {
  const offer = speech(view, seat, nameOf)
  const isSheriff = seat === view.sheriff
  const height = BAND_HEIGHT + ROW_HEIGHT + offer.height
  const star = isSheriff && at(BOARD_WIDTH - 74, 14, STAR)
  const panel = { width: BOARD_WIDTH, height, standing: isSheriff ? 'Sheriff' : 'Merchant' }
  return { markup: seatPanel(view, seat, nameOf, panel, star, shelfRow(shelvesOf(view, seat)), offer.markup), height }
}
