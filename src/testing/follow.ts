// Once a part of a game is cut out, the rest is seldom legal as it stands: other cards are drawn, and other seats speak.
// So what is left is followed as a script, as closely as the rules allow.
import { isRecord } from '../core/util/json.js'
import { isSame } from './values.js'
import { legalFor, otherMovers, startOf, take, type Move, type Play } from './play.js'
import { typeOf, type Subject } from './subject.js'

/** A move that cannot be made is dropped if one of this many after it can. */
const LOOKAHEAD = 6
/** The most moves in a row that are put in to get to the script's next. */
const LONGEST_WAIT = 150

const fieldsOf = (action: unknown): [string, unknown][] => (isRecord(action) ? Object.entries(action) : [])

/** The legal action of the same type that has the most fields in common with this one. */
function closest(legal: readonly unknown[], wanted: unknown): unknown {
  if (legal.includes(wanted)) return wanted
  const alike = legal.filter((action) => typeOf(action) === typeOf(wanted))
  if (!isRecord(wanted)) return alike.find((action) => isSame(action, wanted)) ?? alike.at(0)
  const likeness = alike.map((action) => fieldsOf(action).filter(([key, value]) => isSame(value, wanted[key])).length)
  return alike[likeness.indexOf(Math.max(...likeness))]
}

/** The last of the actions with the fewest fields. Those pass, close and end a turn, and so get on with the game. */
function hastiest(legal: readonly unknown[]): unknown {
  const sizes = legal.map((action) => fieldsOf(action).length)
  const fewest = Math.min(...sizes)
  return legal[fewest > 1 ? sizes.indexOf(fewest) : sizes.lastIndexOf(fewest)]
}

/**
 * The legal moves, at most `limit`, that come closest to those of `script`. Where its next cannot be made, the game is
 * hurried on until it can. Unless `keepsAll`, it is dropped instead if a move soon after it can be made.
 */
export function follow(game: Subject, script: Play, limit: number, keepsAll = false): Play {
  const moves: Move[] = []
  try {
    let state = startOf(game, script)
    for (let at = 0, waited = 0; at < script.moves.length && moves.length < limit && waited < LONGEST_WAIT;) {
      const { seat: named } = script.moves[at]
      const seat = named !== undefined && otherMovers(game, state).includes(named) ? named : undefined
      const legal = legalFor(game, state, seat)
      if (legal.length === 0) break
      const found = closest(legal, script.moves[at].action)
      const canBeMade = ({ action }: Move): boolean => legal.some((other) => typeOf(other) === typeOf(action))
      if (found === undefined && !keepsAll && script.moves.slice(at, at + LOOKAHEAD).some(canBeMade)) {
        at++
        continue
      }
      const action = found ?? hastiest(legal)
      if (found !== undefined) at++
      waited = found === undefined ? waited + 1 : 0
      moves.push(seat === undefined ? { action } : { action, seat })
      state = take(game, state, moves[moves.length - 1])
    }
  } catch {
    // A broken game throws. The moves that led there are the ones worth trying.
  }
  return { ...script, moves }
}
