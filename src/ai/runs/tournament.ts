import { checkCallback, checkGame, checkInteger, checkKeys, invalidArgument } from '../../core/arguments.js'
import type { BaseAction, BaseOptions, BaseState, BaseView, OptionsInput, Rng, Seed } from '../../core/contract.js'
import type { Game } from '../../core/game.js'
import { isRecord } from '../../core/util/json.js'
import { createRecord } from '../../core/records/create-record.js'
import { checkSeed, createRng, deriveSeed } from '../../core/chance/rng.js'
import { agentOf, checkInPlay, type Agent, type AgentInPlay } from './agent.js'
import { blameAction, blameThrow, type Culprit } from './bot-errors.js'
import { drawOutcome } from '../bots/chance.js'
import { addDeal, blankSpreads, summariseDeals, type Rotation, type TournamentSummary } from './deals.js'
import { inOrder, type Signal } from './in-order.js'
import { seatingOf, type BotName } from './lineup.js'
import type { PlayedGame } from './simulate.js'
import { addGame, blankTotals, summarise } from './summary.js'

/** One finished game of a tournament. */
export interface TournamentGame<Options = BaseOptions> extends PlayedGame<Options> {
  /** The number of its deal. */
  deal: number
}

/** Who plays a tournament, and how many deals. */
export interface TournamentSettings<View, Action, Event, Options> {
  /** One for each seat: an agent, a bot, which may give a promise here, or a bot's name. */
  agents: readonly (Agent<View, Action, Event> | ((view: View, rng: Rng) => Action | PromiseLike<Action>) | BotName)[]
  /** Each is played once in every rotation of the seats. */
  deals: number
  /** Deal `d` depends only on this and `d`. */
  seed: Seed
  options?: OptionsInput<Options> | undefined
  /** The most games that are under way at once. The default is 1. */
  concurrency?: number | undefined
  /** An `AbortSignal`. It stops the run, which then rejects with the signal's reason. */
  signal?: Signal | undefined
  /** Hears of each game, in order. A promise is waited for. */
  onGame?: ((played: TournamentGame<Options>) => unknown) | undefined
  /** Hears how many games are finished, of how many. */
  onProgress?: ((done: number, total: number) => unknown) | undefined
}

const SETTINGS = ['agents', 'deals', 'seed', 'options', 'concurrency', 'signal', 'onGame', 'onProgress']
const MOST_AT_ONCE = 100_000

function checkSignal(signal: unknown): void {
  if (signal === undefined || (isRecord(signal) && 'aborted' in signal && 'addEventListener' in signal)) return
  throw invalidArgument('signal', 'an AbortSignal', signal)
}

/**
 * Plays each deal once in every rotation of the seats, so that luck cancels, between agents that may remember and take
 * their time. An agent that throws, rejects or plays an illegal action stops the run.
 */
export async function tournament<
  State extends BaseState<Options>,
  Action extends BaseAction,
  View extends BaseView<Action>,
  Event,
  Options extends BaseOptions,
>(
  game: Game<State, Action, View, Event, Options>,
  settings: NoInfer<TournamentSettings<View, Action, Event, Options>>,
): Promise<TournamentSummary<Options>> {
  checkGame(game)
  checkKeys('the settings', settings, SETTINGS)
  const { concurrency = 1, signal, onGame, onProgress } = settings
  const runSeed = checkSeed(settings.seed)
  const { options } = game.initialState(runSeed, settings.options)
  const { players } = options
  const count = players * checkInteger('deals', settings.deals, 1, Math.floor(Number.MAX_SAFE_INTEGER / players))
  const listed: unknown = settings.agents
  if (!Array.isArray(listed) || listed.length !== players) {
    throw invalidArgument('agents', `a list of ${players}, one for each seat`, listed)
  }
  const agents = Array.from(settings.agents, (given) => agentOf(game, given))
  checkInteger('concurrency', concurrency, 1, MOST_AT_ONCE)
  checkSignal(signal)
  checkCallback('onGame', onGame)
  checkCallback('onProgress', onProgress)

  async function play(index: number, goOn: () => void): Promise<TournamentGame<Options> & { length: number }> {
    const deal = Math.floor(index / players)
    const seed = deriveSeed(runSeed, deal)
    const seating = seatingOf(index, players)
    const chance = createRng(deriveSeed(seed, 'chance'))
    const actions: string[] = []
    const record = (): TournamentGame<Options>['record'] => createRecord(game, seed, options, actions)
    const culprit = (seat: number): Culprit => {
      return { noun: 'agent', place: seating[seat], name: agents[seating[seat]].name, seat, index, record: record() }
    }

    async function call<Answer>(seat: number, ask: () => Answer | PromiseLike<Answer>): Promise<Answer> {
      goOn()
      try {
        return await ask()
      } catch (cause) {
        throw blameThrow(culprit(seat), cause)
      }
    }

    const seated: AgentInPlay<View, Action, Event>[] = []
    for (const [seat, place] of seating.entries()) {
      await call(seat, async () => {
        // The generator goes with the seat, like the rest of a deal's luck.
        seated.push(await agents[place].start({ seat, rng: createRng(deriveSeed(seed, seat)) }))
        checkInPlay(seated[seat])
      })
    }

    async function tell(events: readonly Event[]): Promise<void> {
      for (const [seat, agent] of seated.entries()) {
        const told = agent.hear ? game.viewEvents(events, seat) : []
        // Even an empty list would tell that something had happened in secret.
        if (told.length > 0) await call(seat, () => agent.hear?.(told))
      }
    }

    async function ask(state: State, seat: number): Promise<Action> {
      const view = game.view(state, seat)
      const action = await call(seat, () => seated[seat].act(view))
      const refused = game.whyIllegal(state, action)
      if (refused) throw blameAction(culprit(seat), action, refused)
      return action
    }

    let state = game.initialState(seed, options)
    let result = game.result(state)
    let length = 0
    await tell(game.initialEvents(seed, options))
    while (result === null) {
      const mover = game.currentPlayer(state) ?? 'chance'
      const action = mover === 'chance' ? drawOutcome(game, state, chance) : await ask(state, mover)
      const stepped = game.step(state, mover, [action])
      if (mover !== 'chance') length++
      actions.push(game.formatAction(action))
      state = stepped.state
      result = game.result(state)
      await tell(stepped.events)
    }
    return { index, deal, result, record: record(), seating, length }
  }

  const totals = blankTotals(
    game.id,
    options,
    agents.map(({ name }) => name),
  )
  const spreads = blankSpreads(players)
  const rotations: Rotation[] = []
  await inOrder({
    count,
    concurrency,
    signal,
    work: play,
    async report({ length, ...played }) {
      const { result, seating, index } = played
      addGame(totals, result, length, seating)
      rotations.push({ ranks: [...result.ranks], winners: [...result.winners], seating: [...seating] })
      if (rotations.length === players) addDeal(spreads, rotations.splice(0))
      await onGame?.(played)
      await onProgress?.(index + 1, count)
    },
  })
  totals.ranges.push({ seed: runSeed, firstGame: 0, games: count })
  return summariseDeals(summarise(totals), spreads)
}
