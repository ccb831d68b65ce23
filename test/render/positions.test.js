import { fiefdom, meeples, sheriff } from 'tabletop-rules'
import { renderSvg, renderText } from 'tabletop-rules/render'
import { describe, expect, test } from 'vitest'
import { play, scripted } from './games.js'
import { dataOf, groupOf, parseXml, textsOf } from './xml.js'

const times = (count, action) => `${action},`.repeat(count)
const upTo = (count) => [...Array(count).keys()].map(String)

/** A position as text, with its wrapping and padding undone, and as a picture. */
function look(game, state, viewer) {
  const view = game.view(state, viewer)
  const lines = renderText(view)
  return { lines, text: lines.replace(/\s+/g, ' '), svg: parseXml(renderSvg(view)) }
}

function expectBothToSay({ text, svg }, words) {
  expect(text).toContain(words)
  expect(textsOf(svg).join(' ')).toContain(words)
}

describe('Sheriff of Nottingham', () => {
  const declared = `
    ${times(6, 'draw cheese')} ${times(4, 'draw apple')} draw silk, draw crossbow, ${times(6, 'draw chicken')}
    ${times(4, 'draw apple')} draw mead, ${times(5, 'draw pepper')}
    refill, refill, load apple, load silk, close, load chicken, close, declare apple, declare chicken, approach 1`
  const after = (script, viewer) => look(sheriff, scripted(sheriff, { players: 3 }, `${declared}, ${script}`), viewer)

  test('only its owner and the referee see into a bag', () => {
    for (const viewer of [1, 'referee']) {
      const { text, svg } = after('', viewer)
      expect(text).toContain('Bag declared as 2 apples; holds 1 apple and 1 silk')
      expect(dataOf(groupOf(svg, 'seat', 1), 'card')).toContain('silk')
    }
    for (const viewer of [0, 2, 'spectator']) {
      const { text, svg } = after('', viewer)
      expect(text).toContain('Hand 4 cards Bag declared as 2 apples Seat 2')
      expect(dataOf(groupOf(svg, 'seat', 1), 'card')).toEqual([])
      expect(textsOf(groupOf(svg, 'seat', 1))).toContain('“2 apples”')
    }
  })

  test('a pile is shown from its top', () => {
    const { text, svg } = after('', 0)
    expect(text).toContain('Pile 0 from the top: mead, apple, apple, apple, apple Pile 1')
    expect(dataOf(groupOf(svg, 'pile', 0), 'card')).toEqual(['mead', 'apple', 'apple', 'apple', 'apple'])
    expect(dataOf(groupOf(svg, 'pile', 0), 'depth')).toEqual(['0', '1', '2', '3', '4'])
  })

  test('everyone sees an offer as it is built', () => {
    const seen = after('term 1 pass, offer-gold 8, offer-bag mead', 'spectator')
    expectBothToSay(seen, "8 gold and a promise of 1 mead to let Seat 1's bag pass")
    expectBothToSay(seen, "Waiting for Seat 1 to build and propose an offer about Seat 1's bag, or stay silent.")
  })

  test("the Sheriff's price is shown in the next round of offers", () => {
    const seen = after('silent, silent, demand 12', 1)
    expectBothToSay(seen, 'round 2 of 2 of offers')
    expectBothToSay(seen, 'Demand Seat 0 wants 12 gold')
  })

  test('a debt that gold did not cover is shown with what was confiscated', () => {
    const seen = after('term 1 inspect, offer-gold 49, propose, silent, accept 1', 1)
    expectBothToSay(seen, 'Confiscated 1 silk Debt 3 still owed by Seat 1 to Seat 0')
    expectBothToSay(seen, 'Your move, Seat 1: pay the debt')
  })
})

