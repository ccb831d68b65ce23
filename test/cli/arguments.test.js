import { readFileSync } from 'node:fs'
import { fiefdom } from 'tabletop-rules'
import { expect, test } from 'vitest'
import { ALWAYS_FIRST, folder } from './run.js'

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'))
  expect(await folder().succeeds('--version')).toBe(`${version}\n`)
})

test("the help lists the commands, and a command's help the options of its game", async () => {
  const { succeeds } = folder()
  const [general, play] = await Promise.all([succeeds('--help'), succeeds('play fiefdom --help')])
  expect(general).toMatch(/play <game>.*simulate <game>.*replay <file>/s)
  for (const name of ['--save FILE', ...Object.keys(fiefdom.optionSpecs)]) expect(play).toContain(`\n  ${name} `)
  expect(play).not.toContain('royalGoods')
  expect(`${general}${play}`).not.toMatch(/.{81}/)
})

test('a mistake in the arguments gets one line that names it, and leaves no file', async () => {
  const { fails, list } = folder()
  await Promise.all([
    fails('deal', 'not "deal"'),
    fails('play', 'play needs a game'),
    fails('play \u001b[2Jchess\n', 'not "\\u001b[2Jchess\\u000a"'),
    fails('play meeples --colour', 'no flag "--colour"'),
    fails('play meeples --seed --save a', '--seed needs a value'),
    fails('play meeples --save a --seat 4', '--seat must be a whole number from 0 to 3, not 4'),
    fails('play meeples --save a --players 2 --option players=3', 'given twice'),
    fails('simulate meeples --records a --games 1e3', '--games must be a whole number'),
    fails('simulate meeples --records a --option bosses=maybe', 'option bosses must be'),
    fails('simulate meeples --records a --bots clever', 'not "clever"'),
    fails('simulate sheriff --records a --bots random,random', 'one for each of 4 seats, not 2'),
    fails('simulate meeples --records missing/a', 'cannot write "missing/a": no such file or directory'),
  ])
  expect(list()).toEqual([])
})

test('a closed pipe is no error', async () => {
  const { child, ended } = folder().start('play fiefdom --seed 1')
  child.stdout.destroy()
  child.stdin.end(ALWAYS_FIRST)
  expect(await ended).toMatchObject({ code: 0, err: '' })
})
