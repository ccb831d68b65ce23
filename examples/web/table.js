// Shows a game and takes the person's moves. It reads their view and events, and never the state.
import { renderText } from 'tabletop-rules/render'
import { showBoard } from './board.js'
import { controlsFor } from './controls.js'
import { button, byId, download, element, inWords } from './dom.js'
import { heldPiece, meaningOf, placeOf, placesPiece } from './pointing.js'
import { describeResults } from './results.js'
import { labelOf, NAMES, sentenceOf, SETTINGS, whyNot } from './words.js'

/** How many actions a hint lists. */
const HINTS = 3

function scoreTable({ view: { viewer, result }, scores }) {
  const cells = (tag, texts) => element('tr', {}, ...texts.map((text) => element(tag, {}, text)))
  const seats = [...scores.keys()].sort((one, other) => result.ranks[one] - result.ranks[other])
  const nameOf = (seat) => `${result.ranks[seat]}. ${NAMES[seat]}${seat === viewer ? ' (you)' : ''}`
  const rows = seats.map((seat) => cells('td', [nameOf(seat), ...Object.values(scores[seat])]))
  return element('table', { id: 'scores' }, cells('th', ['Player', ...Object.keys(scores[0]).map(inWords)]), ...rows)
}

/** How many steps of which match the story lists already. */
let told = { match: null, steps: 0 }

function showStory(match) {
  if (told.match !== match) byId('story').replaceChildren()
  const events = match.steps.slice(told.match === match ? told.steps : 0).flatMap((step) => step.events)
  for (const event of events) byId('story').prepend(element('li', {}, sentenceOf(event)))
  told = { match, steps: match.steps.length }
}

/** Shows what has been played, with no controls for a move. */
export function showMatch(match) {
  const { view, steps, record } = match
  showStory(match)
  // The style sheet reverses this box, so that a `scrollTop` of 0 shows the newest result.
  const results = describeResults(view.game, steps).join(' ')
  if (results !== byId('result').textContent) Object.assign(byId('result'), { textContent: results, scrollTop: 0 })
  byId('text').textContent = renderText(view, SETTINGS)

  showBoard(view)
  byId('play').onclick = byId('play').onkeydown = null
  byId('ask-hint').disabled = true
  for (const id of ['moves', 'why', 'hint', 'unsent']) byId(id).replaceChildren()
  const saveRecord = () => download(`${view.game}-record.json`, record)
  if (view.result) byId('moves').append(scoreTable(match), button('Save the record', saveRecord))
}

/** Shows the best actions that `analyse` finds. */
function showHint(view, bots) {
  const note = element('span', {}, bots.hasFailed ? 'There are no hints while the bots are stopped.' : 'Thinking…')
  byId('hint').replaceChildren(note)
  // If the person has moved on meanwhile, the note is no longer on the page, and the late answer is never seen.
  bots.ask('hint', { view }, (choices) => {
    const lineOf = ({ action, winChance }) => `${labelOf(view, action)}: ${Math.round(100 * winChance)}% to win`
    note.textContent = choices.slice(0, HINTS).map(lineOf).join('\n')
  })
}

/** Lets the person build a move. `onChange` is called after each change to the draft, and `send` with the whole move. */
export function askForMove(draft, { onChange, send, bots }) {
  const confirm = () => send([...draft.actions, draft.aimed])

  function press(action) {
    if (draft.endsWith(action)) return send([...draft.actions, action])
    draft.add(action)
    show()
  }

  function hold(name) {
    const hex = draft.aimed?.hex
    draft.held = name
    draft.aimed = null
    show()
    if (hex !== undefined) pointAt({ hex })
  }

  function takeBack(index) {
    if (index === undefined && draft.aimed) draft.aimed = null
    else draft.takeBack(index ?? -1)
    show()
  }

  /** Pointing never sends a move. An action that would end the move, or build on the map, waits to be confirmed. */
  function pointAt(place) {
    const { play, why, hold: piece, takeBack: step } = meaningOf(place, draft.view, heldPiece(draft)) ?? {}
    const index = step && draft.actions.findLastIndex(({ type, card }) => type === step.type && card === step.card)
    if (piece) hold(piece)
    if (index >= 0) takeBack(index)
    const problem = play ? whyNot(draft.view, play)?.message : why
    if (problem) return byId('why').replaceChildren(problem)
    if (!play) return
    if (draft.endsWith(play) || (placesPiece(play) && 'hex' in play)) draft.aimed = play
    else draft.add(play)
    show()
  }

  function show() {
    const focused = document.activeElement
    showBoard(draft.preview, draft)
    byId('moves').replaceChildren(...controlsFor(draft, { press, hold, confirm }))
    for (const id of ['why', 'hint']) byId(id).replaceChildren()
    const steps = draft.labels.map((label, index) =>
      button(`✕ ${label}`, () => takeBack(index), { ariaLabel: `Take back: ${label}` }),
    )
    const last = button('Take back', () => takeBack(), { name: 'take-back' })
    byId('unsent').replaceChildren(...(steps.length > 0 || draft.aimed ? [last, ...steps.reverse()] : []))
    if (!focused.isConnected) refocus(focused)
    onChange()
  }

  Object.assign(byId('ask-hint'), { disabled: false, onclick: () => showHint(draft.view, bots) })
  byId('play').onclick = ({ target }) => pointAt(placeOf(target))
  byId('play').onkeydown = (event) => {
    if (!event.target.matches('.live') || !['Enter', ' '].includes(event.key)) return
    event.preventDefault()
    pointAt(placeOf(event.target))
  }
  show()
}

/** The controls are redrawn after each action. This puts the focus back on the same control, or else on the question. */
function refocus({ name }) {
  const same = [...byId('turn').querySelectorAll('button, select')].find((control) => name && control.name === name)
  ;(same ?? byId('prompt')).focus({ preventScroll: true })
}
