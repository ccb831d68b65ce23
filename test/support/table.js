import { expect } from 'vitest'

/** Splits at commas and line ends, and spells out repeats: 'apple x2, mead' is two apples and a mead. */
export function list(text = '') {
  return text
    .split(/[,\n]/)
    .map((item) => item.trim())
    .filter(Boolean)
    .flatMap((item) => {
      const [, repeated, times] = /^(.+) x(\d+)$/.exec(item) ?? [item, item, 1]
      return Array(Number(times)).fill(repeated)
    })
}

/** What is left of `whole` once `part` is taken out. */
export function without(whole, part) {
  const rest = [...whole]
  for (const item of part) {
    if (!rest.includes(item)) throw new Error(`the position uses more of ${item} than the game has`)
    rest.splice(rest.indexOf(item), 1)
  }
  return rest
}

/** A game with manual chance that is played by scripts, and read only through views and events. */
export class Table {
  /** Everything that has happened at this table, as the referee is told it. */
  events = []

  constructor(game, state) {
    this.game = game
    this.state = state
    expect(game.violations(state)).toEqual([])
  }

  /** A new game, before the first step of setup. */
  static start(game, options) {
    return new Table(game, game.initialState(0, { ...options, chance: 'manual' }))
  }

  /** The position that `edit` makes of a new game's referee view. */
  static arrange(game, options, edit) {
    const state = game.arrange(game.initialState(0, options), (view) => {
      view.options.chance = 'manual'
      edit(view)
    })
    return new Table(game, state)
  }

  arrange(edit) {
    return new Table(this.game, this.game.arrange(this.state, edit))
  }

  /** Plays a `list` of actions in the notation. With a seat in front, as in '2: build', it must be that seat's move. */
  play(script) {
    const { game } = this
    for (const line of list(script)) {
      const [, seat, notation] = /^(?:(\d): )?(.+)$/.exec(line)
      const action = game.parseAction(notation)
      const mover = seat === undefined ? this.mover : Number(seat)
      const { state, events } = game.step(this.state, mover, [action])
      expect(game.violations(state), `after ${line}`).toEqual([])
      if (mover === this.mover) expect(game.apply(this.state, action), `apply and step on ${line}`).toEqual(state)
      this.state = state
      this.events.push(...events)
    }
    return this
  }

  get mover() {
    return this.game.currentPlayer(this.state)
  }

  get movers() {
    return this.game.movers(this.state)
  }

  get view() {
    return this.seenBy('referee')
  }

  get result() {
    return this.game.result(this.state)
  }

  get scores() {
    return this.game.scores(this.state)
  }

  get breakdown() {
    return this.game.scoreBreakdown(this.state)
  }

  /** At a chance step, the probability of each outcome by its notation. */
  get odds() {
    const outcomes = this.game.chanceOutcomes(this.state)
    return Object.fromEntries(outcomes.map(({ action, probability }) => [this.game.formatAction(action), probability]))
  }

  seenBy(viewer) {
    return this.game.view(this.state, viewer)
  }

  /** The legal actions in the notation: all of them, or those that start with these words. */
  legal(words) {
    const all = this.game.legalActions(this.state).map(this.game.formatAction)
    return words === undefined ? all : all.filter((notation) => `${notation} `.startsWith(`${words} `))
  }

  /** The events of one type, as a viewer is told them. */
  told(type, viewer = 'referee') {
    return this.game.viewEvents(this.events, viewer).filter((event) => event.type === type)
  }

  /** Asserts that an action is illegal for this reason, in a sentence that matches the pattern. */
  refuses(notation, reason, pattern) {
    const refusal = this.game.whyIllegal(this.state, this.game.parseAction(notation))
    expect(refusal, notation).toEqual({ code: 'illegal-action', reason, message: expect.stringMatching(pattern) })
    return this
  }
}
