import type { MeeplesView } from '../../meeples/types.js'
import type { NameOf } from '../names.js'
import { stacked, type Block } from '../svg/frame.js'
import { street } from './board.js'
import { meeplesSeats } from './seat.js'
import { moduleParts, town } from './town.js'

/** The street, with the rest of the town and then the players beneath it. */
export function meeplesBoard(view: MeeplesView, nameOf: NameOf): Block {
  return stacked([street(view), town(view), ...moduleParts(view), meeplesSeats(view, nameOf)])
}
