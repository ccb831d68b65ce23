// What lies off the street: the Saloon, the Jail, the graves, the bank, the bag, and the parts of the modules.
import { range } from '../../../core/util/lists.js'
import { GRAVE_COUNT, PIECES, tables } from '../../../meeples/tables.js'
import type { MeeplesView } from '../../../meeples/types.js'
import { area, GUTTER, type Block } from '../../svg/frame.js'
import { centred, text } from '../../svg/lettering.js'
import { at, group, path, rect, scaled, type Box, type Content, type Markup } from '../../svg/markup.js'
import { CHOICE, COLOURS, inked, line, VACANT } from '../../svg/palette.js'
import { ingot, sack } from '../../svg/pieces.js'
import { capitalised } from '../../words.js'
import { crowd, namedMeeple, PIECE_ICONS, repeated, tally } from './art.js'
import { isSourceChoice } from '../choices.js'
import { FACADE_WORTH } from '../words.js'

const HEIGHT = 160
const MODULES_HEIGHT = 64
const NOTE = { size: 12, fill: COLOURS.faint }
const HEADSTONE = 'M-26 28V-12C-26-36 26-36 26-12V28Z'

const lot = (x: number, width: number): Box => ({ x, y: 0, width, height: HEIGHT })

/** The Saloon or the Jail, which can be taken like a building. */
function gatheringPlace(view: MeeplesView, source: 'saloon' | 'jail', box: Box, ...fittings: Content[]): Markup {
  const inside = { x: 8, y: 32, width: box.width - 16, height: HEIGHT - 40 }
  return group(
    { 'data-building': source },
    area(
      box,
      capitalised(source),
      rect(inside.x, inside.y, inside.width, inside.height, { rx: 4, fill: source === 'jail' ? '#e3e3df' : '#f6e3c0' }),
      fittings,
      crowd(view[source], inside),
      isSourceChoice(view, source) && rect(0, 0, box.width, HEIGHT, { rx: 8, ...CHOICE }),
    ),
  )
}

function jail(view: MeeplesView, box: Box): Markup {
  const bars = range(1, 8).map((bar) => `M${(bar * box.width) / 9} 32V${HEIGHT - 8}`)
  const sticks = at(box.width - 72, 17, repeated(PIECE_ICONS.dynamite, view.dynamite.jail, 24))
  return gatheringPlace(view, 'jail', box, path(bars.join(''), line('#c8c8c2', 3)), sticks)
}

function graveyard({ graves, removed }: MeeplesView, box: Box): Markup {
  const plots = range(0, GRAVE_COUNT - 1).map((grave) => {
    const buried = graves.at(grave)
    const plot = buried ? [path(HEADSTONE, inked('#dcdcd6')), namedMeeple(buried)] : path(HEADSTONE, VACANT)
    return at(46 + (grave % 3) * 64, 60 + Math.floor(grave / 3) * 63, plot)
  })
  const overflow = `${removed.length} more out of play`
  return area(box, 'Graves', plots, removed.length > 0 && text(70, 20, overflow, NOTE))
}

function bank({ bank }: MeeplesView, box: Box): Markup {
  const sold = tables.barPrices.length - bank.length
  const bars = tables.barPrices.map((price, bar) =>
    at(
      40 + (bar % 3) * 60,
      56 + Math.floor(bar / 3) * 60,
      bar < sold ? rect(-22, -12, 44, 24, { rx: 3, ...VACANT }) : scaled(2, ingot(COLOURS.gold)),
      centred(0, 25, bar < sold ? 'sold' : `${bank[bar - sold]} gold`, { size: 12 }),
    ),
  )
  return area(box, 'Bank', bars)
}

function miningBag({ bag, dynamite }: MeeplesView, box: Box): Markup {
  return area(
    box,
    'Bag',
    at(42, 82, sack('#c9a56c')),
    PIECES.map((piece, row) => at(94, 54 + row * 28, tally(PIECE_ICONS[piece], bag[piece], piece))),
    dynamite.lit > 0 && text(10, 146, `${dynamite.lit} dynamite about to explode`, { bold: true }),
  )
}

/** The places off the street, in one row. */
export function town(view: MeeplesView): Block {
  const markup = [
    gatheringPlace(view, 'saloon', lot(0, 310)),
    jail(view, lot(320, 210)),
    graveyard(view, lot(540, 220)),
    bank(view, lot(770, 200)),
    miningBag(view, lot(980, 200)),
  ]
  return { markup, height: HEIGHT }
}

function rewardPoster({ poster }: MeeplesView, box: Box): Markup {
  return area(
    box,
    'Reward Poster',
    at(22, 43, tally(PIECE_ICONS.gold, poster.gold, 'gold')),
    at(122, 43, tally(PIECE_ICONS.stone, poster.stone, 'stone')),
  )
}

function facadeSupply({ buildings }: MeeplesView, box: Box): Markup {
  const facades = tables.facades.map((facade, place) => {
    const building = buildings.findIndex((built) => built.facade === facade)
    return at(
      86 + place * 192,
      9,
      rect(0, 0, 182, 46, { rx: 4, ...(building < 0 ? inked('#ecd9b4') : VACANT) }),
      centred(91, 15, building < 0 ? facade : `${facade}, on building ${building}`, { bold: true }),
      centred(91, 33, FACADE_WORTH[facade], NOTE),
    )
  })
  return area(box, 'Facades', facades)
}

/** A row for the Reward Poster and the facades, if either is in the game. */
export function moduleParts(view: MeeplesView): Block[] {
  const { bosses, facades } = view.options
  if (!bosses && !facades) return []
  const posterBox = { x: 0, y: 0, width: 310, height: MODULES_HEIGHT }
  const facadeBox = { x: bosses ? posterBox.width + GUTTER : 0, y: 0, width: 860, height: MODULES_HEIGHT }
  const markup = [bosses && rewardPoster(view, posterBox), facades && facadeSupply(view, facadeBox)]
  return [{ markup, height: MODULES_HEIGHT }]
}
