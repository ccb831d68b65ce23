import { configDefaults, defineConfig } from 'vitest/config'
import { ENTRIES, GAMES } from './scripts/entries.js'

/** Makes the package's name stand for its source. Worker threads can only load the build. */
export const SOURCE = ENTRIES.filter(({ name }) => name !== 'node').map(({ specifier, source }) => ({
  find: new RegExp(`^${specifier}$`),
  replacement: source,
}))

// Nothing in the library keeps state between calls, so test files can share its modules.
export const SHARED = { testTimeout: 120_000, isolate: false, maxWorkers: '100%' }

// Tests import the package by its name, as its users do. They get the build, which runs several times faster than source
// that Vitest has transformed. With `--mode source` they get the source, for coverage or to skip the build.
export default defineConfig(({ mode }) => ({
  resolve: { alias: mode === 'source' ? SOURCE : [] },
  test: {
    ...SHARED,
    include: ['test/**/*.test.js'],
    // `npm run test:examples` and `npm run test:package` run these two. They are slow, or need Chromium and Redis.
    exclude: [...configDefaults.exclude, 'test/{examples,package}/**'],
    server: { deps: { external: [/\/dist\//] } },
    coverage: {
      include: GAMES.map((game) => `src/${game}/**/*.ts`),
      reporter: [['text', { skipFull: true }], 'text-summary'],
      thresholds: { branches: 98 },
    },
  },
}))
