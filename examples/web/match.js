// A game between one person and bots. Nothing here touches the page.
import { createRecord, createRng, games, parseRecord, replay } from 'tabletop-rules'
import { heuristicBot, mctsBot, randomBot } from 'tabletop-rules/ai'

const BOTS = { random: randomBot, heuristic: heuristicBot, search: (game) => mctsBot(game, { iterations: 100 }) }

export class Match {
  /** The events that the person may know. */
  story
  #seed
  #bot
  #actions = []

  constructor({ game, seed, options, seat, bot }) {
    this.game = games[game]
    this.seat = seat
    this.state = this.game.initialState(seed, options)
    this.story = this.game.viewEvents(this.game.initialEvents(seed, options), seat)
    this.#seed = seed
    this.#bot = BOTS[bot](this.game)
  }

  /** Goes on from a record, with the person in the seat that is to move or, if the game is over, in `seat`. */
  static load(text, { seat, bot }) {
    const record = parseRecord(text)
    if (record.options.chance !== 'seeded') throw new Error('this page does not play games with manual chance')
    const game = games[record.game]
    const mover = game.currentPlayer(replay(game, record))
    const match = new Match({ ...record, bot, seat: mover ?? Math.min(seat, record.options.players - 1) })
    // `replay` has checked the actions, but only `step` tells the story.
    for (const action of record.actions) match.#step(game.currentPlayer(match.state), game.parseAction(action))
    return match
  }

  get view() {
    return this.game.view(this.state, this.seat)
  }

  get record() {
    return createRecord(this.game, this.#seed, this.state.options, this.#actions)
  }

  get botIsToMove() {
    return ![this.seat, null].includes(this.game.currentPlayer(this.state))
  }

  play(action) {
    this.#step(this.seat, action)
  }

  playBot() {
    const seat = this.game.currentPlayer(this.state)
    // With a generator for each move, a loaded game goes on as it would have done.
    // The seed is cut so that even the longest leaves room for the number of the move.
    const rng = createRng(`${this.#actions.length}:${this.#seed.slice(0, 100)}`)
    this.#step(seat, this.#bot(this.game.view(this.state, seat), rng))
  }

  #step(seat, action) {
    const { state, events } = this.game.step(this.state, seat, [action])
    this.state = state
    this.#actions.push(action)
    this.story.push(...this.game.viewEvents(events, this.seat))
  }
}
