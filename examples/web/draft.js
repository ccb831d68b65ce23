// The move that the person is building. It needs only their view, and nothing is sent until the move is complete.
import { games } from 'tabletop-rules'
import { labelOf } from './words.js'

export class Draft {
  /** The actions so far, such as the cards of a bag. */
  actions = []
  /** The label that each action had when it was added. */
  labels = []
  /** An action that the person has pointed at but not yet confirmed. */
  aimed = null
  /** The name of the chosen piece. Pointing at a place puts this piece there. */
  held = null
  #game
  #start

  constructor(view, actions = []) {
    this.#game = games[view.game]
    this.#start = this.view = view
    this.#extend(actions)
  }

  /** The table as it will be, as far as that can be known before the move is sent. */
  get preview() {
    return (this.aimed && this.#after(this.aimed)) ?? this.view
  }

  /** Whether the action leads to chance, opens a secret or leaves the move to others. */
  endsWith(action) {
    return !this.#after(action)?.movers.includes(this.view.viewer)
  }

  add(action) {
    this.#extend([action])
  }

  /** Removes one action, and any later actions that are not legal without it. */
  takeBack(index) {
    const kept = this.actions.toSpliced(index, 1)
    this.actions = []
    this.labels = []
    this.view = this.#start
    this.#extend(kept)
  }

  #after(action) {
    return this.#game.preview(this.#start, [...this.actions, action])
  }

  #extend(actions) {
    this.aimed = null
    for (const action of actions) {
      if (this.#game.whyIllegalInView(this.view, action) || this.endsWith(action)) continue
      this.labels.push(labelOf(this.view, action))
      this.view = this.#after(action)
      this.actions.push(action)
    }
  }
}
