// For each member of the contract, wrappers that get it wrong: what the fault is, the law that it breaks, the game that
// is wrapped, the replacement, which is made from the member and that game, and any options that it needs.
import { fiefdom, meeples, RulesError, sheriff } from 'tabletop-rules'
import { throughJson } from '../support/games.js'

const freeze = (value) => (
  typeof value === 'object' && value !== null && Object.values(Object.freeze(value)).forEach(freeze),
  value
)
const without = (object, key) => Object.fromEntries(Object.entries(object).filter(([name]) => name !== key))
const tableOf = (game, state) => game.view(state, 'referee')

/** The member as it is, with what it gives changed. `change` also gets the member's arguments. */
const giving =
  (change) =>
  (member, game) =>
  (...given) =>
    change(member(...given), ...given, game)

/** The member as it is, but giving `fallback` where it would throw. */
const forgiving =
  (fallback) =>
  (member) =>
  (...given) => {
    try {
      return member(...given)
    } catch {
      return fallback(...given)
    }
  }

const edited = (edit) =>
  giving((value, ...given) => {
    const copy = throughJson(value)
    edit(copy, ...given)
    return copy
  })

const withSpec = (name, fields) => (specs) => ({ ...specs, [name]: { ...specs[name], ...fields } })
const denseRanks = ({ ranks }) => ranks.map((rank) => new Set(ranks.filter((other) => other <= rank)).size)
const ranked = (result, ranks) => ({ ...result, ranks, winners: [...ranks.keys()].filter((seat) => ranks[seat] === 1) })
export const lowestWins = (result) =>
  result &&
  ranked(
    result,
    result.scores.map((own) => 1 + result.scores.filter((other) => other < own).length),
  )
const evenOdds = giving((odds) => odds.map(({ action }) => ({ action, probability: 1 / odds.length })))

const SIMULTANEOUS = { simultaneous: true }
const NO_HAGGLING = { players: 3, haggleRounds: 0 }
const SCARCE_GOLD = { ...NO_HAGGLING, house: { startingGold: 2 } }

