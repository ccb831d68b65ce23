import { listed } from '../../core/util/text.js'
import { ARREST_DRAWS, BOUNTY_DRAWS, BUILDINGS, SPACES, WEST } from '../../meeples/tables.js'
import type { MeeplesPhase, MeeplesView } from '../../meeples/types.js'
import type { NameOf } from '../names.js'
import { roundWords, type Fact, type Situation } from '../status.js'
import { present } from '../words.js'
import { ENDINGS, endOf, isDuelling, isSpaceChoice, priceWords, purseWords, roster, theMeeple } from './words.js'

function placing(view: MeeplesView): string {
  const mayCross = view.legalActions.some(({ type }) => type === 'cross')
  const next = SPACES.filter((space) => isSpaceChoice(view, space))
  const nextSpace = next.length > 0 ? `space ${listed(next, 'or')}` : 'the next space'
  return `place a meeple on ${view.cursor === null ? 'any free space' : nextSpace}${mayCross ? ', or cross with Skip' : ''}`
}

/** Skip is never resolved, and the Ghost only when nothing else is left. */
function resolving({ spaces }: MeeplesView): string {
  const waiting = BUILDINGS.filter((space) => ![null, 'skip', 'ghost'].includes(spaces[space]))
  const showdown = !spaces.slice(WEST).includes(null) && 'the Showdown'
  const choices = present([...waiting.map((space) => `doorway ${space}`), showdown])
  return `resolve ${listed(choices, 'or') || "the Ghost's doorway"}`
}

function atItsCost(view: MeeplesView): string {
  return view.site === null ? '' : ` on building ${view.site}${priceWords(view)}`
}

function building(view: MeeplesView): string {
  const isUpgrade = view.site !== null && view.buildings[view.site].owner !== null
  return `${isUpgrade ? 'upgrade the marquee' : 'build a marquee'}${atItsCost(view)}, or pass`
}

/** What each phase asks of the mover. */
const TASKS: Record<MeeplesPhase, (view: MeeplesView) => string> = {
  station: () => 'station a boss in a central building',
  deal: () => 'deal a meeple',
  claim: () => 'claim a free corner building',
  take: () => 'take the meeples from a building, the Saloon or the Jail',
  place: placing,
  challenge: () => 'challenge another player to the Showdown',
  resolve: resolving,
  declare: () => 'declare the Drifter a builder, miner, robber or deputy',
  build: building,
  facade: (view) => `add a facade${atItsCost(view)}, or pass`,
  discount: ({ chosenFacade }) =>
    `name the piece that the Freemason saves on the ${chosenFacade ? `${chosenFacade} facade` : 'marquee'}`,
  bounty: ({ poster }) =>
    `collect the bounty (${purseWords(poster)} on the Poster, and ${BOUNTY_DRAWS} draws), or pass and draw ${ARREST_DRAWS} for each Robber`,
  draw: () => 'draw a piece from the bag',
  stash: () => 'stash a gold or a stone from the haul on the Reward Poster',
  dice: () => 'throw a die for the Showdown',
  reroll: () => 'reroll the die of the more skilled meeple, or pass',
  'second-die': () => 'throw the die again',
  over: ({ result }) => ENDINGS[result?.reason ?? 'bank'],
}

function diceWords({ showdown }: MeeplesView): string {
  return present(showdown.dice.map((die, side) => die !== null && `${endOf(WEST + side)} ${die}`)).join(', ')
}

function details(view: MeeplesView, nameOf: NameOf): Fact[] {
  const { hand, cursor, direction, site, role, draws, haul } = view
  const visitor = site === null ? null : view.spaces[site]
  return [
    ['To deal', roster(view.undealt)],
    ['In hand', roster(hand)],
    ['Placing', hand.length > 0 && cursor !== null && `${direction ?? 'either way'} from space ${cursor}`],
    ['Resolving', site !== null && visitor && `${theMeeple(visitor)} at building ${site}`],
    ['Drifter', role && `declared a ${role}`],
    [isDuelling(view) ? 'Dice' : 'Last duel', diceWords(view)],
    ['To draw', draws.map(({ seat, pieces }) => `${pieces} for ${nameOf(seat)}`).join(', then ')],
    ['Haul', haul.join(', ')],
  ]
}

/** What is going on in a game of A Fistful of Meeples. */
export function meeplesSituation(view: MeeplesView, nameOf: NameOf): Situation {
  const progress = ['station', 'deal', 'claim'].includes(view.phase) ? 'Setup' : roundWords(view, nameOf)
  return { progress, details: details(view, nameOf), task: TASKS[view.phase](view) }
}
