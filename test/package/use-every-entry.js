// Run in a project that has installed the package. It plays games through `import` and `require`, and prints them.
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const ENTRIES = Object.keys(require('tabletop-rules/package.json').exports)
  .filter((subpath) => subpath !== './package.json')
  .map((subpath) => subpath.slice(1))

async function use(load) {
  const modules = {}
  for (const entry of ENTRIES) modules[entry] = await load(`tabletop-rules${entry}`)
  const { '': root, '/sheriff': sheriff, '/ai': ai, '/testing': testing, '/render': render, '/node': node } = modules
  assert.equal(sheriff.sheriff, root.sheriff)
  assert.equal(sheriff.RulesError, root.RulesError)
  testing.checkLaws(root.meeples, { seed: 1, numRuns: 1, options: { maxRounds: 1 } })
  const endings = []
  for (const game of Object.values(root.games)) {
    const run = { games: 3, seed: 1, bots: 'heuristic' }
    const onGame = ({ record }) => endings.push(render.renderText(game.view(root.replay(game, record), 0)))
    assert.deepEqual(await node.simulateParallel(game, { ...run, workers: 2 }), ai.simulate(game, { ...run, onGame }))
  }
  return { names: Object.fromEntries(ENTRIES.map((entry) => [entry, Object.keys(modules[entry]).sort()])), endings }
}

const imported = await use((name) => import(name))
assert.deepEqual(await use(require), imported)
assert.throws(
  () => require('tabletop-rules').sheriff.initialState(),
  (await import('tabletop-rules/fiefdom')).RulesError,
)
console.log(JSON.stringify(imported))
