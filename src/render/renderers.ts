import type { AnyAction, AnyEvent, AnyView, GameId } from '../games.js'
import * as fiefdom from './fiefdom/index.js'
import type { Section } from './layout.js'
import * as meeples from './meeples/index.js'
import type { Grammar } from './moves/grammar.js'
import type { NameOf } from './names.js'
import * as sheriff from './sheriff/index.js'
import type { Situation } from './status.js'
import type { Block } from './svg/markup.js'

/** All the ways to show one game. The arguments have already been checked. */
export interface Renderer<View extends AnyView = AnyView, Event = AnyEvent, Action = AnyAction> {
  /** What is under way and what the mover has to do, for the words that surround the text and the picture. */
  situation(view: View, nameOf: NameOf): Situation
  /** The table as blocks of lines, at most 80 columns wide. */
  text(view: View, nameOf: NameOf): string[][]
  /** The table for a chat message. Each section becomes one line. */
  compactText(view: View, nameOf: NameOf): Section[]
  /** The table as a picture. */
  board(view: View, nameOf: NameOf): Block
  /** An event as a sentence, without the full stop. */
  sentence(event: Event, nameOf: NameOf): string
  /** An action as a label, without the capital. It may be illegal, and name a seat or an offer that is not there. */
  label(view: View, action: Action, nameOf: NameOf): string
  /** How to play, as paragraphs. One that is `false` does not apply under the view's options. */
  rules(view: View): (string | false)[]
  readonly grammar: Grammar<View, Action>
}

type Of<Union, Id> = Extract<Union, { game: Id }>

/** The one list of renderers. The compiler checks that each game has one, and that it takes that game's types. */
export const RENDERERS: Record<GameId, Renderer> = { sheriff, fiefdom, meeples } satisfies {
  [Id in GameId]: Renderer<Of<AnyView, Id>, Of<AnyEvent, Id>, Of<AnyView, Id>['legalActions'][number]>
}
