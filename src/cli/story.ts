import type { BaseOptions, GameRecord, Viewer } from '../core/contract.js'
import { counted } from '../core/text.js'
import type { AnyEvent, AnyGame, AnyOptions } from '../games.js'

/** "meeples, 3 players, bosses=true": a game, with those of its options that are not the defaults. */
export function describeSetup(game: AnyGame, options: BaseOptions): string {
  const defaults: AnyOptions = game.initialState('', { players: options.players }).options
  const changed = Object.entries(options).filter(([name, value]) => String(value) !== String(defaults[name]))
  const settings = changed.map(([name, value]) => `${name}=${value}`)
  return [game.id, counted(options.players, 'player'), ...settings].join(', ')
}

/** What a viewer saw of a record that `replay` accepts: the events of setup, and then those of each action. */
export function* storyOf(game: AnyGame, record: GameRecord<AnyOptions>, viewer: Viewer): Generator<AnyEvent[]> {
  yield game.viewEvents(game.initialEvents(record.seed, record.options), viewer)
  let state = game.initialState(record.seed, record.options)
  for (const action of record.actions) {
    const mover = game.currentPlayer(state)
    if (mover === null) break
    const next = game.step(state, mover, [game.parseAction(action)])
    yield game.viewEvents(next.events, viewer)
    state = next.state
  }
}
