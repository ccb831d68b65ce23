// Observations, under the laws `views` and `secrets`: they fit their layout, and hold nothing that the view hides.
import { internalsOf } from '../../core/internals.js'
import { checksOf, WHOLE_GAME, type Check } from '../runner/check.js'
import { assert, assertSame } from '../util/assertions.js'
import { pick } from '../util/random.js'

const check = checksOf('views')

export const OBSERVATIONS: Check[] = [
  check('state', 3, ['view', 'observe'], ({ game, state, seats, rng }) => {
    if (game.observationSize === 0) return
    const seat = pick(seats, rng)
    const [numbers, what] = [[...game.observe(game.view(state, seat))], `seat ${seat}'s observation`]
    assertSame(numbers.length, game.observationSize ?? numbers.length, `${what} is not as long as observationSize`)
    const wrong = numbers.findIndex((number) => !(number >= 0 && number <= 1))
    assert(wrong < 0, `${what} has ${numbers[wrong]} at index ${wrong}, which is not from 0 to 1`)
  }),

  check('state', 1, WHOLE_GAME, ({ game, state, seats, rng }) => {
    const ends = [0, ...game.observationLayout.map(({ offset, size }) => offset + size)]
    const starts = [...game.observationLayout.map(({ offset }) => offset), game.observationSize]
    assertSame(ends, starts, 'the slices of observationLayout do not follow one another from 0 up to observationSize')
    if (game.observationSize === 0) return
    const seat = pick(seats, rng)
    const [view, out] = [game.view(state, seat), new Float32Array(game.observationSize).fill(0.5)]
    game.observe(view, out)
    assertSame([...out], [...game.observe(view)], 'observe does not fill the buffer that it is given')
    const slice = game.observationLayout.find(({ name }) => name === 'seat')
    if (slice) assertSame(out[slice.offset + seat], 1, `seat ${seat}'s observation does not mark that seat`)
  }),
]

/** `createEnv` encodes the true state for speed. A `stateObservation` that reads a secret would show it to the learner. */
export const OBSERVES_ONLY_VIEW: Check = checksOf('secrets')('state', 10, WHOLE_GAME, ({ game, state, seats, rng }) => {
  const internals = internalsOf(game)
  if (!internals || game.observationSize === 0) return
  const [seat, isRelative] = [pick(seats, rng), rng() < 0.5]
  const [view, ofState] = [game.view(state, seat), new Float32Array(game.observationSize)]
  internals.observe(game.clone(state), seat, ofState, 0, isRelative)
  const ofView = game.observe(isRelative ? game.relativeView(view) : view)
  const index = ofState.findIndex((number, at) => number !== ofView[at])
  const slice = game.observationLayout.findLast(({ offset }) => offset <= index)
  assert(!slice, `the slice ${slice?.name ?? ''} of stateObservation reads something that seat ${seat}'s view hides`)
})
