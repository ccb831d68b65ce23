// A game between one person and bots. It alone holds the state, as a server would, and it never touches the page.
import { createRecord, games, parseRecord, replay } from 'tabletop-rules'

const BOTS = ['heuristic', 'random', 'search']

export class Match {
  /** What the person may know of each step, as `{ isMine, events }`. */
  steps = []
  #state
  #record

  /** Goes on from a record. With no `seat`, the person has the one that is to move, or watches a finished game. */
  constructor({ record: given, seat, bot }) {
    const record = parseRecord(given)
    const { game, seed, options, actions, start } = record
    this.game = games[game]
    this.bot = bot
    const mover = this.game.currentPlayer(replay(this.game, record))
    this.seat = seat ?? mover ?? 'spectator'
    if (options.chance === 'manual') throw new Error('this page does not play games with manual chance')
    if (!BOTS.includes(bot)) throw new Error(`the bots must be one of ${BOTS.join(', ')}`)
    if (this.seat === 'referee') throw new Error('the referee has no place at this table')

    this.#record = { ...record, actions: [] }
    this.#state = replay(this.game, record, 0)
    this.#tell(null, start ? [] : this.game.initialEvents(seed, options))
    // `replay` has checked the actions, but only `step` tells the story.
    for (const text of actions) {
      const [, named, notation] = /^(?:(\d+): )?(.*)$/.exec(text)
      this.play(named ? Number(named) : this.game.currentPlayer(this.#state), [this.game.parseAction(notation)])
    }
    // A seat that the game does not have is refused here.
    this.game.view(this.#state, this.seat)
  }

  static start({ game, seed, options, seat, bot }) {
    return new Match({ record: createRecord(games[game], seed, options, []), seat, bot })
  }

  get view() {
    return this.game.view(this.#state, this.seat)
  }

  get record() {
    return this.#record
  }

  /** The parts of each score may rest on secrets, so they are kept back until the end. */
  get scores() {
    return this.view.result && this.game.scoreBreakdown(this.#state)
  }

  /** What a bot that is to move needs, or `null`. Where several seats may move, the bots go before the person. */
  get botsTask() {
    const seat = this.game.movers(this.#state).find((mover) => mover !== this.seat)
    if (seat === undefined) return null
    // With a generator for each move, a loaded game goes on as it would have done.
    // The seed is cut so that even the longest leaves room for the number of the move.
    const seed = `${this.#record.actions.length}:${this.#record.seed.slice(0, 100)}`
    return { bot: this.bot, view: this.game.view(this.#state, seat), seed }
  }

  play(seat, actions) {
    // Where seats move at the same time, a record must say whose action it is.
    const prefix = this.#state.options.simultaneous ? `${seat}: ` : ''
    const { state, events } = this.game.step(this.#state, seat, actions)
    this.#state = state
    this.#record.actions.push(...actions.map((action) => prefix + this.game.formatAction(action)))
    this.#tell(seat, events)
  }

  #tell(seat, events) {
    this.steps.push({ isMine: seat === this.seat, events: this.game.viewEvents(events, this.seat) })
  }
}
