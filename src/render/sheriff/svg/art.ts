// The cards. Each is drawn from its top left corner.
import { tables } from '../../../sheriff/tables.js'
import type { Card, HiddenCards, SheriffView } from '../../../sheriff/types.js'
import { centred, text } from '../../svg/lettering.js'
import { at, circle, group, path, rect, scaled, type Markup } from '../../svg/markup.js'
import { COLOURS, inked, line, VACANT } from '../../svg/palette.js'
import { tag } from '../../svg/pieces.js'
import { grouped } from '../../words.js'
import { valueOf } from '../cards.js'

/** The size of a card. */
export const CARD = { width: 54, height: 72 }

const LEAF = '#4c9140'
const RED = '#d23f31'

const apple = (fill: string): Markup =>
  path('M0-7C-14-15-17 10-4 12H4C17 10 14-15 0-7Z', inked(fill)) + path('M0-7Q0-15 8-14Q7-8 0-7Z', inked(LEAF, 0.8))

const cheese = (fill: string, holes: string): Markup =>
  path('M-14 10V-1L6-11Q13-8 14-1V10ZM-14-1H14', inked(fill)) +
  group({ fill: holes }, circle(-7, 5, 2.2, {}), circle(2, 3.5, 1.7, {}), circle(8, 6, 2, {}))

const loaf = (fill: string): Markup =>
  path('M-15 6C-17-13 17-13 15 6Q15 9 11 9H-11Q-15 9-15 6Z', inked(fill)) +
  path('M-8 1L-5-5M-1 1L2-5M6 1L9-4', line(COLOURS.card, 1.6))

const fowl = (fill: string): Markup =>
  path('M3-11L4-15 7-13 10-15 10-10Z', inked(RED, 0.7)) +
  path('M11-9L16-7 11-5Z', inked(COLOURS.gold, 0.7)) +
  path('M-14-8Q-7-1 1-3C0-14 12-14 11-5C14 13-15 15-14-8Z', inked(fill)) +
  path('M-3 8V13M3 8V13', line(COLOURS.ink, 1.3)) +
  circle(7, -8, 1, {})

/** Each about 30 wide, around (0, 0). */
const ICONS: Record<Card, Markup> = {
  apple: apple(RED),
  cheese: cheese('#f7d154', '#c99a1c'),
  bread: loaf('#d59a55'),
  chicken: fowl(COLOURS.white),
  pepper: path('M5-9C17-4 7 14-14 11Q0 5-1-6Q1-10 5-9Z', inked(RED)) + path('M4-8Q5-14 11-14', line(LEAF, 2.5)),
  mead:
    path('M7-4H13V6H7', line(COLOURS.ink, 2)) +
    rect(-10, -8, 17, 20, { rx: 2, ...inked('#e0a030') }) +
    path('M-10-6C-15-13-6-15-4-12Q0-16 3-12C10-14 11-8 7-6Z', inked(COLOURS.white)),
  silk:
    path('M-13-9Q-6-15 0-9T13-9V9Q6 15 0 9T-13 9Z', inked('#b06fc9')) +
    path('M-13-3Q-6-9 0-3T13-3M-13 3Q-6-3 0 3T13 3', line(COLOURS.card, 0.9)),
  crossbow:
    path('M-14-2L0 5 14-2', line(COLOURS.ink, 0.9)) +
    path('M-14-2Q0-16 14-2M0-10V13', line('#6b4423', 3.2)) +
    path('M0-16L3.5-10H-3.5Z', inked(COLOURS.stone, 0.7)),
  'green-apples': apple('#8cc152'),
  'golden-apples': apple(COLOURS.gold),
  gouda: cheese('#f0993a', '#b5650f'),
  bleu: cheese('#eef2ee', '#4a7fb5'),
  rye: loaf('#a8713d'),
  pumpernickel: loaf('#5a3a22'),
  rooster: fowl('#c9712e'),
}

