import { fiefdom, meeples, sheriff } from 'tabletop-rules'
import { describeEvent, renderSvg, renderText } from 'tabletop-rules/render'
import { expect, test } from 'vitest'
import { ALL_MODULES, EXTREMES, play, viewersOf } from './games.js'
import { elementsOf, parseXml } from './xml.js'

const HOLE = /undefined|NaN|Infinity|\[object|\b(null|false|true)\b/
const ELEMENTS = ['svg', 'title', 'g', 'rect', 'circle', 'path', 'text']
const LONG_NAMES = Array.from('ABCDEF', (letter) => letter.repeat(40))

const GAMES = [
  [sheriff, { players: 3, rounds: 3, chance: 'manual' }],
  [sheriff, { players: 4, rounds: 2, edition: 2, haggleRounds: 0, firstSheriff: 3 }],
  [sheriff, { players: 5, rounds: 2, royalGoods: true, handSize: 7, removedCards: 10, haggleRounds: 3 }],
  [
    sheriff,
    { players: 6, rounds: 4, blackMarket: true, chance: 'manual', house: { startingGold: 4, copies: { silk: 60 } } },
  ],
  [sheriff, { ...EXTREMES.richSheriff, rounds: 2 }],
  [sheriff, EXTREMES.poorSheriff],
  [fiefdom, { ...EXTREMES.dearFiefdom, maxRounds: 4 }],
  [meeples, { ...EXTREMES.poorMeeples, maxRounds: 4 }],
  [fiefdom, { players: 2, targetScore: 5, upgrade: 'any', maxRounds: 60, chance: 'manual' }],
  [fiefdom, { players: 3, maxRounds: 10, maxOffers: 0, numbering: [12, 11, 10, 9, 8, 6, 5, 4, 3, 2] }],
  [fiefdom, { players: 5, targetScore: 3, maxRounds: 10 }],
  [fiefdom, { players: 6, maxRounds: 15, regionFree: true }],
  [meeples, { players: 2, maxRounds: 4, chance: 'manual' }],
  [meeples, { players: 3, bosses: true, skip: true, maxRounds: 3 }],
  [meeples, { players: 4, ...ALL_MODULES, chance: 'manual' }],
]

function textFaults(text) {
  return text.split('\n').filter((line) => HOLE.test(line) || line.length > 80 || line !== line.trimEnd())
}

function checkPicture(svg) {
  expect(svg).not.toMatch(HOLE)
  const root = parseXml(svg)
  expect(root.attributes.xmlns).toBe('http://www.w3.org/2000/svg')
  expect(root.children.slice(0, 2).map(({ name }) => name)).toEqual(['title', 'rect'])
  const elements = elementsOf(root)
  expect(elements.filter(({ name }) => !ELEMENTS.includes(name))).toEqual([])
  const attributes = new Set(elements.flatMap(({ attributes }) => Object.keys(attributes)))
  expect([...attributes].filter((name) => /^(id|class|style|href|on.*)$/.test(name))).toEqual([])
}

// The viewers take turns, so that every viewer sees every phase many times.
test.each(GAMES.map(([game, options]) => [game.id, options, game]))('a game of %s renders: %j', (_, options, game) => {
  const faults = []
  const drawn = new Set()
  for (const [count, { state, events }] of [...play(game, 'render', options)].entries()) {
    const viewers = viewersOf(state)
    const viewer = viewers[Math.floor(count / 5) % viewers.length]
    const view = game.view(state, viewer)
    const settings = count % 3 === 0 ? { names: LONG_NAMES } : undefined

    if (count % 5 === 0) faults.push(...textFaults(renderText(view, settings)))
    const sentences = [...events, ...game.viewEvents(events, viewer)].map(describeEvent)
    faults.push(...sentences.filter((sentence) => HOLE.test(sentence) || !/^[A-Z\d][^.\n]+\.$/.test(sentence)))

    // A picture costs far more than text, so each phase of a game gets only one.
    if (!drawn.has(view.phase)) checkPicture(renderSvg(view, settings))
    drawn.add(view.phase)
  }
  expect(faults).toEqual([])
})

test.each([sheriff, fiefdom, meeples])(
  'every viewer of $id gets the same from a view that went through JSON',
  (game) => {
    const state = game.initialState(1)
    for (const viewer of viewersOf(state)) {
      const view = game.view(state, viewer)
      const sent = JSON.parse(JSON.stringify(view))
      checkPicture(renderSvg(view))
      expect(renderSvg(sent)).toBe(renderSvg(view))
      expect(renderText(sent)).toBe(renderText(view))
      expect(sent).toEqual(view)
    }
  },
)
