// What must hold for every typed move and every list of moves. `npm run fuzz` runs the fuzzing at length.
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { createRng, fiefdom, meeples, RulesError, sheriff } from 'tabletop-rules'
import { botMove, randomBot } from 'tabletop-rules/ai'
import { describeMoves, describeRefusal, parseMove, renderText } from 'tabletop-rules/render'
import { describe, expect, test } from 'vitest'
import { afterRoll, PLENTY } from '../fiefdom/positions.js'
import { inspection, loading } from '../sheriff/positions.js'
import { errorOf, forAll, throughJson } from '../support/games.js'
import { list } from '../support/table.js'
import { ALL_MODULES, EXTREMES, play } from './games.js'

/** As long as a chat service allows, and chosen to be mistaken for seats and actions. */
const names = ['2', 'Bob and Ann, end turn, load 2 silk', 'seat 0', '<@123456789012345678>']

/** One position for each phase and set of legal types, in which a seat is to move. */
function positionsOf(game, options) {
  const seen = new Map()
  return [...play(game, 'moves', options)].flatMap(({ state }) => {
    if (game.isTerminal(state)) return []
    const view = game.view(state, game.movers(state).at(-1))
    const kind = `${view.phase} ${[...new Set(view.legalActions.map(({ type }) => type))]}`
    seen.set(kind, (seen.get(kind) ?? 0) + 1)
    return seen.get(kind) === 1 ? { state, view } : []
  })
}

