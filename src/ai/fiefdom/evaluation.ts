// A seat's chance to win Fiefdom: it must finish its race before each rival finishes theirs.
import type { Rng } from '../../core/contract.js'
import { placesAfter } from '../../core/util/lists.js'
import type { FiefdomView } from '../../fiefdom/types.js'
import { planOf, racerOf, runRace } from './race.js'

export function winChance(table: FiefdomView, seat: number, rng: Rng): number {
  const players = table.seats.length
  const wait = (racer: number): number => placesAfter(table.turn, racer, players) / players
  const own = runRace(racerOf(table, seat), rng) + wait(seat)
  let chance = 1
  for (let rival = 0; rival < players; rival++) {
    if (rival === seat) continue
    const expected = Math.min(200, planOf(racerOf(table, rival)).rounds) + 5 + wait(rival)
    chance /= 1 + Math.exp((own - expected) / (2 + 0.12 * expected))
  }
  return chance
}
