// Bundles the engine and all that it imports into one file, and writes the catalog of games beside it.
// From the repository's root: npx tsup --config python/engine/tsup.config.js
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { defineConfig } from 'tsup'
import { constantsStayConst, fileForEachGame } from '../../scripts/build-for-speed.js'

const OUT = 'python/src/tabletop_rules/dist'

function licenceOf(name) {
  const folder = `node_modules/${name}`
  // seedrandom has no licence file. The licence heads the one source file that we use.
  if (name === 'seedrandom') return readFileSync(`${folder}/lib/alea.js`, 'utf8').split('(function')[0]
  return readFileSync(`${folder}/${readdirSync(folder).find((file) => /^licen[cs]e/i.test(file))}`, 'utf8')
}

/** Appends the licence of every package that is in the bundle. esbuild names each source file in a comment. */
const appendLicences = {
  name: 'append-licences',
  renderChunk(code) {
    const found = code.matchAll(/^\/\/ .*?node_modules\/((?:[^/]+\/node_modules\/)*(?:@[^/]+\/)?[^/]+)/gm)
    const notices = [...new Set(Array.from(found, ([, name]) => name))].map((name) => `${name}\n\n${licenceOf(name)}`)
    return { code: `${code}\n/*!\n${[readFileSync('LICENSE', 'utf8'), ...notices].join('\n\n')}\n*/\n` }
  },
}

export default defineConfig({
  entry: { engine: 'python/engine/main.ts' },
  outDir: OUT,
  outExtension: () => ({ js: '.mjs' }),
  format: 'esm',
  target: 'node20',
  noExternal: [/./],
  splitting: false,
  esbuildPlugins: [fileForEachGame],
  plugins: [constantsStayConst, appendLicences],
  clean: true,
  async onSuccess() {
    const env = { ...process.env, NODE_OPTIONS: '' }
    writeFileSync(`${OUT}/games.json`, execFileSync(process.execPath, [`${OUT}/engine.mjs`], { env }))
  },
})
