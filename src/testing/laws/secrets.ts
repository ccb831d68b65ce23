// The law `secrets`: a viewer's events and views agree on what that viewer may know. `checkSecrets` follows a secret
// through a whole game. These checks look at one action, which is quicker and finds a game's own leaks as well.
import { checksOf, type Check } from '../runner/check.js'
import { mayTellApart, SECRET_MEMBERS, type Onlooker, type SecretGame, type Stepped } from '../secrets/knowledge.js'
import { typeOf } from '../testable-game.js'
import { assertSame } from '../util/assertions.js'
import { isSameJson, toText } from '../util/json.js'
import { pick, pickSome } from '../util/random.js'
import { whose } from './views.js'

const check = checksOf('secrets')

const NEEDS = [...SECRET_MEMBERS, 'sampleState'] as const
const MANUAL = { chance: 'manual' } as const
/** How many of the chance steps after an action are checked too. */
const CHANCE_STEPS = 2

/** Asserts that a viewer who may not tell two steps from `before` apart gets the same events and view from both. */
function assertNoLeak(game: SecretGame, viewer: Onlooker, before: object, pair: Stepped[], secret: string): void {
  if (mayTellApart(game, viewer, game.currentPlayer(before), pair)) return
  const [events, otherEvents] = pair.map((stepped) => game.viewEvents(stepped.events, viewer))
  assertSame(events, otherEvents, `${whose(viewer)} events tell ${secret}, but the view hides it`)
  const [view, otherView] = pair.map(({ state }) => game.view(state, viewer))
  assertSame(view, otherView, `${whose(viewer)} view shows ${secret}, but the events hide it`)
}

export const SECRETS: Check[] = [
  // Another action is taken, or none, or chance has another outcome.
  check('action', 12, NEEDS, ({ game, state: real, action: first, seats, rng }) => {
    let [state, action]: [object, unknown] = [game.sampleState(game.view(real, 'referee'), 0, MANUAL), first]
    for (let count = 0; count <= CHANCE_STEPS; count++) {
      const actor = game.currentPlayer(state) ?? 0
      const alike = game.legalActions(state).filter((each) => typeOf(each) === typeOf(action) && each !== action)
      const [taken, ...instead] = [action, ...pickSome(alike, 1, rng)].map((each) => game.step(state, actor, [each]))
      for (const viewer of [...seats, 'spectator' as const].filter((each) => each !== actor)) {
        const untold = game.viewEvents(taken.events, viewer).length > 0 ? [] : [{ state, events: [], revealed: false }]
        for (const other of [...instead, ...untold]) assertNoLeak(game, viewer, state, [taken, other], toText(action))
      }
      state = taken.state
      if (game.currentPlayer(state) !== 'chance') return
      action = pick(game.legalActions(state), rng)
    }
  }),

  // The same action is taken in two states that look the same to a viewer.
  check('action', 15, NEEDS, ({ game, state, mover, action, seats, rng }) => {
    const viewer = pick<Onlooker>([...seats, 'spectator'], rng)
    const views = [game.view(state, 'referee'), game.view(state, viewer)]
    const states = views.map((view) => game.sampleState(view, String(rng()), MANUAL))
    if (!game.legalActions(states[1]).some((each) => isSameJson(each, action))) return
    const pair = states.map((each) => game.step(each, mover ?? 0, [action]))
    assertNoLeak(game, viewer, state, pair, `something that was secret before ${toText(action)}`)
  }),
]
