import type { BaseOptions, GameRecord, Viewer } from '../core/contract.js'
import { replaySteps } from '../core/records/replay.js'
import { counted } from '../core/util/text.js'
import type { AnyEvent, AnyGame, AnyOptions } from '../games.js'
import { spellSettings } from './settings.js'

/** "meeples, 3 players, bosses=true": a game, with those of its options that are not the defaults. */
export function describeSetup(game: AnyGame, options: BaseOptions): string {
  const defaults = spellSettings(game.initialState('', { players: options.players }).options)
  const changed = [...spellSettings(options)].filter(([name, value]) => value !== defaults.get(name))
  const settings = changed.map(([name, value]) => `${name}=${value}`)
  return [game.id, counted(options.players, 'player'), ...settings].join(', ')
}

/** What a viewer saw of a record that `replay` accepts: the events of setup (none from a `start`), then those of each action. */
export function* storyOf(game: AnyGame, record: GameRecord<AnyOptions>, viewer: Viewer): Generator<AnyEvent[]> {
  yield record.start ? [] : game.viewEvents(game.initialEvents(record.seed, record.options), viewer)
  for (const { events } of replaySteps(game, record)) yield game.viewEvents(events, viewer)
}
