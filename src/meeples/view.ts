import type { BaseView } from '../core/contract.js'
import { mapped, nameOrNull, namesOf, NONE, orNull, untally, type Plain } from '../core/util/lists.js'
import type { ViewHeader } from '../core/rules/rules.js'
import {
  amount,
  bySeat,
  eachOf,
  flag,
  having,
  integer,
  list,
  nullable,
  oneOf,
  seat,
  type Shape,
} from '../core/util/schema.js'
import type { MeeplesAction } from './actions.js'
import { namesIn } from './crowd.js'
import type { MeeplesEndReason } from './events.js'
import { inForce } from './house.js'
import { isDead } from './modules/bosses.js'
import type { Options } from './options.js'
import { scoreOf } from './score.js'
import { CLOCKWISE, copyDraw, copyPurse, NOT_THROWN, OPEN, PHASES, pieceCount, type State } from './state.js'
import {
  BAR_COUNT,
  BUILDING_COUNT,
  DIE_FACES,
  DYNAMITE,
  DYNAMITE_COUNT,
  EAST,
  FACADES,
  GOLD,
  GRAVE_COUNT,
  LOOT_DRAWS,
  MEEPLES,
  MOST_MEEPLES,
  PIECES,
  ROLES,
  SHERIFF,
  SPACES,
  STONE,
  UPGRADED,
} from './tables.js'

const meeple = oneOf(MEEPLES)
const meeples = list(meeple, 0, MOST_MEEPLES)
const facade = nullable(oneOf(FACADES))

export const VIEW_FIELDS = {
  /** What the game is waiting for. */
  phase: oneOf(PHASES),
  /** The round, counted from 1. */
  round: amount,
  /** The seat whose turn it is. Another seat may be the one to act. */
  turn: seat,
  /** Each player's `gold`, `stone`, gold `bars`, unbuilt `marquees` and `score`. */
  seats: bySeat(eachOf(['gold', 'stone', 'bars', 'marquees', 'score'], amount)),
  /** The twelve buildings: the meeples inside, the marquee's owner, whether it is upgraded, and its facade. */
  buildings: list(having({ meeples, owner: nullable(seat), upgraded: flag, facade }), BUILDING_COUNT),
  /** Who stands on the doorways 0 to 11, and on the Showdown spaces 12 and 13. */
  spaces: list(nullable(meeple), SPACES.length),
  /** The controller and the die for spaces 12 and 13. The dice stay as they fell until the next Showdown. */
  showdown: having({ controllers: list(nullable(seat), 2), dice: list(nullable(integer(1, DIE_FACES)), 2) }),
  /** The meeples in the Saloon. */
  saloon: meeples,
  /** The meeples in the Jail. */
  jail: meeples,
  /** The meeples in the graves, in the order of burial. */
  graves: list(meeple, 0, GRAVE_COUNT),
  /** The meeples that are out of the game: shot when the graves were full, or left out by `arrange`. */
  removed: meeples,
  /** The meeples that setup has not put out yet. */
  undealt: meeples,
  /** The pieces in the mining bag. */
  bag: eachOf(PIECES, pieceCount),
  /** The dynamite that is not in the bag. `lit` dynamite has been drawn and is about to explode. */
  dynamite: eachOf(['jail', 'lit', 'exploded'], integer(0, DYNAMITE_COUNT)),
  /** The prices of the gold bars that are left, cheapest first. */
  bank: list(amount, 0, BAR_COUNT),
  /** The meeples that the player on turn has yet to place. */
  hand: meeples,
  /** The space of the latest placement or, before the first, the building that was taken. */
  cursor: nullable(integer(0, EAST)),
  /** The direction of placing, or `null` while it is still open. */
  direction: nullable(oneOf(['clockwise', 'counter-clockwise'])),
  /** The doorway that is being resolved. */
  site: nullable(integer(0, BUILDING_COUNT - 1)),
  /** The kind that a Drifter has been declared, while it is resolved or in the Showdown. */
  role: nullable(oneOf(ROLES)),
  /** The facade that waits for the Freemason's discount. */
  chosenFacade: facade,
  /** The pieces yet to be drawn, in order. `loot` marks one Miner's three for the Loot Bag. */
  draws: list(having({ seat, pieces: pieceCount, loot: flag }), 0, MOST_MEEPLES),
  /** The pieces drawn so far for the Miner that the Loot Bag is robbing. */
  haul: list(oneOf(PIECES), 0, LOOT_DRAWS),
  /** Who holds the Badge and whether it is face down, or `null` while nobody has it. */
  badge: nullable(having({ holder: seat, faceDown: flag })),
  /** The seat that holds the Loot Bag. */
  lootBag: nullable(seat),
  /** What lies on the Reward Poster. */
  poster: eachOf(['gold', 'stone'], amount),
}

/** A game of A Fistful of Meeples as anyone at the table sees it. Nothing but the generator is hidden. */
export interface MeeplesView
  extends BaseView<MeeplesAction, Options, MeeplesEndReason>, Plain<Shape<typeof VIEW_FIELDS>> {
  /** The game's id. */
  game: 'meeples'
}

function directionOf({ direction }: State): MeeplesView['direction'] {
  if (direction === OPEN) return null
  return direction === CLOCKWISE ? 'clockwise' : 'counter-clockwise'
}

export function view(
  state: State,
  header: ViewHeader<'meeples', MeeplesAction, Options, MeeplesEndReason>,
): MeeplesView {
  return {
    game: header.game,
    rulesVersion: header.rulesVersion,
    viewer: header.viewer,
    options: header.options,
    currentPlayer: header.currentPlayer,
    movers: header.movers,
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
    bank: inForce(state.options).barPrices.slice(BAR_COUNT - state.bank),
    hand: namesIn(state.hand),
    cursor: orNull(state.cursor),
    direction: directionOf(state),
    site: orNull(state.site),
    role: nameOrNull(ROLES, state.role),
    chosenFacade: nameOrNull(FACADES, state.chosenFacade),
    draws: mapped(state.draws, copyDraw),
    haul: namesOf(PIECES, state.haul),
    badge: state.badge === NONE ? null : { holder: state.badge, faceDown: isDead(state, SHERIFF) },
    lootBag: orNull(state.lootBag),
    poster: copyPurse(state.poster),
  }
}
