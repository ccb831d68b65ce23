// The street: two rows of buildings with their doorways, and a Showdown space at each end.
import { BUILDING_COUNT, BUILDINGS, EAST, ROLES, SPACES, tables, WEST } from '../../../meeples/tables.js'
import type { Facade, MeeplesView } from '../../../meeples/types.js'
import { shorten } from '../../columns.js'
import type { NameOf } from '../../names.js'
import { BOARD_WIDTH } from '../../svg/frame.js'
import { centred, text } from '../../svg/lettering.js'
import type { Block, Content, Point } from '../../svg/markup.js'
import { at, atPoint, circle, group, part, path, rect, scaled } from '../../svg/markup.js'
import { CHOICE, COLOURS, inked, line, SEAT_COLOURS, VACANT } from '../../svg/palette.js'
import { die, seatToken } from '../../svg/pieces.js'
import { BLAST, crowd, namedMeeple, PIECE_ICONS, repeated } from './art.js'
import { isDuelling, isSourceChoice, isSpaceChoice, marqueePoints } from '../words.js'

const HOUSE = { width: 160, height: 182 }
const HOUSE_STEP = HOUSE.width + 8
const STREET = { top: HOUSE.height, height: 250 }
const MIDDLE: Point = { x: BOARD_WIDTH / 2, y: STREET.top + STREET.height / 2 }
const ROW = BUILDING_COUNT / 2
const SPACE_RADIUS = 33
const SIGN_COLUMNS = 10
const FALSE_FRONT = 'M0 182V14H34V0H126V14H160V182Z'

const isNorth = (building: number): boolean => building < ROW

/** The middle of a building's width. The north row runs west to east, and the south row back. */
function middleOf(building: number): number {
  const column = isNorth(building) ? building : BUILDING_COUNT - 1 - building
  return MIDDLE.x + (column - (ROW - 1) / 2) * HOUSE_STEP
}

function cornerOf(building: number): Point {
  return { x: middleOf(building) - HOUSE.width / 2, y: isNorth(building) ? 0 : STREET.top + STREET.height }
}

function centreOf(space: number): Point {
  if (space === WEST) return { x: 56, y: MIDDLE.y }
  if (space === EAST) return { x: BOARD_WIDTH - 56, y: MIDDLE.y }
  const offset = STREET.height / 2 - SPACE_RADIUS - 9
  return { x: middleOf(space), y: MIDDLE.y + (isNorth(space) ? -offset : offset) }
}

function price(building: number): Content {
  const { gold, stone } = tables.costs[building]
  return scaled(0.8, repeated(PIECE_ICONS.gold, gold, 23), at(gold * 23, 0, repeated(PIECE_ICONS.stone, stone, 23)))
}

/** The owner's marquee, or an empty outline if the building has none. */
function marquee({ owner, upgraded }: MeeplesView['buildings'][number], nameOf: NameOf): Content {
  if (owner === null) return rect(0, 0, 84, 32, { rx: 4, ...VACANT })
  return [
    rect(0, 0, 84, 32, { rx: 4, ...inked(SEAT_COLOURS[owner].strong) }),
    upgraded && rect(0, 0, 84, 32, { rx: 4, ...line(COLOURS.gold, 2.5) }),
    at(14, 16, seatToken(owner, 8.5)),
    centred(54, 9, shorten(nameOf(owner), SIGN_COLUMNS), { size: 11, fill: COLOURS.white, width: 54 }),
    centred(54, 22, `${marqueePoints(upgraded)} pts`, { size: 12, bold: true, fill: COLOURS.white }),
  ]
}

/** The building's number, and the board of its facade if it has one. */
function gable(building: number, facade: Facade | null): Content {
  const number = { size: 19, bold: true }
  if (facade === null) return centred(HOUSE.width / 2, 15, String(building), number)
  return [
    rect(0, 0, HOUSE.width, 27, { rx: 4, fill: COLOURS.ink }),
    centred(20, 14, String(building), { ...number, fill: COLOURS.white }),
    centred(96, 14, `${facade} facade`, { bold: true, fill: COLOURS.gold, width: 116 }),
  ]
}

