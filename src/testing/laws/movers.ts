// The law `movers`: everyone who may act is listed, and the order in which they act makes no difference.
import type { Mover } from '../../core/contract.js'
import { checksOf, type Check } from '../runner/check.js'
import { legalFor } from '../testable-game.js'
import { assert, assertNoViolations, assertSame } from '../util/assertions.js'
import { toText } from '../util/json.js'
import { pick, pickAction } from '../util/random.js'

const check = checksOf('movers')

const MOST_INTERLEAVED = 40

export const MOVERS: Check = check('state', 10, ['movers', 'currentPlayer'], ({ game, state, mover, seats }) => {
  const movers = game.movers(state)
  assertSame(movers.at(0) ?? null, mover, 'movers does not begin with currentPlayer')
  assert(new Set(movers).size === movers.length, `movers is ${toText(movers)}, which has one twice`)
  const views = seats.flatMap((seat) => game.view?.(state, seat) ?? [])
  for (const { viewer, legalActions, movers: seen = movers } of views) {
    const problem = `movers is ${toText(movers)}, but seat ${viewer} has ${legalActions.length} legal actions`
    assert(legalActions.length > 0 === movers.some((each) => each === viewer), problem)
    assertSame(seen, movers, `seat ${viewer}'s view has other movers than its state`)
  }
})

export const MOVERS_COMMUTE: Check = check('state', 30, ['movers', 'step', 'view'], ({ game, state, rng }) => {
  const taken: { seat: Mover; action: unknown }[] = []
  let last = { state, revealed: false }
  while (game.movers(last.state).length > 1 && !last.revealed && taken.length < MOST_INTERLEAVED) {
    const seat = pick(game.movers(last.state), rng)
    taken.push({ seat, action: pickAction(legalFor(game, last.state, seat), rng) })
    last = game.step(last.state, seat, [taken[taken.length - 1].action])
  }
  if (taken.length === 0) return
  assertNoViolations(game, last.state, `the state after ${toText(taken)}`)
  const movers = [...new Set([...game.movers(state), ...taken.map(({ seat }) => seat)])]
  for (const order of [movers, movers.toReversed()]) {
    const inTurn = order.flatMap((mover) => taken.filter(({ seat }) => seat === mover))
    const end = inTurn.reduce((before, { seat, action }) => game.step(before, seat, [action]).state, state)
    assertSame(last.state, end, `${toText(taken)} gives another state if the seats act in the order ${toText(order)}`)
  }
})
