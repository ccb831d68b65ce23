// The picture, and the parts of it that are kept beside the buttons: the question and the person's own hand.
import { renderSvg } from 'tabletop-rules/render'
import { byId } from './dom.js'
import { heldPiece, meaningOf, pieceName, placeOf } from './pointing.js'
import { labelOf, SETTINGS } from './words.js'

const PLACES =
  'g:is([data-seat], [data-part], [data-card], [data-pile], [data-hex], [data-resource], [data-building], [data-space], [data-meeple])'

/** By phase: the parts of the table that a person needs at hand. */
const AT_HAND = {
  offer: ['purse', 'bag', 'hand', 'stand'],
  pay: ['purse', 'stand'],
  claim: ['stand', 'black-market'],
  share: ['booty'],
  confiscate: ['confiscated'],
}
const USUALLY_AT_HAND = ['purse', 'hand', 'aside', 'bag']

/** A part of the picture as a small picture of its own, in which pointing means the same. */
function lift(part) {
  const { x, y, width, height } = part.getBBox()
  const small = part.ownerSVGElement.cloneNode(false)
  small.setAttribute('viewBox', `${x - 4} ${y - 4} ${width + 8} ${height + 8}`)
  small.removeAttribute('height')
  Object.assign(small.style, { width: `${width + 8}px`, minWidth: `${width * 0.55}px` })
  Object.assign(small.dataset, placeOf(part.parentNode))
  small.append(part.cloneNode(true))
  return small
}

/** Marks the places at which pointing does something, and lets the keyboard reach them. */
function markPlaces(draft) {
  const { view, actions } = draft
  const piece = heldPiece(draft)
  const key = (action) => action && JSON.stringify(action, Object.keys(action).sort())
  const [legal, taken] = [view.legalActions, actions].map((list) => new Set(list.map(key)))
  const labelAt = (part) => {
    const { play, takeBack, hold } = meaningOf(placeOf(part), view, piece) ?? {}
    if (legal.has(key(play))) return labelOf(view, play)
    if (taken.has(key(takeBack))) return `Take back the ${takeBack.card}`
    return hold && `Choose the ${hold}`
  }
  for (const part of byId('board').querySelectorAll(PLACES)) {
    const label = labelAt(part)
    if (!label || label === part.closest('.live')?.ariaLabel) continue
    Object.assign(part, { role: 'button', tabIndex: 0, ariaLabel: label })
    part.classList.add('live')
    part.classList.toggle('held', piece !== undefined && label === `Choose the ${pieceName(piece)}`)
  }
}

/** Draws a view. With a draft, it is the person's move. */
export function showBoard(view, draft) {
  const board = byId('board')
  board.innerHTML = renderSvg(view, SETTINGS)
  board.firstChild.role = 'group'
  const partsNamed = (name) => [...board.querySelectorAll(`[data-part="${name}"]`)]
  const wordsOf = (part) => [...part.querySelectorAll('text')].map((text) => text.textContent)
  const details = partsNamed('detail')
    .map(wordsOf)
    .map(([label, ...lines]) => `${label}: ${lines.join(' ')}.`)
  byId('prompt').textContent = draft?.aimed ? 'Confirm your move, or take it back.' : wordsOf(partsNamed('prompt')[0])
  byId('details').textContent = view.result ? '' : details.join(' ')
  // The picture's own question would be that of a move not yet sent.
  if (draft?.aimed) partsNamed('prompt')[0].firstChild.replaceChildren(byId('prompt').textContent)
  if (draft) markPlaces(draft)

  const names = (view.game === 'sheriff' && draft && AT_HAND[draft.view.phase]) || USUALLY_AT_HAND
  const isOwn = (part) => (placeOf(part).seat ?? view.viewer) === view.viewer
  byId('hand').replaceChildren(...(view.result ? [] : names.flatMap(partsNamed).filter(isOwn).map(lift)))
}

/** If no place to point at is in the picture's window, scrolls to them, or else to the seat at the gate. */
export function scrollToPlaces({ gate }) {
  const board = byId('board')
  const live = board.querySelectorAll('.live:not([data-part=hand] *)')
  const parts = live.length > 0 ? live : board.querySelectorAll(`[data-seat="${gate}"]`)
  const boxes = [...parts].map((part) => part.getBoundingClientRect())
  const frame = board.getBoundingClientRect()
  const isInView = ({ left, top, bottom }) =>
    left >= frame.left && left < frame.right - frame.width / 8 && top >= frame.top && bottom <= frame.bottom
  if (boxes.length === 0 || boxes.some(isInView)) return
  const [{ left, top, width, height }] = boxes
  const margin = (room, size) => Math.max(0, (room - size) / 2)
  board.scrollBy(left - frame.left - margin(frame.width, width), top - frame.top - margin(frame.height, height))
}