function house(view: MeeplesView, building: number, nameOf: NameOf): Content {
  const plot = view.buildings[building]
  const inside = { x: 7, y: 66, width: HOUSE.width - 14, height: HOUSE.height - 73 }
  return [
    path(FALSE_FRONT, inked('#d9b98a', 1.5)),
    rect(inside.x, inside.y, inside.width, inside.height, { rx: 3, ...inked('#fbf3e0', 0.8) }),
    gable(building, plot.facade),
    at(7, 30, marquee(plot, nameOf)),
    at(106, 46, price(building)),
    crowd(plot.meeples, inside),
    isSourceChoice(view, building) && path(FALSE_FRONT, CHOICE),
  ]
}

/** The controller of a Showdown space and, during a duel, its die. */
function duellist(view: MeeplesView, space: number, nameOf: NameOf): Content {
  const controller = view.showdown.controllers[space - WEST]
  return [
    centred(0, -SPACE_RADIUS - 34, 'Showdown', { size: 14, bold: true }),
    controller !== null && [
      at(27, -24, seatToken(controller, 11)),
      centred(0, SPACE_RADIUS + 14, shorten(nameOf(controller), SIGN_COLUMNS), { bold: true, width: 100 }),
    ],
    isDuelling(view) && at(0, SPACE_RADIUS + 44, die(view.showdown.dice[space - WEST])),
  ]
}

function spot(view: MeeplesView, space: number, nameOf: NameOf): Content {
  const meeple = view.spaces[space]
  const isDoorway = space < BUILDING_COUNT
  const isCurrent = space === view.site || (space === view.cursor && view.hand.length > 0)
  const fill = isCurrent ? COLOURS.attention : '#f7ecd2'
  const number = centred(0, 0, String(space), { size: 18, bold: true })
  return [
    isDoorway && rect(-16, isNorth(space) ? -SPACE_RADIUS - 9 : SPACE_RADIUS - 5, 32, 14, inked(COLOURS.wood)),
    circle(0, 0, SPACE_RADIUS, inked(fill, isCurrent ? 3.5 : 1.2)),
    isSpaceChoice(view, space) && circle(0, 0, SPACE_RADIUS + 4, CHOICE),
    meeple && namedMeeple(meeple),
    isDoorway ? at(-SPACE_RADIUS - 16, 0, number) : [at(0, -SPACE_RADIUS - 16, number), duellist(view, space, nameOf)],
  ]
}

/** Arrows between the doorways, once placing has a direction. */
function arrows({ direction }: MeeplesView): Content {
  if (direction === null) return null
  return BUILDINGS.filter((building) => (building + 1) % ROW !== 0).map((building) => {
    const isEastward = isNorth(building) === (direction === 'clockwise')
    const arrow = path(isEastward ? 'M-12 0H12M4-7L12 0 4 7' : 'M12 0H-12M-4-7L-12 0-4 7', line(COLOURS.ink, 2.5))
    return at((middleOf(building) + middleOf(building + 1)) / 2 - 12, centreOf(building).y, arrow)
  })
}

function handHeld({ hand, turn }: MeeplesView): Content {
  if (hand.length === 0) return null
  return [
    rect(0, 0, 560, 64, { rx: 12, ...inked(COLOURS.card) }),
    at(22, 32, seatToken(turn)),
    text(38, 37, 'In hand', { size: 14, bold: true }),
    part('hand', crowd(hand, { x: 94, y: 5, width: 460, height: 54 })),
  ]
}

function explosions({ dynamite: { exploded } }: MeeplesView): Content {
  if (exploded === 0) return null
  return at(160, MIDDLE.y - 8, repeated(BLAST, exploded, 38), text(-18, 33, `${exploded} exploded`, { size: 12 }))
}

function skills(): Content {
  const rows = ROLES.map((role, row) => text(0, 20 + row * 17, `${role} ${tables.skills[role]}`))
  return at(4, STREET.top - 86, text(0, 0, 'Skill', { bold: true }), rows)
}

/** The buildings and the street between them. */
export function street(view: MeeplesView, nameOf: NameOf): Block {
  const markup = [
    rect(0, STREET.top, BOARD_WIDTH, STREET.height, { rx: 8, fill: '#e6cfa0' }),
    SPACES.map((space) => group({ 'data-space': space }, atPoint(centreOf(space), spot(view, space, nameOf)))),
    BUILDINGS.map((building) =>
      group({ 'data-building': building }, atPoint(cornerOf(building), house(view, building, nameOf))),
    ),
    skills(),
    arrows(view),
    explosions(view),
    at(MIDDLE.x - 280, MIDDLE.y - 32, handHeld(view)),
  ]
  return { markup, height: 2 * HOUSE.height + STREET.height }
}
