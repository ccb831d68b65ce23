import { BUILDING_COUNT, GRAVE_COUNT, PIECES, tables, WEST } from '../../meeples/tables.js'
import type { MeeplesView } from '../../meeples/types.js'
import { factLines, page, table } from '../layout.js'
import type { NameOf } from '../names.js'
import type { Fact } from '../status.js'
import { amounts, present, together } from '../words.js'
import { meeplesStatus } from './status.js'
import { endOf, marqueePoints, purseWords, roster, trophies } from './words.js'

function buildingRow({ buildings, spaces }: MeeplesView, building: number): string[] {
  const { meeples, owner, upgraded } = buildings[building]
  return [
    String(building).padStart(2),
    spaces[building] ?? '-',
    amounts(['gold', 'stone'], tables.costs[building]).join(' '),
    owner === null ? '-' : `seat ${owner}: ${marqueePoints(upgraded)}`,
    roster(meeples) || '-',
  ]
}

function showdownRow({ spaces, showdown }: MeeplesView, space: number): string[] {
  const controller = showdown.controllers[space - WEST]
  return [
    String(space),
    spaces[space] ?? '-',
    `Showdown, ${endOf(space)}`,
    controller === null ? '' : `seat ${controller}`,
    '',
  ]
}

function streetLines(view: MeeplesView): string[] {
  const rows = tables.ring.map((space) => (space < BUILDING_COUNT ? buildingRow : showdownRow)(view, space))
  return [
    'The street runs clockwise down this list. Building b faces building 11 - b.',
    ...table([['Space', 'Standing', 'Cost', 'Marquee', 'Inside'], ...rows]),
  ]
}

function facadeWords({ buildings }: MeeplesView): string {
  const places = tables.facades.map((facade) => {
    const building = buildings.findIndex((built) => built.facade === facade)
    return building < 0 ? `${facade} free` : `${facade} on building ${building}`
  })
  return places.join(', ')
}

function townFacts(view: MeeplesView): Fact[] {
  const { graves, dynamite, bank, options } = view
  const lit = dynamite.lit > 0 ? `, ${dynamite.lit} about to explode` : ''
  return [
    ['Saloon', roster(view.saloon) || 'empty'],
    ['Jail', roster(view.jail) || 'empty'],
    ['Graves', present([`${graves.length} of ${GRAVE_COUNT} filled`, graves.join(', ')]).join(': ')],
    ['Out of play', roster(view.removed)],
    ['Bank', bank.length > 0 ? `bars at ${bank.join(', ')} gold` : 'empty'],
    ['Bag', together(amounts(PIECES, view.bag))],
    ['Dynamite', `${dynamite.jail} in the Jail, ${dynamite.exploded} exploded${lit}`],
    ['Poster', options.bosses && purseWords(view.poster)],
    ['Facades', options.facades && facadeWords(view)],
  ]
}

function seatLines(view: MeeplesView, nameOf: NameOf): string[] {
  const rows = view.seats.map(({ score, gold, stone, bars, marquees }, seat) => [
    String(seat),
    nameOf(seat),
    ...[score, gold, stone, bars, marquees].map(String),
    trophies(view, seat).join(', '),
  ])
  const holds = view.options.bosses ? 'Holds' : ''
  return table([['Seat', 'Name', 'Score', 'Gold', 'Stone', 'Bars', 'Marquees', holds], ...rows])
}

/** The street, the rest of the town, and each player's holdings. */
export function meeplesText(view: MeeplesView, nameOf: NameOf): string {
  return page(meeplesStatus(view, nameOf), [streetLines(view), factLines(townFacts(view)), seatLines(view, nameOf)])
}
