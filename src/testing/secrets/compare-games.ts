// Compares the messages of a playthrough with those of a variant: the same game with another seed, or with one action
// changed or left out. The variant follows the original for as long as some viewer may not tell the two apart. Chance is
// manual, so a card that is drawn is an action like any other. Step 0 is the setup, and step n is the nth action.
import { memoize } from 'es-toolkit'
import { describeActions, actionsOf, optionsOf, type Entry, type Playthrough } from '../playthroughs/playthrough.js'
import { checksOf, type Check, type Context } from '../runner/check.js'
import { legalFor, typeOf } from '../testable-game.js'
import { Problem } from '../util/assertions.js'
import { fieldOf, isSameJson, jsonCopy, toText } from '../util/json.js'
import { pickSome } from '../util/random.js'
import { mayTellApart, SECRET_MEMBERS, type Onlooker, type SecretGame, type Stepped } from './knowledge.js'
import { checkRepeatable, differenceOf, messageFor, type Message, type Send } from './messages.js'

type SecretContext = Context<(typeof SECRET_MEMBERS)[number]>

/** How a variant differs from the original. */
interface Variant {
  readonly seed: string
  /** The first and the last step to compare. */
  readonly from: number
  readonly to: number
  /** The variant's entry at step `from`. It has none at the setup, or if the action is left out. */
  readonly entry?: Entry
}

/** One step of both games. `other` is missing where the variant leaves the action out. */
interface StepPair {
  readonly at: number
  readonly one: Stepped
  readonly other: Stepped | undefined
  /** The variant so far, and the viewers who may not yet tell it from the original. */
  readonly twin: Playthrough
  readonly unaware: readonly Onlooker[]
}

const check = checksOf('secrets')

/** How many steps a secret is followed for, and how many of the unaware viewers' messages are compared. */
const HORIZON = 70
const MOST_VIEWERS = 2
/** How many other actions are tried in the place of a player's. Often only one keeps the secret for long. */
const ALTERNATIVES = 3

/** The entries of the same seat and type that are legal in a state. */
function alternativesTo(game: SecretGame, state: object, entry: Entry): Entry[] {
  const sameType = legalFor(game, state, entry.seat).filter((action) => typeOf(action) === typeOf(entry.action))
  return sameType.map((action) => ({ ...entry, action }))
}

function* pairSteps(context: SecretContext, { seed, from, to, entry: changed }: Variant): Generator<StepPair> {
  const { game, playthrough, positions, seats, rng } = context
  const step = (state: object, { seat, action }: Entry): Stepped => game.step(state, seat ?? 'chance', [action])
  const setup = (each: string, options = optionsOf(playthrough)): Stepped => {
    return {
      state: game.initialState(each, options),
      events: game.initialEvents?.(each, options) ?? [],
      revealed: false,
    }
  }
  // An app gets an action and the chance steps after it together, so the comparison begins at the last decision.
  const begin = positions.findLastIndex(({ mover }, at) => at < from && mover !== 'chance') + 1
  const entries = playthrough.entries.slice(0, Math.max(begin - 1, 0))
  let [state, unaware] = [positions[entries.length].state, pickSome<Onlooker>([...seats, 'spectator'], Infinity, rng)]

  for (let at = begin; at <= to && at < positions.length; at++) {
    const due = at > 0 ? playthrough.entries[at - 1] : undefined
    const legal = due && at !== from ? alternativesTo(game, state, due) : [changed]
    if (legal.length === 0) return
    const entry = due && (legal.find((each) => isSameJson(each?.action, due.action)) ?? legal.at(-1))
    const one = due ? step(positions[at - 1].state, due) : setup(playthrough.seed)
    const other = due ? entry && step(state, entry) : setup(seed)
    const both = [one, other ?? { state, events: [], revealed: false }]
    const chooser = isSameJson(entry?.action, due?.action) ? undefined : due?.seat
    unaware = unaware.filter((viewer) => viewer !== chooser && !mayTellApart(game, viewer, due?.seat ?? null, both))
    if (at >= from) unaware = unaware.slice(0, MOST_VIEWERS)
    state = both[1].state
    if (unaware.length === 0 || game.currentPlayer(state) !== positions[at].mover) return
    if (entry) entries.push(entry)
    yield { at, one, other, unaware, twin: { ...playthrough, seed, entries } }
  }
}

