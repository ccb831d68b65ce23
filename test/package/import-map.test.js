// The page of docs/installing.md, in Chromium, served as files with no bundler.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createRecord, fiefdom, replay } from 'tabletop-rules'
import { expect, onTestFinished, test } from 'vitest'
import { ENTRIES } from '../../scripts/entries.js'
import { launchChromium } from '../examples/browser.js'
import { ROOT } from './tools.js'

const [, HTML] = /^```html\n(.*?)^```/ms.exec(readFileSync(join(ROOT, 'docs/installing.md'), 'utf8'))
const NEED_MORE = ['node', 'testing', 'boardgame.io-server']

test('an import map is enough to draw a table, to load every entry and to roll secure dice', async () => {
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const faults = []
  page.on('pageerror', (error) => faults.push(error.message))
  // Every request is answered here, from the disk.
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url())
    if (pathname === '/favicon.ico') return route.fulfill({ status: 204 })
    if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: `<!doctype html><body>${HTML}` })
    const path = join(ROOT, pathname.replace('/node_modules/tabletop-rules', ''))
    if (existsSync(path)) return route.fulfill({ contentType: 'text/javascript', path })
    faults.push(`${pathname} is no file`)
    return route.fulfill({ status: 404 })
  })
  await page.goto('http://localhost/')
  expect(faults).toEqual([])
  expect(await page.locator('body > svg').count()).toBe(1)

  // As text, or the test runner would rewrite `import`.
  for (const { name } of ENTRIES.filter(({ name }) => !NEED_MORE.includes(name))) {
    const names = await page.evaluate(`import('/node_modules/tabletop-rules/dist/${name}.js').then(Object.keys)`)
    expect(names).toEqual(Object.keys(await import(join(ROOT, `dist/${name}.js`))).sort())
  }
  const { actions, state } = await page.evaluate(`import('tabletop-rules').then(({ fiefdom }) => {
    const actions = []
    let state = fiefdom.arrange(fiefdom.initialState('dice', { chance: 'secure' }), () => {})
    while (actions.length < 200) {
      actions.push(fiefdom.legalActions(state).at(-1))
      state = fiefdom.apply(state, actions.at(-1))
    }
    return { actions, state }
  })`)
  expect(actions).toContainEqual({ type: 'roll' })
  expect(state).toEqual(replay(fiefdom, createRecord(fiefdom, 'dice', { chance: 'secure' }, actions)))
})
