// A twin is the same script of actions under manual chance, but for one that is secret. While the rest of the script is
// legal in both games, and no rule has opened the secret, nobody else may be able to tell the two apart.
import fc from 'fast-check'
import { createRng, fiefdom, sheriff } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { anyGame, EACH_GAME, forAll, pick, refusalOf, seatsOf, turnsOf } from '../support/games.js'

const LONGEST_WATCH = 80
const LEGAL_GOODS = ['apple', 'cheese', 'bread', 'chicken']

/** Everything that a viewer can get from the library about a state and the events that led to it. */
function impression(game, { state, events }, viewer, isThorough) {
  const view = game.view(state, viewer)
  const told = game.viewEvents(events, viewer)
  if (!isThorough) return JSON.stringify({ view, told })
  const isMover = view.currentPlayer === viewer
  const ids = isMover ? [...Array(game.actionCount).keys()] : [0]
  const tries = ids.map(game.actionFromId).map((action) => [action])
  const lists = view.legalActions.slice(-6).flatMap((first) => view.legalActions.slice(-6).map((next) => [first, next]))
  const refusals = [...tries, ...lists].map((list) =>
    list.length === 1 && isMover ? game.whyIllegal(state, list[0]) : refusalOf(() => game.step(state, viewer, list)),
  )
  return JSON.stringify({ view, told, refusals, observed: game.observe(view).join() })
}

/**
 * `isSecret` finds the action to change, `isOther` says what may take its place (`null` leaves it out), `owners` who may
 * know, and `opens` which later turn lets the secret out.
 */
function checkTwins(game, options, { isSecret, isOther = () => true, owners, opens = () => false, leaveOut, reaches }) {
  let watched = 0
  forAll(25, anyGame(game, { ...options, chance: 'manual' }), fc.nat(), ({ record }, luck) => {
    const rng = createRng(luck)
    const turns = [...turnsOf(game, record)]
    const secret = pick(turns.filter(isSecret), rng)
    if (!secret) return
    const { before, mover, action } = secret
    const others = game.legalActions(before).filter((other) => other.type === action.type && other !== action)
    const other = pick(others.filter(isOther), rng)
    if (!leaveOut && !other) return

    let twin = leaveOut ? { state: before, events: [] } : game.step(before, mover, [other])
    const insiders = owners(secret)
    for (const insider of [...insiders, 'referee']) {
      expect(game.view(twin.state, insider)).not.toEqual(game.view(secret.state, insider))
    }
    const outsiders = [...seatsOf(record).filter((seat) => !insiders.includes(seat)), 'spectator']
    for (const [since, turn] of turns.slice(turns.indexOf(secret)).slice(0, LONGEST_WATCH).entries()) {
      if (since > 0) {
        if (opens(turn, secret, other) || game.whyIllegal(twin.state, turn.action)) break
        twin = game.step(twin.state, turn.mover, [turn.action])
      }
      for (const viewer of outsiders) {
        const isThorough = since % 16 === 1
        expect(impression(game, twin, viewer, isThorough)).toBe(impression(game, turn, viewer, isThorough))
      }
      if (!reaches || reaches(turn, secret)) watched++
    }
  })
  expect(watched).toBeGreaterThan(0)
}

const has = ({ events }, type, fields = {}) =>
  events.some((event) => event.type === type && Object.entries(fields).every(([name, value]) => event[name] === value))
const theMover = ({ mover }) => [mover]
const isLoad = ({ action }) => action.type === 'load'

describe('in Sheriff, nobody else learns', () => {
  test('a card drawn into a hand', () => {
    checkTwins(sheriff, {}, { isSecret: (turn) => has(turn, 'drew'), owners: ({ events }) => [events[0].seat] })
  })

  test('a removed card', () => {
    checkTwins(sheriff, { removedCards: 10 }, { isSecret: (turn) => has(turn, 'removed'), owners: () => [] })
  })

  test('a card set aside face down', () => {
    checkTwins(sheriff, { edition: 1 }, { isSecret: (turn) => has(turn, 'set-aside'), owners: theMover })
  })

  test("a bag's contents, until it is settled", () => {
    const opens = (turn, { mover: merchant }) =>
      has(turn, 'passed', { merchant }) || has(turn, 'inspected', { merchant })
    checkTwins(sheriff, {}, { isSecret: isLoad, owners: theMover, opens, reaches: (turn) => has(turn, 'approached') })
  })

  test("a bag's size, or that a card was loaded, until it is declared", () => {
    const opens = (turn, { mover: seat }) => has(turn, 'declared', { seat })
    checkTwins(
      sheriff,
      {},
      { isSecret: isLoad, leaveOut: true, owners: theMover, opens, reaches: (turn) => has(turn, 'closed') },
    )
  })

  test('which contraband went face down onto a stand', () => {
    const isContraband = ({ card }) => !LEGAL_GOODS.includes(card)
    checkTwins(
      sheriff,
      { haggleRounds: 0 },
      {
        isSecret: (turn) => isLoad(turn) && isContraband(turn.action),
        isOther: isContraband,
        owners: theMover,
        opens: (turn, { mover: merchant }) => has(turn, 'inspected', { merchant }) || has(turn, 'ended'),
        reaches: (turn, { mover: merchant }) => has(turn, 'passed', { merchant }),
      },
    )
  })
})

test('in Fiefdom, only thief and victim learn a stolen resource', () => {
  const owners = ({ events: [{ seat, victim }] }) => [seat, victim]
  checkTwins(fiefdom, { maxRounds: 30 }, { isSecret: (turn) => has(turn, 'stole'), owners })
})

test.each(EACH_GAME)('in %s, nobody learns the seed, the referee included', (_, game) => {
  forAll(10, anyGame(game, { chance: 'seeded' }), ({ record, state }) => {
    const twin = { ...state, rng: game.initialState('another seed').rng }
    for (const viewer of [...seatsOf(record), 'spectator', 'referee']) {
      const isThorough = viewer === 0
      const [one, other] = [state, twin].map((each) =>
        impression(game, { state: each, events: [] }, viewer, isThorough),
      )
      expect(one).toBe(other)
    }
  })
  const [one, other] = ['one', 'other'].map((seed) => game.initialEvents(seed, { chance: 'manual' }))
  expect(one).toEqual(other)
})

test('the events of a seeded deal tell a seat its own hand and no other', () => {
  const drawn = sheriff
    .viewEvents(sheriff.initialEvents(1, { removedCards: 3 }), 2)
    .filter(({ type }) => /drew|removed/.test(type))
  expect(drawn).toHaveLength(3 + 4 * 6)
  expect(drawn.filter(({ card }) => card !== null).map(({ seat }) => seat)).toEqual([2, 2, 2, 2, 2, 2])
})