function toProblem(game: SecretGame, { at, twin }: StepPair, viewer: Onlooker, [one, other]: Message[]): Problem {
  const { path, values } = differenceOf(one, other)
  const who = viewer === 'spectator' ? 'a spectator' : `seat ${viewer}`
  const where = path === '' ? 'the message' : `the message's ${path}`
  const problem = `${who} can tell two games apart: ${where} is ${values[0]} in one and ${values[1]} in its twin`
  const fields = { viewer, path, twin: { seed: twin.seed, actions: actionsOf(twin) } }
  const lines = [`twin's seed: ${toText(twin.seed)}`, `twin's actions: ${describeActions(game, twin)}`]
  return Object.assign(new Problem(problem), { length: at, details: { fields, lines } })
}

/** Throws if a viewer who may not tell the variant from the original is sent different messages. */
function compareMessages(context: SecretContext, send: Send, variant: Variant): void {
  const { game, playthrough, positions } = context
  const hasGenerator = playthrough.isManual === true && fieldOf(context.state, 'rng') !== undefined
  const appResolvesChance = hasGenerator && fieldOf(playthrough.options, 'chance') !== 'manual'
  const appStart = memoize((seed: string) => game.initialState(seed, playthrough.options))

  /** The one step that the app would get for these, with the mode of chance and the generator that it plays with. */
  function join(steps: Stepped[], seed: string): Stepped | undefined {
    if (steps.length === 0) return undefined
    const [options, rng] = ['options', 'rng'].map((name) => fieldOf(appStart(seed), name))
    const { state } = steps[steps.length - 1]
    const [events, { revealed }] = [steps.flatMap((each) => each.events), steps[0]]
    return jsonCopy({ state: hasGenerator ? { ...state, options, rng } : state, events, revealed })
  }

  const unsent: Stepped[][] = [[], []]
  for (const pair of pairSteps(context, variant)) {
    unsent[0].push(pair.one)
    if (pair.other) unsent[1].push(pair.other)
    if (appResolvesChance && positions[pair.at].mover === 'chance') continue
    const steps = [playthrough.seed, variant.seed].map((seed, index) => join(unsent[index].splice(0), seed))
    for (const viewer of pair.unaware) {
      const messages = steps.map((stepped) => messageFor(send, stepped, viewer))
      if (messages[0] === messages[1]) continue
      checkRepeatable(messages[0], messageFor(send, steps[0], viewer))
      throw toProblem(game, pair, viewer, messages)
    }
  }
}

/** The checks of `checkSecrets`, for an app that makes its messages with `send`. */
export const messageChecks = (send: Send): Check[] => [
  check('first', 1, [...SECRET_MEMBERS, 'initialEvents'], (context) => {
    compareMessages(context, send, { seed: `${context.playthrough.seed}1`, from: 0, to: HORIZON })
  }),

  check('action', 100, SECRET_MEMBERS, (context) => {
    const { game, state, mover, positions, at, playthrough, rng } = context
    const [{ seed }, entry, from] = [playthrough, playthrough.entries[at], at + 1]
    const others = alternativesTo(game, state, entry).filter(({ action }) => !isSameJson(action, entry.action))
    const chosen = pickSome(others, mover === 'chance' ? 1 : ALTERNATIVES, rng)
    const variants: Variant[] = chosen.map((other) => ({ seed, from, to: at + HORIZON, entry: other }))
    if (mover !== 'chance' && positions[from].mover !== 'chance') variants.push({ seed, from, to: at + HORIZON })
    // Under manual chance the same actions lead to the same table from any seed, so only the generator differs.
    if (playthrough.isManual) variants.push({ seed: `${seed}1`, from, to: from, entry })
    for (const variant of variants) compareMessages(context, send, variant)
  }),
]
