import type { MeeplesView } from '../../meeples/types.js'
import type { NameOf } from '../names.js'
import { picture, stacked } from '../svg/frame.js'
import { street } from './board.js'
import { meeplesSeats } from './seat.js'
import { meeplesStatus } from './status.js'
import { moduleParts, town } from './town.js'

/** The street, with the rest of the town and then the players beneath it. */
export function meeplesSvg(view: MeeplesView, nameOf: NameOf): string {
  const board = stacked([street(view), town(view), ...moduleParts(view), meeplesSeats(view, nameOf)])
  return picture(meeplesStatus(view, nameOf), board)
}
