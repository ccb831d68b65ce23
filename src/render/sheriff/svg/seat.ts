// One player's place: their stand, hand and bag in a row, and their offer beneath.
import { range } from '../../../core/util/lists.js'
import type { HiddenCards, SheriffView } from '../../../sheriff/types.js'
import { shorten } from '../../columns.js'
import type { NameOf } from '../../names.js'
import { BAND_HEIGHT, BOARD_WIDTH, seatPanel } from '../../svg/frame.js'
import { centred, text, textBlock } from '../../svg/lettering.js'
import { at, part, path, rect, scaled, type Block, type Markup } from '../../svg/markup.js'
import { COLOURS, SEAT_COLOURS } from '../../svg/palette.js'
import { sack, seatToken, STAR, tag } from '../../svg/pieces.js'
import { capitalised } from '../../words.js'
import { goodsInPlay, someCards } from '../cards.js'
import { isSpeaking, offerWords, officeOf, recordWords } from '../words.js'
import { blackMarketCard, CARD, CARD_BACK, cardFace, cardStack, inStacks, NO_CARD, purse } from './art.js'

const ROW_HEIGHT = 120
const SLOT = CARD.width + 4
const GROUP_GAP = 20
const PADDING = 12
const BAG_NAME_COLUMNS = 10

/** Things the size of a card, side by side under a label. It keeps room for at least `slots` of them. */
interface CardGroup {
  name: string
  label: string
  items: Markup[]
  slots?: number
}

/** A seat's bag with what was said of it, around (0, 0). */
export function bagOf({ seats }: SheriffView, seat: number, nameOf: NameOf): Markup {
  const { declared, bag, bagClosed } = seats[seat]
  const said = declared ? `“${someCards(bag.count, declared)}”` : bagClosed ? 'closed' : 'open'
  const owner = centred(0, 16, shorten(nameOf(seat), BAG_NAME_COLUMNS), { size: 11, bold: true, width: 50 })
  return sack(SEAT_COLOURS[seat].pale) + at(0, -3, seatToken(seat, 8)) + owner + at(0, 44, tag(said))
}

/** The cards side by side: face up if the viewer knows them, and otherwise face down. */
function spreadOut(view: SheriffView, { count, cards, known }: HiddenCards): Markup[] {
  const faces = (cards ?? known).map((card) => cardFace(view, card))
  return [...faces, ...range(faces.length + 1, count).map(() => CARD_BACK)]
}

function cardGroupsOf(view: SheriffView, seat: number, nameOf: NameOf): CardGroup[] {
  const { gold, goods, contraband, hand, aside, bag, bagClosed, claimed } = view.seats[seat]
  const stand = goodsInPlay(view.options).map((good) =>
    goods[good] > 0
      ? cardStack(cardFace(view, good), goods[good])
      : NO_CARD + centred(27, 36, good, { size: 11, fill: COLOURS.faint }),
  )
  const orEmptyPlace = (cards: Markup[]): Markup[] => (cards.length > 0 ? cards : [NO_CARD])
  const confiscated = seat === view.sheriff ? view.confiscated : []
  const bagIfUsed = bagClosed || bag.count > 0 ? [at(CARD.width / 2 - 5, 37, bagOf(view, seat, nameOf))] : []
  return [
    { name: 'purse', label: 'Gold', items: [purse(gold)] },
    { name: 'stand', label: 'Stand', items: stand },
    { name: 'stand', label: 'Contraband', items: orEmptyPlace(inStacks(view, contraband)), slots: 3 },
    { name: 'claimed', label: 'Claimed', items: claimed.map(({ card, value }) => blackMarketCard(card, value)) },
    { name: 'hand', label: 'Hand', items: orEmptyPlace(spreadOut(view, hand)) },
    { name: 'confiscated', label: 'Confiscated', items: confiscated.map((card) => cardFace(view, card)) },
    { name: 'aside', label: 'Set aside', items: spreadOut(view, aside) },
    { name: 'bag', label: 'Bag', items: [...bagIfUsed, ...spreadOut(view, bag)] },
  ].filter(({ items }) => items.length > 0)
}

/** The groups from left to right, shrunk if there is no room for them all. */
function groupRow(groups: readonly CardGroup[]): Markup {
  let left = 0
  const drawn = groups.map(({ name, label, items, slots = 0 }) => {
    const heading = text(0, 17, label, { size: 12, bold: true, fill: COLOURS.faint })
    const cards = items.map((item, slot) => at(slot * SLOT, 24, item))
    const placed = at(left, 0, part(name, heading, cards))
    left += Math.max(slots, items.length) * SLOT + GROUP_GAP
    return placed
  })
  return at(PADDING, BAND_HEIGHT, scaled(Math.min(1, (BOARD_WIDTH - 2 * PADDING) / (left - GROUP_GAP)), drawn))
}

function speech(view: SheriffView, seat: number, nameOf: NameOf): Block {
  const { offer } = view.seats[seat]
  if (!offer) return { markup: null, height: 0 }
  const width = BOARD_WIDTH - 2 * PADDING
  const words = textBlock(100, 18, offerWords(offer, nameOf), { size: 14, width: width - 112 })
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
  const office = officeOf(view, seat)
  const standing = capitalised(office ?? 'merchant')
  const height = BAND_HEIGHT + ROW_HEIGHT + offer.height
  const record = recordWords(view.seats[seat])
  const content = [
    office && at(BOARD_WIDTH - 152, 14, STAR),
    record && text(BOARD_WIDTH - 170, 19, record, { fill: COLOURS.white, anchor: 'end' }),
    groupRow(cardGroupsOf(view, seat, nameOf)),
    offer.markup,
  ]
  return seatPanel(view, seat, nameOf, { width: BOARD_WIDTH, height, standing }, content)
}
