// A game between one person and bots. Only this class holds the state, as a server would. It never touches the page.
import { createRecord, games, parseRecord, replay, replaySteps } from 'tabletop-rules'

const BOTS = ['heuristic', 'random', 'search']

export class Match {
  /** What the person may know of each step, as `{ isMine, events }`. */
  steps = []
  #state

  /**
   * Continues the game in a record. With no `seat`, the person gets the seat that the command line saved in the record,
   * or else the seat that is to move. If the game is over they watch as a spectator.
   */
  constructor({ record, seat, bot }) {
    this.record = parseRecord(record)
    const { game, seed, options, start, meta } = this.record
    this.game = games[game]
    this.bot = bot
    this.#state = replay(this.game, this.record)
    this.seat = seat ?? meta?.seat ?? this.game.currentPlayer(this.#state) ?? 'spectator'
    if (options.chance === 'manual') throw new Error('this page does not play games with manual chance')
    if (!BOTS.includes(bot)) throw new Error(`the bots must be one of ${BOTS.join(', ')}`)
    if (this.seat === 'referee') throw new Error('the referee has no place at this table')
    // This throws if the game has no such seat.
    this.game.view(this.#state, this.seat)

    this.#addStep(null, start ? [] : this.game.initialEvents(seed, options))
    for (const step of replaySteps(this.game, this.record)) this.#addStep(step.seat, step.events)
  }

  static start({ game, seed, options, seat, bot }) {
    return new Match({ record: createRecord(games[game], seed, options, []), seat, bot })
  }

  get view() {
    return this.game.view(this.#state, this.seat)
  }

  /** The parts of each score can depend on secrets, so this is `null` until the game is over. */
  get scores() {
    return this.view.result && this.game.scoreBreakdown(this.#state)
  }

  /** The seat of a bot that is to move, or `undefined`. Where several seats move at once, the bots go first. */
  get nextBot() {
    return this.game.movers(this.#state).find((mover) => mover !== this.seat)
  }

  /** What the worker needs to choose an action for a bot. */
  botRequest(seat) {
    // Each action has its own seed, so a loaded game goes on as it would have. The cut keeps it within the size limit.
    const seed = `${this.record.actions.length}:${this.record.seed.slice(0, 100)}`
    return { bot: this.bot, view: this.game.view(this.#state, seat), seed }
  }

  play(seat, actions) {
    const { state, events } = this.game.step(this.#state, seat, actions)
    const { seed, options } = this.record
    this.#state = state
    this.record.actions.push(...createRecord(this.game, seed, options, [{ seat, actions }]).actions)
    this.#addStep(seat, events)
  }

  #addStep(seat, events) {
    this.steps.push({ isMine: seat === this.seat, events: this.game.viewEvents(events, this.seat) })
  }
}
