import { counted } from '../../core/util/text.js'
import type { MeeplesEvent } from '../../meeples/types.js'
import type { NameOf } from '../names.js'
import { capitalised, present, together } from '../words.js'
import { ENDINGS, endOf, meepleList, oneMeeple, purseWords, sourceName, spaceName, theMeeple } from './words.js'

type Of<Type> = Extract<MeeplesEvent, { type: Type }>

/** Why meeples went to the Saloon. */
export const SALOON_CAUSES: Record<Of<'went-to-saloon'>['cause'], string> = {
  'never-duels': 'rather than duel',
  'no-room': 'for lack of room in the street',
  won: 'as the winner',
}

/** What a player passed up. */
export const DECLINED: Record<Of<'passed'>['declined'], string> = {
  build: 'build',
  facade: 'add a facade',
  reroll: 'reroll',
  bounty: 'collect the bounty',
}

/** What earned a player draws from the bag. */
export const DRAW_CAUSES: Record<Of<'draws-earned'>['cause'], string> = {
  mining: 'from mining',
  robbery: 'for the robbery',
  loot: 'with the Loot Bag',
  arrest: 'for the arrest',
  bounty: 'with the bounty',
  lure: 'for the lured Builders',
  showdown: 'for the Showdown',
}

function explosion(stoneLost: readonly number[], nameOf: NameOf): string {
  const losses = present(stoneLost.map((lost, seat) => lost > 0 && `${nameOf(seat)} lost ${lost} stone`))
  return `Dynamite exploded: ${losses.length > 0 ? together(losses) : 'nobody lost any stone'}`
}

/** An event of A Fistful of Meeples as a sentence, without its full stop. */
export function meeplesSentence(event: MeeplesEvent, nameOf: NameOf): string {
  switch (event.type) {
    case 'started':
      return `${counted(event.players, 'player')} rode into town`
    case 'stationed':
      return `${capitalised(theMeeple(event.meeple))} was stationed in building ${event.building}`
    case 'dealt':
      return `${capitalised(oneMeeple(event.meeple))} was dealt to building ${event.building}`
    case 'claimed':
      return `${nameOf(event.seat)} claimed building ${event.building}`
    case 'skip-lay-down':
      return `Skip lay down in ${spaceName(event.space)}`
    case 'turn-started':
      return `${nameOf(event.seat)} began a turn in round ${event.round}`
    case 'took':
      return `${nameOf(event.seat)} took ${meepleList(event.meeples)} from ${sourceName(event.from)}`
    case 'dynamite-released':
      return 'A stick of dynamite went from the Jail into the bag'
    case 'placed':
      return `${nameOf(event.seat)} placed ${oneMeeple(event.meeple)} on ${spaceName(event.space)}`
    case 'crossed':
      return `${nameOf(event.seat)} sent Skip across the street to ${spaceName(event.space)}`
    case 'challenged':
      return `${nameOf(event.seat)} challenged ${nameOf(event.rival)}, who took over ${spaceName(event.space)}`
    case 'went-to-saloon':
      return `${capitalised(meepleList(event.meeples))} went to the Saloon ${SALOON_CAUSES[event.cause]}`
    case 'resolving':
      return `${nameOf(event.seat)} resolved ${theMeeple(event.meeple)} at building ${event.building}`
    case 'declared':
      return `${nameOf(event.seat)} declared the Drifter ${oneMeeple(event.role)}`
    case 'entered':
      return `${capitalised(theMeeple(event.meeple))} went into building ${event.building}`
    case 'discount-due':
      return `${nameOf(event.seat)} chose to build on building ${event.building} with the Freemason's discount`
    case 'built': {
      const work = event.upgraded ? 'upgraded the marquee' : 'built a marquee'
      return `${nameOf(event.seat)} ${work} on building ${event.building} for ${purseWords(event.paid)}`
    }
    case 'facade-built': {
      const { seat, facade, building, paid } = event
      return `${nameOf(seat)} added the ${facade} facade to building ${building} for ${purseWords(paid)}`
    }
    case 'passed':
      return `${nameOf(event.seat)} chose not to ${DECLINED[event.declined]}`
    case 'arrested':
      return `An arrest in building ${event.building} sent ${meepleList(event.meeples)} to the Jail`
    case 'lured':
      return `The Madame lured ${meepleList(event.meeples)} from building ${event.building} to the Saloon`
    case 'fled':
      return `The Ghost drove ${meepleList(event.meeples)} out of building ${event.building}`
    case 'draws-earned':
      return `${nameOf(event.seat)} earned ${counted(event.pieces, 'draw')} ${DRAW_CAUSES[event.cause]}`
    case 'drew':
      return `${nameOf(event.seat)} drew ${event.piece}`
    case 'draws-lost':
      return `The bag was empty, so ${nameOf(event.seat)} lost ${counted(event.pieces, 'draw')}`
    case 'exploded':
      return explosion(event.stoneLost, nameOf)
    case 'showdown-started': {
      const [west, east] = event.meeples.map((one, side) => `${nameOf(event.controllers[side])}'s ${capitalised(one)}`)
      return `A Showdown began between ${west} in the west and ${east} in the east`
    }
    case 'die-thrown':
      return `The ${endOf(event.space)} die showed ${event.value}`
    case 'rerolled':
      return `${nameOf(event.seat)} chose to reroll the ${endOf(event.space)} die`
    case 'showdown-decided':
      return `The Showdown ended ${event.dice.join(' to ')}`
    case 'shot': {
      const fate = event.buried ? 'was buried' : 'left the game, the graves being full'
      return `${nameOf(event.by)} shot ${theMeeple(event.meeple)} in the ${endOf(event.space)}, who ${fate}`
    }
    case 'badge-taken':
      return `${nameOf(event.seat)} took the Badge${event.faceDown ? ' for good, face down' : ''}`
    case 'loot-bag-taken':
      return `${nameOf(event.seat)} took the Loot Bag`
    case 'loot-bag-removed':
      return 'The Loot Bag left the game'
    case 'stashed':
      return `${nameOf(event.seat)} stashed 1 ${event.piece} on the Reward Poster`
    case 'poster-taken':
      return `${nameOf(event.seat)} took ${purseWords(event)} from the Reward Poster`
    case 'bar-bought':
      return `${nameOf(event.seat)} bought a gold bar for ${event.price} gold`
    case 'ended':
      return `The game ended: ${ENDINGS[event.reason]}`
  }
}
