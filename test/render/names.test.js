import { fiefdom, meeples, sheriff } from 'tabletop-rules'
import { describeEvent, renderSvg, renderText } from 'tabletop-rules/render'
import { describe, expect, test } from 'vitest'
import { town } from '../meeples/positions.js'
import { inspection } from '../sheriff/positions.js'
import { elementsOf, groupOf, parseXml, textsOf } from './xml.js'

const closed = (seat, names) => describeEvent({ game: 'sheriff', type: 'closed', seat }, { names })
const shown = (name) => closed(0, [name]).replace(' closed the bag.', '')

test('a missing or blank name is the seat', () => {
  expect([0, 1, 2, 3].map((seat) => closed(seat, ['Fox', ' \n\u200b', undefined]))).toEqual([
    'Fox closed the bag.',
    'Seat 1 closed the bag.',
    'Seat 2 closed the bag.',
    'Seat 3 closed the bag.',
  ])
})

test.each([
  ['a terminal escape', '\u001b[2JFox\u0007\u009b', '[2JFox'],
  ['line breaks', 'Red\r\n\u2028\u0085Fox\t', 'Red Fox'],
  ['a change of direction', '\u202eFox\u2066', 'Fox'],
  ['what XML does not allow', 'F\ud800o\uffffx\0', 'Fox'],
  ['a heap of accents', `Fo${'\u0301'.repeat(99)}x`, 'Fo\u0301\u0301\u0301x'],
  ['all past 128 characters', 'x'.repeat(1_000_000), 'x'.repeat(128)],
  ['a joiner between Latin letters', 'F\u200dox', 'Fox'],
])('a name loses %s', (_, name, expected) => {
  expect(shown(name)).toBe(expected)
})

test.each([
  'Zoë',
  'Лиса',
  '狐',
  'ثعلب',
  '🦊',
  '$& $1',
  'Maximilian Mustermann',
  '<@123456789012345678>',
  'علی\u200cرضا',
  '👩🏽\u200d🚀',
  '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}',
  'ကျော်',
])('the name %s is kept as it is', (name) => {
  expect(shown(name)).toBe(name)
})

test('wide letters keep the columns of a table in line', () => {
  const text = renderText(meeples.view(meeples.initialState(1, { players: 2 }), 0), { names: ['狐狐狐', 'Badger'] })
  expect(text).toContain('0     狐狐狐  0 ')
  expect(text).toContain('1     Badger  0 ')
})

test.each(['👍🏽', '🇫🇷', '👩\u200d🚀'])('%s takes two columns, and is never cut in half', (emoji) => {
  const view = meeples.view(meeples.initialState(1, { players: 2 }), 0)
  expect(renderText(view, { names: [emoji, 'Badger'] })).toContain(`0     ${emoji}      0 `)
  expect(renderText(view, { names: [emoji.repeat(9)] })).toContain(`0     ${emoji.repeat(7)}…  0 `)
})

test('long names are whole in sentences and in a chat, and are cut but told apart in columns', () => {
  const names = ['Maximilian Mustermann', 'Maximilian Musterfrau']
  const paid = { game: 'sheriff', type: 'gold-paid', from: 0, to: 1, amount: 5, cause: 'bribe' }
  expect(describeEvent(paid, { names })).toBe(`${names[0]} paid 5 gold to ${names[1]} as a bribe.`)
  const { view } = town({ players: 2, marquees: { 4: { owner: 1 } } })
  expect(renderText(view, { names, compact: true })).toContain(`marquee of ${names[1]}`)
  expect(renderText(view, { names })).toMatch(/#1 Maximilian M…: 5[^]*Waiting for Maximilian Mustermann/)
})

test("names stand on Meeples' street and on Sheriff's bags", () => {
  const names = ['Owl', 'Fox', 'Hare']
  const { view } = town({ marquees: { 4: { owner: 1 } }, west: ['miner', 2] })
  expect(renderText(view, { names })).toMatch(/Showdown, west +Hare[^]*Fox: 5/)
  const street = parseXml(renderSvg(view, { names }))
  expect(textsOf(groupOf(street, 'building', 4))).toContain('Fox')
  expect(textsOf(groupOf(street, 'space', 12))).toContain('Hare')
  const gate = parseXml(renderSvg(inspection({ seats: { 1: { bag: 'silk' } } }).view, { names }))
  expect(textsOf(groupOf(gate, 'part', 'bag'))).toContain('Fox')
})

describe.each([sheriff, fiefdom, meeples])('in $id', (game) => {
  const view = game.view(game.initialState(1), 0)

  test('markup in a name stays text', () => {
    const names = ['</text><g>', '"/><a b=\'c', '&amp;&#60;]]>', '</title><!--']
    const root = parseXml(renderSvg(view, { names }))
    for (const [seat, name] of names.entries()) expect(textsOf(groupOf(root, 'seat', seat))).toContain(name)
    expect(root.children[0].text).toContain(names[0])
    expect(elementsOf(root)).toHaveLength(elementsOf(parseXml(renderSvg(view))).length)
  })

  test('a name adds no line and no control character to the text', () => {
    const text = renderText(view, { names: Array(4).fill('a\nb\u001b\u202e') })
    expect(text).toBe(renderText(view, { names: Array(4).fill('a b') }))
  })

  test('a wide name is squeezed into its place in the picture', () => {
    const panel = groupOf(parseXml(renderSvg(view, { names: ['W'.repeat(99)] })), 'seat', 0)
    const name = elementsOf(panel).find(({ text }) => text.startsWith('WWW'))
    expect(Number(name.attributes.textLength)).toBeLessThanOrEqual(170)
  })
})
