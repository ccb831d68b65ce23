import { defineConfig } from 'vitest/config'

// There is no alias to the source here: these tests get the build, as users do.
export default defineConfig({
  test: {
    include: ['test/{examples,package}/**/*.test.js'],
    // A browser that takes every processor could cost a cluster worker its lock, and packing rebuilds dist/.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    server: { deps: { external: [/\/dist\//] } },
  },
})
