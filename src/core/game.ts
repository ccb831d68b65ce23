import type {
  Bounds,
  ChanceMode,
  ChanceOutcome,
  HouseRuleSpec,
  Mover,
  Mutable,
  ObservationSlice,
  OptionsInput,
  OptionSpec,
  Result,
  Rng,
  ScoreBreakdown,
  Seed,
  StepResult,
  Viewer,
} from './contract.js'
import type { Refusal } from './errors.js'

/** The names that a game uses. A game's own type narrows each of them to its string literals. */
export interface GameNames {
  /** The game's id. */
  id: string
  /** The reasons for refusing an action. */
  refusalReason: string
  /** The reasons that the game can end for. */
  endReason: string
}

/**
 * A game: all the functions that play it, show it and search it. They are plain functions that also work detached from
 * the object. Given a bad argument, each throws a `RulesError` and changes nothing.
 */
export interface Game<
  State,
  Action,
  View,
  Event,
  Options,
  Breakdown = ScoreBreakdown,
  Names extends GameNames = GameNames,
> {
  /** The game's name in states, views and records, such as `'sheriff'`. */
  readonly id: Names['id']
  /** The game's name for people, such as `'Sheriff of Nottingham'`. */
  readonly title: string
  /** The version of the rules for new games. A game that was saved under an older version goes on under that one. */
  readonly rulesVersion: number
  /** Each option's allowed values, default and description, as JSON. A lobby can build its form from this. */
  readonly optionSpecs: { readonly [Name in keyof Options as Exclude<Name, 'house'>]-?: OptionSpec }
  /** Each house rule's allowed values, default and description, as JSON. House rules go under the option `house`. */
  readonly houseRuleSpecs: Readonly<Record<string, HouseRuleSpec>>

  /**
   * Starts a game.
   *
   * @param seed - Decides all chance. For a game between people, use `randomSeed()` and keep it secret.
   * @param options - Any of `optionSpecs`, and `house`. If `chance` is left out, it is `'seeded'` for a whole number
   *   between -2³² and 2³², which anyone could find by trying, and `'secure'` for every other seed.
   * @throws `invalid-seed` or `invalid-options`.
   * @example
   * ```ts
   * const state = sheriff.initialState(42, { players: 3 })
   * ```
   */
  initialState(this: void, seed: Seed, options?: OptionsInput<Options>): State
  /** Returns every action that `apply` accepts, in id order. The list is empty only when the game is over. */
  legalActions(this: void, state: State): Action[]
  /**
   * Returns the state after `currentPlayer` takes an action. The input is not changed, and may be frozen.
   *
   * @throws `malformed-action`, `game-over` or `illegal-action`, with a message that names the broken rule.
   * @example
   * ```ts
   * const next = sheriff.apply(state, sheriff.legalActions(state)[0])
   * ```
   */
  apply(this: void, state: State, action: Action): State
  /** Returns the refusal that `apply` would throw, or `null` if the action is legal. The action may be any value. */
  whyIllegal(this: void, state: State, action: unknown): Refusal<Names['refusalReason']> | null
  /** Returns the seat to act, `'chance'` (only under manual chance), or `null` when the game is over. */
  currentPlayer(this: void, state: State): Mover | null
  /** Returns everyone who may act now, with `currentPlayer` first. There are several only with `simultaneous`. */
  movers(this: void, state: State): Mover[]
  /** Returns whether the game is over. */
  isTerminal(this: void, state: State): boolean
  /** Returns each seat's score if the game ended now. Scores can depend on secrets, so show them only at the end. */
  scores(this: void, state: State): number[]
  /** Returns the parts of each seat's score. Like `scores`, they can depend on secrets. */
  scoreBreakdown(this: void, state: State): Breakdown[]
  /** Returns how the game ended, or `null` while it goes on. */
  result(this: void, state: State): Result<Names['endReason']> | null
  /**
   * Returns an action's notation: its type and then its field values, as in `place miner 4`.
   *
   * @throws `malformed-action` if it is no action of this game.
   */
  formatAction(this: void, action: Action): string
  /**
   * Reads one action in the notation, in any letter case and with any extra spaces.
   *
   * @throws `malformed-action`.
   */
  parseAction(this: void, text: string): Action
  /**
   * Loads a state that was saved with `JSON.stringify`, by this release or an earlier one. It checks the whole state,
   * so whatever it returns can be played to the end.
   *
   * @param textOrValue - The JSON text, or the parsed value.
   * @throws `invalid-state`, `unsupported-version` or `too-large`.
   */
  parseState(this: void, textOrValue: unknown): State
  /** Returns a sentence for each invariant that a state breaks. The list is empty for every state that play reaches. */
  violations(this: void, state: State): string[]
  /**
   * Sets up a position, for a test or a puzzle. Counts, points and the deck or supply are worked out again to fit.
   *
   * @param edit - Changes an immer draft of the referee's view.
   * @returns The state that has the edited view, with the same generator.
   * @throws `invalid-state` if the rules cannot hold the position.
   * @example
   * ```ts
   * const puzzle = sheriff.arrange(sheriff.initialState(1), (table) => {
   *   table.seats[1].gold = 3
   * })
   * ```
   */
  arrange(this: void, state: State, edit: (table: View) => unknown): State

  /**
   * Applies a list of one seat's actions, all or none, and reports what happened. This is the call for a server.
   *
   * @param seat - One of the `movers`.
   * @param actions - Only the last may lead to chance or open a secret.
   * @throws `malformed-action`, `game-over`, `not-your-turn` or `illegal-action`. The error's `index` is the place in
   *   the list of the action at fault.
   * @example
   * ```ts
   * const { state: next, events } = sheriff.step(state, 1, [{ type: 'load', card: 'apple' }, { type: 'close' }])
   * ```
   */
  step(this: void, state: State, seat: Mover, actions: readonly Action[]): StepResult<State, Event>
  /** Returns the events of setup, secrets included, for the same arguments as `initialState`. */
  initialEvents(this: void, seed: Seed, options?: OptionsInput<Options>): Event[]
  /**
   * Returns what a seat or a `'spectator'` may know, which is safe to send to them. The `'referee'` sees everything but
   * the random number generator.
   *
   * @example
   * ```ts
   * const { cards } = sheriff.view(state, 1).seats[1].hand
   * ```
   */
  view(this: void, state: State, viewer: Viewer): View
  /** Returns copies of the events that a viewer may know, with other players' secrets taken out. */
  viewEvents(this: void, events: readonly Event[], viewer: Viewer): Event[]
  /** Returns the refusal that `step` would give the view's seat for an action, or `null` if the action is legal. */
  whyIllegalInView(this: void, view: View, action: unknown): Refusal<Names['refusalReason']> | null
  /**
   * Shows a client where a list of its actions leads, before it sends the list.
   *
   * @returns The seat's view after the actions, or `null` if the last one leads to chance or opens a secret.
   * @throws What `step` would throw.
   */
  preview(this: void, view: View, actions: readonly Action[]): View | null
  /**
   * Returns whether an action completed a whole move, such as a bag, an offer or a turn.
   *
   * @param after - What `preview` returns for the move so far, this action included.
   */
  endsMove(this: void, action: Action, after: View | null): boolean

  /** At a chance step, returns each outcome with its probability, in id order. Otherwise the list is empty. */
  chanceOutcomes(this: void, state: State): ChanceOutcome<Action>[]
  /**
   * Returns a private state that could be behind a view, with the unseen cards dealt at random.
   *
   * @param seed - Decides the unseen cards, and the sample's own chance from then on.
   * @param settings - `chance` is the sample's mode. The default is `'seeded'`; at a chance step it is always `'manual'`.
   */
  sampleState(this: void, view: View, seed: Seed, settings?: { readonly chance?: ChanceMode }): Mutable<State>
  /** Returns a key for a table of states. Two states have the same key if only their generators differ. */
  stateKey(this: void, state: State): string
  /** Returns a key for a table of views. Two views have the same key exactly when they are equal. */
  viewKey(this: void, view: View): string
  /** Returns limits on the scores and on the length of a game with these options. */
  bounds(this: void, options?: OptionsInput<Options>): Bounds

  /** The version of the action ids and observations. Save it with a trained network, which fits only that version. */
  readonly encodingVersion: number
  /**
   * Encodes a view as `observationSize` numbers from 0 to 1, with the viewer's seat first.
   *
   * @param out - An array to fill and return, in place of a new one.
   */
  observe(this: void, view: View, out?: Float32Array): Float32Array
  /** The length of an observation, which is the same under all options. It is 0 for a game that has no observation. */
  readonly observationSize: number
  /** The named slices of an observation, in order. */
  readonly observationLayout: readonly ObservationSlice[]
  /** Returns a seat's view with the board rotated so that the seat's side comes first. Only Fiefdom's board rotates. */
  relativeView(this: void, view: View): View
  /** Returns an action with its seats counted from the view's seat, and its places as in `relativeView`. */
  relativeAction(this: void, view: View, action: Action): Action
  /** The number of players' actions. Their ids run from 0 to `actionCount - 1`, and chance's ids follow. */
  readonly actionCount: number
  /** Returns an action's id, which is the same in every state and under all options. */
  actionId(this: void, action: Action): number
  /** Returns the action that has an id. */
  actionFromId(this: void, id: number): Action
  /** Returns the ids of the legal actions, in rising order. */
  legalActionIds(this: void, state: State): number[]
  /**
   * Returns `actionCount` numbers: 1 at the id of each legal action and 0 elsewhere. At a chance step all are 0.
   *
   * @param out - An array to fill and return, in place of a new one.
   */
  actionMask(this: void, state: State, out?: Uint8Array): Uint8Array

  /** Returns a private copy of a state, for `applyIdInPlace` and `playoutInPlace`. */
  clone(this: void, state: State): Mutable<State>
  /**
   * Applies an action to a private state, in place. For speed, **the id is not checked**: an illegal one corrupts the
   * state.
   *
   * @throws `invalid-state` if the state is frozen. Pass it through `clone` first.
   */
  applyIdInPlace(this: void, state: Mutable<State>, id: number): void
  /**
   * Plays a private state to the end, in place, with uniformly random legal actions.
   *
   * @param rng - Picks the actions and decides chance. Its numbers are not checked.
   * @returns The number of actions that the players took.
   * @throws `invalid-state` if the state is frozen. Pass it through `clone` first.
   */
  playoutInPlace(this: void, state: Mutable<State>, rng: Rng): number
}
