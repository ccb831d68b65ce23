import { readdirSync, readFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { games } from 'tabletop-rules'
import { expect, test } from 'vitest'
import { ENTRIES } from '../scripts/entries.js'
import { deadLinksOf } from './package/links.js'
import { EACH_GAME } from './support/games.js'

const read = (file) => readFileSync(file, 'utf8')
const pages = ['README.md', ...readdirSync('docs').map((file) => `docs/${file}`)].filter((file) => file.endsWith('.md'))

function observationTable({ observationLayout, observationSize }) {
  const placeOf = ({ offset, size }) => (size === 1 ? offset : `${offset}–${offset + size - 1}`)
  const rows = observationLayout
    .filter(({ name }) => !name.endsWith('-excess'))
    .map((slice) => {
      const excess = observationLayout.find(({ name }) => name === `${slice.name}-excess`)
      return `| \`${slice.name}\` | ${placeOf(slice)} | ${excess ? placeOf(excess) : ''} | ${slice.description} |`
    })
  return [
    '| Slice | Indices | Excess | Meaning |',
    '|-|-|-|-|',
    ...rows,
    '',
    `That is ${observationSize} numbers.`,
  ].join('\n')
}

// `npx vitest run test/docs --update` writes the tables.
test("the manual has the table of each game's observation", async () => {
  const page = 'docs/observations.md'
  const text = read(page).replace(
    /(?<=<!-- (sheriff|fiefdom|meeples) -->).*?(?=<!-- end -->)/gs,
    (_, id) => `\n\n${observationTable(games[id])}\n\n`,
  )
  await expect(await format(text, { ...(await resolveConfig(page)), filepath: page })).toMatchFileSnapshot(`../${page}`)
})

test.each(EACH_GAME)('the manual names every field of a view of %s', (id, game) => {
  const view = game.view(game.initialState(1), 0)
  const text = read(`docs/${id}.md`) + read('docs/getting-started.md')
  expect([...Object.keys(view), ...Object.keys(view.seats[0])].filter((name) => !text.includes(`\`${name}\``))).toEqual(
    [],
  )
})

test.each(pages)('every link in %s leads to a file and a heading', (page) => {
  expect(deadLinksOf(page)).toEqual([])
})

test('the map of the API names everything that the entries export', async () => {
  const entries = await Promise.all(ENTRIES.map(({ source }) => import(source)))
  const reference = read('docs/api.md')
  expect(entries.flatMap(Object.keys).filter((name) => !new RegExp(`\`${name}[\`(]`).test(reference))).toEqual([])
})
