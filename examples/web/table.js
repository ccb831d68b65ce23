// Shows a game and takes the person's moves. It is given their view and events, and never the state.
import { renderText } from 'tabletop-rules/render'
import { scrollToPlaces, showBoard } from './board.js'
import { controlsFor } from './controls.js'
import { button, byId, download, element, inWords } from './dom.js'
import { heldPiece, meaningOf, placeOf, placesPiece } from './pointing.js'
import { lastResult } from './results.js'
import { NAMES, sentenceOf, SETTINGS, whyNot } from './words.js'

function scoreTable({ view: { viewer, result }, scores }) {
  const cells = (tag, texts) => element('tr', {}, ...texts.map((text) => element(tag, {}, text)))
  const seats = [...scores.keys()].sort((one, other) => result.ranks[one] - result.ranks[other])
  const nameOf = (seat) => `${result.ranks[seat]}. ${NAMES[seat]}${seat === viewer ? ' (you)' : ''}`
  const rows = seats.map((seat) => cells('td', [nameOf(seat), ...Object.values(scores[seat])]))
  return element('table', { id: 'scores' }, cells('th', ['Player', ...Object.keys(scores[0]).map(inWords)]), ...rows)
}

/** Shows what has been played. The story has `told` of its steps already, and `thinker` is the bot that is to move. */
export function showMatch(match, told, thinker) {
  const { view, steps, record } = match
  const lines = steps.slice(told).flatMap(({ events }) => events.map((event) => element('li', {}, sentenceOf(event))))
  if (told === 0) byId('story').replaceChildren()
  for (const line of lines) byId('story').prepend(line)
  const result = lastResult(view.game, steps).map(sentenceOf).join(' ')
  if (result !== byId('result').textContent) Object.assign(byId('result'), { textContent: result, scrollTop: 0 })
  byId('text').textContent = renderText(view, SETTINGS)

  showBoard(view)
  if (thinker !== undefined) byId('prompt').textContent = `${NAMES[thinker]} is thinking.`
  byId('play').onclick = byId('play').onkeydown = null
  for (const id of ['moves', 'why', 'unsent']) byId(id).replaceChildren()
  const saveRecord = () => download(`${view.game}-record.json`, record)
  if (view.result) byId('moves').append(scoreTable(match), button('Save the record', saveRecord))
}

/** Lets the person build a move. `changed` is called after each step of it, and `send` with the whole. */
export function askForMove(draft, { changed, send }) {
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

  /** Pointing never sends: what would end the move, or put a piece on the map for good, waits to be confirmed. */
  function pointAt(place) {
    const { play, hold: piece, takeBack: step } = meaningOf(place, draft.view, heldPiece(draft)) ?? {}
    const index = step && draft.actions.findLastIndex(({ type, card }) => type === step.type && card === step.card)
    if (piece) hold(piece)
    if (index >= 0) takeBack(index)
    if (!play) return
    const why = whyNot(draft.view, play)
    if (why) return byId('why').replaceChildren(why.message)
    if (draft.endsWith(play) || (placesPiece(play) && 'hex' in play)) draft.aimed = play
    else draft.add(play)
    show()
  }

  function show() {
    const focused = document.activeElement
    showBoard(draft.preview, draft)
    byId('moves').replaceChildren(...controlsFor(draft, { press, hold, confirm }))
    byId('why').replaceChildren()
    const steps = draft.labels.map((label, index) =>
      button(`✕ ${label}`, () => takeBack(index), { ariaLabel: `Take back: ${label}` }),
    )
    const last = button('Take back', () => takeBack(), { name: 'take-back' })
    byId('unsent').replaceChildren(...(steps.length > 0 || draft.aimed ? [last, ...steps.reverse()] : []))
    scrollToPlaces(draft.view)
    if (!focused.isConnected) refocus(focused)
    changed()
  }

  byId('play').onclick = ({ target }) => pointAt(placeOf(target))
  byId('play').onkeydown = (event) => {
    if (!event.target.matches('.live') || !['Enter', ' '].includes(event.key)) return
    event.preventDefault()
    pointAt(placeOf(event.target))
  }
  show()
}

/** The controls are made anew after each step, so the keyboard goes back to the same one, or else to the question. */
function refocus({ name }) {
  const same = [...byId('turn').querySelectorAll('button, select')].find((control) => name && control.name === name)
  ;(same ?? byId('prompt')).focus({ preventScroll: true })
}
