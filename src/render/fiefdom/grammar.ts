// How a move of Fiefdom may be typed.
import type { FiefdomAction, FiefdomView } from '../../fiefdom/types.js'
import { differs, ON, type Draft, type Grammar, type Phrases } from '../moves/grammar.js'
import { marketRate, pieceOn } from './pieces.js'

const HEX = `[${ON}] [hex|tile|space] <hex>`
const SIDE = '[[, (side|on side|facing side)|[on|with|facing|from] side] <side>]'
const TRADE = '(trade|offer|give|swap|propose [trade of])'
const SIDES = '<offer+> [in (exchange|return)] for <request+>'
const MARKET = '(at|with|using|in) (market|bank)'

/** An answer may name the player who made the offer. */
const isFromTurn = (_: unknown, { from }: Draft, { turn }: FiefdomView): string | false =>
  differs(from, turn) && 'that player made no offer'

/** A trade starts with the cards that are offered. It is proposed if the text names the partner. */
function asTrade(drafts: readonly Draft[]): Draft[] {
  const { player } = drafts[0]
  const sides = drafts.toSorted((one, other) => +(other.type === 'offer') - +(one.type === 'offer'))
  return player === undefined ? sides : [...sides, { type: 'propose', player }]
}

const PHRASES: Phrases<FiefdomView, FiefdomAction, 'deal' | 'die' | 'steal'> = {
  build: {
    help: 'building and hex',
    patterns: [
      `(build|place|put|buy) <building> [${HEX}]|<building> ${HEX}`,
      `(upgrade|replace) [<old:building>] [${HEX}] [(to|into|with) <building>] <isUpgrade=1>`,
      `upgrade [<old:building>] (to|into) <building> ${HEX} <isUpgrade=1>`,
    ],
    check({ hex }, { old, isUpgrade }, view) {
      const piece = pieceOn(view, hex)?.piece
      return isUpgrade !== undefined && (!piece || piece !== (old ?? piece)) && `hex ${hex} has no ${old ?? 'building'}`
    },
  },
  road: {
    help: 'shape, hex and the first side that it connects',
    patterns: [`(road|build|lay|place|put) [my] (<shape> [road]|road [<shape>]) [${HEX} ${SIDE}]`],
  },
  roll: { help: 'roll the dice', patterns: ['(roll|throw) (dice|die|them)'] },
  'end-turn': {
    help: 'end your turn',
    patterns: ['(end|finish) [of] [turn]', '(pass|skip) [turn]', "[i'm|am] done", 'do nothing'],
  },
  discard: {
    help: 'one card; repeat for each card that you owe',
    patterns: ['(discard|drop|give up|throw away) <discard+>'],
  },
  highwayman: {
    help: "the hex of another player's road",
    patterns: [`[move|put|place|send] (highwayman|robber) [${ON} [<owner:name>] road] [${HEX}]`],
    check: ({ hex }, { owner }, view) =>
      differs(owner, pieceOn(view, hex)?.owner) && `the road on hex ${hex} is another player's`,
  },
  banish: { help: 'send the highwayman to the Keep', patterns: ['banish (highwayman|robber|him) [to keep]'] },
  exchange: {
    help: 'at your Market: the resource to give, and the one to get',
    patterns: [
      `(exchange|convert|sell) [<count>] <give> [for|to|into] [<times>] <get> [${MARKET}]`,
      `(trade|swap) <count> <give> for [<times>] <get> [${MARKET}]`,
      `(trade|swap) (<give> for [<times>] <get> ${MARKET}|[<count>] <give> (to|with) (market|bank) for [<times>] <get>)`,
      `buy [<times>] <get> (for|with) [<count>] <give> [${MARKET}]`,
    ],
    check: (_, { count, times = 1 }, view) =>
      differs(count, marketRate(view) * Number(times)) && `the rate is ${marketRate(view)} for 1`,
  },
  offer: {
    help: 'a card that you give in a trade; add a request, then propose it to a player',
    patterns: [
      '(offer|give) <offer+>',
      `${TRADE} ${SIDES} [(with|to|from) <player>]`,
      `exchange ${SIDES} with <player>`,
      `${TRADE} [with|to] <player:name> [,] ${SIDES}`,
      `${TRADE} <offer+> (with|to) <player> for <request+>`,
      'ask <player:name> for <request+> [in (exchange|return)] for <offer+>',
    ],
    expand: asTrade,
  },
  request: {
    help: 'a card that you get in the trade',
    patterns: ['(request|ask for|want|get) <request+> [from <player>]'],
    expand: asTrade,
  },
  propose: { help: 'the seat to trade with', patterns: ['propose [trade|offer|it] [[to|with] <player>]'] },
  cancel: { help: 'withdraw your offer', patterns: ['(cancel|withdraw) [trade|offer|it]'] },
  accept: {
    help: 'make the trade',
    patterns: ['accept [<from:name>] [trade|offer|deal|it] [from <from:name>]', 'yes|ok|okay|deal|agree'],
    check: isFromTurn,
  },
  decline: {
    help: 'refuse the trade',
    patterns: [
      '(decline|reject|refuse) [<from:name>] [trade|offer|deal|it] [from <from:name>]',
      'no [deal|thanks|thank you]',
    ],
    check: isFromTurn,
  },
}

/** A trade that has both its sides is proposed, if there is only one player to propose it to. */
function finish(_: FiefdomAction, { phase, legalActions }: FiefdomView): FiefdomAction | string | null {
  const partners = legalActions.filter(({ type }) => type === 'propose')
  if (phase !== 'offer' || partners.length === 0) return null
  return partners.length === 1 ? partners[0] : 'say which player the trade is with'
}

/** The wordings of Fiefdom, and the actions that they imply. */
export const fiefdomGrammar: Grammar<FiefdomView, FiefdomAction> = { phrases: PHRASES, finish }
