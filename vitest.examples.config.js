import { defineConfig } from 'vitest/config'

// There is no alias to the source here: the examples and their tests get the build, as users do.
export default defineConfig({
  test: {
    include: ['test/examples/**/*.test.js'],
    // A browser that takes every processor could cost a cluster worker its lock.
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    server: { deps: { external: [/\/dist\//] } },
  },
})
