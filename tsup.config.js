import { defineConfig } from 'tsup'
import { constantsStayConst, fileForEachGame } from './scripts/build-for-speed.js'

const published = {
  index: 'src/index.ts',
  ...Object.fromEntries(
    ['sheriff', 'fiefdom', 'meeples', 'ai', 'testing', 'render', 'node'].map((name) => [name, `src/${name}/index.ts`]),
  ),
}

export default defineConfig({
  entry: { ...published, worker: 'src/node/worker.ts', cli: 'src/cli/main.ts' },
  dts: { entry: published },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // Entries share chunks, so that a game is one object whichever entry it came from.
  splitting: true,
  // Rollup then writes the CommonJS. tsup's other way turns every `?.` into a slow call.
  treeshake: true,
  esbuildPlugins: [fileForEachGame],
  plugins: [constantsStayConst],
  clean: true,
})
