// An observation is as long as the game says, within 0 to 1, and laid out as the game says.
import { pickFrom } from '../../core/chance/rng.js'
import { demand, demandSame, type Moment } from '../law.js'
import { has, seatsOf } from '../subject.js'
import { isKind, isSame } from '../values.js'
import { viewersOf, whose } from './views.js'

/** After this many moves, even a coarse observation has changed. */
const LONG_ENOUGH = 100

export function layout({ game, inherits }: Moment): void {
  // A wrapper that has an observation of its own may have left our layout in place.
  if (!has(game, 'observationLayout', 'observationSize') || (inherits('observationLayout') && !inherits('observe')))
    return
  let end = 0
  for (const { name, offset, size } of game.observationLayout) {
    demandSame(offset, end, `the slice ${name} of observationLayout does not begin where the last one ends`)
    end += size
  }
  demandSame(end, game.observationSize, 'observationLayout does not end at observationSize')
  const names = new Set(game.observationLayout.map(({ name }) => name))
  demand(names.size === game.observationLayout.length, 'two slices of observationLayout have one name')
}

export function observed({ game, stock, state, play, rng }: Moment): void {
  if (!has(game, 'view', 'observe')) return
  const viewer = pickFrom(rng() < 0.8 ? seatsOf(game, state) : viewersOf(game, state), rng())
  const view = game.view(state, viewer)
  const numbers = game.observe(view)
  const what = `the observation of ${whose(viewer)}`
  demandSame(numbers.length, game.observationSize ?? numbers.length, `${what} is not as long as observationSize`)
  demand(
    numbers.every((value) => value >= 0 && value <= 1),
    `${what} has a number outside 0 to 1`,
  )
  if (!stock) return
  const out = new Float32Array(numbers.length).fill(0.5)
  demand(isKind(numbers, 'Float32Array'), 'observe gives no Float32Array')
  const filled = game.observe(view, out)
  demand(
    numbers.every((value, at) => filled[at] === value),
    `${what} is another in a buffer that was used before`,
  )
  demand(
    numbers.every((value, at) => out[at] === value),
    'observe does not fill the buffer that it is given',
  )

  if (game.observationSize !== stock.observationSize || !isSame(game.observationLayout, stock.observationLayout)) return
  const own = game.observationLayout?.find(({ name }) => name === 'seat')
  if (own && typeof viewer === 'number' && viewer < own.size) {
    const marked = [...numbers.slice(own.offset, own.offset + own.size)].map((value) => value > 0)
    demand(
      marked.every((isMarked, seat) => isMarked === (seat === viewer)),
      `${what} has no one-hot of that seat`,
    )
  }
  const first = game.view(game.initialState(play.seed, play.options), viewer)
  const isBlind = ({ observe }: typeof stock): boolean => observe?.(first).join() === observe?.(view).join()
  if (play.moves.length > LONG_ENOUGH) demand(!isBlind(game) || isBlind(stock), `${what} is as it was at the start`)
}
