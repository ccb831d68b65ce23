import type { NameOf } from './names.js'

/** All the ways in which one game is shown. What it is given has been checked. */
export interface Renderer<View, Event, Action> {
  text(view: View, nameOf: NameOf): string
  svg(view: View, nameOf: NameOf): string
  /** Without its full stop. */
  sentence(event: Event, nameOf: NameOf): string
  /** Without its capital. The action need not be legal, so it may name a seat, a pile or an offer that is not there. */
  label(view: View, action: Action, nameOf: NameOf): string
}
