import { tables, WEST } from '../../meeples/tables.js'
import type { MeeplesAction, MeeplesView, Role, Source } from '../../meeples/types.js'
import type { NameOf } from '../names.js'
import { capitalised } from '../words.js'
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

/** A crowd of more kinds than this is only counted, to keep a label short. */
const MOST_KINDS = 3

/** What a meeple of each kind goes to a doorway for. */
const ERRANDS: Record<Role | 'madame', string> = {
  builder: 'build at',
  miner: 'mine at',
  robber: 'rob',
  deputy: 'raid',
  madame: 'lure the Builders from',
}

function taking(view: MeeplesView, from: Source): string {
  const inside = typeof from === 'number' ? view.buildings[from].meeples : view[from]
  const taken = typeof from === 'number' && view.spaces[from] === 'skip' ? [...inside, 'skip' as const] : inside
  if (taken.length === 0) return `take ${sourceName(from)}`
  const who = new Set(taken).size > MOST_KINDS ? `${taken.length} meeples` : meepleList(taken)
  return `take ${who} from ${sourceName(from)}`
}

function resolving({ spaces }: MeeplesView, space: number): string {
  const meeple = spaces[space]
  if (meeple === null || meeple === 'skip') return `resolve doorway ${space}`
  const kind = tables.kinds[meeple]
  return `send ${theMeeple(meeple)} ${kind ? `to ${ERRANDS[kind]}` : 'into'} building ${space}`
}

function duelling({ spaces }: MeeplesView): string {
  const [west, east] = spaces.slice(WEST)
  return `fight the Showdown${west && east ? `: ${capitalised(west)} against ${capitalised(east)}` : ''}`
}

function building(view: MeeplesView): string {
  if (view.site === null) return 'build a marquee'
  const work =
    view.buildings[view.site].owner === null
      ? `build a ${marqueePoints(false)}-point marquee`
      : `upgrade your marquee to ${marqueePoints(true)} points`
  return work + priceWords(view)
}

/** The die that may be thrown again is that of the seat to move. */
function ownDie({ showdown, currentPlayer }: MeeplesView): string {
  const side = showdown.controllers.findIndex((seat) => seat === currentPlayer)
  const [own, other] = side === 0 ? showdown.dice : showdown.dice.toReversed()
  return side < 0 || own === null || other === null ? 'your die' : `your ${own} against their ${other}`
}

function passing(view: MeeplesView): string {
  if (view.phase === 'build') return 'build nothing'
  if (view.phase === 'facade') return 'add no facade'
  if (view.phase === 'reroll') return `keep ${ownDie(view)}`
  return view.phase === 'bounty' ? 'draw 2 for each Robber' : 'pass'
}

/** What an action of A Fistful of Meeples means in this view. */
export function meeplesLabel(view: MeeplesView, action: MeeplesAction, nameOf: NameOf): string {
  switch (action.type) {
    case 'claim':
      return `claim building ${action.building}`
    case 'take':
      return taking(view, action.from)
    case 'place':
      return `place ${oneMeeple(action.meeple)} on ${spaceName(action.space)}`
    case 'cross':
      return 'send Skip across the street'
    case 'challenge':
      return `challenge ${nameOf(action.player)} to the Showdown`
    case 'resolve':
      return resolving(view, action.space)
    case 'showdown':
      return duelling(view)
    case 'declare':
      return `make the Drifter ${oneMeeple(action.role)}${view.site === null ? `, of skill ${tables.skills[action.role]}` : ''}`
    case 'build':
      return building(view)
    case 'discount':
      return `pay 1 ${action.piece} less`
    case 'facade':
      return `add the ${action.facade} facade${priceWords(view)}`
    case 'reroll':
      return `reroll ${ownDie(view)}`
    case 'bounty':
      return `take ${purseWords(view.poster)} from the Poster, and draw 2`
    case 'stash':
      return `stash 1 ${action.piece} on the Reward Poster`
    case 'pass':
      return passing(view)
    case 'station':
      return `station a boss in building ${action.building}`
    case 'deal':
      return `deal ${oneMeeple(action.meeple)}`
    case 'draw':
      return `draw ${action.piece}`
    case 'die':
      return `throw a ${action.value}`
  }
}
