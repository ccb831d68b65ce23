// A playthrough is a game from its start to some point. It is what the arbitraries generate and shrink.
import type { Mover } from '../../core/contract.js'
import { moverOf, type GameWith } from '../testable-game.js'
import { attempt } from '../util/assertions.js'
import { fieldOf, isSameJson, toText } from '../util/json.js'

/** How a playthrough begins. */
export interface Setup {
  readonly seed: string
  /** The options that the caller asked for. */
  readonly options: object | undefined
  /** Returns the simpler options that fast-check would shrink these to. */
  readonly simpler?: () => Pick<Setup, 'options' | 'simpler'>[]
  /** Whether it is played with manual chance, whatever `options` says. */
  readonly isManual?: boolean | undefined
  /** The state that it begins from, if that is not the initial state. */
  readonly start?: object | undefined
}

/** One action of a playthrough. */
export interface Entry {
  readonly action: unknown
  /** Who took it, or `null` in a game that has no `currentPlayer`. */
  readonly seat: Mover | null
  /** The first type of action that was legal there. It stands for the phase, which not every game tells. */
  readonly phase: string
}

export type Playthrough = Setup & { readonly entries: readonly Entry[] }

export const optionsOf = ({ options, isManual }: Setup): object | undefined =>
  isManual ? { ...options, chance: 'manual' } : options

export const startOf = (game: GameWith, setup: Setup): object =>
  setup.start ?? game.initialState(setup.seed, optionsOf(setup))

export const truncate = (whole: Playthrough, length: number): Playthrough => ({
  ...whole,
  entries: whole.entries.slice(0, length),
})

/** Returns the state after an entry. Only `step` can act for a mover who is not `currentPlayer`. */
export function advance(game: GameWith, state: object, { action, seat }: Entry): object {
  if (seat === null || seat === moverOf(game, state) || !game.step) return game.apply(state, action)
  return game.step(state, seat, [action]).state
}

/** Returns the next entry, or `undefined` to stop. */
type Choose = (state: object, last: Entry | undefined) => Entry | undefined

/** Plays up to `limit` actions. If the game throws, play stops there, and whoever replays it meets the same error. */
export function play(game: GameWith, setup: Setup, limit: number, choose: Choose): Playthrough {
  const entries: Entry[] = []
  attempt(() => {
    let state = startOf(game, setup)
    for (let entry; entries.length < limit && (entry = choose(state, entries.at(-1)));) {
      entries.push(entry)
      state = advance(game, state, entry)
    }
  })
  return { ...setup, entries }
}

/** The actions as `createRecord` takes them. With `simultaneous` on, each names its seat. */
export function actionsOf({ options, entries }: Playthrough): unknown[] {
  const namesSeats = fieldOf(options, 'simultaneous') === true
  return entries.map(({ seat, action }) => (namesSeats && seat !== null ? { seat, actions: [action] } : action))
}

/** The actions as text for a message. It uses the game's notation where that reads back as the same action. */
export function describeActions(game: GameWith, { options, entries }: Playthrough): string {
  const texts = entries.map(({ seat, action }) => {
    const text = attempt(() => game.formatAction?.(action))
    if (text === undefined || !attempt(() => isSameJson(game.parseAction?.(text) ?? action, action))) return action
    return fieldOf(options, 'simultaneous') === true ? `${String(seat)}: ${text}` : text
  })
  return toText(texts)
}
