// The laws that hold of one state. Each checks the members that the game has, and throws a sentence if they break it.
import { canonicalJson, isPlainRecord, isRecord } from '../core/json.js'
import { range, sumOf } from '../core/lists.js'
import { createRng } from '../core/rng.js'
import { demand, isSame, shown, throughJson, throws, type Moment } from './law.js'
import { temperament } from './steer.js'

const TOLERANCE = 1e-9

export function invariants({ game, state }: Moment): void {
  const broken = game.violations?.(state) ?? []
  demand(broken.length === 0, broken.join('; '))
}

/** An action, and those whose numbers are one more or one less. */
function withNeighbours(action: unknown): unknown[] {
  if (typeof action === 'number') return [action, action - 1, action + 1]
  const numbers = isRecord(action) ? Object.entries(action).filter(([, value]) => typeof value === 'number') : []
  const moved = (by: number): unknown[] =>
    numbers.map(([name, value]) => ({ ...(action as object), [name]: Number(value) + by }))
  return [action, ...moved(-1), ...moved(1)]
}

/** The quick half of the law of legal actions. */
export function listedActions({ game, state, legal }: Moment): void {
  const { actionId, legalActionIds, isTerminal, currentPlayer } = game
  const isOver = legal.length === 0
  if (isTerminal)
    demand(isTerminal(state) === isOver, `isTerminal is ${String(!isOver)} with ${legal.length} legal actions`)
  if (currentPlayer)
    demand((currentPlayer(state) === null) === isOver, 'currentPlayer and legalActions disagree on the end')
  if (!actionId) return
  const ids = legal.map((action) => actionId(action))
  demand(
    ids.every((id, at) => at === 0 || id > ids[at - 1]),
    'legalActions is not in id order, once each',
  )
  if (legalActionIds) demand(isSame(legalActionIds(state), ids), 'legalActions and legalActionIds list other actions')
}

/** The slow half: every action of the game is tried or, if it has no ids, those `seen` at other moments. */
export function acceptedActions(
  { game, state, legal }: Moment,
  all: readonly unknown[],
  seen: Iterable<unknown>,
): void {
  const listed = new Set(legal.map(canonicalJson))
  demand(listed.size === legal.length, 'legalActions lists an action twice')
  for (const action of all.length > 0 ? [...legal, ...all] : [...legal, ...seen].flatMap(withNeighbours)) {
    const isListed = listed.has(canonicalJson(action))
    const [says, but] = isListed ? ['lists', 'refuses'] : ['leaves out', 'accepts']
    if (throws(() => game.apply(state, action)) === isListed)
      throw new Error(`legalActions ${says} ${shown(action)}, but apply ${but} it`)
    if (game.whyIllegal && (game.whyIllegal(state, action) === null) !== isListed) {
      throw new Error(`legalActions ${says} ${shown(action)}, but whyIllegal ${but} it`)
    }
  }
  const { actionMask, actionId, actionCount = 0 } = game
  if (!actionMask || !actionId) return
  const mask = actionMask(state)
  const masked = [...mask.keys()].filter((id) => mask[id] === 1)
  demand(
    isSame(
      masked,
      legal.map((action) => actionId(action)).filter((id) => id < actionCount),
    ),
    'actionMask marks other actions',
  )
}

export function isJson(value: unknown): boolean {
  if (Array.isArray(value)) return Array.from(value).every(isJson)
  if (isPlainRecord(value)) return Object.values(value).every(isJson)
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)
}

export function savedState({ game, state, legal }: Moment): void {
  demand(isJson(state), 'the state is not plain JSON')
  const loaded = game.parseState?.(JSON.stringify(state)) ?? throughJson(state)
  demand(isSame(loaded, state), 'parseState gives another state than was saved')
  demand(isSame(game.legalActions(loaded), legal), 'a state that went through JSON has other legal actions')
  if (game.stateKey) demand(game.stateKey(loaded) === game.stateKey(state), 'a loaded state has another stateKey')
}

export function notation({ game, legal }: Moment): void {
  const { formatAction, parseAction, actionId, actionFromId } = game
  for (const action of legal) {
    if (formatAction && parseAction && !isSame(parseAction(formatAction(action)), action)) {
      throw new Error(`${shown(action)} does not come back from its notation`)
    }
    if (actionId && actionFromId && !isSame(actionFromId(actionId(action)), action)) {
      throw new Error(`${shown(action)} does not come back from its id`)
    }
  }
}

export function views({ game, state, legal }: Moment): void {
  const { view, sampleState, observe, violations } = game
  if (!view) return
  const { options, currentPlayer } = view(state, 'spectator')
  for (const viewer of [...range(0, options.players - 1), 'spectator', 'referee'] as const) {
    const seen = view(state, viewer)
    const whose = `the view of ${String(viewer)}`
    demand(isJson(seen), `${whose} is not plain JSON`)
    demand(isSame(seen.legalActions, viewer === currentPlayer ? legal : []), `${whose} has the wrong legal actions`)
    if (observe)
      demand(
        observe(seen).every((value) => value >= 0 && value <= 1),
        `${whose} is observed outside 0 to 1`,
      )
    if (!sampleState) continue
    const sample = sampleState(throughJson(seen), 0, { chance: options.chance })
    demand(isSame(view(sample, viewer), seen), `a sample of ${whose} does not give that view back`)
    const broken = violations?.(sample) ?? []
    demand(broken.length === 0, `a sample of ${whose} is broken: ${broken.join('; ')}`)
  }
}

export function chance({ game, state, legal }: Moment): void {
  if (!game.chanceOutcomes || !game.currentPlayer) return
  const outcomes = game.chanceOutcomes(state)
  const due = game.currentPlayer(state) === 'chance' ? legal : []
  demand(
    isSame(
      outcomes.map(({ action }) => action),
      due,
    ),
    "chanceOutcomes are not chance's legal actions",
  )
  const total = sumOf(outcomes, ({ probability }) => probability)
  demand(due.length === 0 || Math.abs(total - 1) < TOLERANCE, `the probabilities add up to ${total}`)
}

export function result({ game, state, legal }: Moment): void {
  if (game.scores && game.scoreBreakdown) {
    const totals = game.scoreBreakdown(state).map(({ total }) => total)
    demand(isSame(totals, game.scores(state)), 'scores and scoreBreakdown disagree')
  }
  const ending = game.result?.(state)
  if (ending === undefined) return
  demand((ending === null) === legal.length > 0, 'result and legalActions disagree on the end')
  if (ending === null) return
  const { scores, ranks, winners } = ending
  demand(
    ranks.every((rank) => rank === 1 + ranks.filter((other) => other < rank).length),
    `the ranks are ${shown(ranks)}`,
  )
  demand(
    isSame(
      winners,
      [...ranks.keys()].filter((seat) => ranks[seat] === 1),
    ),
    'the winners are not those who rank first',
  )
  if (game.scores) demand(isSame(game.scores(state), scores), 'scores and result disagree')
}

/** Plays on at random, noting each action in `taken`, and gives the moment at which the game is over, if it comes. */
export function playOn({ game, state }: Moment, limit: number, taken: unknown[]): Moment | null {
  const choose = temperament(createRng('termination'))
  for (let now = state; taken.length <= limit; now = game.apply(now, taken[taken.length - 1])) {
    const legal = game.legalActions(now)
    if (legal.length === 0) return { game, state: now, legal }
    taken.push(choose(legal))
  }
  return null
}
