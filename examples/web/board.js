// Draws the picture, and copies its question and the person's own hand to the panel with the buttons.
import { tables } from 'tabletop-rules/fiefdom'
import { renderSvg } from 'tabletop-rules/render'
import { byId } from './dom.js'
import { heldPiece, meaningOf, pieceName, placeOf, placesPiece } from './pointing.js'
import { labelOf, SETTINGS } from './words.js'

const PLACES =
  'g:is([data-seat], [data-part], [data-card], [data-pile], [data-hex], [data-resource], [data-building], [data-space], [data-meeple])'

/** By Sheriff's phase: the parts of the picture to copy to the panel. */
const AT_HAND = {
  offer: ['purse', 'bag', 'hand', 'stand'],
  pay: ['purse', 'stand'],
  claim: ['stand', 'black-market'],
  share: ['booty'],
  confiscate: ['confiscated'],
}
const USUALLY_AT_HAND = ['purse', 'hand', 'aside', 'bag']

/** Copies a part of the picture into a small picture of its own, with the same `data-` attributes. */
function copyPart(part) {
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

/** `renderSvg` outlines the places that the legal actions name, so it is given only those of the chosen piece. */
function withChosenPiece(view, draft) {
  const piece = draft && heldPiece(draft)
  if (!piece) return view
  const isForPiece = (action) => !placesPiece(action) || pieceName(action) === pieceName(piece)
  return { ...view, legalActions: draft.view.legalActions.filter(isForPiece) }
}

/** Draws a view. `draft` is given when it is the person's move. */
export function showBoard(view, draft) {
  const board = byId('board')
  board.innerHTML = renderSvg(withChosenPiece(view, draft), SETTINGS)
  board.firstChild.role = 'group'
  const partsNamed = (name) => [...board.querySelectorAll(`[data-part="${name}"]`)]
  const wordsOf = (part) => [...part.querySelectorAll('text')].map((text) => text.textContent)
  const details = partsNamed('detail')
    .map(wordsOf)
    .map(([label, ...lines]) => `${label}: ${lines.join(' ')}.`)
  byId('prompt').textContent = draft?.aimed ? 'Confirm your move, or take it back.' : wordsOf(partsNamed('prompt')[0])
  byId('details').textContent = view.result ? '' : details.join(' ')
  // Otherwise the picture would ask the question that follows the unconfirmed move.
  if (draft?.aimed) partsNamed('prompt')[0].firstChild.replaceChildren(byId('prompt').textContent)
  if (draft) markPlaces(draft)

  const names = (view.game === 'sheriff' && draft && AT_HAND[draft.view.phase]) || USUALLY_AT_HAND
  const isOwn = (part) => (placeOf(part).seat ?? view.viewer) === view.viewer
  byId('hand').replaceChildren(...(view.result ? [] : names.flatMap(partsNamed).filter(isOwn).map(copyPart)))
  scrollToParts(partsOfInterest(draft?.view ?? view, draft))
}

/** Returns the parts of the picture that the person most needs to see. */
function partsOfInterest(view, draft) {
  const find = (selector) => [...byId('board').querySelectorAll(selector)]
  if (view.game !== 'fiefdom') {
    const live = find('.live:not([data-part=hand] *)')
    return live.length > 0 ? live : find(`[data-seat="${view.gate}"]`)
  }
  if (draft?.aimed?.hex !== undefined) return find(`[data-hex="${draft.aimed.hex}"]`)
  if (draft && view.phase === 'highwayman') return find('.live[data-hex]')
  return find('[data-hex]').filter(
    ({ dataset }) => tables.hexes[dataset.hex].region === view.seats[view.viewer]?.region,
  )
}

/** On a small screen the picture scrolls. This brings all of `parts` into view if they fit, and otherwise one of them. */
function scrollToParts(parts) {
  const frame = byId('board').getBoundingClientRect()
  const boxes = parts.map((part) => part.getBoundingClientRect())
  const isInView = (box) =>
    box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom
  if (boxes.every(isInView)) return
  const [left, top] = ['left', 'top'].map((side) => Math.min(...boxes.map((box) => box[side])))
  const [right, bottom] = ['right', 'bottom'].map((side) => Math.max(...boxes.map((box) => box[side])))
  const all = new DOMRect(left, top, right - left, bottom - top)
  const fits = all.width <= frame.width && all.height <= frame.height
  if (!fits && boxes.some(isInView)) return
  const { x, y, width, height } = fits ? all : boxes[0]
  const margin = (room, size) => Math.max(0, (room - size) / 2)
  byId('board').scrollBy(x - frame.x - margin(frame.width, width), y - frame.y - margin(frame.height, height))
}
