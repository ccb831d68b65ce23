// The legal moves in a few lines.
import { groupBy } from 'es-toolkit'
import type { AnyAction, AnyView } from '../../games.js'
import type { ViewContext } from '../input.js'
import { defaultName, type NameOf } from '../names.js'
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

/** Returns one sentence that says what the viewer could type. */
export function hint({ game, view, renderer }: ViewContext, nameOf: NameOf): string {
  const rows = view.legalActions.map((action) => game.formatAction(action).split(' '))
  const byType = Object.values(groupBy(rows, ([type]) => type))
  return rows.length > 0 ? `You can type: ${byType.flatMap(foldRows).join('; ')}` : renderer.status(view, nameOf).prompt
}

/** Returns what is asked of the viewer, a line for each type of legal action, and an example. */
export function listMoves(context: ViewContext, nameOf: NameOf): string {
  const { game, view, renderer, fields } = context
  const { prompt } = renderer.status(view, nameOf)
  if (view.legalActions.length === 0) return prompt

  const wordsOf = (action: AnyAction): string[] => game.formatAction(action).split(' ')
  const isSeat = (type: string, word: number): boolean => fields.get(type)?.[word - 1]?.isSeat === true
  const lines = Object.entries(groupBy<AnyAction, string>(view.legalActions, ({ type }) => type)).map(
    ([type, actions]) => `- ${foldRows(actions.map(wordsOf)).join('; ')} (${renderer.grammar.phrases[type].help})`,
  )
  const seats = view.legalActions.flatMap((action) => wordsOf(action).filter((_, at) => isSeat(action.type, at)))
  const named = [...new Set(seats.map(Number))].filter((seat) => nameOf(seat) !== defaultName(seat))
  // "Seat 2" cannot be mistaken for a player whose name is a number.
  const example = exampleMove(context).map((action) =>
    wordsOf(action)
      .map((word, at) => (isSeat(action.type, at) ? `seat ${word}` : word))
      .join(' '),
  )
  return present([
    prompt,
    'Type actions, with commas between them. Where a line has a|b or a range, pick one value:',
    ...lines,
    named.length > 0 && `Seats: ${named.map((seat) => `${seat} is ${nameOf(seat)}`).join(', ')}.`,
    `Example: ${example.join(', ')}`,
  ]).join('\n')
}
