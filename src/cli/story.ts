import { counted } from '../core/util/text.js'
import { replaySteps } from '../index.js'
import type { AnyEvent, AnyGame, AnyOptions, BaseOptions, GameRecord, Viewer } from '../index.js'
import { flattenSettings } from './settings.js'

/** Names a game and the options that are not its defaults, as in "Fiefdom, 3 players, regionFree=true". */
export function describeSetup(game: AnyGame, options: BaseOptions): string {
  const defaults = flattenSettings(game.initialState(0, { players: options.players }).options)
  const changed = [...flattenSettings(options)].filter(([name, value]) => value !== defaults.get(name))
  const settings = changed.map(([name, value]) => `${name}=${value}`)
  return [game.title, counted(options.players, 'player'), ...settings].join(', ')
}

/** Yields the events that a viewer saw: first those of setup (none if the record has a `start`), then each action's. */
export function* storyOf(game: AnyGame, record: GameRecord<AnyOptions>, viewer: Viewer): Generator<AnyEvent[]> {
  yield record.start ? [] : game.viewEvents(game.initialEvents(record.seed, record.options), viewer)
  for (const { events } of replaySteps(game, record)) yield game.viewEvents(events, viewer)
}
