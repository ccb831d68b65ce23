// How the search imagines a rival who counts only what is in plain sight.
//
// - A Builder is worth something only where the cost is already in the purse.
// - A duellist is worth its skill, whoever waits across the street.
// - Each meeple takes its own best space, whatever a Builder could have done there.
// - From the Saloon or the Jail, it looks at the ends of the street and then at the next two meeples.
import { NONE } from '../../core/util/lists.js'
import { BUILDINGS, COSTS, EAST, WEST } from '../../meeples/tables.js'
import type { MeeplesView } from '../../meeples/types.js'
import { doorwaysOf, isFinished, JOB, SKILL_OF, spot, WAITING_DUEL, type Street } from './street.js'
import { courseWorth, taking, type Course, type Style } from './turn.js'

const MARQUEE = 3
const RIVAL_SHARE = 0.4
const LOOKS_AT = 2

function streetOf(view: MeeplesView, seat: number): Street {
  const street = doorwaysOf(view, seat, RIVAL_SHARE)
  for (const building of BUILDINGS) {
    const payer = view.buildings[building].owner ?? seat
    const { gold, stone } = view.seats[payer]
    if (isFinished(view, building) || gold < COSTS[building].gold || stone < COSTS[building].stone) continue
    street.worth[spot(building, JOB.builder)] = payer === seat ? MARQUEE : -RIVAL_SHARE * MARQUEE
  }
  for (let job = 0; job < SKILL_OF.length; job++) {
    street.worth[spot(WEST, job)] = street.worth[spot(EAST, job)] = SKILL_OF[job] * WAITING_DUEL
  }
  return street
}

export const novice: Style = {
  streetOf,
  takeWorth(street, source) {
    const course = taking(street, source)
    if (course.cursor !== NONE) return courseWorth(street, course)
    return Math.max(courseWorth(street, course, WEST), courseWorth(street, course, EAST))
  },
  courseWorth(street: Street, course: Course) {
    const isHasty = course.way === null && course.hand.length > LOOKS_AT
    return courseWorth(street, isHasty ? { ...course, hand: course.hand.slice(-LOOKS_AT) } : course)
  },
}
