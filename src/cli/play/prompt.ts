// Asks the person for a move. It has only their view, so nothing that it prints can give a secret away.
import { show } from '../../core/util/text.js'
import { RulesError, type AnyAction, type AnyGame, type AnyView } from '../../index.js'
import { describeMoves, describeRefusal, describeRules, parseMove, renderText } from '../../render/index.js'
import { table } from '../../render/layout.js'
import { print, wrap } from '../output.js'
import type { Keyboard } from './keyboard.js'
import { menuOf, showMenu, type Entry } from './menu.js'

/** What a typed line comes to: a move to play, or lines to print before asking again. */
type Answer = { move: AnyAction[] } | { reply: string[] }

const QUIT = ['quit', 'q', 'exit']
const OTHER_INPUT = [
  ['a number', 'Take the action with that number in the list.'],
  ['one action', 'Take only that action, if you type it exactly as it is listed.'],
  ['part of one', 'List the legal actions that begin that way.'],
  ['list', 'Show the numbered list again.'],
  ['board', 'Show the table again.'],
  ['rules', 'Show how to play.'],
  ['quit', 'Leave the game, as Ctrl-C and Ctrl-D do.'],
]

function interpret(view: AnyView, menu: readonly Entry[], typed: string): Answer {
  if (typed === 'rules') return { reply: [wrap(describeRules(view))] }
  if (typed === 'board') return { reply: [renderText(view), ...showMenu(view, menu)] }
  if (typed === 'list' || typed === '') return { reply: showMenu(view, menu) }
  if (typed === 'help' || typed === '?') {
    return { reply: [wrap(describeMoves(view)), '', 'You can also type:', ...table(OTHER_INPUT)] }
  }

  // This comes before `parseMove`, which would close the bag after "load apple".
  const chosen = menu.find(({ number, notation }) => String(number) === typed || notation === typed)
  if (chosen) return { move: [chosen.action] }
  if (/^\d+$/.test(typed))
    return { reply: [`No action has the number ${show(typed)}: the list ends at ${menu.length}.`] }

  const startingWith = (start: string): Entry[] => menu.filter(({ notation }) => notation.startsWith(start))
  if (startingWith(`${typed} `).length > 0) return { reply: showMenu(view, startingWith(`${typed} `)) }
  try {
    return { move: parseMove(view, typed) }
  } catch (error) {
    if (!(error instanceof RulesError)) throw error
    if (error.code !== 'malformed-action') return { reply: [wrap(`Refused: ${describeRefusal(error)}.`)] }
    if (startingWith(typed).length > 0) return { reply: showMenu(view, startingWith(typed)) }
    return { reply: [wrap(`Not understood: ${describeRefusal(error)}`), 'Type "help" for an example.'] }
  }
}

/** Shows the table and asks until the answer is legal. Returns its actions, or `null` if the person leaves. */
export async function askForMove(game: AnyGame, view: AnyView, keyboard: Keyboard): Promise<AnyAction[] | null> {
  const menu = menuOf(game, view.legalActions)
  print('', renderText(view), ...showMenu(view, menu))
  for (;;) {
    const typed = (await keyboard.ask())?.trim().toLowerCase().replace(/\s+/g, ' ')
    if (typed === undefined || QUIT.includes(typed)) return null
    const answer = interpret(view, menu, typed)
    if ('move' in answer) return answer.move
    print(...answer.reply)
  }
}
