// All that the second edition changes: one pile that starts empty, no taking from it, and no choice in discarding.
import { id } from '../actions.js'
import type { SheriffOptions } from '../options.js'
import { decision, objection } from '../phase.js'
import { isMerchant, nameSheriff, openMarket, theSheriff, whyNotMerchant } from '../seating.js'
import { PILE_COUNT, PILE_SIZE } from '../tables.js'

interface Edition {
  readonly pileCount: number
  /** The cards that a pile starts with, and keeps through a reshuffle. */
  readonly pileSize: number
  /** Whether the Sheriff names the merchant who goes first at the market. */
  readonly sheriffOpens: boolean
  readonly asideFaceUp: boolean
  readonly hasTaking: boolean
  /** If not, set-aside cards reach the pile once all have refilled, and confiscated cards once the debt is paid. */
  readonly hasDiscardAction: boolean
}

const FIRST: Edition = {
  pileCount: PILE_COUNT,
  pileSize: PILE_SIZE,
  sheriffOpens: false,
  asideFaceUp: false,
  hasTaking: true,
  hasDiscardAction: true,
}

const SECOND: Edition = {
  pileCount: 1,
  pileSize: 0,
  sheriffOpens: true,
  asideFaceUp: true,
  hasTaking: false,
  hasDiscardAction: false,
}

export function editionOf({ edition }: Pick<SheriffOptions, 'edition'>): Edition {
  return edition === 1 ? FIRST : SECOND
}

/** The market opens with the Sheriff's approach to the merchant who goes first, and runs clockwise from there. */
export const open = decision<'approach'>({
  name: 'open',
  mover: theSheriff,
  legal(state, choices) {
    for (let seat = 0; seat < state.seats.length; seat++) choices.addIf(isMerchant(state, seat), id.approach(seat))
  },
  whyNot: (state, action) =>
    (action.type === 'approach' ? whyNotMerchant(state, action.merchant) : null) ??
    objection(
      'must-open-market',
      `${nameSheriff(state)} must first approach the merchant who goes first at the market`,
    ),
  run(state, { merchant }, _, emit) {
    openMarket(state, merchant, emit)
  },
})
