import { configDefaults, defineConfig } from 'vitest/config'
import { ENTRIES, GAMES } from './scripts/entries.js'

/** Tests import the package by its name, as its users do. This gives them the source, except for the workers. */
export const SOURCE = ENTRIES.filter(({ name }) => name !== 'node').map(({ specifier, source }) => ({
  find: new RegExp(`^${specifier}$`),
  replacement: source,
}))

/** These play so many games that they use the build, which is much faster than source that Vitest has transformed. */
const LONG = ['test/testing/*.test.js', 'test/secrets/*.test.js', 'test/properties/laws.test.js']

// Nothing in the library keeps state between calls, so test files can share its modules.
export const SHARED = { testTimeout: 120_000, isolate: false }

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        resolve: { alias: SOURCE },
        test: {
          ...SHARED,
          name: 'source',
          include: ['test/**/*.test.js'],
          // `npm run test:examples` and `npm run test:package` run the last two. They are slow, or need Chromium and Redis.
          exclude: [...configDefaults.exclude, ...LONG, 'test/{examples,package}/**'],
        },
      },
      { test: { ...SHARED, name: 'build', include: LONG, server: { deps: { external: [/\/dist\//] } } } },
    ],
    coverage: {
      include: GAMES.map((game) => `src/${game}/**/*.ts`),
      reporter: [['text', { skipFull: true }], 'text-summary'],
      thresholds: { branches: 98 },
    },
  },
})
