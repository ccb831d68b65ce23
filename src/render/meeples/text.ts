import { counted } from '../../core/util/text.js'
import { BUILDING_COUNT, GRAVE_COUNT, PIECES, tables, WEST } from '../../meeples/tables.js'
import type { MeeplesView } from '../../meeples/types.js'
import { factLines, table, type Section } from '../layout.js'
import { nameAndSeat, shortened, type NameOf } from '../names.js'
import type { Fact } from '../status.js'
import { amounts, present, together } from '../words.js'
import { endOf, marqueePoints, purseWords, roster, trophies } from './words.js'

const STREET_KEY = 'The street runs clockwise down this list. Building b faces building 11 - b.'

/** A space's number, who stands on it, its cost, whose it is, and who is inside. What does not apply is empty. */
function spaceCells({ buildings, spaces, showdown }: MeeplesView, space: number, nameOf: NameOf): string[] {
  const standing = [String(space), spaces[space] ?? '']
  if (space >= BUILDING_COUNT) {
    const controller = showdown.controllers[space - WEST]
    return [...standing, `Showdown, ${endOf(space)}`, controller === null ? '' : nameOf(controller), '']
  }
  const { meeples, owner, upgraded } = buildings[space]
  const marquee = owner === null ? '' : `${nameOf(owner)}: ${marqueePoints(upgraded)}`
  return [...standing, amounts(['gold', 'stone'], tables.costs[space]).join(' '), marquee, roster(meeples)]
}

function streetLines(view: MeeplesView, nameOf: NameOf): string[] {
  const rows = tables.ring.map((space) => spaceCells(view, space, nameOf).map((cell) => cell || '-'))
  return [STREET_KEY, ...table([['Space', 'Standing', 'Cost', 'Marquee', 'Inside'], ...rows])]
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
export function meeplesText(view: MeeplesView, nameOf: NameOf): string[][] {
  const inColumn = shortened(nameOf, view.options.players)
  return [streetLines(view, inColumn), factLines(townFacts(view)), seatLines(view, inColumn)]
}

/** The same facts as the full text, without columns. */
export function meeplesCompactText(view: MeeplesView, nameOf: NameOf): Section[] {
  const street = tables.ring.map((space) => {
    const [number, standing, cost, owner, inside] = spaceCells(view, space, nameOf)
    if (space >= BUILDING_COUNT) return `${number} (${cost}): ${standing ? `${owner}'s ${standing}` : 'empty'}`
    const parts = [inside || 'empty', owner && `marquee of ${owner}`, standing && `${standing} in the doorway`]
    return `${number} (${cost}): ${present(parts).join('; ')}`
  })
  const seats = view.seats.map(({ score, gold, stone, bars, marquees }, seat) => {
    const holdings = [counted(score, 'point'), `${gold} gold`, `${stone} stone`, counted(bars, 'bar')]
    return `${nameAndSeat(seat, nameOf)}: ${[...holdings, `${counted(marquees, 'marquee')} left`, ...trophies(view, seat)].join(', ')}`
  })
  const lines = ['The spaces in clockwise order, each with its cost and who is inside:', ...street, ...seats]
  return [...lines.map((heading) => ({ heading })), { facts: townFacts(view) }]
}
