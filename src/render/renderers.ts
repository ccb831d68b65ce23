import type { AnyAction, AnyEvent, AnyView, GameId, games } from '../games.js'
import { fiefdomRenderer } from './fiefdom/renderer.js'
import { meeplesRenderer } from './meeples/renderer.js'
import type { Renderer } from './renderer.js'
import { sheriffRenderer } from './sheriff/renderer.js'

type RendererOf<Id extends GameId> = Renderer<
  Extract<AnyView, { game: Id }>,
  Extract<AnyEvent, { game: Id }>,
  ReturnType<(typeof games)[Id]['parseAction']>
>

/** The one list of renderers. The compiler checks that each game has one, and that it is for that game's types. */
export const RENDERERS: Record<GameId, Renderer<AnyView, AnyEvent, AnyAction>> = {
  sheriff: sheriffRenderer,
  fiefdom: fiefdomRenderer,
  meeples: meeplesRenderer,
} satisfies { [Id in GameId]: RendererOf<Id> }
