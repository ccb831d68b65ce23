// A view agrees with its state, a sample with its view, and keys are equal exactly when what they stand for is.
import type { BaseState, Viewer } from '../../core/contract.js'
import { pickFrom } from '../../core/chance/rng.js'
import { anyOf } from '../mistakes.js'
import { demand, demandSame, demandSound, moversOf, throws, type Moment, type Turn } from '../law.js'
import { has, seatsOf, type Seen, type Subject } from '../subject.js'
import { attempt, changesOf, isJson, isSame, partsOf, put, reversedKeys, shown, throughJson } from '../values.js'

const SEEDS = [1, 2, 3, 4]
const CHANGES = 4

export const viewersOf = (game: Subject, state: object): Viewer[] => [...seatsOf(game, state), 'spectator', 'referee']

export const whose = (viewer: Viewer): string =>
  typeof viewer === 'number' ? `seat ${viewer}'s view` : `the ${viewer}'s view`

/** A sample may have another mode of chance than its view. */
export const inAnyMode = (view: Seen): object => ({ ...view, options: { ...view.options, chance: null } })

const butForGenerator = (state: object): object => ({ ...state, rng: null })

export function headers({ game, given, stock, inherits, state, legal }: Moment): void {
  if (!has(game, 'view')) return
  const currentPlayer = game.currentPlayer ? game.currentPlayer(state) : game.view(state, 'spectator').currentPlayer
  // What another mover may do is for the law of movers, and so is all of it where a game has `movers` of its own.
  const movers = given.movers && !inherits('movers') ? seatsOf(game, state) : moversOf(game, state)
  for (const viewer of viewersOf(game, state)) {
    const view = game.view(state, viewer)
    demand(isJson(view), `${whose(viewer)} is not plain JSON`)
    if (viewer === currentPlayer || !movers.some((mover) => mover === viewer))
      demandSame(
        view.legalActions,
        viewer === currentPlayer ? legal : [],
        `${whose(viewer)} has the wrong legal actions`,
      )
    if (!stock) continue
    const { game: id = view.game, options = view.options }: Partial<BaseState> = state
    const found = { viewer: view.viewer, currentPlayer: view.currentPlayer, game: view.game, options: view.options }
    demandSame(found, { viewer, currentPlayer, game: id, options }, `${whose(viewer)} disagrees with its state`)
  }
  if (stock)
    demand(
      throws(() => game.view(state, seatsOf(game, state).length)),
      'view takes a seat that is not at the table',
    )
}

export function samples({ game, stock, state, rng }: Moment): void {
  if (!has(game, 'view', 'sampleState')) return
  for (const viewer of [pickFrom(seatsOf(game, state), rng()), pickFrom(['spectator', 'referee'] as const, rng())]) {
    const view = game.view(state, viewer)
    const [given, what] = [throughJson(view), `a sample of ${whose(viewer)}`]
    const chance = stock ? pickFrom(['seeded', 'manual', undefined] as const, rng()) : view.options.chance
    const sample = game.sampleState(given, Math.floor(rng() * 1000), chance && { chance })
    const again = game.view(sample, viewer)
    demandSame(inAnyMode(again), inAnyMode(view), `${what} does not give that view back`)
    demandSound(game, sample, what)
    if (!stock) continue
    const mode = view.currentPlayer === 'chance' ? 'manual' : (chance ?? 'seeded')
    demandSame(again.options.chance, mode, `${what} has the wrong mode of chance`)
    const inView = new Set(partsOf(given))
    const isPrivate = !Object.isFrozen(sample) && !partsOf(sample).some((part) => inView.has(part))
    demand(isPrivate, `${what} is frozen, or shares a part with that view`)
  }
}

