import { faultOfAnswer } from '../../ai/runs/bot-errors.js'
import { drawOutcome } from '../../ai/bots/chance.js'
import type { GameRecord, Mover } from '../../core/contract.js'
import { replay } from '../../core/records/replay.js'
import { createRng, deriveSeed } from '../../core/chance/rng.js'
import { explain } from '../../core/util/text.js'
import type { AnyAction, AnyEvent, AnyGame, AnyOptions, AnyState, AnyView } from '../../games.js'
import type { AnyBot } from '../bots.js'
import { Mistake } from '../mistake.js'

/** A game between one person and bots. It keeps the state to itself, and gives out only what that person may know. */
export class Match {
  private state: AnyState

  constructor(
    readonly game: AnyGame,
    /** Grows with each action. */
    readonly record: GameRecord<AnyOptions>,
    readonly seat: number,
    /** For the other seats, in order. */
    private readonly bots: readonly AnyBot[],
  ) {
    this.state = replay(game, record)
  }

  view(): AnyView {
    return this.game.view(this.state, this.seat)
  }

  /** Takes an action, and tells what the person saw of it. */
  play(mover: Mover, action: AnyAction): AnyEvent[] {
    const { state, events } = this.game.step(this.state, mover, [action])
    const notation = this.game.formatAction(action)
    this.record.actions.push(mover === this.game.currentPlayer(this.state) ? notation : `${mover}: ${notation}`)
    this.state = state
    return this.game.viewEvents(events, this.seat)
  }

  /** What a bot does next, or manual chance: the person cannot be asked to deal, for they would see every card. */
  choiceOf(mover: Mover): AnyAction {
    const { game, record, state } = this
    // A generator for each action, so that a resumed game goes on just as it would have.
    const rng = createRng(deriveSeed(record.seed, record.actions.length))
    if (mover === 'chance') return drawOutcome(game, state, rng)

    const bot = this.bots[mover < this.seat ? mover : mover - 1]
    let action: AnyAction
    try {
      action = bot(game.view(state, mover), rng)
    } catch (cause) {
      throw new Mistake(`the bot in seat ${mover} threw: ${explain(cause)}`)
    }
    const refused = game.whyIllegal(state, action)
    if (refused) throw new Mistake(`the bot in seat ${mover} ${faultOfAnswer(action, refused)}`)
    return action
  }
}
