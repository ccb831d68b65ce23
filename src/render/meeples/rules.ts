// How to play A Fistful of Meeples, in words.
import { groupBy } from 'es-toolkit'
import { counted, listed } from '../../core/util/text.js'
import { inForce } from '../../meeples/house.js'
import * as numbers from '../../meeples/tables.js'
import type { MeeplesView } from '../../meeples/types.js'
import { FACADE_WORTH, marqueePoints, purseWords } from './words.js'

const { tables, BUILDINGS, BUILDING_COUNT, WEST, EAST, MINING_DRAWS, MARQUEE, UPGRADED, TYCOON_DRAWS } = numbers

function doorways({ options }: MeeplesView): string {
  const costs = Object.entries(groupBy(BUILDINGS, (building) => purseWords(tables.costs[building])))
  return [
    'Doorways. A resolved meeple acts on the building behind its doorway, and then goes inside.',
    `- Builder: if the building has no marquee, you may pay its cost to build yours (${marqueePoints(false)} points; you have ${numbers.MARQUEE_COUNT} in all). If it has one, its owner may pay the cost again to upgrade it (${marqueePoints(true)} points). The cost is ${costs.map(([cost, buildings]) => `${cost} at ${buildings.join(', ')}`).join('; ')}.`,
    `- Miner: the owner of the marquee draws ${MINING_DRAWS[MARQUEE]} pieces, or ${MINING_DRAWS[UPGRADED]} if it is upgraded.`,
    `- Robber: you draw ${numbers.ROBBERY_DRAWS} for each Miner inside.`,
    `- Deputy: you draw ${numbers.ARREST_DRAWS} for each Robber inside, and those Robbers go to the Jail.`,
    options.ghostlyMadame
      ? '- Ghost: she is resolved last. Everyone inside flees, and you place and resolve them as if you had taken them.'
      : `- Madame: you draw ${numbers.LURE_DRAWS} for each Builder inside, and those Builders go to the Saloon.`,
  ].join('\n')
}

const BOSSES = [
  'Bosses. Each boss counts as one of the usual kinds.',
  `- The Sheriff is a Deputy, and resolving him takes the Badge. When its holder arrests Robbers, they may choose the bounty instead of the usual draws: every piece on the Reward Poster, and ${numbers.BOUNTY_DRAWS} draws. Whoever shoots the Sheriff keeps the Badge face down, for ${numbers.BADGE_POINTS} points.`,
  `- The Baron is a Robber, and resolving him takes the Loot Bag. Its holder's Robbers draw ${numbers.LOOT_DRAWS} for each Miner, and must stash one of those pieces on the Poster. Whoever shoots the Baron takes every piece on the Poster, and the Loot Bag leaves the game.`,
  `- The Tycoon is a Miner. His mining gives ${TYCOON_DRAWS} more draw, and so does robbing him.`,
  '- The Freemason is a Builder. Building with him costs one piece less, which you name as the discount.',
].join('\n')

/** The paragraphs of the rules, under the view's options. */
export function meeplesRules(view: MeeplesView): (string | false)[] {
  const { options } = view
  const { gold, stone, barPrices } = inForce(options)
  const skills = numbers.ROLES.map((role) => `${role} ${tables.skills[role]}`)
  const facades = tables.facades.map((facade) => `${facade} scores ${FACADE_WORTH[facade]}`)
  return [
    `Goal. ${options.players} players move meeples around a western town to earn gold and stone. Nobody owns the meeples, and nothing is hidden. The highest score wins: 1 point for each gold piece, ${numbers.BAR_POINTS} for each gold bar, and the points of your marquees. A tie goes to the player with more gold and stone.`,
    `The street. Buildings 0 to ${BUILDING_COUNT - 1} each have a doorway, which is the space of the same number. Spaces ${WEST} (west) and ${EAST} (east) are the Showdown spaces. Clockwise, the spaces form this ring: ${tables.ring.join(', ')}.`,
    `Setup. Each building gets ${numbers.DEALT_TO_A_BUILDING} meeples. From the last seat down, each player claims a corner building (${listed(numbers.CORNERS, 'or')}) and puts a marquee on it for free.`,
    'A turn. First take all the meeples from one building, the Saloon or the Jail. Then place them one at a time, in any order, each on the next free space of the ring. From a building, start beside its doorway and go either way. From the Saloon or the Jail, start on any free space and go either way. You cannot change direction, and meeples that find no space go to the Saloon. Last, resolve every doorway that has a meeple, and the Showdown if both its spaces are filled, in any order.',
    doorways(view),
    `The bag. Pieces are drawn at random from a bag that starts with ${gold} gold and ${stone} stone, and what you pay goes back into it. Each time the Jail is taken, one of its ${numbers.DYNAMITE_COUNT} dynamite goes into the bag. When dynamite is drawn, every player loses half their stone, rounded down.`,
    `The Showdown. You control a meeple that you place on a Showdown space, where it waits for a rival. If you already control the other one, you challenge another player to control the new one. The ${options.ghostlyMadame ? 'Ghost' : 'Madame'} never duels, and goes to the Saloon instead. Each side rolls a die, and the side with more skill (${skills.join(', ')}) may reroll once. The higher die wins, and then the higher skill. If both are equal, both meeples are shot and both players win. A shot meeple goes to a grave, and a surviving one to the Saloon. A winner draws as many pieces as the skill of the meeple that they shot.`,
    `Gold bars. At the end of your turn you automatically buy the cheapest gold bar for as long as you can pay. The bars cost ${listed(barPrices, 'and')} gold.`,
    options.bosses && BOSSES,
    options.drifters &&
      `Drifters. When a Drifter is resolved or duels, it is declared a ${listed(numbers.ROLES, 'or')}, and acts as one. Inside a building it is none of these.`,
    options.skip &&
      'Skip. The dog lies in a doorway, which placing passes over. Taking that building takes him too. Place him on the next doorway, or let him cross to the free doorway across the street, from where you may go either way. He is never resolved.',
    options.facades &&
      `Facades. When a Builder is resolved at an upgraded marquee, its owner may pay the cost once more for one of the facades. There is one of each: ${facades.join('; ')}.`,
    `The end. The game ends after the last seat's turn if every gold bar is sold, all ${numbers.GRAVE_COUNT} graves are full or all the dynamite has exploded, and at the latest after ${counted(options.maxRounds, 'round')}.`,
  ]
}
