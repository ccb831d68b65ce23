// What pointing at a part of the picture means.
import { tables } from 'tabletop-rules/fiefdom'

/** The fields of an action that say where a piece goes. The rest of such an action is the piece. */
const SITES = ['hex', 'space', 'pile']

const FIEFDOM_PIECES = [
  ...Object.keys(tables.buildings).map((building) => ({ type: 'build', building })),
  ...Object.entries(tables.roads).flatMap(([shape, { sides }]) =>
    Array.from({ length: sides }, (_, side) => ({ type: 'road', shape, side })),
  ),
]

const withoutSite = (action) => Object.fromEntries(Object.entries(action).filter(([key]) => !SITES.includes(key)))

/** "mine", "curve, side 3". */
export function pieceName(action) {
  const { building, shape, side, meeple, card } = action
  return shape ? `${shape}, side ${side}` : (building ?? meeple ?? card)
}

export const placesPiece = (action) => SITES.some((site) => site in action) && pieceName(action) !== undefined

/** The pieces to choose from, by name: first those that can be placed now, then Fiefdom's other pieces. */
export function piecesOf({ game, phase, legalActions }) {
  const others = game === 'fiefdom' && phase === 'main' ? FIEFDOM_PIECES : []
  const pieces = [...legalActions.filter(placesPiece).map(withoutSite), ...others]
  return new Map(pieces.map((piece) => [pieceName(piece), piece]))
}

export function heldPiece({ view, held }) {
  const pieces = piecesOf(view)
  return pieces.get(held) ?? pieces.values().next().value
}

/** Returns the `data-` attributes of an element of the picture and of its ancestors, with numbers parsed. */
export function placeOf(part) {
  if (!(part instanceof SVGElement)) return {}
  const own = Object.entries(part.dataset).map(([name, value]) => [name, /^\d+$/.test(value) ? Number(value) : value])
  return { ...placeOf(part.parentNode), ...Object.fromEntries(own) }
}

// Each game's function returns one of these, or `null` if pointing there means nothing:
// `{ play }`, an action that may or may not be legal; `{ takeBack }`, an unsent action to remove;
// `{ hold }`, a piece to choose; or `{ why }`, the reason that nothing happens.
const play = (type, fields) => ({ play: { type, ...fields } })
const put = (piece, site) => ({ play: { ...piece, ...site } })

function sheriff({ seat, part, card, pile, depth }, { phase, viewer }, piece) {
  const own = seat === viewer && card && part
  if (pile !== undefined && piece) return put(piece, { pile })
  if (depth > 0) return { why: 'Only the top card of a pile can be taken.' }
  if (pile !== undefined) return card ? play('take', { pile }) : null
  if (card && piece && (own === 'aside' || part === 'confiscated')) return { hold: card }
  if (card && part === 'booty') return play('share', { card })
  if (card && part === 'black-market') return play('claim', { card })
  if (own === 'hand') return play(phase === 'market' ? 'set-aside' : 'load', { card })
  if (own === 'aside') return { takeBack: { type: 'set-aside', card } }
  if (own === 'bag') return phase === 'offer' ? play('offer-bag', { card }) : { takeBack: { type: 'load', card } }
  if (own === 'stand') return play(phase === 'pay' ? 'pay' : 'offer-stand', { card })
  if (seat === undefined) return null
  if (phase === 'offer') {
    return part === 'bag' ? play('term', { merchant: seat, verdict: seat === viewer ? 'pass' : 'inspect' }) : null
  }
  return play(part === 'offer' ? 'accept' : 'approach', { merchant: seat })
}

function fiefdom({ seat, resource, hex }, { phase, viewer, pieces, highwayman }, piece) {
  if (resource && seat === viewer) return play(phase === 'discard' ? 'discard' : 'offer', { resource })
  if (seat !== undefined) return play('propose', { player: seat })
  if (hex === undefined) return null
  const road = pieces.find((placed) => placed.hex === hex && placed.side !== null)
  if (road?.owner === viewer && hex === highwayman) return play('banish')
  return piece && (!road || road.owner === viewer) ? put(piece, { hex }) : play('highwayman', { hex })
}

function meeples({ seat, part, meeple, building, space }, { phase }, piece) {
  if (seat !== undefined) return play('challenge', { player: seat })
  if (part === 'hand' && meeple) return { hold: meeple }
  if (phase === 'claim' && Number.isInteger(building)) return play('claim', { building })
  if (building !== undefined) return play('take', { from: building })
  if (space === undefined) return null
  if (piece) return put(piece, { space })
  return space < 12 ? play('resolve', { space }) : play('showdown')
}

const MEANINGS = { sheriff, fiefdom, meeples }

export const meaningOf = (place, view, piece) => MEANINGS[view.game](place, view, piece)
