import type { BaseView } from '../core/contract.js'
import { mapped, nameOrNull, namesOf, NONE, orNull, untally } from '../core/lists.js'
import type { ViewHeader } from '../core/rules.js'
import type { MeeplesAction } from './actions.js'
import { namesIn } from './crowd.js'
import type { MeeplesEndReason } from './events.js'
import { isDead } from './modules/bosses.js'
import { cloneOptions, type MeeplesOptions } from './options.js'
import { scoreOf } from './score.js'
import { CLOCKWISE, cloneDraw, NOT_THROWN, OPEN, type MeeplesPhase, type State } from './state.js'
import type { Facade, Meeple, Piece, Purse, Role } from './tables.js'
import { DYNAMITE, FACADES, GOLD, MEEPLES, PIECES, PRICES, ROLES, SHERIFF, STONE, UPGRADED } from './tables.js'

/** A game of A Fistful of Meeples as anyone at the table sees it. Nothing but the generator is hidden. */
export interface MeeplesView extends BaseView<MeeplesAction, MeeplesOptions, MeeplesEndReason> {
  game: 'meeples'
  phase: MeeplesPhase
  /** From 1. */
  round: number
  /** The seat on turn, which is not always the one to move. */
  turn: number
  /** `marquees` are those not yet built. */
  seats: { gold: number; stone: number; bars: number; marquees: number; score: number }[]
  /** `owner` is the seat whose marquee it has. */
  buildings: { meeples: Meeple[]; owner: number | null; upgraded: boolean; facade: Facade | null }[]
  /** Who stands on the doorways 0 to 11, and on the Showdown spaces 12 and 13. */
  spaces: (Meeple | null)[]
  /** For spaces 12 and 13. The dice stay as they fell until the next Showdown. */
  showdown: { controllers: (number | null)[]; dice: (number | null)[] }
  saloon: Meeple[]
  jail: Meeple[]
  /** In the order of burial. */
  graves: Meeple[]
  /** Shot when the graves were full. */
  removed: Meeple[]
  /** Those that setup has yet to put out. */
  undealt: Meeple[]
  bag: Record<Piece, number>
  /** The dynamite that is not in the bag. `lit` is drawn, and about to explode. */
  dynamite: { jail: number; lit: number; exploded: number }
  /** The prices of the gold bars that are left, cheapest first. */
  bank: number[]
  /** The meeples that the player on turn has yet to place. */
  hand: Meeple[]
  /** Where placing stands: the space of the latest placement, or before any the building that was taken. */
  cursor: number | null
  /** `null` while it is open. */
  direction: 'clockwise' | 'counter-clockwise' | null
  /** The doorway that is being resolved. */
  site: number | null
  /** What the Drifter that is being resolved, or is in the Showdown, was declared. */
  role: Role | null
  /** The facade that waits for the Freemason's discount. */
  chosenFacade: Facade | null
  /** The pieces yet to be drawn, in order. `loot` marks one Miner's three for the Loot Bag. */
  draws: { seat: number; pieces: number; loot: boolean }[]
  /** The pieces drawn so far for the Miner that the Loot Bag is robbing. */
  haul: Piece[]
  /** `null` while nobody has taken it. */
  badge: { holder: number; faceDown: boolean } | null
  /** The seat that holds the Loot Bag. */
  lootBag: number | null
  /** What lies on the Reward Poster. */
  poster: Purse
}

function directionOf({ direction }: State): MeeplesView['direction'] {
  if (direction === OPEN) return null
  return direction === CLOCKWISE ? 'clockwise' : 'counter-clockwise'
}

export function view(state: State, header: ViewHeader<MeeplesAction, MeeplesEndReason>): MeeplesView {
  return {
    game: 'meeples',
    viewer: header.viewer,
    options: cloneOptions(state.options),
    currentPlayer: header.currentPlayer,
    legalActions: header.legalActions,
    result: header.result,
    phase: state.phase,
    round: state.round,
    turn: state.turn,
    seats: state.seats.map(({ gold, stone, bars, marquees }, seat) => {
      return { gold, stone, bars, marquees, score: scoreOf(state, seat).total }
    }),
    buildings: state.buildings.map((inside, building) => ({
      meeples: namesIn(inside),
      owner: orNull(state.owners[building]),
      upgraded: state.levels[building] === UPGRADED,
      facade: state.options.facades ? nameOrNull(FACADES, state.facades.indexOf(building)) : null,
    })),
    spaces: state.spaces.map((meeple) => nameOrNull(MEEPLES, meeple)),
    showdown: {
      controllers: state.controllers.map(orNull),
      dice: state.dice.map((die) => (die === NOT_THROWN ? null : die)),
    },
    saloon: namesIn(state.saloon),
    jail: namesIn(state.jail),
    graves: namesOf(MEEPLES, state.graves),
    removed: namesIn(state.removed),
    undealt: namesOf(MEEPLES, untally(state.undealt)),
    bag: { gold: state.bag[GOLD], stone: state.bag[STONE], dynamite: state.bag[DYNAMITE] },
    dynamite: { jail: state.jailDynamite, lit: state.litDynamite, exploded: state.explodedDynamite },
    bank: PRICES.slice(PRICES.length - state.bank),
    hand: namesIn(state.hand),
    cursor: orNull(state.cursor),
    direction: directionOf(state),
    site: orNull(state.site),
    role: nameOrNull(ROLES, state.role),
    chosenFacade: nameOrNull(FACADES, state.chosenFacade),
    draws: mapped(state.draws, cloneDraw),
    haul: namesOf(PIECES, state.haul),
    badge: state.badge === NONE ? null : { holder: state.badge, faceDown: isDead(state, SHERIFF) },
    lootBag: orNull(state.lootBag),
    poster: { gold: state.poster.gold, stone: state.poster.stone },
  }
}