// prettier-ignore
export const FAULTS = {
  id: [
    ['is empty', 'options', sheriff, () => ''],
    ['is a number', 'options', meeples, () => 3],
  ],
  rulesVersion: [
    ["is below its states'", 'options', sheriff, () => 0],
    ['is text', 'options', meeples, () => '1'],
  ],
  optionSpecs: [
    ['has the wrong default', 'options', sheriff, withSpec('haggleRounds', { default: 3 })],
    ['allows what is refused', 'options', fiefdom, withSpec('maxOffers', { max: 11 })],
  ],
  initialState: [
    ['tells 42 from "42"', 'determinism', sheriff, (start) => (seed, options) => start(`${typeof seed}${seed}`, options)],
    ['ignores its seed', 'chance', meeples, (start) => (_, options) => start(0, options)],
    ['salts the seed of secure chance', 'chance', fiefdom, (start, game) => (seed, options) => start(options?.chance === 'secure' ? game.id + seed : seed, options), { chance: 'secure' }],
    ['ignores its options', 'options', meeples, (start) => (seed) => start(seed)],
    ['takes an unknown option', 'options', fiefdom, (start) => (seed, options) => start(seed, without(options ?? {}, 'noSuchOption'))],
  ],
  legalActions: [
    ['leaves out one way to pay', 'legal-actions', sheriff, giving((legal) => (legal[0]?.type === 'pay' && legal.length > 1 ? legal.slice(1) : legal)), SCARCE_GOLD],
    ['is in the wrong order', 'legal-actions', fiefdom, giving((legal) => legal.reverse())],
    ['fills one list again and again', 'immutability', meeples, (legalActions) => {
      const list = []
      return (state) => (list.splice(0, Infinity, ...legalActions(state)), list)
    }],
  ],
  apply: [
    ['loses a coin on accept', 'invariants', sheriff, edited((next, _, { type }) => type === 'accept' && next.seats[0].gold--)],
    ['ignores an illegal action', 'legal-actions', meeples, forgiving((state) => state)],
    ['takes an extra key', 'legal-actions', sheriff, (apply) => (state, action) => apply(state, action?.extra ? without(action, 'extra') : action)],
    ['changes its input on a discard', 'immutability', fiefdom, (apply) => (state, action) => action.type === 'discard' ? Object.assign(state, apply(state, action)) : apply(state, action)],
    ['is no reducer', 'legal-actions', meeples, (apply) => (state, action, index) => (index === undefined ? apply(state, action) : state)],
  ],
  whyIllegal: [
    ['allows a demand of any size', 'legal-actions', sheriff, giving((refusal, _, action) => (action?.type === 'demand' && refusal?.code === 'illegal-action' ? null : refusal))],
    ['gives another reason', 'legal-actions', fiefdom, giving((refusal) => refusal && { ...refusal, reason: 'no' })],
    ['throws at null', 'legal-actions', meeples, (whyIllegal) => (state, action) => whyIllegal(state, action.type ? action : {})],
  ],
  currentPlayer: [
    ['is the player on turn during a discard', 'views', fiefdom, giving((mover, state, game) => (tableOf(game, state).phase === 'discard' ? tableOf(game, state).turn : mover))],
    ['is seat 0 at the end', 'legal-actions', meeples, giving((mover) => mover ?? 0)],
  ],
  isTerminal: [
    ['is never true', 'legal-actions', meeples, () => () => false],
    ['is true in the last round', 'legal-actions', sheriff, (_, game) => (state) => tableOf(game, state).round === state.options.rounds],
  ],
  scores: [
    ['are in the opposite order', 'result', sheriff, giving((scores) => scores.reverse())],
    ['need their object at the end', 'determinism', meeples, (scores, game) => function (state) { return game.isTerminal(state) ? this.result(state).scores : scores(state) }],
    ['are 0 until the end', 'result', meeples, giving((scores, state, game) => scores.map((score) => (game.isTerminal(state) ? score : 0)))],
  ],
  scoreBreakdown: [
    ['leaves out a part', 'result', sheriff, giving((seats) => seats.map((parts) => without(parts, 'bonuses')))],
    ['has the wrong total', 'result', fiefdom, giving((seats) => seats.map((parts) => ({ ...parts, total: parts.buildings })))],
  ],
  result: [
    ['lets the lowest score win', 'result', sheriff, giving(lowestWins)],
    ['is never truncated', 'result', fiefdom, giving((result) => result && { ...result, truncated: false })],
    ['ranks ties 1, 1, 2', 'result', fiefdom, giving((result) => result && ranked(result, denseRanks(result)))],
    ['ranks rare ties 1, 1, 2', 'result', meeples, giving((result) => result && ranked(result, denseRanks(result))), { players: 4 }],
    ['needs its object', 'determinism', meeples, (result) => function (state) { return this.isTerminal(state) ? result(state) : null }],
  ],
  formatAction: [
    ['leaves out a field', 'notation', sheriff, giving((text) => text.replace(/^(discard \S+) 1$/, '$1 0'))],
    ['rests on the order of the keys', 'notation', meeples, () => (action) => Object.values(action).join(' ')],
  ],
  parseAction: [
    ['does not forgive capitals', 'notation', sheriff, (parse) => (text) => parse(text === text.toLowerCase() ? text : '')],
    ['reads junk as an action', 'notation', fiefdom, forgiving(() => ({ type: 'roll' }))],
  ],
  parseState: [
    ['checks nothing', 'saves', sheriff, () => (saved) => (typeof saved === 'string' ? JSON.parse(saved) : saved)],
    ['checks no invariant', 'saves', fiefdom, (parse) => (saved) => {
      const state = typeof saved === 'string' ? JSON.parse(saved) : saved
      parse({ ...fiefdom.initialState(0), game: state.game, version: state.version })
      return state
    }],
    ['starts the generator anew', 'saves', meeples, giving((state, _, game) => ({ ...state, rng: game.initialState(0, state.options).rng }))],
  ],
  violations: [
    ['finds nothing', 'invariants', sheriff, () => () => []],
    ['finds fault with a debt', 'invariants', sheriff, giving((found, state) => (state.phase === 'pay' ? ['a debt'] : found)), SCARCE_GOLD],
  ],
  step: [
    ['ignores an illegal action', 'step', sheriff, forgiving((state) => ({ state, events: [], revealed: false }))],
    ['applies only the first of a list', 'step', sheriff, (step) => (state, seat, actions) => step(state, seat, actions.slice(0, 1))],
    ['changes its input', 'immutability', fiefdom, giving((stepped, state) => (Object.isFrozen(state) || Object.assign(state, stepped.state), stepped))],
    ['lets seats 2 and 3 move for anyone', 'step', meeples, (step, game) => (state, seat, actions) => step(state, seat >= 2 ? (game.currentPlayer(state) ?? seat) : seat, actions)],
    ['keeps the legal part of a list', 'step', sheriff, (step) => (state, seat, actions) => forgiving(() => step(state, seat, actions.slice(0, Math.max(1, actions.length - 1))))(step)(state, seat, actions)],
    ['gives a state that is not frozen', 'step', meeples, giving((stepped) => ({ ...stepped, state: throughJson(stepped.state) }))],
    ['shares nothing', 'step', fiefdom, giving((stepped) => ({ ...stepped, state: freeze(throughJson(stepped.state)) }))],
    ['says that an inspection reveals nothing', 'step', sheriff, giving((stepped, _, __, actions) => ({ ...stepped, revealed: stepped.revealed && (actions.at(-1).type !== 'inspect' || sheriff.currentPlayer(stepped.state) === 'chance') })), NO_HAGGLING],
    ['freezes its input', 'immutability', meeples, (step) => (state, seat, actions) => step(freeze(state), seat, actions)],
    ['counts the index from 1', 'step', meeples, (step) => (...given) => {
      try {
        return step(...given)
      } catch ({ code, message, reason, index }) {
        throw new RulesError(code, message, { reason, index: index + 1 })
      }
    }],
    ['takes only currentPlayer', 'step', sheriff, (step, game) => (state, seat, actions) => step(state, game.movers(state).indexOf(seat) > 0 ? 'chance' : seat, actions), SIMULTANEOUS],
    ['pays the first to close a bag out of turn', 'movers', sheriff, giving((stepped, state, seat, actions, game) => {
      const isEarly = actions.some(({ type }) => type === 'close') && seat !== game.currentPlayer(state)
      const pay = ({ seats, sheriff }) => void (seats[sheriff].gold > 0 && (seats[sheriff].gold--, seats[seat].gold++))
      return isEarly ? { ...stepped, state: game.arrange(stepped.state, pay) } : stepped
    }), SIMULTANEOUS],
    ['does not tell the victim of a theft', 'secrets', fiefdom, giving((stepped) => ({ ...stepped, events: stepped.events.map((event) => ({ ...event, ...('victim' in event && 'resource' in event && { resource: 'food' }) })) }))],
  ],
  initialEvents: [
    ['is empty', 'step', sheriff, () => () => []],
    ['is of another seed', 'step', fiefdom, (events) => (_, options) => events('another', options)],
  ],
  view: [
    ['gives everyone the legal actions', 'views', meeples, giving((view, state, _, game) => ({ ...view, legalActions: game.legalActions(state) }))],
    ['shows every hand', 'secrets', fiefdom, giving((view, state, _, game) => ({ ...view, seats: tableOf(game, state).seats }))],
    ['shows the size of a bag', 'views', sheriff, edited((view, state) => (view.loaded = tableOf(sheriff, state).seats.map(({ bag }) => bag.count)))],
    ['holds the generator', 'views', meeples, giving((view, { rng }) => ({ ...view, rng }))],
  ],
  viewEvents: [
    ['censors nothing', 'secrets', sheriff, () => (events) => events],
    ['tells what was stolen', 'secrets', fiefdom, () => (events) => events],
    ['tells which contraband passed', 'secrets', sheriff, (censor) => (events, viewer) => events.flatMap((event) => (event.type === 'passed' ? event : censor([event], viewer))), NO_HAGGLING],
    ["hides a seat's own cards", 'secrets', sheriff, (censor) => (events, viewer) => censor(events, viewer === 'referee' ? viewer : 'spectator')],
  ],
  whyIllegalInView: [
    ['accepts anything from the mover', 'step', sheriff, giving((refusal, view) => (view.viewer === view.currentPlayer ? null : refusal))],
    ['gives another reason', 'step', fiefdom, giving((refusal) => (refusal?.reason === 'cannot-afford' ? { ...refusal, reason: 'no' } : refusal))],
  ],
  chanceOutcomes: [
    ['gives equal odds for cards', 'chance', sheriff, evenOdds],
    ['gives equal odds for a theft', 'chance', fiefdom, evenOdds, { players: 3 }],
    ['leaves out an outcome', 'chance', meeples, giving((odds) => odds.slice(1))],
  ],
  sampleState: [
    ['uses Math.random', 'determinism', sheriff, (sample) => (view, _, settings) => sample(view, String(Math.random()), settings)],
    ['ignores its seed', 'views', fiefdom, (sample) => (view, _, settings) => sample(view, 0, settings)],
    ['ignores the mode of chance', 'views', meeples, (sample) => (view, seed) => sample(view, seed)],
    ['gives a frozen state', 'views', meeples, giving(freeze)],
  ],
  stateKey: [
    ['has the generator', 'views', meeples, giving((key, { rng }) => key + Object.values(rng).sort())],
    ['leaves out the secrets', 'views', sheriff, (_, game) => (state) => game.viewKey(game.view(state, 'spectator'))],
  ],
  viewKey: [
    ['rests on the order of the keys', 'views', meeples, () => JSON.stringify],
    ['leaves out the round', 'views', sheriff, (key) => (view) => key({ ...view, round: 1 })],
  ],
  observe: [
    ['gives an empty array', 'views', sheriff, () => () => new Float32Array(0)],
    ['gives only zeros', 'views', meeples, giving((numbers) => numbers.fill(0))],
    ['ignores its buffer', 'views', fiefdom, (observe) => (view) => observe(view)],
  ],
  observationSize: [
    ['is one too many', 'views', sheriff, (size) => size + 1],
    ['is 0', 'views', meeples, () => 0],
  ],
  observationLayout: [
    ['lacks a slice', 'views', sheriff, (layout) => layout.toSpliced(2, 1)],
    ['stops short', 'views', meeples, (layout) => layout.slice(0, -1)],
  ],
  actionCount: [
    ['is one too few', 'legal-actions', sheriff, (count) => count - 1],
    ["counts one of chance's", 'legal-actions', meeples, (count) => count + 1],
  ],
  actionId: [
    ['gives two actions one id', 'notation', fiefdom, giving((id) => (id === 1000 ? 999 : id))],
    ['gives junk an id', 'notation', meeples, forgiving(() => 0)],
  ],
  actionFromId: [
    ['gives the wrong action for one id', 'notation', sheriff, (fromId) => (id) => fromId(id === 300 ? 301 : id)],
    ['takes any number', 'notation', meeples, forgiving(() => ({ type: 'pass' }))],
  ],
  legalActionIds: [
    ["leaves out chance's", 'legal-actions', meeples, giving((ids, _, game) => ids.filter((id) => id < game.actionCount))],
    ['is falling', 'legal-actions', sheriff, giving((ids) => ids.reverse())],
  ],
  actionMask: [
    ['allows everything at the end', 'legal-actions', meeples, giving((mask) => (mask.includes(1) ? mask : mask.fill(1)))],
    ['does not clear its buffer', 'legal-actions', sheriff, (maskOf) => (state, out) => {
      const mask = maskOf(state)
      for (const id of mask.keys()) if (out && mask[id]) out[id] = 1
      return out ?? mask
    }],
  ],
  clone: [
    ['is shallow', 'fast-path', sheriff, () => (state) => ({ ...state })],
    ['has another generator', 'fast-path', fiefdom, giving((own, _, game) => ({ ...own, rng: game.clone(game.initialState(0, own.options)).rng }))],
  ],
  applyIdInPlace: [
    ['skips a pay', 'fast-path', sheriff, (apply, game) => (state, id) => game.actionFromId(id).type === 'pay' || apply(state, id)],
    ['copies a frozen state', 'fast-path', meeples, (apply, game) => (state, id) => apply(Object.isFrozen(state) ? game.clone(state) : state, id)],
    ['takes the first action', 'fast-path', meeples, (apply, game) => (state) => apply(state, game.legalActionIds(state)[0])],
  ],
  playoutInPlace: [
    ['copies a frozen state', 'fast-path', meeples, (playout, game) => (state, rng) => playout(Object.isFrozen(state) ? game.clone(state) : state, rng)],
    ['counts one too many', 'fast-path', meeples, giving((count) => count && count + 1)],
    ['prefers the first actions', 'fast-path', sheriff, (playout) => (state, rng) => playout(state, () => rng() ** 3)],
    ['uses Math.random', 'determinism', meeples, (playout) => (state) => playout(state, Math.random)],
  ],
  houseRuleSpecs: [
    ['allows too much gold', 'options', sheriff, withSpec('startingGold', { max: 201 })],
    ['has the wrong default', 'options', fiefdom, withSpec('startingResources', { default: 2 })],
    ['leaves out a rule', 'options', meeples, (specs) => without(specs, 'barPrices')],
  ],
  movers: [
    ['is only currentPlayer', 'movers', sheriff, giving((movers) => movers.slice(0, 1)), SIMULTANEOUS],
    ['is in the opposite order', 'movers', fiefdom, giving((movers) => movers.reverse())],
    ['has someone at the end', 'movers', meeples, giving((movers) => (movers.length > 0 ? movers : [0]))],
  ],
  preview: [
    ['shows what a reveal would', 'preview', sheriff, giving((after, view) => after ?? view)],
    ['takes only the first of a list', 'preview', fiefdom, (preview) => (view, actions) => preview(view, actions.slice(0, 1))],
    ['gives null for an illegal action', 'preview', meeples, forgiving(() => null)],
  ],
  arrange: [
    ['ignores its edit', 'arrange', sheriff, (arrange) => (state, edit) => (arrange(state, edit), state)],
    ['starts the generator anew', 'arrange', fiefdom, giving((state, _, __, game) => ({ ...state, rng: game.initialState(0, state.options).rng }))],
    ['refuses every change', 'arrange', meeples, giving((arranged, state, _, game) => {
      if (game.stateKey(arranged) !== game.stateKey(state)) throw new RulesError('invalid-state', 'no')
      return arranged
    })],
  ],
  title: [
    ['is empty', 'options', meeples, () => ''],
    ['is a list', 'options', meeples, (title) => [title]],
  ],
  encodingVersion: [
    ['is 0', 'options', meeples, () => 0],
    ['is text', 'options', meeples, String],
  ],
  endsMove: [
    ['goes on after a reveal', 'preview', sheriff, giving((ends, _, after) => ends && after !== null)],
    ['goes on when the seat has no action', 'preview', meeples, giving((ends, _, after) => ends && after?.legalActions.length !== 0)],
  ],
  bounds: [
    ['has too low a top score', 'result', sheriff, giving((bounds) => ({ ...bounds, maxScore: 50 }))],
    ['has too high a bottom score', 'result', fiefdom, giving((bounds) => ({ ...bounds, minScore: 5 }))],
    ['allows too few actions', 'result', meeples, giving((bounds) => ({ ...bounds, maxActions: 20 }))],
  ],
  relativeView: [
    ['rotates again each time', 'views', fiefdom, giving((view) => ({ ...view, legalActions: [...view.legalActions.slice(1), ...view.legalActions.slice(0, 1)] }))],
    ['drops the legal actions', 'views', meeples, giving((view) => ({ ...view, legalActions: [] }))],
  ],
  relativeAction: [
    ['does not rotate', 'views', fiefdom, () => (_, action) => action],
    ['gives the first legal action', 'views', meeples, () => (view, action) => view.legalActions[0] ?? action],
  ],
}
