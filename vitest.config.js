import { fileURLToPath } from 'node:url'
import { configDefaults, defineConfig } from 'vitest/config'

const source = (path) => fileURLToPath(new URL(`src/${path}`, import.meta.url))

export default defineConfig({
  // Tests import the package by its name, as its users do, and get the source. Workers need the build.
  resolve: {
    alias: [
      { find: /^tabletop-rules$/, replacement: source('index.ts') },
      { find: /^tabletop-rules\/(?!node)(\w+)$/, replacement: source('$1/index.ts') },
    ],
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
      include: ['src/{sheriff,fiefdom,meeples}/**/*.ts'],
      reporter: [['text', { skipFull: true }], 'text-summary'],
      thresholds: { branches: 98 },
    },
  },
})
