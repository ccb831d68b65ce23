// A Fistful of Meeples by rules of thumb.
//
// - Take the hand that earns most on this turn, counting what it gives to rivals against it.
// - Build whenever you can, and resolve Builders last, when there is most to pay with.
// - Challenge whoever is behind, and reroll only a duel that you are losing.
import type { Rng } from '../../core/contract.js'
import * as numbers from '../../meeples/tables.js'
import type { Facade, Meeple, MeeplesAction, MeeplesView, Role } from '../../meeples/types.js'
import { best } from '../bots/best.js'
import { builderWorth, JOB, indexOf, jobOf, slot, streetOf, type Street } from './street.js'
import { turnSoFar, turnWorth, placing, sourceOf, takeWorth } from './turn.js'

function roleWorth(street: Street, role: Role): number {
  const { site } = street.view
  if (site === null) return numbers.tables.skills[role]
  return role === 'builder' ? builderWorth(street, site) : street.worth[slot(site, JOB[role])]
}

/** A guess at the points that a facade will bring at the end. */
function facadeWorth({ dynamite, bag, graves, seats }: MeeplesView, facade: Facade, seat: number): number {
  if (facade === 'graveyard') return numbers.GRAVE_COUNT + graves.length
  const counted = facade === 'dynamite' ? dynamite.exploded + bag.dynamite : 1 + seats[seat][facade] / 2
  return 1 + numbers.FACADE_POINTS[facade] * counted
}

function isLosingDuel({ showdown }: MeeplesView, seat: number): boolean {
  const side = showdown.controllers.indexOf(seat)
  return (showdown.dice[side] ?? 0) < (showdown.dice[1 - side] ?? 0)
}

/** Higher is resolved sooner. A Builder at a rival's marquee goes first, before the rival draws more. Other Builders go last. */
export function resolveOrder({ buildings }: MeeplesView, seat: number, job: number, doorway: number): number {
  if (job !== JOB.builder) return 0
  const { owner } = buildings[doorway]
  return owner === null || owner === seat ? -1 : 1
}

/** How good an action is, compared with the others of its phase. `pass` is worth 0. */
function worth(view: MeeplesView, seat: number, action: MeeplesAction): number {
  switch (action.type) {
    case 'challenge':
      return -view.seats[action.player].score
    case 'resolve':
      return resolveOrder(view, seat, jobOf(view.spaces[action.space]), action.space)
    case 'declare':
      return roleWorth(streetOf(view, seat), action.role)
    case 'build':
      return 1
    case 'facade':
      return facadeWorth(view, action.facade, seat)
    case 'discount':
      return action.piece === 'gold' ? 1 : 0
    case 'stash':
      return action.piece === 'stone' ? 1 : 0
    case 'reroll':
      return isLosingDuel(view, seat) ? 1 : -1
    case 'bounty': {
      const usual = roleWorth(streetOf(view, seat), 'deputy')
      return view.poster.gold + view.poster.stone + numbers.BOUNTY_DRAWS - usual
    }
    default:
      return 0
  }
}

export function playMeeples(view: MeeplesView, rng: Rng): MeeplesAction {
  const seat = Number(view.viewer)
  if (view.phase === 'take') {
    const street = streetOf(view, seat)
    return best(
      view.legalActions,
      (action) => (action.type === 'take' ? takeWorth(street, sourceOf(action.from)) : 0),
      rng,
    )
  }
  if (view.phase === 'place') {
    const street = streetOf(view, seat)
    const sofar = turnSoFar(street)
    const placeWorth = (meeple: Meeple, space: number): number =>
      turnWorth(street, placing(street, sofar, indexOf(meeple), space))
    return best(
      view.legalActions,
      (action) => (action.type === 'place' ? placeWorth(action.meeple, action.space) : -Infinity),
      rng,
    )
  }
  return best(view.legalActions, (action) => worth(view, seat, action), rng)
}
