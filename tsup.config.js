import { defineConfig } from 'tsup'

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    sheriff: 'src/sheriff/index.ts',
    fiefdom: 'src/fiefdom/index.ts',
    meeples: 'src/meeples/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // Entries share chunks, so that a game is one object whichever entry it came from.
  splitting: true,
  // Rollup then writes the CommonJS. tsup's other way turns every `?.` into a slow call.
  treeshake: true,
  dts: true,
  clean: true,
})
