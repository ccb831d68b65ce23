// A twin is a game with one move changed or left out, or with another seed. It follows the first game for as long as
// some viewer cannot tell the two apart. Chance is manual here, so that a card drawn is a move like any other.
import type { Mover, Rng, StepResult } from '../core/contract.js'
import type { Lineage } from './lineage.js'
import { legalFor, moverOf, otherMovers, take, type Move, type Play } from './play.js'
import { seatsOf, typeOf, type Having } from './subject.js'
import { attempt, groupBy, isSame, shuffled } from './values.js'

export type SecretGame = Having<'step' | 'view' | 'viewEvents' | 'currentPlayer'>

/** Who can be kept in the dark. */
export type Outsider = number | 'spectator'

/** What the setup or one move gave. */
export type Stepped = StepResult<object, unknown>

/** One step of a twin, beside the same step of the first game. */
export interface TwinStep {
  /** `null` for the setup, and where the first game's move is left out. */
  readonly move: Move | null
  readonly stepped: Stepped | null
  /** Those who cannot tell the two games apart, up to here. */
  readonly blind: readonly Outsider[]
}

export interface Twin {
  readonly seed: string
  /** The first step that differs. Step 0 is the setup, and step `n` is what move `n - 1` gave. */
  readonly from: number
  readonly steps: readonly TwinStep[]
}

/** How many steps a twin is followed. */
const HORIZON = 70
/** How many actions are tried in the place of a move. */
const STAND_INS = 8

/** A game that was played, of which twins are made. */
export class Original {
  private readonly states: object[]
  private readonly steps = new Map<number, Stepped>()
  private readonly outsiders: readonly Outsider[]

  constructor(
    private readonly game: SecretGame,
    private readonly lineage: Lineage,
    readonly play: Play,
  ) {
    this.states = [game.initialState(play.seed, play.options)]
    for (const [at, move] of play.moves.entries()) this.states.push(take(game, this.states[at], move))
    this.outsiders = [...seatsOf(game, this.states[0]), 'spectator']
  }

  stepAt(at: number): Stepped {
    const stepped =
      this.steps.get(at) ??
      (at === 0 ? this.setup(this.play.seed) : this.step(this.states[at - 1], this.play.moves[at - 1]))
    this.steps.set(at, stepped)
    return stepped
  }

  /** Who is to move after a step. */
  moverAfter(at: number): Mover | null {
    return this.game.currentPlayer(this.states[at])
  }

  /** The steps of each kind: by the type of their action and, for chance, of the decision that led to it. */
  stepsByKind(): Map<string, number[]> {
    let decision: unknown
    const kinds = this.play.moves.map(({ action }, at) => {
      if (this.moverAfter(at) === 'chance') return `${String(typeOf(action))} after ${String(decision)}`
      return String((decision = typeOf(action)))
    })
    return groupBy([...this.states.keys()].slice(1), (at) => kinds[at - 1])
  }

  withSeed(seed: string): Twin | null {
    return this.grow(seed, 0, this.beside(0, null, this.setup(seed), this.outsiders))
  }

  /** The twin in which the move of step `at` was never made. */
  without(at: number): Twin | null {
    if (this.moverAfter(at - 1) === 'chance' || this.moverAfter(at) === 'chance') return null
    const unmoved = { state: this.states[at - 1], events: [], revealed: false }
    const { blind } = this.beside(at, null, unmoved, this.othersThanMover(at))
    return this.grow(this.play.seed, at, { move: null, stepped: null, blind })
  }

  /** The other actions of the same type that could have been taken at step `at`. */
  alternatives(at: number, rng: Rng): Move[] {
    const move = this.play.moves[at - 1]
    return shuffled(this.standIns(this.states[at - 1], move), rng).filter(({ action }) => !isSame(action, move.action))
  }

  withMove(at: number, move: Move): Twin | null {
    const stepped = this.step(this.states[at - 1], move)
    return this.grow(this.play.seed, at, this.beside(at, move, stepped, this.othersThanMover(at)))
  }

  private setup(seed: string): Stepped {
    const { game, play } = this
    const events = game.initialEvents?.(seed, play.options) ?? []
    return { state: game.initialState(seed, play.options), events, revealed: false }
  }

  private step(state: object, move: Move): Stepped {
    return this.game.step(state, moverOf(this.game, state, move) ?? 'chance', [move.action])
  }

  private othersThanMover(at: number): Outsider[] {
    const mover = moverOf(this.game, this.states[at - 1], this.play.moves[at - 1])
    return this.outsiders.filter((viewer) => viewer !== mover)
  }

  private standIns(state: object, move: Move): Move[] {
    if (move.seat !== undefined && !otherMovers(this.game, state).includes(move.seat)) return []
    return legalFor(this.game, state, move.seat)
      .filter((action) => typeOf(action) === typeOf(move.action))
      .map((action) => ({ ...move, action }))
  }

  private beside(at: number, move: Move | null, stepped: Stepped, viewers: readonly Outsider[]): TwinStep {
    return { move, stepped, blind: viewers.filter((viewer) => !this.canTell(viewer, this.stepAt(at), stepped)) }
  }

  /**
   * The library's games say by their events what a viewer may know, so that a wrapper's leak is not taken for its rule.
   * A wrapper opens a secret only if its events and its views both do. Any other game is taken at its word.
   */
  private canTell(viewer: Outsider, one: Stepped, other: Stepped): boolean {
    const { game, lineage } = this
    const areTold = ({ viewEvents }: Partial<SecretGame>): boolean =>
      !isSame(viewEvents?.(one.events, viewer), viewEvents?.(other.events, viewer))
    const areShown = (): boolean => !isSame(game.view(one.state, viewer), game.view(other.state, viewer))
    const { stock } = lineage
    if (!stock) return areTold(game) || areShown()
    if (isSame(one.events, other.events)) return false
    return (attempt(() => areTold(stock)) ?? areTold(game)) || (areTold(game) && areShown())
  }

  /** Goes on with the first game's moves or, where one is not legal, with the one that the fewest can tell from it. */
  private grow(seed: string, from: number, first: TwinStep): Twin | null {
    if (first.blind.length === 0) return null
    const steps = [first]
    let state = first.stepped?.state ?? this.states[from - 1]
    for (let at = from + 1; at < this.states.length && steps.length < HORIZON; at++) {
      const move = this.play.moves[at - 1]
      if (moverOf(this.game, state, move) !== moverOf(this.game, this.states[at - 1], move)) break
      const standIns = this.standIns(state, move)
      const same = standIns.find(({ action }) => action === move.action || isSame(action, move.action))
      const { blind } = steps[steps.length - 1]
      const tries = same
        ? [this.beside(at, same, this.step(state, same), blind)]
        : standIns.slice(-STAND_INS).map((other) => {
            const others = this.othersThanMover(at).filter((viewer) => blind.includes(viewer))
            return this.beside(at, other, this.step(state, other), others)
          })
      const best = tries.sort((one, other) => other.blind.length - one.blind.length).at(0)
      if (!best?.stepped || best.blind.length === 0) break
      steps.push(best)
      state = best.stepped.state
    }
    return { seed, from, steps }
  }
}
