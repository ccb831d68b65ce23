// What a viewer may know. A fact counts as known only if both the viewer's views and the viewer's events show it.
import type { Mover, StepResult } from '../../core/contract.js'
import type { GameWith } from '../testable-game.js'
import { isSameJson } from '../util/json.js'

export const SECRET_MEMBERS = ['step', 'view', 'viewEvents', 'currentPlayer'] as const

export type SecretGame = GameWith<(typeof SECRET_MEMBERS)[number]>
export type Stepped = StepResult<object, unknown>

/** A viewer from whom something can be secret. */
export type Onlooker = number | 'spectator'

/**
 * Returns whether the rules let a viewer tell two steps apart, in two games that looked the same to that viewer before.
 * If this is false, any difference in what the viewer gets is a leak, even in the game's own events or views.
 */
export function mayTellApart(game: SecretGame, viewer: Onlooker, actor: Mover | null, pair: Stepped[]): boolean {
  const differ = (read: (stepped: Stepped) => unknown): boolean => !isSameJson(read(pair[0]), read(pair[1]))
  const mover = game.currentPlayer(pair[0].state)
  // The result is public, even if it depends on secrets and no event tells it.
  if (mover === null && differ(({ state }) => game.view(state, viewer).result)) return true
  if (!differ(({ events }) => game.viewEvents(events, viewer))) return false
  if (differ(({ state }) => game.view(state, viewer))) return true
  // A view need not keep what is over and done with, such as a roll that had no effect.
  if (!differ(({ state }) => game.view(state, 'referee'))) return true
  // Nor need it keep a secret that the game says was opened: a look at another's card, or a showdown.
  return mover !== 'chance' && pair.some(({ revealed }) => revealed) && (viewer === actor || mover === null)
}