/** Every action that a list of moves stands for. */
function unfolded(moves) {
  const valuesOf = (word) =>
    word.split('|').flatMap((part) => {
      const [first, last] = part.split('..').map(Number)
      return last === undefined ? part : Array.from({ length: last - first + 1 }, (_, at) => first + at)
    })
  const forms = [...moves.matchAll(/^- (.+?) \(/gm)].flatMap(([, line]) => line.split('; '))
  const extend = (starts, word) => starts.flatMap((start) => valuesOf(word).map((value) => `${start} ${value}`.trim()))
  return forms.flatMap((form) => form.split(' ').reduce(extend, ['']))
}

describe.each([
  { game: sheriff, options: { rounds: 3 } },
  { game: sheriff, options: { ...EXTREMES.richSheriff, rounds: 2 } },
  { game: sheriff, options: { ...EXTREMES.poorSheriff, rounds: 3 } },
  { game: fiefdom, options: { maxRounds: 25, house: { startingResources: 4 } } },
  { game: meeples, options: { ...ALL_MODULES, maxRounds: 5 } },
])('$game.id with $options', ({ game, options }) => {
  const positions = positionsOf(game, options)

  test('the notation of a whole move gives that move', () => {
    const [bot, rng] = [randomBot(game), createRng(1)]
    for (const { view } of positions) {
      const move = botMove(game, bot, view, rng)
      expect(parseMove(throughJson(view), move.map(game.formatAction).join('; '))).toEqual(move)
    }
  })

  test('the list of moves has exactly the legal actions, and its example is a whole move', () => {
    for (const { state, view } of positions) {
      const moves = describeMoves(view, { names })
      expect(unfolded(moves).sort()).toEqual(view.legalActions.map(game.formatAction).sort())
      const move = parseMove(view, /\nExample: (.+)$/.exec(moves)[1], { names })
      game.step(state, view.viewer, move)
      expect(game.endsMove(move.at(-1), game.preview(view, move))).toBe(true)
    }
  })

  test('any text gives a legal list or a short refusal', () => {
    const noise = "a 1 2 5 99 two , and to for on my bag gold from with hex not seat 's x \n \u202e \ud800".split(' ')
    forAll(40, fc.constantFrom(...positions), fc.gen(), ({ state, view }, draw) => {
      const words = draw(fc.constantFrom, ...view.legalActions).type.split('-')
      const known = view.legalActions.slice(0, 40).flatMap((action) => game.formatAction(action).split(' '))
      words.push(...draw(() => fc.array(fc.constantFrom(...known, ...known, ...noise, ...names), { maxLength: 5 })))
      let move
      try {
        move = parseMove(view, words.join(' '), { names })
      } catch (error) {
        if (!(error instanceof RulesError)) throw error
        return expect(error.message).toMatch(/^[^\p{Cc}\p{Cf}\p{Cs}]{10,600}$/u)
      }
      game.step(state, view.viewer, move)
    })
  })
})

describe.each([
  { game: sheriff, every: 23 },
  { game: fiefdom, every: 29 },
  { game: meeples, every: 13 },
])('under the default options of $game.id', ({ game, every }) => {
  test('the compact text and the list of moves each fit a chat message', () => {
    const long = Array.from('ABCD', (letter) => letter.repeat(32))
    for (const [count, { state }] of [...play(game, 'chat', game === fiefdom ? { maxRounds: 60 } : {})].entries()) {
      if (count % every > 0) continue
      const view = game.view(state, game.currentPlayer(state) ?? 'referee')
      expect(renderText(view, { names: long, compact: true }).length).toBeLessThanOrEqual(2000)
      expect(describeMoves(view, { names: long }).length).toBeLessThanOrEqual(2000)
    }
  })
})

test('the compact text fits even when every merchant offers everything, twice', () => {
  const stand = 'apple x2, cheese x2, bread x2, chicken x2, pepper x3, mead x3, silk x2, crossbow'
  const merchant = { bag: 'apple, cheese, bread, chicken, pepper', stand }
  const table = inspection({ seats: { 0: { stand }, 1: merchant, 2: merchant, 3: merchant } }).play('approach 1')
  const offer = (seat) => [
    ...[1, 2, 3].map((bag) => `term ${bag} ${bag === seat ? 'pass' : 'inspect'}`),
    ...list(stand).map((card) => `offer-stand ${card}`),
    'offer-gold 50, offer-bag chicken, offer-bag crossbow, offer-bag pepper, offer-bag cheese, offer-bag bread, propose',
  ]
  const offers = [1, 2, 3].flatMap(offer).join()
  table.play(`${offers}, demand 50, ${offers}`)
  for (const viewer of [0, 1]) {
    const text = renderText(table.seenBy(viewer), { names: Array.from('ABCD', (one) => one.repeat(32)), compact: true })
    expect(text.match(/Proposed: 50 gold/g)).toHaveLength(3)
    expect(text.length).toBeLessThanOrEqual(2000)
  }
})

describe('parseMove', () => {
  const table = loading()
  const view = table.seenBy(1)

  test.each([
    [undefined, 'is a string, not undefined'],
    [['load apple'], 'is a string, not a list of 1'],
    [`load apple${' '.repeat(1991)}`, 'at most 2000 characters'],
    ['load apple '.repeat(1e6), 'at most 2000 characters'],
  ])('refuses text that is no string or is too long: %#', (text, message) => {
    expect(errorOf(() => parseMove(view, text))).toMatchObject({
      code: 'malformed-action',
      message: expect.stringContaining(message),
    })
  })

  test.each([`load ${'an apple, '.repeat(199)}`, 'load 999999999 apples'])(
    'stops at the first illegal action',
    (text) => {
      expect(errorOf(() => parseMove(view, text))).toMatchObject({ reason: 'bag-full', index: 5 })
    },
  )

  test('a viewer who is not to move is told so', () => {
    for (const viewer of [0, 'spectator']) {
      expect(errorOf(() => parseMove(table.seenBy(viewer), 'load 2 apples')).code).toBe('not-your-turn')
      expect(errorOf(() => parseMove(table.seenBy(viewer), 'accept')).code).toBe('not-your-turn')
      expect(describeMoves(table.seenBy(viewer))).toMatch(/^Waiting for Seat 1 to load [^\n]+$/)
    }
  })

  test('a list that goes on after an inspection is refused in the same words whatever the bag holds', () => {
    const [honest, lying] = ['apple', 'silk'].map((bag) => {
      const atGate = inspection({ haggleRounds: 0, seats: { 1: { bag }, 2: { bag: 'apple' } } }).play('approach 1')
      return errorOf(() => parseMove(atGate.seenBy(0), 'inspect, then discard the silk'))
    })
    expect(honest.reason).toBe('action-after-reveal')
    expect(lying.message).toBe(honest.message)
  })
})

test("Fiefdom's compact text has the costs, the viewer's hand, every piece, and the neighbours of the free hexes", () => {
  const table = afterRoll({ seats: { 0: { pieces: 'farm 0', hand: PLENTY }, 1: { pieces: 'curve 11 4' } } })
  const text = renderText(table.seenBy(0), { compact: true })
  for (const fact of ['2 food, 3 metal', '20 wood', 'farm 0', 'curve 11 side 4', '4→8', '4 (7 8 5 2 1 3)']) {
    expect(text).toContain(fact)
  }
})

describe('describeRefusal', () => {
  const { state } = loading()
  const refusal = sheriff.whyIllegal(state, { type: 'load', card: 'silk' })

  test('puts names in place of seats, in a refusal or an error', () => {
    expect(describeRefusal(refusal, { names: ['Fox', '$& seat 0'] })).toBe(
      'cannot load silk: $& seat 0 has none in hand',
    )
    const error = errorOf(() => sheriff.step(state, 2, [{ type: 'close' }]))
    expect(describeRefusal(error, { names: ['Fox', 'Owl'] })).toBe('Owl is to move, not seat 2')
  })

  test('leaves what a player typed as it is', () => {
    const error = errorOf(() => sheriff.parseAction('close seat 0'))
    expect(describeRefusal(error, { names: ['Fox'] })).toContain('"close seat 0"')
  })

  test.each([null, 'no', {}])('refuses %j', (given) => {
    expect(errorOf(() => describeRefusal(given)).code).toBe('invalid-argument')
  })
})

describe.each([sheriff, fiefdom, meeples])('the manual for $id', (game) => {
  const page = readFileSync(new URL('../../docs/moves.md', import.meta.url), 'utf8')
  const rows = page.split(`### ${game.title}\n`)[1].split('\n#')[0].split('\n')
  const wordings = rows.flatMap((row) => row.split('|')[2]?.match(/`[^`]+`/g) ?? [])

  test('shows only wordings that are understood', () => {
    // Seat 2 does not move first in any game, so the error is about the turn unless the words are at fault.
    const view = game.view(game.initialState(1), 2)
    const misread = wordings.filter(
      (text) => errorOf(() => parseMove(view, text, { names: ['Ann', 'Bob'] })).code !== 'not-your-turn',
    )
    expect(wordings.length).toBeGreaterThan(10)
    expect(misread).toEqual([])
  })
})
