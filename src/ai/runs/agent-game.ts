// One game of a tournament. Agents are given only their own views and events, and nothing that leads back to a seed.
import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { nextChance } from '../../core/chance/generator.js'
import { createRng } from '../../core/chance/rng.js'
import type { BaseAction, BaseEvent, BaseOptions, BaseState, BaseView } from '../../core/contract.js'
import type { Mover, StepResult } from '../../core/contract.js'
import { RulesError } from '../../core/errors.js'
import { drawOutcome } from '../bots/chance.js'
import { logAction, type ActionLog } from './action-log.js'
import { checkInPlay, readAnswer, type AgentInPlay, type Said, type SomeAgent } from './agent.js'
import { answerRefused, playerThrew, type FailedPlayer } from './bot-errors.js'
import type { SomeGame } from './settings.js'
import type { GameOutcome } from './tournament-summary.js'

/** Table talk, with its place in the game. */
export interface Remark extends Said {
  /** How many of the record's actions came before it. The speaker's own move starts at this index. */
  at: number
}

export interface GameToPlay<Options> {
  index: number
  seed: string
  options: Options
  agents: readonly SomeAgent[]
  seating: readonly number[]
  throwIfStopped: () => void
}

export interface FinishedGame<Options> extends GameOutcome {
  index: number
  log: ActionLog<Options>
  talk: Remark[]
}

type Turn = StepResult<BaseState, BaseEvent> & { said?: Said }

/** Derives a seed by a one-way function: whoever learns the result cannot work out `seed`, or its other results. */
export function hashSeed(seed: string, purpose: string): string {
  return bytesToHex(hmac(sha256, seed, purpose))
}

export async function playGame<Options extends BaseOptions>(
  game: SomeGame,
  { index, seed, options, agents, seating, throwIfStopped }: GameToPlay<Options>,
): Promise<FinishedGame<Options>> {
  const manualChance = { seed, steps: 0 }
  const log: ActionLog<Options> = { seed, options, movers: [], ids: [] }
  const talk: Remark[] = []
  const invalidAnswers = seating.map(() => 0)
  const seated: AgentInPlay<BaseView, BaseAction, BaseEvent>[] = []

  function failed(seat: number): FailedPlayer {
    return { game, label: `agent ${seating[seat]}`, name: agents[seating[seat]].name, seat, index, log }
  }

  async function callAgent<Value>(seat: number, call: () => Value | PromiseLike<Value>): Promise<Value> {
    throwIfStopped()
    try {
      return await call()
    } catch (cause) {
      throw playerThrew(failed(seat), cause)
    }
  }

  async function tell(events: readonly BaseEvent[], said?: Said): Promise<void> {
    for (const [seat, agent] of seated.entries()) {
      const heard = agent.hear ? [...(said ? [{ ...said }] : []), ...game.viewEvents(events, seat)] : []
      // Even an empty list would tell the agent that something had happened in secret.
      if (heard.length > 0) await callAgent(seat, () => agent.hear?.(heard))
    }
  }

  function take(state: BaseState, mover: Mover, actions: readonly BaseAction[]): Turn {
    const stepped = game.step(state, mover, actions)
    for (const action of actions) logAction(log, mover, game.actionId(action))
    return stepped
  }

  async function takeTurn(state: BaseState, seat: number): Promise<Turn> {
    const view = game.view(state, seat)
    const answer = await callAgent(seat, () => seated[seat].act(view))
    try {
      const { actions, say, invalid } = readAnswer(answer)
      const at = log.ids.length
      const stepped = take(state, seat, actions)
      if (invalid) invalidAnswers[seat]++
      if (say === '') return stepped
      const said: Said = { type: 'said', seat, text: say }
      talk.push({ ...said, at })
      return { ...stepped, said }
    } catch (error) {
      throw error instanceof RulesError ? answerRefused(failed(seat), answer, error) : error
    }
  }

  for (const [seat, place] of seating.entries()) {
    await callAgent(seat, async () => {
      // The generator belongs to the seat, so that a replayed deal repeats this part of its luck too.
      seated.push(await agents[place].start({ seat, rng: createRng(hashSeed(seed, `seat:${seat}`)) }))
      checkInPlay(seated[seat])
    })
  }

  let state = game.initialState(seed, options)
  await tell(game.initialEvents(seed, options))
  for (;;) {
    const result = game.result(state)
    if (result) {
      const length = log.movers.filter((mover) => mover !== 'chance').length
      return { index, result, seating, length, invalidAnswers, log, talk }
    }
    const mover = game.currentPlayer(state)
    const next =
      typeof mover === 'number'
        ? await takeTurn(state, mover)
        : take(state, 'chance', [drawOutcome(game, state, () => nextChance(manualChance))])
    state = next.state
    await tell(next.events, next.said)
  }
}
