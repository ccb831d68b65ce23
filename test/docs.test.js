import { readdirSync, readFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { expect, test } from 'vitest'
import { ENTRIES } from '../scripts/entries.js'
import { deadLinksOf } from './package/links.js'
import { EACH_GAME } from './support/games.js'

const read = (file) => readFileSync(file, 'utf8')
const pages = ['README.md', ...readdirSync('docs').map((file) => `docs/${file}`)].filter((file) => file.endsWith('.md'))

// `npx vitest run test/docs --update` writes the tables.
test.each(EACH_GAME)('the page of %s has the table of its observation', async (id, game) => {
  const page = `docs/${id}.md`
  const placeOf = ({ offset, size }) => (size === 1 ? offset : `${offset}–${offset + size - 1}`)
  const rows = new Map()
  for (const slice of game.observationLayout) {
    const [, name, part] = /^(.*?)(?:-(\d+|excess))?$/.exec(slice.name)
    if (!part) rows.set(name, { places: [], excess: [], holds: slice.description })
    rows.get(name)[part === 'excess' ? 'excess' : 'places'].push(placeOf(slice))
  }
  const table = [
    '| Slice | Places | Excess | Holds |',
    '|-|-|-|-|',
    ...[...rows].map(
      ([name, row]) => `| \`${name}\` | ${row.places.join(', ')} | ${row.excess.join(', ')} | ${row.holds} |`,
    ),
    '',
    `That is ${game.observationSize} numbers.`,
  ]
  const text = read(page).replace(
    /(?<=<!-- observation -->).*(?=<!-- \/observation -->)/s,
    `\n\n${table.join('\n')}\n\n`,
  )
  await expect(await format(text, { ...(await resolveConfig(page)), filepath: page })).toMatchFileSnapshot(`../${page}`)
})

test.each(pages)('every link in %s leads to a file and a heading', (page) => {
  expect(deadLinksOf(page)).toEqual([])
})

test('the API reference names everything that the entries export', async () => {
  const entries = await Promise.all(ENTRIES.map(({ source }) => import(source)))
  const reference = read('docs/api.md')
  expect(entries.flatMap(Object.keys).filter((name) => !new RegExp(`\`${name}[\`(]`).test(reference))).toEqual([])
})
