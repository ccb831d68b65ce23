// Determinism and immutability: a function that reads gives the same answer again, and changes nothing that it is given.
import { deepFreeze } from '../../core/util/json.js'
import { createRng } from '../../core/chance/rng.js'
import { demand, demandSame, type Moment, type Turn } from '../law.js'
import { seatsOf, type Member } from '../subject.js'
import { attempt, isSame, shown, throughJson } from '../values.js'

type Call = readonly [Member, ...unknown[]]

/** Luck from outside may well give the same answer twice, so the cheap questions are asked this often. */
const SECOND_OPINIONS = 12

const READERS = [
  ...['legalActions', 'currentPlayer', 'movers', 'isTerminal', 'scores', 'scoreBreakdown', 'result', 'violations'],
  ...['chanceOutcomes', 'stateKey', 'legalActionIds', 'actionMask', 'clone', 'parseState'],
] as const

/** A call of each function that reads, with copies for arguments. */
function callsAt({ game, state, legal, play, rng }: Moment): Call[] {
  const mover = attempt(() => game.currentPlayer?.(throughJson(state))) ?? 0
  const seats = attempt(() => seatsOf(game, throughJson(state))) ?? []
  const viewer = mover !== 'chance' && rng() < 0.5 ? mover : (seats.at(rng() * seats.length) ?? 0)
  const view = attempt(() => game.view?.(throughJson(state), viewer))
  const actions = legal.length > 0 ? [legal[Math.floor(rng() * legal.length)]] : []
  const events = attempt(() => game.step?.(throughJson(state), mover, actions).events) ?? []
  const calls: Call[] = [
    ['initialState', play.seed, play.options],
    ['initialEvents', play.seed, play.options],
    ...READERS.map((name): Call => [name, state]),
    ['view', state, viewer],
    ['viewEvents', events, viewer],
    ['arrange', state, () => undefined],
    ...actions.flatMap((action): Call[] => [
      ['apply', state, action],
      ['whyIllegal', state, action],
      ['step', state, mover, [action]],
      ['formatAction', action],
      ['actionId', action],
      ['whyIllegalInView', view, action],
      ['preview', view, [action]],
    ]),
    ['sampleState', view, 0],
    ['viewKey', view],
    ['observe', view],
  ]
  return calls.filter(([name]) => game[name] !== undefined)
}

const copyOf = (given: readonly unknown[]): unknown[] =>
  given.map((each) => (typeof each === 'object' ? throughJson(each) : each))

const textOf = (answer: unknown): string =>
  answer instanceof Float32Array || answer instanceof Uint8Array ? shown(answer.join()) : shown(answer)

/** What a call gives. If it throws, that is for another law to judge. */
function answerTo({ game }: Moment, name: Member, given: readonly unknown[]): unknown {
  const member: unknown = game[name]
  return attempt((): unknown => typeof member === 'function' && Reflect.apply(member, game, given))
}

/** Members are plain functions, which need no `this`. */
export function detached(moment: Moment): void {
  if (!moment.stock) return
  for (const [name, ...given] of callsAt(moment)) {
    const member = moment.given[name] as (...given: unknown[]) => unknown
    const [alone, attached] = [undefined, moment.given].map((holder) =>
      textOf(attempt(() => member.apply(holder, given))),
    )
    demand(alone === attached, `${name} answers otherwise when it is detached from its game`)
  }
}

export function nothingChanges(moment: Moment): void {
  for (const [name, ...given] of callsAt(moment)) {
    const copies = copyOf(given)
    answerTo(moment, name, copies)
    demandSame(copies, given, `${name} changed what it was given`)
    // Version 0.1 let `step` freeze its input.
    const mayFreeze = !moment.given.movers || (moment.mayBeOld && name !== 'step')
    demand(mayFreeze || typeof copies[0] !== 'object' || !Object.isFrozen(copies[0]), `${name} froze what it was given`)
  }
}

export function answersRepeat(moment: Moment): void {
  for (const [name, ...given] of callsAt(moment)) {
    const [first, again] = [copyOf(given), copyOf(given)].map((copies) => textOf(answerTo(moment, name, copies)))
    if (first === again) continue
    const [one, other] = [first, again].map((text) => attempt((): unknown => JSON.parse(text)))
    demandSame(other, one, `the same call of ${name} gave two answers`)
  }
  const { game, state, legal } = moment
  for (let asked = 0; asked < SECOND_OPINIONS; asked++)
    demand(isSame(game.legalActions(state), legal), 'one state gave two lists of legal actions')
  if (!game.clone || !game.playoutInPlace || !moment.isFirst('a playout repeats')) return
  const ends = [throughJson(state), throughJson(state)].map((copy) => game.clone?.(copy) ?? copy)
  for (const own of ends) game.playoutInPlace(own, createRng('playout'))
  demandSame(ends[0], ends[1], 'the same call of playoutInPlace gave two ends')
}

export function applyRepeats({ game, state, action, next }: Turn): void {
  for (let asked = 0; asked < SECOND_OPINIONS / 4; asked++)
    demandSame(game.apply(state, action), next, 'the same state and action gave two different states')
}

export function frozenInput({ game, state, action, next }: Turn): void {
  demandSame(game.apply(deepFreeze(throughJson(state)), action), next, 'apply gives another state from a frozen one')
}

/** A buffer that is used again would change an answer in the hands of its caller. */
export function answersLast({ game, state, next }: Turn): void {
  const view = (of: object): Parameters<NonNullable<typeof game.observe>>[0] | undefined => game.view?.(of, 0)
  const readers: Partial<Record<Member, (of: object) => unknown>> = {
    legalActions: game.legalActions,
    legalActionIds: game.legalActionIds,
    actionMask: game.actionMask,
    scores: game.scores,
    clone: game.clone,
    view,
    observe: (of) => {
      const seen = view(of)
      return seen && game.observe?.(seen)
    },
  }
  for (const [name, read] of Object.entries<((of: object) => unknown) | undefined>(readers)) {
    const answer = attempt(() => read?.(state))
    const before = textOf(answer)
    attempt(() => read?.(next))
    demand(textOf(answer) === before, `${name} changed its last answer when it was called again`)
  }
}
