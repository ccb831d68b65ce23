import { createHmac } from 'node:crypto'
import { drawOutcome } from '../../ai/bots/chance.js'
import { faultOfAnswer } from '../../ai/runs/bot-errors.js'
import { explain } from '../../core/util/text.js'
import { createRng, replay } from '../../index.js'
import type { AnyAction, AnyEvent, AnyGame, AnyState, AnyView, Mover, Rng } from '../../index.js'
import type { AnyBot } from '../bots.js'
import { UsageError } from '../errors.js'
import type { Save } from './saved-game.js'

/**
 * Returns the generator for a record's next action. Each action has its own, so a resumed game goes on as it would
 * have. Its seed is an HMAC, so its numbers tell nothing about the game's seed or about any other action's numbers.
 */
function nextRng({ seed, actions }: Save): Rng {
  return createRng(createHmac('sha256', seed).update(`action:${actions.length}`).digest('hex'))
}

/** A game between one person and bots. It keeps the state private, and returns only what that person may know. */
export class Match {
  private state: AnyState

  constructor(
    readonly game: AnyGame,
    /** Grows with each action. */
    readonly record: Save,
    readonly seat: number,
    /** The bots in the other seats, in seat order. */
    private readonly bots: readonly AnyBot[],
  ) {
    this.state = replay(game, record)
  }

  view(): AnyView {
    return this.game.view(this.state, this.seat)
  }

  /** Plays one mover's actions, and returns the events that the person sees. */
  play(mover: Mover, actions: readonly AnyAction[]): AnyEvent[] {
    const { state, events } = this.game.step(this.state, mover, actions)
    const prefix = this.record.options.simultaneous ? `${mover}: ` : ''
    this.record.actions.push(...actions.map((action) => prefix + this.game.formatAction(action)))
    this.state = state
    return this.game.viewEvents(events, this.seat)
  }

  /** Returns the next action of a bot, or of manual chance. The person cannot deal, or they would see every card. */
  choose(mover: Mover): AnyAction {
    const { game, record, state } = this
    if (mover === 'chance') return drawOutcome(game, state, nextRng(record))

    const bot = this.bots[mover < this.seat ? mover : mover - 1]
    let action: AnyAction
    try {
      action = bot(game.view(state, mover), nextRng(record))
    } catch (cause) {
      throw new UsageError(`the bot in seat ${mover} threw: ${explain(cause)}`)
    }
    const refused = game.whyIllegal(state, action)
    if (refused) throw new UsageError(`the bot in seat ${mover} ${faultOfAnswer(action, refused)}`)
    return action
  }
}
