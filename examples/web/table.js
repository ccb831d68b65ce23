// Shows a game. It is given the person's view and events, and never the state.
import { describeEvent, renderSvg, renderText } from 'tabletop-rules/render'
import { byId, element } from './dom.js'
import { controlsFor, placeAt } from './moves.js'

function promptOf({ viewer, currentPlayer, result }) {
  if (currentPlayer === viewer) return `Your move, Seat ${viewer}`
  if (result === null) return `Seat ${currentPlayer} is thinking`
  const place = `${result.ranks[viewer]} of ${result.ranks.length}`
  return `The game is over. Your score is ${result.scores[viewer]}, and your place is ${place}.`
}

function showMoves(view, play, place = null) {
  const controls = controlsFor(place?.actions ?? view.legalActions, play)
  if (place) {
    const showAll = () => {
      showMoves(view, play)
      focusMoves()
    }
    const undo = element('button', { type: 'button', onclick: showAll }, 'Show all moves')
    controls.unshift(element('p', {}, `Moves for ${place.name}`, undo))
  }
  byId('moves').replaceChildren(...controls)
}

/** The controls are made anew after each move, so the keyboard goes back to the same button, or else to their top. */
export function focusMoves(name) {
  const same = [...byId('moves').querySelectorAll('button')].find((button) => button.name === name)
  const target = same ?? byId('prompt')
  target.focus({ preventScroll: true })
}

export function showView(view, play) {
  byId('table').hidden = false
  byId('text').textContent = renderText(view)
  byId('prompt').textContent = promptOf(view)
  byId('board').innerHTML = renderSvg(view)
  byId('board').onclick = ({ target }) => {
    const place = placeAt(target, view.legalActions)
    showMoves(view, play, place)
    if (place) byId('turn').scrollIntoView({ block: 'nearest' })
  }
  showMoves(view, play)
}

export function clearStory() {
  byId('story').replaceChildren()
}

/** Dims what is told so far, so that what comes next stands out. */
export function ageStory() {
  for (const line of byId('story').querySelectorAll('.new')) line.className = ''
}

export function showStory(events) {
  const story = byId('story')
  for (const event of events.slice(story.childElementCount)) {
    story.append(element('li', { className: 'new' }, describeEvent(event)))
  }
  byId('log').scrollTop = byId('log').scrollHeight
}
