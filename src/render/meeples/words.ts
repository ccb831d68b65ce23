import { BUILDING_COUNT, FACADE_POINTS, MARQUEE, MARQUEE_POINTS, tables, UPGRADED, WEST } from '../../meeples/tables.js'
import type { Facade, Meeple, MeeplesEndReason, MeeplesView, Purse, Source } from '../../meeples/types.js'
import { amounts, capitalised, grouped, present, together } from '../words.js'

/** Why the game ended. */
export const ENDINGS: Record<MeeplesEndReason, string> = {
  bank: 'the bank was emptied',
  graveyard: 'the graveyard was filled',
  dynamite: 'all the dynamite exploded',
  'round-limit': 'the limit on rounds was reached',
}

/** The plurals of the meeples that the game has several of. */
const PLURALS: Partial<Record<Meeple, string>> = {
  builder: 'Builders',
  miner: 'Miners',
  robber: 'Robbers',
  deputy: 'Deputies',
  drifter: 'Drifters',
}

/** "a Miner", "the Baron", "Skip". */
export function oneMeeple(meeple: Meeple): string {
  return meeple in PLURALS ? `a ${capitalised(meeple)}` : theMeeple(meeple)
}

/** "the Miner", "the Baron", "Skip". */
export function theMeeple(meeple: Meeple): string {
  return meeple === 'skip' ? 'Skip' : `the ${capitalised(meeple)}`
}

/** "2 Builders and the Madame". */
export function meepleList(meeples: readonly Meeple[]): string {
  const several = (meeple: Meeple, count: number): string => `${count} ${PLURALS[meeple] ?? meeple}`
  return together(grouped(meeples).map(([meeple, count]) => (count > 1 ? several(meeple, count) : oneMeeple(meeple))))
}

/** "builder×2, madame": a short list, in the words of the notation. */
export function roster(meeples: readonly Meeple[]): string {
  const entries = grouped(meeples).map(([meeple, count]) => (count > 1 ? `${meeple}×${count}` : meeple))
  return entries.join(', ')
}

/** "1 gold and 2 stone". */
export function purseWords(purse: Readonly<Purse>): string {
  return together(amounts(['gold', 'stone'], purse))
}

/** Which end of the street a Showdown space is at. */
export function endOf(space: number): string {
  return space === WEST ? 'west' : 'east'
}

/** "doorway 4", "the west Showdown space". */
export function spaceName(space: number): string {
  return space < BUILDING_COUNT ? `doorway ${space}` : `the ${endOf(space)} Showdown space`
}

/** The points of a marquee. */
export function marqueePoints(upgraded: boolean): number {
  return MARQUEE_POINTS[upgraded ? UPGRADED : MARQUEE]
}

/** The Badge and the Loot Bag, if the seat holds them. */
export function trophies({ badge, lootBag }: MeeplesView, seat: number): string[] {
  return present([
    badge?.holder === seat && (badge.faceDown ? 'Badge (face down)' : 'Badge'),
    lootBag === seat && 'Loot Bag',
  ])
}

/** "building 3", "the Jail". */
export function sourceName(source: Source): string {
  return typeof source === 'number' ? `building ${source}` : `the ${capitalised(source)}`
}

/** " for 3 stone": the cost at the doorway that is being resolved, if one is. */
export function priceWords({ site, spaces }: MeeplesView): string {
  if (site === null) return ''
  return ` for ${purseWords(tables.costs[site])}${spaces[site] === 'freemason' ? ' less one piece' : ''}`
}

/** Whether the dice on the table belong to a Showdown that is still being fought. */
export function isDuelling({ phase }: MeeplesView): boolean {
  return phase === 'dice' || phase === 'reroll' || phase === 'second-die'
}

/** Whether the viewer may place a meeple on this space, or resolve the one that is there. */
export function isSpaceChoice({ legalActions }: MeeplesView, space: number): boolean {
  return legalActions.some((action) => 'space' in action && action.space === space)
}

/** Whether the viewer may take or claim this place. */
export function isSourceChoice({ legalActions }: MeeplesView, source: Source): boolean {
  return legalActions.some(
    (action) =>
      (action.type === 'take' && action.from === source) || (action.type === 'claim' && action.building === source),
  )
}

/** What each facade scores. */
export const FACADE_WORTH: Record<Facade, string> = {
  dynamite: `${FACADE_POINTS.dynamite} for each explosion`,
  gold: `${FACADE_POINTS.gold} more for each gold`,
  stone: `${FACADE_POINTS.stone} for each stone`,
  graveyard: 'the skills of the buried',
}
