// Replays a game and holds each moment of it against the laws.
import { canonicalJson } from '../core/json.js'
import { range } from '../core/lists.js'
import { explain } from '../core/text.js'
import { demand, isSame, shown, type LawName, type Moment, type Turn } from './law.js'
import * as ofStates from './laws-of-states.js'
import * as ofTurns from './laws-of-turns.js'
import type { Play } from './plays.js'
import { allActions, situationOf, type Subject } from './subject.js'

/** A broken law, and the actions that lead to where it breaks. */
export interface Verdict {
  law: LawName
  problem: string
  actions: unknown[]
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
const AT_SOME_TURNS: Laws<Turn> = [
  ['immutability', ofTurns.frozenInput],
  ['step', ofTurns.otherSeats],
  ['step', ofTurns.told],
  ['views', ofTurns.keys],
]
/** A game with no more actions than this has them all tried at every state. */
const FEW_ACTIONS = 30

type Examined = Moment & { isFirstOfKind: boolean }

/** One replay. It knows at each point which law is being tried, so whatever is thrown can be blamed on that law. */
class Trial {
  law: LawName = 'determinism'
  readonly taken: unknown[] = []
  /** Makes the latest state again, as it was made before. */
  remake: () => object
  private readonly all: readonly unknown[]
  private readonly situations = new Set<string>()
  private readonly seen = new Map<string, unknown>()

  constructor(
    private readonly game: Subject,
    private readonly play: Play,
  ) {
    this.remake = () => game.initialState(play.seed, play.options)
    this.all = allActions(game)
  }

  run(limit: number): void {
    const { game, play } = this
    const first = this.remake()
    this.demand('saves', () => ofStates.isJson(first), 'the state is not plain JSON')
    this.demand('determinism', () => isSame(this.remake(), first), 'the same seed gave two different states')
    const events = (): unknown => game.initialEvents?.(play.seed, play.options)
    this.demand('determinism', () => isSame(events(), events()), 'the same seed gave two different lists of events')
    let moment = this.examine(first)
    for (const action of play.actions) moment = this.advance(moment, action)

    this.law = 'legal-actions'
    const end = ofStates.playOn(moment, limit, this.taken)
    this.taken.length = play.actions.length
    this.demand('termination', () => end !== null, `random play from here has not ended after ${limit} actions`)
    this.uphold([['fast-path', ofTurns.playout]], moment)
    if (end) this.uphold([['result', ofStates.result]], end)
  }

  private demand(law: LawName, holds: () => boolean, otherwise: string): void {
    this.law = law
    demand(holds(), otherwise)
  }

  private uphold<Case>(laws: Laws<Case>, given: Case): void {
    for (const [law, check] of laws) {
      this.law = law
      check(given)
    }
  }

  /** Runs `use`, and blames a change that it makes to the state before anything else that goes wrong. */
  private guarding<Answer>(state: object, culprit: string, use: () => Answer): Answer {
    const before = JSON.stringify(state)
    try {
      return use()
    } finally {
      if (this.law !== 'immutability' && JSON.stringify(state) !== before)
        this.demand('immutability', () => false, `${culprit} changed the state that it was given`)
    }
  }

  private examine(state: object): Examined {
    const { game, all, seen } = this
    this.law = 'legal-actions'
    const legal = this.guarding(state, 'legalActions', () => game.legalActions(state))
    this.demand(
      'determinism',
      () => isSame(game.legalActions(state), legal),
      'one state gave two lists of legal actions',
    )
    const moment = { game, state, legal, isFirstOfKind: !this.situations.has(situationOf(legal)) }
    const isThorough = moment.isFirstOfKind || this.taken.length === this.play.actions.length
    this.situations.add(situationOf(legal))
    this.guarding(state, 'a function that reads', () => {
      this.uphold(AT_EVERY_STATE, moment)
      if (isThorough || all.length + seen.size <= FEW_ACTIONS) {
        this.law = 'legal-actions'
        this.guarding(state, 'apply', () => {
          ofStates.acceptedActions(moment, all, seen.values())
        })
      }
      if (isThorough) this.uphold(AT_SOME_STATES, moment)
    })
    if (all.length === 0) for (const action of legal) seen.set(canonicalJson(action), action)
    return moment
  }

  private advance(moment: Examined, action: unknown): Examined {
    const { game, state, legal } = moment
    const isLegal = (): boolean => legal.some((other) => other === action || isSame(other, action))
    this.demand('determinism', isLegal, `${shown(action)} was legal here, and now is not`)
    this.taken.push(action)
    this.law = 'legal-actions'
    const next = this.guarding(state, 'apply', () => game.apply(state, action))
    this.remake = () => game.apply(state, action)
    this.demand('determinism', () => isSame(this.remake(), next), 'the same state and action gave two different states')
    const after = this.examine(next)
    this.uphold(AT_EVERY_TURN, { ...moment, action, next })
    if (moment.isFirstOfKind) this.uphold(AT_SOME_TURNS, { ...moment, action, next })
    return after
  }
}

function isSteady(game: Subject, remake: () => object): boolean {
  const outcome = (state: object): string => canonicalJson([state, game.legalActions(state)])
  try {
    return new Set(range(1, SECOND_OPINIONS).map(() => outcome(remake()))).size === 1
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
    const { law, taken: actions, remake } = trial
    if (law === 'immutability' || isSteady(game, remake)) return { law, problem: explain(cause), actions, cause }
    return { law: 'determinism', problem: 'the same call gave two different answers', actions, cause }
  }
}
