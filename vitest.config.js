import { configDefaults, defineConfig } from 'vitest/config'
import { ENTRIES, GAMES } from './scripts/entries.js'

export default defineConfig({
  // Tests import the package by its name, as its users do, and get the source. Workers need the build.
  resolve: {
    alias: ENTRIES.filter(({ name }) => name !== 'node').map(({ specifier, source }) => ({
      find: new RegExp(`^${specifier}$`),
      replacement: source,
    })),
  },
  test: {
    include: ['test/**/*.test.js'],
    // These are slow, or need Chromium and Redis: `npm run test:examples` and `npm run test:package` run them.
    exclude: [...configDefaults.exclude, 'test/{examples,package}/**'],
    testTimeout: 120_000,
    maxWorkers: '100%',
    // Nothing in the library keeps state between calls, so test files can share its modules.
    isolate: false,
    coverage: {
      include: GAMES.map((game) => `src/${game}/**/*.ts`),
      reporter: [['text', { skipFull: true }], 'text-summary'],
      thresholds: { branches: 98 },
    },
  },
})
