import { RulesError } from '../../core/errors.js'
import { show } from '../../core/util/text.js'
import type { AnyAction, AnyGame, AnyView } from '../../games.js'
import { describeAction, renderText } from '../../render/index.js'
import { glossary, wrap } from '../layout.js'
import { print } from '../output.js'
import type { Keyboard } from './keyboard.js'
import { menuOf, showMenu, type Entry } from './menu.js'

function help([{ notation }]: readonly Entry[]): string[] {
  return [
    'You can type:',
    ...glossary([
      ['a number', 'Take the action with that number in the list.'],
      ['an action', `Take it, or hear why you cannot. For example: ${notation}`],
      ['part of one', 'List the legal actions that begin that way. A short list says what each means.'],
      ['list', 'List the legal actions again. In the list, "1..3,7" stands for any one of 1, 2, 3 and 7.'],
      ['board', 'Show the table again.'],
      ['quit', 'Leave the game, as Ctrl-C and Ctrl-D do.'],
    ]),
  ]
}

function listing(view: AnyView, entries: readonly Entry[]): string[] {
  return showMenu(entries, (action) => describeAction(view, action))
}

function readNotation(game: AnyGame, typed: string): AnyAction | RulesError {
  try {
    return game.parseAction(typed)
  } catch (error) {
    if (error instanceof RulesError) return error
    throw error
  }
}

/** The legal action that was typed, or else the lines to say in reply. */
function interpret(game: AnyGame, view: AnyView, menu: readonly Entry[], typed: string): AnyAction | string[] {
  if (typed === 'help' || typed === '?') return help(menu)
  if (typed === 'board') return [renderText(view), ...listing(view, menu)]
  if (typed === 'list' || typed === '') return listing(view, menu)
  if (/^\d+$/.test(typed)) {
    const chosen = menu.find(({ number }) => number === Number(typed))
    return chosen?.action ?? [`No action has the number ${show(typed)}: the list ends at ${menu.length}.`]
  }

  const action = readNotation(game, typed)
  if (!(action instanceof RulesError)) {
    const refused = game.whyIllegalInView(view, action)
    return refused ? wrap(`Refused: ${refused.message}.`) : action
  }
  const wholeWords = menu.filter(({ notation }) => notation.startsWith(`${typed} `))
  const begun = wholeWords.length > 0 ? wholeWords : menu.filter(({ notation }) => notation.startsWith(typed))
  return begun.length > 0 ? listing(view, begun) : wrap(`Not understood: ${action.message}. Type "help" for help.`)
}

/** Shows the table and asks until the answer is a legal action, or `null` for leaving. It has only the view to go on. */
export async function askPerson(game: AnyGame, view: AnyView, keyboard: Keyboard): Promise<AnyAction | null> {
  const menu = menuOf(game, view.legalActions)
  print('', renderText(view), ...listing(view, menu))
  for (;;) {
    const typed = (await keyboard.ask())?.trim().toLowerCase().replace(/\s+/g, ' ')
    if (typed === undefined || ['quit', 'q', 'exit'].includes(typed)) return null
    const answer = interpret(game, view, menu, typed)
    if (!Array.isArray(answer)) return answer
    print(...answer)
  }
}
