// The move that the person is building. It needs only their view, and nothing of it is sent until it is whole.
import { games } from 'tabletop-rules'
import { labelOf } from './words.js'

export class Draft {
  /** The steps so far, such as the cards of a bag. */
  actions = []
  /** What each of them meant when it was taken. */
  labels = []
  /** A last step that was pointed at, and waits to be confirmed. */
  aimed = null
  /** The name of the piece that pointing at a place would put there. */
  held = null
  #game
  #start

  constructor(view, steps = []) {
    this.#game = games[view.game]
    this.#start = this.view = view
    this.#extend(steps)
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

  /** Takes one step back, and with it any later ones that rested on it. */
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

  #extend(steps) {
    this.aimed = null
    for (const action of steps) {
      if (this.#game.whyIllegalInView(this.view, action) || this.endsWith(action)) continue
      this.labels.push(labelOf(this.view, action))
      this.view = this.#after(action)
      this.actions.push(action)
    }
  }
}
