import { runInNewContext } from 'node:vm'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { describe, expect, test } from 'vitest'
import { ROOT } from './tools.js'

/** A refusal that only this game has. */
const MARKS = { sheriff: 'needs-gate-term', fiefdom: 'highwayman-stays', meeples: 'ghost-goes-last' }
const MOST_KILOBYTES = 48

async function bundle(source) {
  const entry = `${ROOT}test/package/entry.js`
  const { output } = await build({
    root: ROOT,
    configFile: false,
    logLevel: 'silent',
    plugins: [
      { name: 'entry', resolveId: (id) => (id === entry ? id : null), load: (id) => (id === entry ? source : null) },
    ],
    build: { write: false, rollupOptions: { input: entry, output: { format: 'iife' } } },
  })
  return output[0]
}

test('a bundle of tabletop-rules/ai has the renderer only if it uses textAgent', async () => {
  async function hasRenderer(names) {
    const { code } = await bundle(`import { ${names} } from 'tabletop-rules/ai'\nglobalThis.used = [${names}]`)
    return code.includes('sat down with')
  }
  expect([await hasRenderer('simulate, tournament, createEnv'), await hasRenderer('textAgent')]).toEqual([false, true])
})

describe.each(Object.keys(MARKS))('a browser bundle of %s', (id) => {
  test.each([`tabletop-rules/${id}`, 'tabletop-rules'])(
    'from %s has no other game and nothing of Node, and plays',
    async (entry) => {
      const { code, moduleIds } = await bundle(`import { ${id} as game } from '${entry}'\nglobalThis.game = game`)
      expect(Object.keys(MARKS).filter((other) => code.includes(MARKS[other]))).toEqual([id])
      expect(moduleIds.filter((module) => /node:|browser-external/.test(module))).toEqual([])

      const play = 'const state = game.initialState(1); game.playoutInPlace(state, () => 0.99); game.isTerminal(state)'
      expect(runInNewContext(`${code};${play}`)).toBe(true)
      const kilobytes = gzipSync(code).length / 1000
      console.log(`${id} from ${entry}: ${kilobytes.toFixed(1)} KB minified and gzipped`)
      expect(kilobytes).toBeLessThan(MOST_KILOBYTES)
    },
  )
})
