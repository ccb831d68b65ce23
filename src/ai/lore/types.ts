import type { Bot } from '../bot.js'

/** What the bots know of one game. */
export interface Lore<View, Action> {
  /** Plays by rules of thumb. */
  readonly advise: Bot<View, Action>
  /** How much the passive bot likes an action. */
  readonly ease: (view: View, action: Action) => number
}