describe('Fiefdom', () => {
  const settled = `deal farm, deal mine, deal quarry, deal forester
    build farm 4, build quarry 30, build forester 31, build mine 1`
  const roadLaid = 'roll, die 4, die 4, die 2, road straight 2 1, end-turn'
  const after = (script, viewer) => look(fiefdom, scripted(fiefdom, { players: 2 }, `${settled}, ${script}`), viewer)

  test('every hex shows its id and its dice number', () => {
    const numbering = [12, 11, 10, 9, 8, 6, 5, 4, 3, 2]
    const { text, svg } = look(fiefdom, fiefdom.initialState(1, { numbering }), 0)
    expect(dataOf(svg, 'hex')).toEqual(upTo(60))
    for (const hex of upTo(60)) {
      expect(textsOf(groupOf(svg, 'hex', hex))).toEqual([String(numbering[hex % 10]), hex])
      expect(text).toContain(`|${hex} (${numbering[hex % 10]})|`)
    }
  })

  test('a building shows its name and its owner', () => {
    const { text, svg } = after('', 0)
    expect(text).toContain('Built quarry 30, forester 31')
    expect(textsOf(groupOf(svg, 'hex', 31))).toEqual(['1', 'forester', '5', '31'])
  })

  test('a road shows the sides that it connects, and goes through them', () => {
    const { lines, svg } = after(roadLaid, 0)
    expect(textsOf(groupOf(svg, 'hex', 2))).toEqual(['1', '4', '0', '9', '2'])
    const rows = lines.split('\n')
    const row = rows.findIndex((line) => line.includes('|2   (9)|'))
    const column = rows[row].indexOf('|2   (9)|')
    expect(rows.slice(row - 1, row + 3).map((line) => line.slice(column, column + 9))).toEqual([
      '+-\\-+---+',
      '|2   (9)|',
      '|r14   0|',
      '+---+-\\-+',
    ])
  })

  test("a blue die that names nobody's region leads to a hex of the player on turn", () => {
    expectBothToSay(after('roll, die 3, die 5, die 6', 1), 'Dice white 3 + 5 = 8, blue 6: hex 4')
  })

  test('after a theft a spectator is told only what is sure', () => {
    const theft = `${roadLaid}, roll, die 3, die 4, die 1, highwayman 2, steal cloth`
    const { text, svg } = after(theft, 'spectator')
    expect(text).toContain('Hand 3 cards, among them 1 food Built mine 1, straight 2 side 1 (highwayman), farm 4')
    expect(textsOf(groupOf(svg, 'seat', 0)).join(' ')).toContain(
      '1+ food 0+ cloth 0+ stone 0+ metal 0+ wood ? 2 unseen',
    )
    expect(after(theft, 0).text).toContain('Hand 3 cards: 2 food and 1 metal')
  })

  test('a trade says who gives what', () => {
    const ports = `roll, die 1, die 1, die 1, build port 0, end-turn, roll, die 6, die 6, die 1, build port 32, end-turn`
    const seen = after(`${ports}, roll, die 6, die 6, die 1, offer wood, request stone, propose 1`, 1)
    expectBothToSay(seen, 'Trade 1 wood from Seat 0 to Seat 1, in return for 1 stone')
    expectBothToSay(seen, 'Your move, Seat 1: accept or decline the trade.')
  })
})

describe('A Fistful of Meeples', () => {
  const claimed = `deal deputy, deal robber, deal miner, ${times(21, 'deal builder')}
    ${times(5, 'deal miner')} ${times(4, 'deal robber')} ${times(3, 'deal deputy')} claim 0, claim 6`
  const after = (script, viewer) => look(meeples, scripted(meeples, { players: 2 }, `${claimed}, ${script}`), viewer)

  test('every place that an action can name has a group', () => {
    const { svg } = after('', 0)
    expect(dataOf(svg, 'space')).toEqual(upTo(14))
    expect(dataOf(svg, 'building')).toEqual([...upTo(12), 'saloon', 'jail'])
    expect(dataOf(svg, 'seat')).toEqual(upTo(2))
  })

  test('a building shows its marquee and who is inside', () => {
    const { text, svg } = after('', 0)
    expect(text).toContain('0 - 3 stone Seat 1: 5 miner, robber, deputy')
    expect(textsOf(groupOf(svg, 'building', 0))).toEqual(['0', '1', 'Seat 1', '5 pts', 'miner', 'robber', 'deputy'])
    expect(textsOf(groupOf(svg, 'building', 'saloon'))).toEqual(['Saloon', 'madame'])
  })

  test('placing shows the hand, the direction and the next space', () => {
    expectBothToSay(after('take 0', 0), 'Your move, Seat 0: place a meeple on space 1 or 12.')
    const seen = after('take 0, place deputy 12', 0)
    expectBothToSay(seen, 'In hand miner, robber Placing counter-clockwise from space 12')
    expect(textsOf(groupOf(seen.svg, 'space', 12))).toEqual(['deputy', '12', 'Showdown', '0', 'Seat 0'])
  })

  test('a Showdown shows its dice to the player who may reroll', () => {
    const west = 'take 0, place deputy 12, place miner 11, place robber 10, resolve 11, resolve 10'
    const east = 'take 5, place builder 13, place builder 6, place builder 7'
    const seen = after(`${west}, ${east}, showdown, die 2, die 5`, 0)
    expectBothToSay(seen, 'Dice west 2, east 5')
    expectBothToSay(seen, 'Your move, Seat 0: reroll')
  })
})

test('the end shows every place, the winners and the reason', () => {
  const { state } = [...play(fiefdom, 1, { players: 3, maxRounds: 1 })].at(-1)
  const result = { scores: [2, 5, 5], ranks: [3, 1, 1], winners: [1, 2], reason: 'round-limit', truncated: true }
  const view = { ...fiefdom.view(state, 0), result }
  const seen = { text: renderText(view).replace(/\s+/g, ' '), svg: parseXml(renderSvg(view)) }
  expectBothToSay(seen, '1st Seat 1, 5 points 1st Seat 2, 5 points 3rd Seat 0, 2 points')
  expectBothToSay(seen, 'The game is over: the limit on rounds was reached. Seat 1 and Seat 2 shared the win.')
})
