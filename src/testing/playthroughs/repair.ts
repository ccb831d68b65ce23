// Once part of a playthrough is cut out, the rest is seldom legal as it stands: other cards are drawn, and other seats
// are to move. So the rest is taken as a script, and followed as closely as the rules allow.
import { maxBy, minBy } from 'es-toolkit'
import { isRecord, isSameJson } from '../../core/util/json.js'
import { legalFor, moverOf, typeOf, type GameWith } from '../testable-game.js'
import { fieldOf } from '../util/json.js'
import { play, type Playthrough } from './playthrough.js'

/** An entry that cannot be played is dropped if one of the next few can. */
const LOOKAHEAD = 6
/** The most actions in a row that are inserted to reach the script's next entry. */
const MOST_INSERTED = 150

const fieldsOf = (action: unknown): [string, unknown][] => (isRecord(action) ? Object.entries(action) : [])

/** The legal action of the same type that has the most fields in common with `wanted`. */
function closestTo(wanted: unknown, legal: readonly unknown[]): unknown {
  if (legal.includes(wanted)) return wanted
  const sameType = legal.filter((action) => typeOf(action) === typeOf(wanted))
  const shared = (action: unknown): number =>
    fieldsOf(action).filter(([name, value]) => isSameJson(value, fieldOf(wanted, name))).length
  return sameType.find((action) => isSameJson(action, wanted)) ?? maxBy(sameType, shared)
}

/** An action that moves the game on. Those with no field but their type usually pass, close or end a turn. */
function quickest(legal: readonly unknown[]): unknown {
  const size = (action: unknown): number => fieldsOf(action).length
  return legal.findLast((action) => size(action) <= 1) ?? minBy(legal, size)
}

/**
 * Returns the legal playthrough of at most `limit` actions that is closest to a script. Where the script's next entry
 * cannot be played, it is dropped or other actions are inserted before it. With `keepAll`, no entry is dropped.
 */
export function repair(game: GameWith, script: Playthrough, limit: number, keepAll = false): Playthrough {
  const { entries } = script
  let [next, inserted] = [0, 0]
  return play(game, script, limit, (state) => {
    if (next >= entries.length || inserted >= MOST_INSERTED) return undefined
    const named = entries[next].seat
    const seat = named !== null && game.movers?.(state).includes(named) ? named : moverOf(game, state)
    const legal = legalFor(game, state, seat)
    if (legal.length === 0) return undefined
    const upcoming = entries.slice(next, next + (keepAll ? 1 : LOOKAHEAD))
    const playable = upcoming.findIndex(({ action }) => legal.some((each) => typeOf(each) === typeOf(action)))
    next += playable + 1
    inserted = playable < 0 ? inserted + 1 : 0
    const action = playable < 0 ? quickest(legal) : closestTo(upcoming[playable].action, legal)
    return { action, seat, phase: typeOf(legal[0]) }
  })
}
