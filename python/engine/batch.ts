// The games of `createEnv`, from the same dealer and reader, with only what is not zero in their arrays sent on.
import { createDealer, privateCopy, type Table } from '../../src/ai/env/tables.js'
import { readerOf } from '../../src/ai/env/reader.js'
import { checkEnvSettings, type EnvSettings } from '../../src/ai/env/settings.js'
import { REWARDS } from '../../src/ai/env/reward.js'
import { checkInteger } from '../../src/core/arguments.js'
import type { Viewer } from '../../src/core/contract.js'
import { RulesError } from '../../src/core/errors.js'
import { internalsOf, type Internals } from '../../src/core/internals.js'
import { range } from '../../src/core/util/lists.js'
import { checkSeed } from '../../src/core/chance/rng.js'
import type { AnyOptions, AnyState, AnyView } from '../../src/games.js'
import { renderText } from '../../src/render/index.js'
import { factsOf, gameNamed } from './facts.js'
import type { Reply } from './frames.js'
import { SparseRows } from './sparse.js'

export interface BatchSettings {
  game: string
  settings: EnvSettings<AnyOptions>
  /** Whether an illegal action loses the game, instead of being refused. */
  forfeits: boolean
}

/** A seat of one game, or with `final` of the game that the last step ended there. */
interface Sight<Seat> {
  index: number
  seat: Seat
  final: boolean
}

/** How a step ended a game. `seat` made the step. */
interface Ending {
  index: number
  seat: number
  rewards: number[]
  scores: number[]
  ranks: number[]
  reason: string
  truncated: boolean
}

const [FORFEIT, WAIT] = [-1, -2]

export function openBatch({ game: name, settings, forfeits }: BatchSettings) {
  const game = gameNamed(name)
  const plan = checkEnvSettings(game, settings)
  const { count, options } = plan
  const seats = range(0, options.players - 1)
  const facts = factsOf(game, options, plan.reward)
  const reader = readerOf(game, options.players, plan.relative)
  const dealer = createDealer(game, reader, plan)
  const [observations, finals] = [new SparseRows(game.observationSize), new SparseRows(game.observationSize)]
  const movers = new Int32Array(count)
  const checkedIds = new Int32Array(count)
  const internals = internalsOf(game) as Internals<AnyState, AnyView>
  const legal = new Int32Array(count * game.actionCount)
  let legalCount = 0
  let tables: Table<AnyState>[] = []

  function observeInto(rows: SparseRows, state: AnyState, seat: number): void {
    rows.add((list, offset) => internals.list(state, seat, list, offset, plan.relative))
  }

  function present(table: Table<AnyState>, index: number): void {
    tables[index] = table
    movers[index] = table.mover
    observeInto(observations, table.state, table.mover)
    const ids = internals.legal(table.state)
    const start = index * game.actionCount
    for (let at = 0; at < ids.count; at++) legal[legalCount++] = start + reader.toLearner(table.mover, ids.at(at))
  }

  function reply(endings: readonly Ending[]): Reply {
    const ids = legal.subarray(0, legalCount)
    legalCount = 0
    return { json: endings, arrays: [movers, ids, ...observations.drain(), ...finals.drain()] }
  }

  function checkId(index: number, given: number): number {
    try {
      return dealer.checkId(tables[index], given, index)
    } catch (error) {
      if (forfeits && error instanceof RulesError && error.code === 'illegal-action') return FORFEIT
      throw error
    }
  }

  function endingOf(state: AnyState, index: number, seat: number): Ending {
    const result = game.result(state)
    if (result) return { ...result, index, seat, rewards: seats.map((each) => REWARDS[plan.reward](result, each)) }
    return {
      index,
      seat,
      rewards: seats.map((each) => (each === seat ? facts.rewardBounds[0] : 0)),
      scores: game.scores(state),
      ranks: seats.map((each) => (each === seat ? seats.length : 1)),
      reason: 'illegal-action',
      truncated: false,
    }
  }

  function stateOf({ index, final }: Sight<unknown>): AnyState {
    const { state, ended } = tables[checkInteger('the index', index, 0, count - 1)]
    if (!final) return state
    if (ended) return ended
    throw new RulesError('invalid-argument', `game ${index} has no final state: the last step did not end it`)
  }

  const operations = {
    /** For each game, the seed and place that it starts again from, or `null` to go on to the next. */
    reset({ starts }: { starts: ([seed: string, place: number] | null)[] }): Reply {
      const next = starts.map((start, index) =>
        dealer.reset(start ? { seed: checkSeed(start[0]), place: start[1] } : tables[index]),
      )
      next.forEach(present)
      return reply([])
    },

    /** The games in `waiting` stay as they are, whatever their ids. */
    step({ waiting }: { waiting: number[] }, ids: Float64Array): Reply {
      checkedIds.fill(0)
      for (const index of waiting) checkedIds[index] = WAIT
      for (let at = 0; at < count; at++) if (checkedIds[at] !== WAIT) checkedIds[at] = checkId(at, ids[at])

      const endings: Ending[] = []
      for (let index = 0; index < count; index++) {
        const id = checkedIds[index]
        let table = tables[index]
        const seat = table.mover
        if (id === WAIT) table.ended = null
        else table = id === FORFEIT ? dealer.close(table) : dealer.step(table, id)
        present(table, index)
        if (!table.ended) continue
        endings.push(endingOf(table.ended, index, seat))
        observeInto(finals, table.ended, seat)
      }
      return reply(endings)
    },

    observe(sight: Sight<number>): Reply {
      observeInto(finals, stateOf(sight), checkInteger('the seat', sight.seat, 0, seats.length - 1))
      return { arrays: finals.drain() }
    },
    view: (sight: Sight<Viewer>): Reply => ({ json: game.view(stateOf(sight), sight.seat) }),
    render: (sight: Sight<Viewer>): Reply => ({ json: renderText(game.view(stateOf(sight), sight.seat)) }),

    save: (): Reply => ({ json: JSON.stringify(tables) }),
    restore({ saved }: { saved: string }): Reply {
      const parsed = JSON.parse(saved) as Table<AnyState>[]
      tables = parsed.map((table) => ({ ...table, state: privateCopy(game, table.state) }))
      return {}
    },
  }
  return { facts, operations }
}
