import { defineConfig } from 'tsup'
import { constantsStayConst, fileForEachGame } from './scripts/build-for-speed.js'
import { ENTRIES } from './scripts/entries.js'

const published = Object.fromEntries(ENTRIES.map(({ name, source }) => [name, source]))

export default defineConfig({
  entry: { ...published, worker: 'src/node/worker.ts', cli: 'src/cli/main.ts' },
  dts: { entry: published },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // Entries share chunks, so that a game is one object whichever entry it came from.
  splitting: true,
  // Rollup then writes the CommonJS. tsup's other way turns every `?.` into a slow call.
  treeshake: true,
  // Bundled so that dist/ loads by `require` on Node 20 and by a short import map in a browser: seedrandom's file is UMD,
  // and string-width is ESM only. NOTICE.md has their licences.
  noExternal: ['seedrandom', 'string-width', 'es-toolkit'],
  esbuildPlugins: [fileForEachGame],
  plugins: [constantsStayConst],
  clean: true,
})
