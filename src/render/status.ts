// The words around the table, which the text and the picture share: whose view it is, who is to move, and the result.
import type { BaseView, Result } from '../core/contract.js'
import { counted, listed } from '../core/util/text.js'
import type { AnyView } from '../games.js'
import type { ViewContext } from './input.js'
import { nameAndSeat, type NameOf } from './names.js'
import { ordinal, present } from './words.js'

/** A label and its text. A fact with no text is not shown. */
export type Fact = readonly [label: string, text: string | null | false]

/** The words around the table. */
export interface Status {
  title: string
  /** The round, and whose view it is. */
  subtitle: string
  /** What is under way, or the final places. */
  details: Fact[]
  /** What is being asked of whom, or who won. */
  prompt: string
}

/** The part of the status that each game words for itself. */
export interface Situation {
  /** What is added to the game's title, such as "second edition". */
  variant?: string | false
  /** How far the game has come, such as "Round 3 of 8". */
  progress: string
  details: Fact[]
  /** What the mover has to do, such as "roll the dice", or at the end why the game is over. */
  task: string
}

function viewpoint({ viewer }: BaseView, nameOf: NameOf): string {
  if (typeof viewer === 'number') return `Seen by ${nameAndSeat(viewer, nameOf)}`
  return viewer === 'referee' ? 'Seen by the referee' : 'Seen by a spectator'
}

function request(view: BaseView, task: string, nameOf: NameOf): string {
  const { movers } = view
  const own = movers.find((mover) => mover === view.viewer)
  if (typeof own === 'number') return `Your move, ${nameOf(own)}: ${task}.`
  const names = movers.map((mover) => (mover === 'chance' ? mover : nameOf(mover)))
  return `Waiting for ${listed(names, 'and')} to ${task}.`
}

function places({ scores, ranks }: Result, nameOf: NameOf): Fact[] {
  return [...ranks.entries()]
    .sort(([, one], [, other]) => one - other)
    .map(([seat, rank]) => [ordinal(rank), `${nameAndSeat(seat, nameOf)}, ${counted(scores[seat], 'point')}`])
}

function outcome({ winners }: Result, cause: string, nameOf: NameOf): string {
  const verb = winners.length === 1 ? 'won' : 'shared the win'
  return `The game is over: ${cause}. ${listed(winners.map(nameOf), 'and')} ${verb}.`
}

/** "Round 3, Seat 1 on turn", for a game that has turns. */
export function roundWords({ round, turn, result }: Extract<AnyView, { turn: number }>, nameOf: NameOf): string {
  return result ? `Round ${round}` : `Round ${round}, ${nameOf(turn)} on turn`
}

/** Adds to a game's own words who is looking, who is to move, and the result. */
export function statusOf({ view, game, renderer }: ViewContext, nameOf: NameOf): Status {
  const { variant = false, progress, details, task } = renderer.situation(view, nameOf)
  const { result } = view
  return {
    title: present([game.title, variant]).join(', '),
    subtitle: `${progress}. ${viewpoint(view, nameOf)}.`,
    details: result ? places(result, nameOf) : details,
    prompt: result ? outcome(result, task, nameOf) : request(view, task, nameOf),
  }
}

/** The seat that a label calls "you": the viewer's own, or for a viewer without one the seat that is to move. */
export function addressee({ viewer, currentPlayer }: BaseView): number | null {
  if (typeof viewer === 'number') return viewer
  return typeof currentPlayer === 'number' ? currentPlayer : null
}