const CROWN = path('M-6 4L-7-4-3-1 0-5 3-1 7-4 6 4Z', inked(COLOURS.gold, 0.7))

/** A card face up, with its value on the left and its penalty on the right. Contraband has a dark foot. */
export function cardFace(view: SheriffView, card: Card): Markup {
  const { penalty, countsAs } = tables.cards[card]
  const isLegal = tables.goods.some((good) => good === card)
  const middle = CARD.width / 2
  const name = { size: 11, bold: true, fill: isLegal ? COLOURS.ink : COLOURS.white, width: CARD.width - 5 }
  return group(
    { 'data-card': card },
    rect(0, 0, CARD.width, CARD.height, { rx: 5, ...inked(isLegal ? '#f1f7e6' : '#fbe6df') }),
    path('M0 54H54V67Q54 72 49 72H5Q0 72 0 67Z', inked(isLegal ? '#cfe5b4' : '#7a1f1a')),
    text(5, 14, String(valueOf(view, card)), { bold: true }),
    text(CARD.width - 4, 13, `−${penalty}`, { size: 10, fill: COLOURS.faint, anchor: 'end' }),
    countsAs ? at(middle + 2, 9, CROWN) : null,
    at(middle, 35, ICONS[card]),
    centred(middle, 63, card, name),
  )
}

/** A card of the Black Market, with the points that it scores. */
export function blackMarketCard(card: Card, value: number): Markup {
  const middle = CARD.width / 2
  return (
    rect(0, 0, CARD.width, CARD.height, { rx: 5, ...inked('#3a2f3f') }) +
    centred(middle, 13, String(value), { size: 16, bold: true, fill: COLOURS.gold }) +
    at(middle, 39, circle(0, 0, 15, { fill: COLOURS.card }), scaled(0.8, ICONS[card])) +
    centred(middle, 63, card, { size: 11, bold: true, fill: COLOURS.white })
  )
}

/** A card face down. */
export const CARD_BACK: Markup =
  rect(0, 0, CARD.width, CARD.height, { rx: 5, ...inked('#35566b') }) +
  path('M27 12L45 36 27 60 9 36Z', line('#a9c3d1', 1.5)) +
  centred(27, 36, '?', { size: 18, bold: true, fill: '#dce9ef' })

/** The outline of an empty place for a card. */
export const NO_CARD: Markup = rect(0, 0, CARD.width, CARD.height, { rx: 5, ...VACANT })

/** One card with a count, drawn in place of several copies. */
export function cardStack(card: Markup, count: number): Markup {
  return card + at(CARD.width / 2, CARD.height + 7, tag(`×${count}`))
}

/** One stack for each kind that the viewer knows, and one face down for the rest. */
export function inStacks(view: SheriffView, { count, cards, known }: HiddenCards): Markup[] {
  const seen = cards ?? known
  const stacks = grouped(seen).map(([card, copies]) => cardStack(cardFace(view, card), copies))
  return count > seen.length ? [...stacks, cardStack(CARD_BACK, count - seen.length)] : stacks
}

/** A coin that takes the room of a card. */
export function purse(gold: number): Markup {
  const coin = circle(0, 0, 25, inked(COLOURS.gold, 1.5)) + circle(0, 0, 20, line('#b8890f', 1))
  return at(CARD.width / 2, CARD.height / 2, coin, centred(0, 0, String(gold), { size: 19, bold: true, width: 38 }))
}

/** The town gate, 150 wide and 112 high, from its top left corner. */
export const GATE: Markup =
  path('M0 112V0H14V9H27V0H41V9H54V0H68V9H82V0H96V9H109V0H123V9H136V0H150V112Z', inked('#c3bdb0', 1.5)) +
  path('M0 36H30M120 36H150M0 62H26M124 62H150M0 88H26M124 88H150M13 36V62M137 62V88', line(COLOURS.faint, 0.8)) +
  path('M28 112V62C28 6 122 6 122 62V112Z', inked('#efe6d0', 1.5))
