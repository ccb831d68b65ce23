// `checkSecrets` takes the library's own events for what a viewer may know. To test those too, each game is given to it
// here as a stranger, whose viewers know just what the rules say: the public actions, and what those turn face up.
import { createHash } from 'node:crypto'
import { fiefdom, sheriff } from 'tabletop-rules'
import { checkSecrets } from 'tabletop-rules/testing'
import { describe, expect, test } from 'vitest'
import { anyOptions, DEPTH, EACH_GAME, refusalOf, SEED } from '../support/games.js'

const TURNED_FACE_UP = ['declared', 'inspected', 'promise-kept', 'booty-card-paid', 'contraband-shown']

/** What a viewer learns of one action, or `null` if not even that it was taken. */
const LEARNS = {
  sheriff({ mover, action, events, options }, viewer) {
    const [{ type, seat }] = events
    if (action.type === 'load') return viewer === mover ? action : null
    if (type === 'removed' || (type === 'drew' && viewer !== seat)) return action.type
    if (action.type === 'set-aside' && options.edition === 1 && viewer !== mover) return action.type
    const passed = events
      .filter((event) => event.type === 'passed')
      .map(({ merchant, goods, contraband }) => [goods, viewer === merchant ? contraband : contraband.length])
    return [mover, action, passed, events.filter((event) => TURNED_FACE_UP.includes(event.type))]
  },
  fiefdom({ mover, action, events: [{ seat, victim }] }, viewer) {
    return action.type === 'steal' && viewer !== seat && viewer !== victim ? action.type : [mover, action]
  },
}

function byTheRules(game) {
  const copies = ['initialState', 'legalActions', 'apply', 'currentPlayer', 'movers', 'formatAction']
  return {
    ...Object.fromEntries(copies.map((name) => [name, (...given) => game[name](...given)])),
    optionSpecs: game.optionSpecs,
    step(state, mover, [action]) {
      const stepped = game.step(state, mover, [action])
      return { ...stepped, events: [{ mover, action, events: stepped.events, options: state.options }] }
    },
    viewEvents: (turns, viewer) => turns.map((turn) => LEARNS[game.id](turn, viewer)).filter(Boolean),
    // Only a mover out of turn needs a view, to choose from.
    view: (state, viewer) => ({
      options: state.options,
      legalActions: game.movers(state).indexOf(viewer) > 0 ? game.view(state, viewer).legalActions : [],
    }),
  }
}

/** Everything that a viewer can get from the library about a state and the events that led to it. */
function impression(game, { state, events }, viewer) {
  const told = game.viewEvents(events, viewer)
  if (told.length === 0) return undefined
  const view = game.view(state, viewer)
  const seen = { told, view, observed: createHash('sha1').update(game.observe(view)).digest('hex') }
  if (view.legalActions.length === 0) return seen
  const ends = [view.legalActions[0], view.legalActions.at(-1)]
  const near = ends.flatMap((action) => [-1, 1].map((by) => game.actionFromId(Math.abs(game.actionId(action) + by))))
  const lists = [...near.map((action) => [action]), ends, ends.toReversed()]
  return { ...seen, refusals: lists.map((list) => refusalOf(() => game.step(state, viewer, list))) }
}

/** Throws if the library, or what `more` adds from the referee's view, tells a viewer what the rules do not. */
function checkPairs(game, options, parameters, more) {
  function send({ state, events: turns }, viewer) {
    const seen = impression(game, { state, events: turns.flatMap(({ events }) => events) }, viewer)
    return seen && { ...seen, more: more?.(game.view(state, 'referee')) }
  }
  const allowed = anyOptions(game, options).filter((each) => !refusalOf(() => game.initialState(0, each)))
  checkSecrets(byTheRules(game), send, { ...parameters, options: allowed })
}

/** Stands soon hold three contraband cards, of one kind or not. */
const SMUGGLING = {
  players: 3,
  blackMarket: true,
  haggleRounds: 0,
  rounds: 4,
  handSize: 6,
  house: { maxSetAside: 0, copies: { apple: 2, cheese: 0, chicken: 0, mead: 0, crossbow: 0, pepper: 40, silk: 20 } },
}

