import { chmodSync, existsSync, linkSync, lstatSync, statSync, symlinkSync } from 'node:fs'
import { createRecord, meeples, parseRecord, replay } from 'tabletop-rules'
import { describe, expect, test, vi } from 'vitest'
import { ALWAYS_FIRST, folder } from './run.js'

const game = JSON.stringify(createRecord(meeples, 1, { players: 2 }, ['claim 0']))
const PLAY = 'play meeples --players 2 --seed 1 --save game.json'

test('no file that a command reads is written over, under any name', async () => {
  const bot = 'export default (view) => view.legalActions[0]'
  const { fails, under, path, read } = folder({ game, 'bot.mjs': bot })
  symlinkSync('game', path('soft'))
  linkSync(path('game'), path('hard'))
  const cause = 'this command reads that file'
  await Promise.all([
    ...['game', './game', 'soft', 'hard'].map((name) => fails(`replay game --svg ${name} --force`, cause)),
    under({ shell: '"$@" < game' }).fails('replay /dev/stdin --svg game --force', cause),
    fails('simulate meeples --bots bot.mjs --records bot.mjs --force', cause),
    fails('play meeples --bots bot.mjs --save bot.mjs --force', cause),
  ])
  expect([read('game'), read('bot.mjs')]).toEqual([game, bot])
})

describe('with no room', () => {
  // A limit on the size of files, in blocks of 512 bytes, cuts a write short just as a full disk does.
  const limited = (blocks, redirection = '') => ({ shell: `ulimit -f ${blocks}; "$@" ${redirection}` })

  test('--svg and --save leave what was there', async () => {
    const { fails, under, list, read } = folder({ game, old: 'precious' }).under(limited(1))
    await Promise.all([
      fails('replay game --svg new', 'cannot write "new": file too large'),
      fails('replay game --svg old --force', 'cannot write "old"'),
      under(limited(0)).fails('play meeples --save game --seat 1', 'cannot write "game"'),
    ])
    expect(list()).toEqual(['game', 'old'])
    expect([read('game'), read('old')]).toEqual([game, 'precious'])
  })

  test.each(['games', '/dev/stdout'])('--records %s leaves whole lines', async (name) => {
    const { fails, read } = folder().under(limited(40, name === 'games' ? '' : '> games'))
    await fails(`simulate meeples --workers 1 --records ${name}`, `cannot write "${name}"`)
    const lines = read('games').split('\n')
    expect(lines.pop()).toBe('')
    expect(lines.length).toBeGreaterThan(0)
    expect(lines.map((line) => parseRecord(line).seed)).toEqual(lines.map((_, at) => `1/${at}`))
  })

  test('output that fits only in part is a failure', async () => {
    await folder().under(limited(1, '> help')).fails('play --help', 'rules: cannot write the output: file too large')
  })

  test.runIf(existsSync('/dev/full'))('a full stdout is named as such', async () => {
    const { fails } = folder({ game }).under({ shell: '"$@" > /dev/full' })
    const commands = ['--help', 'replay game', 'replay game --json', 'play meeples', 'simulate meeples --games 1']
    await Promise.all(commands.map((each) => fails(each, 'rules: cannot write the output: no space left on device')))
  })
})

test.each(['"$@"', '"$@" | cat', '"$@" > out; cat out'])('/dev/stdout needs no --force in %s', async (shell) => {
  const { succeeds } = folder({ game }).under({ shell })
  const [first, second, third] = (await succeeds('simulate meeples --games 2 --records /dev/stdout')).split('\n')
  expect([first, second].map((line) => parseRecord(line).seed)).toEqual(['1/0', '1/1'])
  expect(third).toMatch(/^2 games of meeples/)
  expect(await succeeds('replay game --svg /dev/stdout')).toMatch(/^<svg.*<\/svg>\nA game of meeples/s)
})

describe('a save', () => {
  test('keeps its permissions whatever the umask, and stays behind its link', async () => {
    const { succeeds, path, read } = folder({ real: game }).under({ shell: 'umask 077; "$@"' })
    chmodSync(path('real'), 0o664)
    symlinkSync('real', path('game.json'))
    await succeeds(PLAY, '1\n')
    expect(read('real')).not.toBe(game)
    expect(statSync(path('real')).mode & 0o777).toBe(0o664)
    expect(lstatSync(path('game.json')).isSymbolicLink()).toBe(true)
  })

  test('may have the longest name, and clears the draft that a kill left', async () => {
    const long = 'a'.repeat(255)
    const { succeeds, list } = folder({ '.game.json.0123.tabletop-rules-draft': '{' })
    await Promise.all([succeeds(PLAY), succeeds(`play meeples --save ${long}`)])
    expect(list()).toEqual([long, 'game.json'])
  })

  /** The program, on a system that refuses the renames whose numbers, from 1, pass a test. */
  function refusingRenames(condition) {
    const scanner = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module'
      const { renameSync } = fs; let count = 0
      fs.renameSync = (...paths) => {
        count++
        if (${condition}) throw Object.assign(new Error('EPERM'), { code: 'EPERM', errno: -1 })
        renameSync(...paths)
      }
      syncBuiltinESMExports()`
    return folder({ 'scanner.mjs': scanner }).under({ node: ['--import', './scanner.mjs'] })
  }

  test('outlasts a passing refusal to rename', async () => {
    const { succeeds, list, read } = refusingRenames('count >= 3 && count <= 5')
    await succeeds(PLAY, ALWAYS_FIRST)
    expect(meeples.isTerminal(replay(meeples, read('game.json')))).toBe(true)
    expect(list()).toEqual(['game.json', 'scanner.mjs'])
  })

  test('reports a lasting one, and is left as it was', async () => {
    const { fails, list, read } = refusingRenames('count > 1')
    await fails(PLAY, 'cannot write "game.json": operation not permitted')
    expect(parseRecord(read('game.json')).actions).toEqual([])
    expect(list()).toEqual(['game.json', 'scanner.mjs'])
  })

  test('can be shared by two programs that play the same moves at once', async () => {
    const { succeeds, list, read } = folder()
    await Promise.all([succeeds(PLAY, ALWAYS_FIRST), succeeds(PLAY, ALWAYS_FIRST)])
    expect(meeples.isTerminal(replay(meeples, read('game.json')))).toBe(true)
    expect(list()).toEqual(['game.json'])
  })

  test('is not overwritten by a program that plays other moves, which takes a new name', async () => {
    const { start, succeeds, read } = folder({ 'game.json': game })
    const { child, heard, ended } = start(PLAY)
    await vi.waitFor(() => expect(heard.out).toMatch(/> $/), { timeout: 60_000 })
    await succeeds(PLAY, 'claim 5\n')
    const theirs = read('game.json')

    child.stdin.end('claim 6\n')
    const { code, out } = await ended
    expect(code).toBe(0)
    expect(out).toContain('Saved in "game.2.json"')
    expect(read('game.json')).toBe(theirs)
    expect(parseRecord(theirs).actions[1]).toBe('claim 5')
    expect(parseRecord(read('game.2.json')).actions[1]).toBe('claim 6')
  })
})
