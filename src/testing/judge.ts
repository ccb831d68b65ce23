// Replays a game and holds each moment of it against the laws.
import { canonicalJson } from '../core/json.js'
import { range } from '../core/lists.js'
import { explain } from '../core/text.js'
import { demand, isSame, shown, type LawName, type Moment, type Turn } from './law.js'
import * as ofStates from './laws-of-states.js'
import * as ofTurns from './laws-of-turns.js'
import type { Play } from './plays.js'
import { situationOf, type Subject } from './subject.js'

/** A broken law, and how many actions it took. */
export interface Verdict {
  law: LawName
  problem: string
  length: number
  cause: unknown
}

/** A game that draws on outside luck breaks other laws at random, so it is asked again before they take the blame. */
const SECOND_OPINIONS = 30

type Laws<Case> = readonly (readonly [LawName, (given: Case) => void])[]

const AT_EVERY_STATE: Laws<Moment> = [
  ['invariants', ofStates.invariants],
  ['legal-actions', ofStates.listedActions],
]
const AT_EVERY_TURN: Laws<Turn> = [
  ['saves', ofTurns.savedTwin],
  ['fast-path', ofTurns.inPlace],
  ['step', ofTurns.stepped],
]
// These are slow, so they are checked at the first moment of each kind, and at the last.
const AT_SOME_STATES: Laws<Moment> = [
  ['saves', ofStates.savedState],
  ['notation', ofStates.notation],
  ['views', ofStates.views],
  ['chance', ofStates.chance],
  ['result', ofStates.result],
]
const AT_SOME_TURNS: Laws<Turn> = [['immutability', ofTurns.frozenInput]]

/** One replay. It knows at each point which law is being tried, so whatever is thrown can be blamed on that law. */
class Trial {
  law: LawName = 'determinism'
  length = 0
  /** Makes the latest state again, as it was made before. */
  remake: () => object
  private readonly situations = new Set<string>()
  private readonly seen = new Map<string, unknown>()

  constructor(
    private readonly game: Subject,
    private readonly play: Play,
  ) {
    this.remake = () => game.initialState(play.seed, play.options)
  }

  run(limit: number): void {
    const first = this.remake()
    demand(isSame(this.remake(), first), 'the same seed gave two different states')
    let moment = this.examine(first)
    for (const action of this.play.actions) moment = this.advance(moment, action)
    this.law = 'termination'
    const end = ofStates.termination(moment, limit)
    this.law = 'fast-path'
    ofTurns.playout(moment)
    this.law = 'result'
    ofStates.result(end)
  }

  private uphold<Case>(laws: Laws<Case>, given: Case): void {
    for (const [law, check] of laws) {
      this.law = law
      check(given)
    }
  }

  private examine(state: object): Moment & { isFirstOfKind: boolean } {
    const { game } = this
    this.law = 'legal-actions'
    const legal = game.legalActions(state)
    const moment = { game, state, legal, isFirstOfKind: !this.situations.has(situationOf(legal)) }
    this.situations.add(situationOf(legal))
    this.uphold(AT_EVERY_STATE, moment)
    if (moment.isFirstOfKind || this.length === this.play.actions.length) {
      const before = JSON.stringify(state)
      for (const action of legal) this.applyUnchanged(state, before, action)
      this.law = 'legal-actions'
      ofStates.acceptedActions(moment, this.seen.values())
      this.uphold(AT_SOME_STATES, moment)
    }
    if (!game.actionFromId) for (const action of legal) this.seen.set(canonicalJson(action), action)
    return moment
  }

  private applyUnchanged(state: object, before: string, action: unknown): object {
    this.law = 'legal-actions'
    const next = this.game.apply(state, action)
    this.law = 'immutability'
    if (JSON.stringify(state) !== before)
      throw new Error(`apply changed the state that it was given, for ${shown(action)}`)
    return next
  }

  private advance(moment: ReturnType<Trial['examine']>, action: unknown): ReturnType<Trial['examine']> {
    const { state, legal } = moment
    this.law = 'determinism'
    demand(
      legal.some((other) => other === action || isSame(other, action)),
      `${shown(action)} was legal here, and now is not`,
    )
    this.length++
    const next = this.applyUnchanged(state, JSON.stringify(state), action)
    this.remake = () => this.game.apply(state, action)
    this.law = 'determinism'
    demand(isSame(this.remake(), next), 'the same state and action gave two different states')
    const after = this.examine(next)
    this.uphold(AT_EVERY_TURN, { ...moment, action, next })
    if (moment.isFirstOfKind) this.uphold(AT_SOME_TURNS, { ...moment, action, next })
    return after
  }
}

function isSteady(remake: () => object): boolean {
  try {
    return new Set(range(1, SECOND_OPINIONS).map(() => canonicalJson(remake()))).size === 1
  } catch {
    return true
  }
}

/** The first law that a play breaks, or `null`. Random play from its last state must end within `limit` actions. */
export function judge(game: Subject, play: Play, limit: number): Verdict | null {
  const trial = new Trial(game, play)
  try {
    trial.run(limit)
    return null
  } catch (cause) {
    const { law, length, remake } = trial
    if (law === 'immutability' || isSteady(remake)) return { law, problem: explain(cause), length, cause }
    return { law: 'determinism', problem: 'the same call gave two different states', length, cause }
  }
}
