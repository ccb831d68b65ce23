import { counted } from '../../core/util/text.js'
import { WEST } from '../../meeples/tables.js'
import type { MeeplesEvent } from '../../meeples/types.js'
import type { NameOf } from '../names.js'
import { capitalised, together, wordsFor } from '../words.js'
import { ENDINGS, endOf, meepleList, oneMeeple, purseWords, sourceName, spaceName, theMeeple } from './words.js'

type Of<Type> = Extract<MeeplesEvent, { type: Type }>

/** Why meeples went to the Saloon. */
const SALOON_CAUSES: Record<Of<'went-to-saloon'>['cause'], string> = {
  'never-duels': 'rather than duel',
  'no-room': 'for lack of room in the street',
  won: 'as the winner',
}

/** What a player passed up. */
const DECLINED: Record<Of<'passed'>['declined'], string> = {
  build: 'build',
  facade: 'add a facade',
  reroll: 'reroll',
  bounty: 'collect the bounty',
}

/** What earned a player draws from the bag. */
const DRAW_CAUSES: Record<Of<'draws-earned'>['cause'], string> = {
  mining: 'from mining',
  robbery: 'for the robbery',
  loot: 'with the Loot Bag',
  arrest: 'for the arrest',
  bounty: 'with the bounty',
  lure: 'for the lured Builders',
  showdown: 'for the Showdown',
}

/** "Fox's Deputy", for the west space and the east. */
function duellists({ meeples, controllers }: Of<'showdown-started' | 'showdown-decided'>, nameOf: NameOf): string[] {
  return meeples.map((meeple, side) => `${nameOf(controllers[side])}'s ${capitalised(meeple)}`)
}

function showdownResult(event: Of<'showdown-decided'>, nameOf: NameOf): string {
  const { dice, shot } = event
  const sides = duellists(event, nameOf)
  const rolls = `${sides[0]} rolled ${dice[0]} and ${sides[1]} rolled ${dice[1]}`
  if (shot.length > 1) return `${rolls}, so with equal skill both were shot`
  return `${rolls}, so ${sides[shot[0] - WEST]}${dice[0] === dice[1] ? ', who had less skill,' : ''} was shot`
}

/** An event of A Fistful of Meeples as a sentence, without its full stop. */
export function meeplesSentence(event: MeeplesEvent, nameOf: NameOf): string {
  return wordsFor(event, {
    started: ({ players }) => `${counted(players, 'player')} rode into town`,
    stationed: ({ meeple, building }) => `${capitalised(theMeeple(meeple))} was stationed in building ${building}`,
    dealt: ({ meeple, building }) => `${capitalised(oneMeeple(meeple))} was dealt to building ${building}`,
    claimed: ({ seat, building }) => `${nameOf(seat)} claimed building ${building}`,
    'skip-lay-down': ({ space }) => `Skip lay down in ${spaceName(space)}`,
    'turn-started': ({ seat, round }) => `${nameOf(seat)} began a turn in round ${round}`,
    took: ({ seat, meeples, from }) => `${nameOf(seat)} took ${meepleList(meeples)} from ${sourceName(from)}`,
    'dynamite-released': () => 'A stick of dynamite went from the Jail into the bag',
    placed: ({ seat, meeple, space }) => `${nameOf(seat)} placed ${oneMeeple(meeple)} on ${spaceName(space)}`,
    crossed: ({ seat, space }) => `${nameOf(seat)} sent Skip across the street to ${spaceName(space)}`,
    challenged: ({ seat, rival, space }) =>
      `${nameOf(seat)} challenged ${nameOf(rival)}, who took over ${spaceName(space)}`,
    'went-to-saloon': ({ meeples, cause }) =>
      `${capitalised(meepleList(meeples))} went to the Saloon ${SALOON_CAUSES[cause]}`,
    resolving: ({ seat, meeple, building }) => `${nameOf(seat)} resolved ${theMeeple(meeple)} at building ${building}`,
    declared: ({ seat, role }) => `${nameOf(seat)} declared the Drifter ${oneMeeple(role)}`,
    entered: ({ meeple, building }) => `${capitalised(theMeeple(meeple))} went into building ${building}`,
    'discount-due': ({ seat, building }) =>
      `${nameOf(seat)} chose to build on building ${building} with the Freemason's discount`,
    built: ({ upgraded, seat, building, paid }) => {
      const work = upgraded ? 'upgraded the marquee' : 'built a marquee'
      return `${nameOf(seat)} ${work} on building ${building} for ${purseWords(paid)}`
    },
    'facade-built': ({ seat, facade, building, paid }) =>
      `${nameOf(seat)} added the ${facade} facade to building ${building} for ${purseWords(paid)}`,
    passed: ({ seat, declined }) => `${nameOf(seat)} chose not to ${DECLINED[declined]}`,
    arrested: ({ building, meeples }) => `An arrest in building ${building} sent ${meepleList(meeples)} to the Jail`,
    lured: ({ meeples, building }) => `The Madame lured ${meepleList(meeples)} from building ${building} to the Saloon`,
    fled: ({ meeples, building }) => `The Ghost drove ${meepleList(meeples)} out of building ${building}`,
    'draws-earned': ({ seat, pieces, cause }) =>
      `${nameOf(seat)} earned ${counted(pieces, 'draw')} ${DRAW_CAUSES[cause]}`,
    drew: ({ seat, piece }) => `${nameOf(seat)} drew ${piece}`,
    'draws-lost': ({ seat, pieces }) => `The bag was empty, so ${nameOf(seat)} lost ${counted(pieces, 'draw')}`,
    exploded: ({ stoneLost }) => {
      const losses = stoneLost.map((lost, seat) => lost > 0 && `${nameOf(seat)} lost ${lost} stone`)
      return `Dynamite exploded: ${together(losses, 'nobody lost any stone')}`
    },
    'showdown-started': (event) =>
      `A Showdown began between ${duellists(event, nameOf).join(' in the west and ')} in the east`,
    'die-thrown': ({ space, value }) => `The ${endOf(space)} die showed ${value}`,
    rerolled: ({ seat, space }) => `${nameOf(seat)} chose to reroll the ${endOf(space)} die`,
    'showdown-decided': (event) => showdownResult(event, nameOf),
    shot: ({ buried, by, meeple, space }) => {
      const fate = buried ? 'was buried' : 'left the game, the graves being full'
      return `${nameOf(by)} shot ${theMeeple(meeple)} in the ${endOf(space)}, who ${fate}`
    },
    'badge-taken': ({ seat, faceDown }) => `${nameOf(seat)} took the Badge${faceDown ? ' for good, face down' : ''}`,
    'loot-bag-taken': ({ seat }) => `${nameOf(seat)} took the Loot Bag`,
    'loot-bag-removed': () => 'The Loot Bag left the game',
    stashed: ({ seat, piece }) => `${nameOf(seat)} stashed 1 ${piece} on the Reward Poster`,
    'poster-taken': (event) => `${nameOf(event.seat)} took ${purseWords(event)} from the Reward Poster`,
    'bar-bought': ({ seat, price }) => `${nameOf(seat)} bought a gold bar for ${price} gold`,
    ended: ({ reason }) => `The game ended: ${ENDINGS[reason]}`,
  })
}
