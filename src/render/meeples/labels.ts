import { ARREST_DRAWS, BOUNTY_DRAWS, tables, WEST } from '../../meeples/tables.js'
import type { Meeple, MeeplesAction, MeeplesView, Role, Source } from '../../meeples/types.js'
import type { NameOf } from '../names.js'
import { capitalised, wordsFor } from '../words.js'
import {
  marqueePoints,
  meepleList,
  oneMeeple,
  priceWords,
  purseWords,
  sourceName,
  spaceName,
  theMeeple,
} from './words.js'

/** What a kind of meeple does in a building, and the kind that must be inside for it to do that. */
const EFFECTS: Partial<Record<Meeple, readonly [effect: string, target: Role]>> = {
  robber: ['rob', 'miner'],
  deputy: ['arrest the Robbers in', 'robber'],
  madame: ['lure the Builders from', 'builder'],
}

function taking(view: MeeplesView, from: Source): string {
  const inside = typeof from === 'number' ? view.buildings[from].meeples : view[from]
  const taken = typeof from === 'number' && view.spaces[from] === 'skip' ? [...inside, 'skip' as const] : inside
  if (taken.length === 0) return `take ${sourceName(from)}`
  const dynamite = from === 'jail' && view.dynamite.jail > 0 ? ', and put 1 dynamite in the bag' : ''
  return `take ${meepleList(taken)} from ${sourceName(from)}${dynamite}`
}

function placing(meeple: Meeple, space: number): string {
  const leaves = space >= WEST && (meeple === 'madame' || meeple === 'ghost')
  return `place ${oneMeeple(meeple)} on ${spaceName(space)}${leaves ? ', from where she goes to the Saloon' : ''}`
}

/** Names an effect only if the meeple will have it. */
function resolving({ spaces, buildings }: MeeplesView, space: number, nameOf: NameOf): string {
  const [meeple, { owner, meeples }] = [spaces[space], buildings[space]]
  if (meeple === null || meeple === 'skip') return `resolve doorway ${space}`
  const kind = tables.kinds[meeple] ?? meeple
  const [effect, target] = EFFECTS[kind] ?? []
  const hasTarget = meeples.some((inside) => tables.kinds[inside] === target)
  const mining = kind === 'miner' && owner !== null ? `, to mine for ${nameOf(owner)}` : ''
  return `send ${theMeeple(meeple)} ${hasTarget ? `to ${effect}` : 'into'} building ${space}${mining}`
}

function duelling({ spaces }: MeeplesView): string {
  const [west, east] = spaces.slice(WEST)
  return `fight the Showdown${west && east ? `: ${capitalised(west)} against ${capitalised(east)}` : ''}`
}

function buildingMarquee(view: MeeplesView): string {
  if (view.site === null) return 'build a marquee'
  const work =
    view.buildings[view.site].owner === null
      ? `build a ${marqueePoints(false)}-point marquee`
      : `upgrade your marquee to ${marqueePoints(true)} points`
  return work + priceWords(view)
}

/** "your 2 against their 5": the dice as the seat that may reroll sees them. */
function ownDie({ showdown, currentPlayer }: MeeplesView): string {
  const side = showdown.controllers.findIndex((seat) => seat === currentPlayer)
  const [own, other] = side === 0 ? showdown.dice : showdown.dice.toReversed()
  return side < 0 || own === null || other === null ? 'your die' : `your ${own} against their ${other}`
}

function passing(view: MeeplesView): string {
  if (view.phase === 'build') return 'build nothing'
  if (view.phase === 'facade') return 'add no facade'
  if (view.phase === 'reroll') return `keep ${ownDie(view)}`
  return view.phase === 'bounty' ? `draw ${ARREST_DRAWS} for each Robber` : 'pass'
}

/** What an action of A Fistful of Meeples means in this view. */
export function meeplesLabel(view: MeeplesView, action: MeeplesAction, nameOf: NameOf): string {
  return wordsFor(action, {
    claim: ({ building }) => `claim building ${building}`,
    take: ({ from }) => taking(view, from),
    place: ({ meeple, space }) => placing(meeple, space),
    cross: () => 'send Skip across the street',
    challenge: ({ player }) => `challenge ${nameOf(player)} to the Showdown`,
    resolve: ({ space }) => resolving(view, space, nameOf),
    showdown: () => duelling(view),
    declare: ({ role }) =>
      `make the Drifter ${oneMeeple(role)}${view.site === null ? `, of skill ${tables.skills[role]}` : ''}`,
    build: () => buildingMarquee(view),
    discount: ({ piece }) => `pay 1 ${piece} less`,
    facade: ({ facade }) => `add the ${facade} facade${priceWords(view)}`,
    reroll: () => `reroll ${ownDie(view)}`,
    bounty: () => `take ${purseWords(view.poster)} from the Poster, and draw ${BOUNTY_DRAWS}`,
    stash: ({ piece }) => `stash 1 ${piece} on the Reward Poster`,
    pass: () => passing(view),
    station: ({ building }) => `station a boss in building ${building}`,
    deal: ({ meeple }) => `deal ${oneMeeple(meeple)}`,
    draw: ({ piece }) => `draw ${piece}`,
    die: ({ value }) => `throw a ${value}`,
  })
}
