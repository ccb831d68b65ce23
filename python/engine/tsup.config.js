// Bundles the engine, with all that it imports, into the one file that the Python package carries.
// From the repository's root: npx tsup --config python/engine/tsup.config.js
import { readFileSync } from 'node:fs'
import { defineConfig } from 'tsup'
import { constantsStayConst, fileForEachGame } from '../../scripts/build-for-speed.js'

const read = (path) => readFileSync(path, 'utf8').trim()
const licences = {
  'tabletop-rules': read('LICENSE'),
  '@noble/hashes': read('node_modules/@noble/hashes/LICENSE'),
  immer: read('node_modules/immer/LICENSE'),
  seedrandom: read('node_modules/seedrandom/lib/alea.js')
    .split('(function')[0]
    .replaceAll(/^\/\/ ?/gm, ''),
  valibot: read('node_modules/valibot/LICENSE.md'),
}
const notices = Object.entries(licences).map(([name, text]) => `${name}\n\n${text}`)

export default defineConfig({
  entry: { engine: 'python/engine/main.ts' },
  outDir: 'python/src/tabletop_rules/dist',
  outExtension: () => ({ js: '.mjs' }),
  format: 'esm',
  target: 'node20',
  noExternal: [/./],
  splitting: false,
  footer: { js: `/*!\n${notices.join('\n\n')}\n*/` },
  esbuildPlugins: [fileForEachGame],
  plugins: [constantsStayConst],
  clean: true,
})
