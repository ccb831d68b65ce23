// Builds the web example as for a deployment, serves that, and opens it in Chromium.
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'
import { build, preview } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { example, freePort } from './processes.js'

const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
]

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = ['chromium', 'chromium-browser'].flatMap((name) => folders.map((folder) => join(folder, name)))
  const found = process.env.CHROMIUM || onPath.find(existsSync)
  if (!found) throw new Error('put chromium on PATH, or set CHROMIUM to its path')
  return found
}

export const launchChromium = () => chromium.launch({ executablePath: findChromium(), args: FLAGS })

/**
 * Returns a function that opens the page for one test. The test fails on any error or any request to another host.
 * The page's questions are answered with OK, unless the test listens for them itself.
 */
export function useWebExample() {
  let outDir, server, browser

  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), 'tabletop-rules-vite-'))
    const config = { root: example('web'), logLevel: 'warn', build: { outDir, emptyOutDir: true } }
    await build(config)
    server = await preview({ ...config, preview: { host: '127.0.0.1', port: await freePort() } })
    browser = await launchChromium()
  })

  afterAll(async () => {
    await browser?.close()
    await server?.close()
    rmSync(outDir, { recursive: true, force: true })
  })

  return async (viewport = { width: 1280, height: 800 }, settings = {}) => {
    const [url] = server.resolvedUrls.local
    const page = await browser.newPage({ viewport, ...settings })
    const faults = []
    page.setDefaultTimeout(60_000)
    page.on('dialog', (dialog) => page.listenerCount('dialog') === 1 && dialog.accept())
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
    page.on('request', (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()))
    onTestFinished(async () => {
      await page.close()
      expect(faults).toEqual([])
    })
    await page.goto(url)
    return page
  }
}
