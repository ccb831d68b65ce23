// The legal moves in a few lines.
import { groupBy } from 'es-toolkit'
import type { AnyAction, AnyGame, AnyView } from '../../games.js'
import type { ViewContext } from '../input.js'
import { defaultName, type NameOf } from '../names.js'
import { statusOf } from '../status.js'
import { present } from '../words.js'
import { foldRows } from './fold.js'

/** Plays a whole move that shows as many types of action as it can. */
function exampleMove({ game, view, renderer: { grammar } }: ViewContext): AnyAction[] {
  const move: AnyAction[] = []
  for (let now: AnyView = view; ;) {
    const suitable = now.legalActions.filter((action) => grammar.suitsExample?.(action, now) ?? true)
    const action = suitable.find(({ type }) => move.every((made) => made.type !== type)) ?? suitable[0]
    move.push(action)
    const after = game.preview(view, move)
    if (after === null || game.endsMove(action, after)) return move
    now = after
  }
}

/** The words of an action's notation. */
export const wordsOf = (game: AnyGame, action: AnyAction): string[] => game.formatAction(action).split(' ')

/** Each type of action that is legal, with its actions folded into one line. */
function foldedByType({ game, view }: ViewContext): [type: string, line: string][] {
  const rows = view.legalActions.map((action) => wordsOf(game, action))
  return Object.entries(groupBy(rows, ([type]) => type)).map(([type, group]) => [type, foldRows(group).join('; ')])
}

/** Returns one sentence that says what the viewer could type. */
export function hint(context: ViewContext, nameOf: NameOf): string {
  const lines = foldedByType(context).map(([, line]) => line)
  return lines.length > 0 ? `You can type: ${lines.join('; ')}` : statusOf(context, nameOf).prompt
}

/** Returns what is asked of the viewer, a line for each type of legal action, and an example. */
export function listMoves(context: ViewContext, nameOf: NameOf): string {
  const { game, view, renderer, fields } = context
  const { prompt } = statusOf(context, nameOf)
  if (view.legalActions.length === 0) return prompt

  const isSeat = (type: string, word: number): boolean => fields.get(type)?.[word - 1]?.isSeat === true
  const seats = view.legalActions.flatMap((action) => wordsOf(game, action).filter((_, at) => isSeat(action.type, at)))
  const named = [...new Set(seats.map(Number))].filter((seat) => nameOf(seat) !== defaultName(seat))
  // "Seat 2" cannot be mistaken for a player whose name is a number.
  const example = exampleMove(context).map((action) => {
    const words = wordsOf(game, action)
    return words.map((word, at) => (isSeat(action.type, at) ? `seat ${word}` : word)).join(' ')
  })
  return present([
    prompt,
    'Type one or more actions, with commas between them. From a|b or a range, pick one value.',
    ...foldedByType(context).map(([type, line]) => `- ${line} (${renderer.grammar.phrases[type].help})`),
    named.length > 0 && `Seats: ${named.map((seat) => `${seat} is ${nameOf(seat)}`).join(', ')}.`,
    `Example: ${example.join(', ')}`,
  ]).join('\n')
}
