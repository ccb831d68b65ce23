// Resources and buildings. Each is drawn around (0, 0).
import { range } from '../../../core/util/lists.js'
import { tables } from '../../../fiefdom/tables.js'
import type { Building, Resource, Resources } from '../../../fiefdom/types.js'
import { text } from '../../svg/lettering.js'
import { at, circle, path, rect, scaled, type Content, type Markup } from '../../svg/markup.js'
import { COLOURS, inked, line } from '../../svg/palette.js'
import { die, ingot, STAR, STONE } from '../../svg/pieces.js'

const log = (x: number, y: number): Markup =>
  circle(x, y, 5, inked(COLOURS.wood)) + circle(x, y, 2.2, { fill: '#e8c590' })

/** Each about 20 wide. */
export const RESOURCE_ICONS: Record<Resource, Markup> = {
  food:
    path('M0-5C-11-12-13 8-3 9H3C13 8 11-12 0-5Z', inked('#d9482f')) +
    path('M0-5Q0-11 6-11Q6-6 0-5Z', inked('#4c9140', 0.7)),
  cloth: path('M-4-8Q0-4 4-8L11-4 8 0 6-1V9H-6V-1L-8 0-11-4Z', inked('#b98ad4')),
  stone: STONE,
  metal: ingot('#6fa3c7'),
  wood: log(-5, 4) + log(5, 4) + log(0, -4.5),
}

const LONGEST_ROW = 7

/** From (0, 0) rightwards: an icon for each card or, if they are many, for each kind with its number. */
export function resourceRow(cards: Readonly<Resources>): Content {
  const icons = tables.resources.flatMap((resource) => range(1, cards[resource]).map(() => RESOURCE_ICONS[resource]))
  if (icons.length <= LONGEST_ROW) return icons.map((icon, place) => at(place * 24, 0, icon))
  return tables.resources
    .filter((resource) => cards[resource] > 0)
    .map((resource, place) =>
      at(place * 36, 0, RESOURCE_ICONS[resource], text(12, 5, String(cards[resource]), { bold: true })),
    )
}

const WALLS = inked(COLOURS.card)

function house(halfWidth: number, roof: string): Markup {
  const eaves = halfWidth + 3
  return (
    rect(-halfWidth, -5, 2 * halfWidth, 20, WALLS) +
    path(`M${-eaves}-5L${8 - halfWidth}-15H${halfWidth - 8}L${eaves}-5Z`, inked(roof))
  )
}

/** A house with a sign for each card that it gives. */
function producer(resource: Resource, amount: number, roof: string): Markup {
  const sign = scaled(0.72, RESOURCE_ICONS[resource])
  return amount === 1 ? house(13, roof) + at(0, 5.5, sign) : house(19, roof) + at(-9, 5.5, sign) + at(9, 5.5, sign)
}

/** A building about 32 wide, in its owner's colour. */
export function buildingIcon(building: Building, colour: string): Markup {
  const { produces } = tables.buildings[building]
  const resource = tables.resources.find((kind) => produces[kind] > 0)
  if (resource) return producer(resource, produces[resource], colour)
  switch (building) {
    case 'market':
      return (
        path('M-13-4V15H13V-4M-13 7H13', WALLS) +
        path('M-12-14H12L17-4Q13 2 8.5-4Q4 2 0-4Q-4 2-8.5-4Q-13 2-17-4Z', inked(colour))
      )
    case 'port':
      return path('M-16 6H16L10 15H-10Z', inked(colour)) + path('M0 6V-16L13 3H0M-3-10V3H-12Z', WALLS)
    case 'sheriff':
      return path('M-13-14H13V0Q13 11 0 16Q-13 11-13 0Z', inked(colour)) + at(0, -1, STAR)
    default:
      return path('M-5 9L-3.5-10 0-16 3.5-10 5 9Z', WALLS) + rect(-11, 9, 22, 6, inked(colour))
  }
}

/** The castle in the middle of the map. */
export const KEEP: Markup =
  path(
    'M-24 18V-14H-19V-9H-15V-14H-10V-22H-5V-17H-2V-22H2V-17H5V-22H10V-14H15V-9H19V-14H24V18Z',
    inked('#d8d4ca', 1.5),
  ) + path('M-6 18V7C-6-2 6-2 6 7V18Z', inked(COLOURS.faint))

/** A masked man in a black cloak, 38 high. */
export const HIGHWAYMAN: Markup =
  path('M-12 19Q-11 3-5-1H5Q11 3 12 19Z', { fill: '#15110d', stroke: COLOURS.white, 'stroke-width': 1.5 }) +
  circle(0, -5, 6.5, inked('#f0cfa8', 1)) +
  path('M-12-9L-6-12-4-19H4L6-12 12-9Z', { fill: '#15110d', stroke: COLOURS.white, 'stroke-width': 1 }) +
  path('M-6.5-5.5H6.5', line('#15110d', 3.5))

/** The mark of an activated Market, Port or Sheriff. */
export const SPARK: Markup = path('M3-12L-7 2H-1L-3 12 7-3H1Z', inked(COLOURS.gold))

/** The die that names a region. */
export function blueDie(face: number | null): Markup {
  return die(face, '#1d4f9c', COLOURS.white)
}
