import type { SheriffView } from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import { picture, stacked } from '../svg/frame.js'
import { marketPlace, moduleParts, smallPrint } from './board.js'
import { sheriffSeat } from './seat.js'
import { sheriffStatus } from './status.js'

/** The market and the gate, with a row for each player beneath. */
export function sheriffSvg(view: SheriffView, nameOf: NameOf): string {
  const seats = view.seats.map((_, seat) => sheriffSeat(view, seat, nameOf))
  return picture(
    sheriffStatus(view, nameOf),
    stacked([marketPlace(view), ...moduleParts(view), ...seats, smallPrint(view)]),
  )
}
