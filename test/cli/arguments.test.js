import { readFileSync } from 'node:fs'
import { fiefdom, games } from 'tabletop-rules'
import { expect, test } from 'vitest'
import { ALWAYS_FIRST, folder } from './run.js'

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'))
  expect(await folder().succeeds('--version')).toBe(`${version}\n`)
})

test("the help lists the commands and the games, and a command's help the options of its game", async () => {
  const { succeeds } = folder()
  const general = await succeeds('--help')
  const play = await succeeds('play fiefdom --help')
  expect(general).toMatch(/play .*<game>.*simulate .*<game>.*replay .*<file>/s)
  for (const { title } of Object.values(games)) expect(general).toContain(title)
  for (const name of ['--save <FILE>', ...Object.keys(fiefdom.optionSpecs)]) expect(play).toContain(`\n  ${name} `)
  expect(play).not.toContain('royalGoods')
  expect(`${general}${play}`).not.toMatch(/.{81}/)
})

test.each([
  ['deal', "unknown command 'deal'"],
  ['play', "missing required argument 'game'"],
  ['play chess', 'sheriff, fiefdom or meeples, not "chess"'],
  ['play meeples --sed 1', "unknown option '--sed' (did you mean --seed?)"],
  ['play meeples --save a --seat 4', '--seat must be a whole number from 0 to 3, not 4'],
  ['play meeples --save a --players 2 --option players=3', 'given twice'],
  ['simulate meeples --records a --games 1e3', '--games must be a whole number'],
  ['simulate meeples --records a --option bosses=maybe', 'option bosses must be'],
  ['simulate meeples --records a --bots clever', 'not "clever"'],
  [
    'simulate sheriff --records a --bots random,random',
    '--bots must be one bot for all seats, or a list of 4, not a list of 2',
  ],
  ['simulate meeples --records missing/a', 'cannot write "missing/a": no such file or directory'],
])('%s is refused by name, and leaves no file', async (command, cause) => {
  const { fails, list } = folder()
  await fails(command, cause)
  expect(list()).toEqual([])
})

test('an error is one line with the exit code 1, whatever was typed', async () => {
  const { built, list } = folder()
  await built().fails('\u001b[2Jdeal\nme', "'\\u001b[2Jdeal\\u000ame'")
  await built().fails('play meeples --save --force', 'The flag needs a value')
  expect(list()).toEqual([])
})

test('a closed pipe is no error', async () => {
  const { child, ended } = folder().built().start('play fiefdom --seed 1')
  child.stdout.destroy()
  child.stdin.end(ALWAYS_FIRST)
  expect(await ended).toMatchObject({ code: 0, err: '' })
})
