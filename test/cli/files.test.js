import { chmodSync, existsSync, linkSync, lstatSync, statSync, symlinkSync } from 'node:fs'
import { createRecord, meeples, parseRecord } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { folder } from './run.js'

const game = JSON.stringify(createRecord(meeples, 1, { players: 2 }, ['claim 0'], { meta: { seat: 0 } }))

test('no file that a command reads is written over, under any name', async () => {
  const bot = 'export default (view) => view.legalActions[0]'
  const { fails, built, path, read } = folder({ game, 'bot.mjs': bot })
  symlinkSync('game', path('soft'))
  linkSync(path('game'), path('hard'))
  const cause = 'this command reads that file'
  for (const name of ['game', './game', 'soft', 'hard']) await fails(`replay game --svg ${name} --force`, cause)
  await built({ shell: '"$@" < game' }).fails('replay /dev/stdin --svg game --force', cause)
  await fails('simulate meeples --bots bot.mjs --records bot.mjs --force', cause)
  await fails('play meeples --bots bot.mjs --save bot.mjs --force', cause)
  expect([read('game'), read('bot.mjs')]).toEqual([game, bot])
})

describe('with no room', () => {
  // A limit on the size of files, in blocks of 512 bytes, cuts a write short just as a full disk does.
  const limited = (blocks, redirection = '') => ({ shell: `ulimit -f ${blocks}; "$@" ${redirection}` })

  test('--svg and --save leave what was there, though a part of the new text would fit', async () => {
    const long = JSON.stringify({ ...JSON.parse(game), meta: { seat: 1, note: '.'.repeat(1000) } })
    const { built, list, read } = folder({ game: long, old: 'precious' })
    await built(limited(1)).fails('replay game --svg old --force', 'cannot write "old": file too large')
    await built(limited(1)).fails('play meeples --save game', 'cannot write "game": file too large')
    expect(list()).toEqual(['game', 'old'])
    expect([read('game'), read('old')]).toEqual([long, 'precious'])
  })

  test('--records leaves whole lines', async () => {
    const { built, read } = folder()
    await built(limited(40)).fails('simulate meeples --workers 1 --records games', 'cannot write "games"')
    const lines = read('games').split('\n')
    expect(lines.pop()).toBe('')
    expect(lines.length).toBeGreaterThan(0)
    expect(lines.map((line) => parseRecord(line).seed)).toEqual(lines.map((_, at) => `1/${at}`))
  })

  test('output that fits only in part is a failure', async () => {
    await folder().built(limited(1, '> out')).fails('replay --help', 'rules: cannot write the output: file too large')
  })

  test.runIf(existsSync('/dev/full'))('a full stdout is named as such', async () => {
    const { fails } = folder({ game }).built({ shell: '"$@" > /dev/full' })
    await fails('replay game --json', 'rules: cannot write the output: no space left on device')
  })
})

test('/dev/stdout needs no --force, whether it is a pipe or a file', async () => {
  const { built } = folder({ game })
  const command = 'simulate meeples --games 2 --workers 1 --records /dev/stdout'
  const [first, second, third] = (await built({ shell: '"$@" > out; cat out' }).succeeds(command)).split('\n')
  expect([first, second].map((line) => parseRecord(line).seed)).toEqual(['1/0', '1/1'])
  expect(third).toMatch(/^2 games of A Fistful of Meeples/)
  expect(await built().succeeds('replay game --svg /dev/stdout')).toMatch(/^<svg.*<\/svg>\nA Fistful of Meeples/s)
})

test('a save keeps its permissions whatever the umask, and a link to it stays a link', async () => {
  const { built, path, read } = folder({ real: game })
  chmodSync(path('real'), 0o664)
  symlinkSync('real', path('link'))
  await built({ shell: 'umask 077; "$@"' }).succeeds('play meeples --save link', '1\n')
  expect(read('real')).not.toBe(game)
  expect(statSync(path('real')).mode & 0o777).toBe(0o664)
  expect(lstatSync(path('link')).isSymbolicLink()).toBe(true)
})

test('a record is UTF-8, with or without a byte-order mark, and is never misread from another encoding', async () => {
  const text = JSON.stringify(createRecord(meeples, 'Grüße', {}, []))
  const { succeeds, fails } = folder({
    marked: `\ufeff${text}\r\n`,
    latin: Buffer.from(text, 'latin1'),
    wide: Buffer.from(`\ufeff${text}`, 'utf16le'),
  })
  for (const line of ['', ' --line 1']) {
    expect(await succeeds(`replay marked --viewer referee${line}`)).toContain('seed "Grüße"')
    await fails(`replay latin${line}`, 'save it as UTF-8')
    await fails(`replay wide${line}`, 'save it as UTF-8')
  }
})
