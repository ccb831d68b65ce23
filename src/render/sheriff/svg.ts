import type { SheriffView } from '../../sheriff/types.js'
import type { NameOf } from '../names.js'
import { stacked, type Block } from '../svg/frame.js'
import { marketPlace, moduleParts, smallPrint } from './board.js'
import { sheriffSeat } from './seat.js'

/** The market and the gate, with a row for each player beneath. */
export function sheriffBoard(view: SheriffView, nameOf: NameOf): Block {
  const seats = view.seats.map((_, seat) => sheriffSeat(view, seat, nameOf))
  return stacked([marketPlace(view, nameOf), ...moduleParts(view), ...seats, smallPrint(view)])
}
