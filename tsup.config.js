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
  // A browser cannot import seedrandom's UMD file, and Node 20 cannot require string-width. NOTICE.md has their licences.
  noExternal: ['seedrandom', 'string-width'],
  esbuildPlugins: [fileForEachGame],
  plugins: [constantsStayConst],
  clean: true,
})
