// How to play Fiefdom, in words.
import { counted, listed } from '../../core/util/text.js'
import { inForce } from '../../fiefdom/house.js'
import { HEX_COUNT, REGION_COUNT, REGION_SIZE } from '../../fiefdom/map.js'
import * as numbers from '../../fiefdom/tables.js'
import type { FiefdomView } from '../../fiefdom/types.js'
import { present } from '../words.js'
import { numberingWords, pointsNote, priceList, resourceList, SIDE_WORDS } from './words.js'

const { tables, POOL_FACTS, MARKET_RATE, ACTIVATED_MARKET_RATE, MOST_CARDS_A_SIDE, ROAD_BONUS } = numbers

/** The first version of the rules in which a game can end in a stalemate. */
const STALEMATE_VERSION = 2

function pieces(view: FiefdomView): string {
  const prices = priceList(view).map(
    ({ label, cost, points }) => `- ${label}: ${resourceList(cost)}${pointsNote(points)}`,
  )
  const pool = `You have one of each building, but ${POOL_FACTS.feature.copies} features. You have ${POOL_FACTS.straight.copies} straight roads, ${POOL_FACTS.curved.copies} curved roads (each a curve or a bend) and ${POOL_FACTS.crossroads.copies} crossroads.`
  return [`Pieces. ${pool} A hex holds one piece, which stays there. The costs are:`, ...prices].join('\n')
}

function producers({ options }: FiefdomView): string {
  const giving = (amount: number): string =>
    numbers.BUILDINGS.filter((building) => POOL_FACTS[building].produces === amount)
      .map((building) => `${building} ${resourceList(tables.buildings[building].produces)}`)
      .join(', ')
  const replaced =
    options.upgrade === 'any' ? 'any basic producer of yours' : 'your basic producer of the same resource'
  return `Producers. An activated building serves its owner, whoever rolled. The basic producers give: ${giving(POOL_FACTS.farm.produces)}. The improved producers give: ${giving(POOL_FACTS.mill.produces)}. An improved producer is built on the hex of ${replaced}, which returns to your pool. A feature only scores.`
}

function roads({ options }: FiefdomView): string {
  const shapes = numbers.SHAPES.map((shape) => {
    const { connects, sides } = tables.roads[shape]
    return `a ${shape} ${connects.map((turn) => (turn > 0 ? `s+${turn}` : 's')).join(', ')} (s is 0 to ${sides - 1})`
  })
  const bonus = options.regionFree
    ? 'owns the most sections of the longest chain of joined roads'
    : 'has built the most roads'
  return `Roads. ${SIDE_WORDS} A road laid on side s connects these sides, counting round from 5 to 0: ${shapes.join('; ')}. An activated road activates each building that it points at, and each road that points back at it, and so on. Whoever ${bonus} has ${ROAD_BONUS} more points, and keeps them in a tie.`
}

function port({ options: { maxOffers } }: FiefdomView): string {
  if (maxOffers === 0) return 'A port only scores, since this game has no trades between players.'
  return `With a port you may trade with any player who has a port, and while yours is activated also with the seats before and after you. You may make ${counted(maxOffers, 'offer')} a turn, before you build. An offer has 1 to ${MOST_CARDS_A_SIDE} cards on each side and is proposed to one player, who accepts or declines.`
}

/** The paragraphs of the rules, under the view's options. */
export function fiefdomRules(view: FiefdomView): (string | false)[] {
  const { options } = view
  const where = options.regionFree ? 'anywhere on the map' : 'in your own region'
  return [
    `Goal. ${options.players} players collect ${listed(tables.resources, 'and')}, and spend them on buildings and roads. The first to have ${options.targetScore} points on their own turn wins. Others see how many cards you hold, but not which.`,
    `The map. The Keep stands in the middle of ${REGION_COUNT} regions of ${REGION_SIZE} hexes, which are numbered from 0 to ${HEX_COUNT - 1}: region 0 has hexes 0 to 9, region 1 has 10 to 19, and so on. ${options.regionFree ? 'Anyone may build in any region.' : 'Each player has one region.'} The last digit of a hex gives its dice number: ${numberingWords(view)}.`,
    `Setup. Everyone starts with ${inForce(options).startingResources} of each resource, and is dealt ${numbers.DEALT_PRODUCERS} basic producers. Build them for free ${where}: one each in seat order, then one each in reverse.`,
    'Your first purchase matters. Without a market or a port, you get little but what your own producers make. If that cannot pay for any piece, you may never be able to build again.',
    `A turn. Roll two white dice and a blue one. The blue die picks a region (a 1 is region 0)${options.regionFree ? '' : ', or your own if nobody has that region'}, and the sum of the white dice activates the hex there with that number. Then trade, build as many pieces as you can pay for on free hexes ${where}, and end your turn.`,
    pieces(view),
    producers(view),
    roads(view),
    `Market, port and sheriff. These work as soon as they are built, and better while activated, which lasts until the end of their owner's current or next turn. With a market you may exchange ${MARKET_RATE} of one resource for 1 of another after your roll, or ${ACTIVATED_MARKET_RATE} for 1 while it is activated. ${port(view)} With a sheriff you may banish the highwayman from your own road to the Keep. An activated sheriff may also move him and steal once, as after a 7.`,
    `Rolling 7. No hex is activated. Each player with more than ${counted(inForce(options).handLimit, 'card')} discards half of them, rounded down${options.simultaneous ? ', all at the same time' : ''}. The roller then moves the highwayman to another player's road, if there is one, and steals a random card from that player. The road that he is on cannot be activated${options.highwaymanStops === 'owner' ? " by its owner's own rolls" : ''}.`,
    present([
      `Other endings. After ${counted(options.maxRounds, 'round')} the game ends, and the most points win.`,
      view.rulesVersion >= STALEMATE_VERSION && 'It ends in the same way after a round if nobody can ever build again.',
    ]).join(' '),
  ]
}
