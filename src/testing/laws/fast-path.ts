// The unchecked functions on private states do what the checked ones do.
import type { Rng } from '../../core/contract.js'
import { deepFreeze } from '../../core/util/json.js'
import { createRng, pickFrom } from '../../core/chance/rng.js'
import { demand, demandSame, demandSound, type Moment, type Turn } from '../law.js'
import { has, type Having } from '../subject.js'
import { isSame, isTree, shown, throughJson } from '../values.js'
import { faceOf, outcomeOf } from './chance.js'
import { tellApart } from './statistics.js'

type Sampler = Having<'view' | 'sampleState' | 'playoutInPlace' | 'chanceOutcomes' | 'currentPlayer' | 'clone'>

interface Played {
  count: number
  end: object
}

const SAMPLES = 200
/** Playouts are counted from this many steps before an end. */
const HOME_STRETCH = 25

export function oneAction({ game, state, action, next }: Turn): void {
  if (!has(game, 'clone')) return
  const before = JSON.stringify(state)
  const own = game.clone(state)
  demandSame(own, state, 'clone gives another state')
  demand(own !== state || !isTree(state), 'clone gives the state itself')
  if (!has(game, 'actionId', 'applyIdInPlace')) return
  game.applyIdInPlace(own, game.actionId(action))
  demand(JSON.stringify(state) === before, 'changing a clone changed its original')
  demandSame(own, next, 'applyIdInPlace and apply give different states')
}

export function wholeGame({ game, state, play: { seed, options, moves } }: Moment): void {
  if (!has(game, 'clone', 'actionId', 'applyIdInPlace')) return
  // A state from a server is frozen, and its clone must not be.
  const first = deepFreeze(throughJson(game.initialState(seed, options)))
  const own = game.clone(first)
  for (const { action } of moves) game.applyIdInPlace(own, game.actionId(action))
  demandSame(own, state, 'applyIdInPlace and apply give different states')
}

export function playout({ game, state, legal }: Moment): void {
  if (!has(game, 'clone', 'playoutInPlace')) return
  const before = JSON.stringify(state)
  const own = game.clone(state)
  const count: unknown = game.playoutInPlace(own, createRng('playout'))
  demand(JSON.stringify(state) === before, 'a playout on a clone changed its original')
  demand(game.legalActions(own).length === 0, 'playoutInPlace stops before the end')
  demandSound(game, own, 'the end of playoutInPlace')
  const isMove = legal.length > 0 && game.currentPlayer?.(state) !== 'chance'
  const isRight =
    typeof count === 'number' && Number.isInteger(count) && (legal.length === 0 ? count === 0 : count >= Number(isMove))
  demand(isRight, `playoutInPlace counts ${shown(count)} actions`)
}

/** A playout by the checked functions, with manual chance: every state on the way, and the number of players' actions. */
function playedByHand(game: Sampler, from: object, rng: Rng): { states: object[]; count: number } {
  const states = [from]
  let count = 0
  for (let state = from, legal; (legal = game.legalActions(state)).length > 0; states.push(state)) {
    const isChance = game.currentPlayer(state) === 'chance'
    state = game.apply(state, isChance ? outcomeOf(game, state, rng()) : pickFrom(legal, rng()))
    if (!isChance) count++
  }
  return { states, count }
}

/** A playout that takes one number for each step is checked step by step, and any other by counting. */
export function fairPlayout({ game, keepsRules, inherits, state }: Moment): void {
  if (!keepsRules || !has(game, 'view', 'sampleState', 'playoutInPlace', 'chanceOutcomes', 'currentPlayer', 'clone'))
    return
  if (inherits('playoutInPlace') && !inherits('apply')) return
  const table = game.view(state, 'referee')
  const played = (own: object, rng: Rng): Played => ({ count: game.playoutInPlace(own, rng), end: faceOf(game, own) })
  const [one, other] = [1, 2].map((seed) => played(game.sampleState(table, seed), createRng('fair')))
  demandSame(one, other, "playoutInPlace draws chance from the state's generator, and not from rng")

  const byHand = (from: object, rng: Rng): Played => {
    const { states, count } = playedByHand(game, from, rng)
    return { count, end: faceOf(game, states[states.length - 1]) }
  }
  const manual = game.sampleState(table, 0, { chance: 'manual' })
  const due = byHand(manual, createRng('fair'))
  if (isSame(one.end, due.end)) {
    demandSame(one.count, due.count, "playoutInPlace miscounts the players' actions")
    return
  }
  const { states } = playedByHand(game, manual, createRng('fair'))
  const [late, rng] = [states[Math.max(states.length - HOME_STRETCH, 0)], createRng('counted')]
  const fact = tellApart(
    SAMPLES,
    () => played(game.clone(late), rng),
    () => byHand(late, rng),
  )
  demand(fact === null, `playoutInPlace is not uniform play: near the end of a game, ${String(fact)}`)
}