describe('nobody learns what the rules keep secret', () => {
  test.each([
    ['in Sheriff, under any options', sheriff, {}, 3],
    ['while bags are loaded at the same time', sheriff, { simultaneous: true, haggleRounds: 0 }, 2],
    ['among Deputies', sheriff, { players: 6, house: undefined, haggleRounds: 1 }, 2],
    ['at the Black Market', sheriff, SMUGGLING, 2],
    ['in Fiefdom, under any options', fiefdom, {}, 5],
    ['while players discard at the same time', fiefdom, { simultaneous: true, house: { handLimit: 2 } }, 3],
  ])('%s', (_, game, options, runs) => {
    expect(() => checkPairs(game, options, { seed: SEED, numRuns: runs * DEPTH })).not.toThrow()
  })
})

describe('the pairs of games reach', () => {
  const each = (part) => (table) => table.seats.map(part)
  const during = (phase, part) => (table) => (table.phase === phase ? each(part)(table) : null)
  test.each([
    ['a card drawn', sheriff, {}, each(({ hand }) => hand.cards)],
    ['a removed card', sheriff, { removedCards: 10, house: undefined }, ({ removed }) => removed.cards],
    ['a card set aside', sheriff, { edition: 1 }, each(({ aside }) => aside.cards)],
    ['the size of a bag', sheriff, { simultaneous: true }, during('declare', ({ bag }) => bag.count)],
    ['a bag at the gate', sheriff, {}, during('verdict', ({ bag }) => bag.cards)],
    ['a stand at the Black Market', sheriff, SMUGGLING, during('claim', ({ contraband }) => contraband.cards)],
    ['a stolen resource', fiefdom, {}, each(({ hand }) => hand.cards)],
  ])('%s', (_, game, options, secret) => {
    expect(() => checkPairs(game, options, { seed: 1, endOnFailure: true }, secret)).toThrow(/the message's more/)
  })
})

test.each(EACH_GAME)(
  "in %s, nobody learns the generator, the referee included, in an app's modes of chance",
  (_, game) => {
    const send = (stepped, viewer) => impression(game, stepped, viewer)
    const options = anyOptions(game, { chance: 'secure' })
    expect(() => checkSecrets(game, send, { seed: SEED, numRuns: DEPTH, options })).not.toThrow()
    for (const chance of ['seeded', 'secure']) {
      const [state, other] = ['one seed', 'another'].map((seed) => game.initialState(seed, { chance }))
      expect(game.view({ ...state, rng: other.rng }, 'referee')).toEqual(game.view(state, 'referee'))
    }
  },
)

test('being asked at the Black Market, and keeping, tell nobody what a stand holds', () => {
  const script = 'refill,refill,load apple,close,load apple,close,declare apple,declare apple,approach 1,wave'
  const [one, other] = [Array(3).fill('silk'), ['pepper', 'mead', 'silk']].map((cards) => {
    let state = sheriff.arrange(
      sheriff.initialState(1, { players: 3, blackMarket: true, haggleRounds: 0 }),
      ({ seats }) => {
        for (const { hand } of seats) hand.cards = Array(6).fill('apple')
        seats[1].contraband.cards = cards
      },
    )
    return [...script.split(','), 'keep'].map((text) => {
      const stepped = sheriff.step(state, sheriff.currentPlayer(state), [sheriff.parseAction(text)])
      state = stepped.state
      return stepped
    })
  })
  const choices = (steps) => sheriff.view(steps.at(-2).state, 1).legalActions.map(sheriff.formatAction)
  expect([choices(one), choices(other)]).toEqual([['claim silk', 'keep'], ['keep']])
  for (const viewer of [0, 2, 'spectator']) {
    const [first, second] = [one, other].map((steps) => steps.map((stepped) => impression(sheriff, stepped, viewer)))
    expect(first).toEqual(second)
  }
})

test('the events of a seeded deal tell a seat its own hand and no other', () => {
  const drawn = sheriff
    .viewEvents(sheriff.initialEvents(1, { removedCards: 3 }), 2)
    .filter(({ type }) => /drew|removed/.test(type))
  expect(drawn).toHaveLength(3 + 4 * 6)
  expect(drawn.filter(({ card }) => card !== null).map(({ seat }) => seat)).toEqual([2, 2, 2, 2, 2, 2])
})