/** Where the library's game deals the unseen cards or seeds the generator anew for each seed, a wrapper must. */
export function samplesVary({ game, stock, inherits, state, rng }: Moment): void {
  if (!stock || !has(stock, 'view', 'sampleState') || !has(game, 'view', 'sampleState')) return
  const view = game.view(state, pickFrom(seatsOf(game, state), rng()))
  const own = SEEDS.map((seed) => game.sampleState(view, seed))
  const again = game.sampleState(view, String(SEEDS[0]))
  demandSame(again, own[0], 'the seeds 1 and "1" give two samples')
  demand(again !== own[0], 'sampleState gives one state to two callers')
  if ('rng' in own[0])
    demand(!isSame(own[0].rng, 'rng' in own[1] && own[1].rng), 'samples of two seeds have one generator')
  const tables = own.map((sample) => game.view(sample, 'referee'))
  const other = tables.findIndex((table) => !isSame(table, tables[0]))
  if (other > 0 && game.stateKey)
    demand(game.stateKey(own[0]) !== game.stateKey(own[other]), 'two states that differ in a secret have one stateKey')
  if (other > 0 || inherits('sampleState')) return
  const deals = attempt(() => SEEDS.map((seed) => shown(stock.view(stock.sampleState(view, seed), 'referee'))))
  demand(new Set(deals).size < SEEDS.length, 'sampleState deals the unseen cards alike for every seed')
}

export function refereeSeesAll({ game, stock, state }: Moment): void {
  if (!stock || !has(game, 'view', 'sampleState')) return
  const view = game.view(state, 'referee')
  const sample = game.sampleState(view, 0, { chance: view.options.chance })
  const keyOf = (each: object): unknown => attempt(() => stock.stateKey?.(each))
  demandSame(keyOf(sample), keyOf(state), "a sample of the referee's view is another state")
  if (game.stateKey && isSame(butForGenerator(sample), butForGenerator(state)))
    demand(
      game.stateKey(sample) === game.stateKey(state),
      'two states that differ only in their generators have two keys',
    )
}

export function keys({ game, stock, state, rng }: Moment): void {
  if (!has(game, 'view')) return
  const { stateKey, viewKey } = game
  const viewers = viewersOf(game, state)
  const view = game.view(state, pickFrom(viewers, rng()))
  if (viewKey) {
    const key: unknown = viewKey(view)
    demand(typeof key === 'string', 'viewKey gives no string')
    demand(viewKey(stock ? reversedKeys(view) : throughJson(view)) === key, 'two equal views have two keys')
    const other = game.view(state, pickFrom(viewers, rng()))
    demand(isSame(other, view) || viewKey(other) !== key, "two viewers' views have one viewKey")
    for (const change of stock ? changesOf(view, rng, CHANGES) : []) {
      const changed = put(throughJson(view), change)
      demand(attempt(() => viewKey(changed)) !== key, `two views that differ in ${change.path} have one viewKey`)
    }
  }
  if (!stateKey || !stock) return
  const key: unknown = stateKey(state)
  demand(typeof key === 'string', 'stateKey gives no string')
  demand(stateKey(reversedKeys(state)) === key, 'stateKey rests on the order of the keys in a state')
  const table = game.view(state, 'referee')
  for (const change of changesOf(state, rng, CHANGES)) {
    const changed = put(throughJson(state), change)
    if (attempt(() => stateKey(changed) === key && !isSame(game.view(changed, 'referee'), table)))
      throw new Error(`two states that differ in ${change.path} have one stateKey`)
  }
}

/** The keys of a state differ from those of its successors, and these from each other. */
export function keysMoveOn(turn: Turn): void {
  const { game, state, legal, next } = turn
  if (!has(game, 'view')) return
  const table = game.view(next, 'referee')
  for (const other of [state, game.apply(state, anyOf(turn, legal))]) {
    const its = game.view(other, 'referee')
    if (isSame(its, table)) continue
    if (game.viewKey) demand(game.viewKey(its) !== game.viewKey(table), 'two different views have one viewKey')
    if (game.stateKey) demand(game.stateKey(other) !== game.stateKey(next), 'two different states have one stateKey')
  }
}
