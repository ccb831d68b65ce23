// How a move of A Fistful of Meeples may be typed.
import { EAST, WEST } from '../../meeples/tables.js'
import type { MeeplesAction, MeeplesView } from '../../meeples/types.js'
import { differs, ON, type Draft, type Grammar, type Phrases } from '../moves/grammar.js'

const DOORWAY = `[${ON}|in front of] [[showdown] space|doorway [of building]|door|building] <space>`
const SHOWDOWN_SPACE = `[${ON}] (west <space=${WEST}>|east <space=${EAST}>) [showdown] [space]`
const SITE = `[[${ON}] [building] <site:building>]`

/** A Builder's choice may name the building, which must be the one that is being resolved. */
const isAtSite = (_: unknown, { site }: Draft, view: MeeplesView): string | false =>
  differs(site, view.site) && `the Builder is at building ${view.site}`

const PHRASES: Phrases<MeeplesView, MeeplesAction, 'station' | 'deal' | 'draw' | 'die'> = {
  claim: { help: 'a corner building', patterns: ['(claim|choose|pick) [corner] [building] [<building>]'] },
  take: {
    help: 'every meeple of that building; then place each one, and resolve',
    patterns: ['(take|pick [up]|choose|grab|empty) [[all] [meeple|everyone] (from|in|at|out of)] [building] <from>'],
  },
  place: {
    help: 'meeple and space',
    patterns: [
      `(place|put|drop|move) [<meeple>|meeple] [${DOORWAY}|${SHOWDOWN_SPACE}|${ON} next space]`,
      `<meeple> (${DOORWAY}|${SHOWDOWN_SPACE})`,
      '(place|put|drop) <times> <meeple>',
    ],
  },
  cross: {
    help: 'send Skip across the street',
    patterns: ['cross [street] [with skip]', '[send|move] skip (across|cross|crosses) [street]'],
  },
  challenge: { help: 'the seat that is to fight you', patterns: ['challenge [<player>] [to (showdown|duel)]'] },
  resolve: {
    help: 'a doorway',
    patterns: [`(resolve|activate) [<meeple>] [${DOORWAY}]`],
    check: ({ space }, { meeple }, { spaces }) => differs(meeple, spaces[space]) && `doorway ${space} has no ${meeple}`,
  },
  showdown: { help: 'fight the duel', patterns: ['[resolve|fight|start] (showdown|duel)', 'resolve'] },
  declare: { help: 'what the Drifter acts as', patterns: ['(declare|make) [drifter|him|it] [as] <role>'] },
  build: {
    help: 'pay for the marquee',
    patterns: [`((build|upgrade) [marquee|it]|(buy|place) marquee) ${SITE}`, 'yes'],
    check: isAtSite,
  },
  discount: {
    help: 'the piece that you do not pay',
    patterns: ['discount [1|one] <piece>', 'pay (1|one) <piece> less'],
  },
  facade: {
    help: 'the facade to buy',
    patterns: [`[add|build|take|buy] (<facade> facade|facade <facade>) ${SITE}`],
    check: isAtSite,
  },
  reroll: { help: 'throw your die again', patterns: ['(reroll|re roll) [die|dice|it]', 'roll again', 'yes'] },
  bounty: { help: 'take what is on the Reward Poster', patterns: ['(take|collect|claim) bounty', 'yes'] },
  stash: { help: 'put it on the Reward Poster', patterns: [`stash [1|one] <piece> [${ON} [reward] poster]`] },
  pass: {
    help: 'decline',
    patterns: [
      'decline|skip|no [thanks]',
      'build nothing <phase=build>',
      '(keep [die|roll|it]|no reroll) <phase=reroll>',
    ],
    check: (_, { phase }, view) => differs(phase, view.phase) && 'that is not the choice to make',
  },
}

/** The wordings of A Fistful of Meeples. */
export const meeplesGrammar: Grammar<MeeplesView, MeeplesAction> = { phrases: PHRASES }
