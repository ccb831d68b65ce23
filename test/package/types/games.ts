// This file is only compiled. Each line that is marked must be a compile error, and no other.
import {
  createRecord,
  createRng,
  fiefdom,
  games,
  meeples,
  parseRecord,
  replay,
  replaySteps,
  sheriff,
} from 'tabletop-rules'
import type { AnyGame, FiefdomAction, Mutable, SheriffState } from 'tabletop-rules'
import { apply, initialState, legalActions, scoreStands } from 'tabletop-rules/sheriff'

const state: SheriffState = legalActions(initialState(1)).reduce(apply, initialState('one', { players: undefined }))
const roll: FiefdomAction = { type: 'roll' }

// @ts-expect-error: Fiefdom's action in Sheriff
apply(state, roll)
// @ts-expect-error: Sheriff's action in Meeples
meeples.apply(meeples.initialState(1), legalActions(state)[0])
// @ts-expect-error: Meeples' action in Fiefdom, though both games have a `build`
fiefdom.apply(fiefdom.initialState(1), { type: 'build' })
// @ts-expect-error: another game's state
fiefdom.legalActions(state)
// @ts-expect-error: no such card
apply(state, { type: 'load', card: 'wood' })
// @ts-expect-error: another game's option
initialState(1, { bosses: true })
// @ts-expect-error: a state is read-only
state.round = 2
// @ts-expect-error: the fast path takes only a private copy
sheriff.playoutInPlace(state, createRng(1))
// @ts-expect-error: another game's action in a record
createRecord(sheriff, 1, {}, [roll])
// @ts-expect-error: no such card
scoreStands([{ gold: 1, goods: { wood: 1 } }])

const own: Mutable<SheriffState> = sheriff.clone(state)
sheriff.applyIdInPlace(own, sheriff.legalActionIds(own)[0])

for (const event of sheriff.step(state, 1, legalActions(state)).events) {
  if (event.type === 'gold-paid') event.amount.toFixed()
  // @ts-expect-error: a secret card may be null
  if (event.type === 'drew') event.card.toUpperCase()
}

const record = parseRecord('{}')
const game: AnyGame = games[record.game]
const view = game.view(replay(game, record), 'spectator')
if (view.game === 'fiefdom') view.pieces.map(({ hex }) => hex)

// A game that is named in the code has its own type.
void games.sheriff.view(state, 0).gate
// @ts-expect-error: another game's state
games.sheriff.legalActions(fiefdom.initialState(1))

createRecord(sheriff, 1, {}, [{ seat: 1, actions: legalActions(state) }, '2: refill'])
for (const { seat, events } of replaySteps(sheriff, record)) sheriff.viewEvents(events, seat === 'chance' ? 0 : seat)
;['{}'].map(parseRecord).map(({ game }) => games[game])
parseRecord('{}', sheriff).options.haggleRounds.toFixed()
