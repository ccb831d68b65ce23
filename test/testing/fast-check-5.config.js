// `.ci/fast-check` installs fast-check 5 apart from the project, and runs these tests with it.
import { createRequire } from 'node:module'
import { defineConfig } from 'vitest/config'
import { SHARED, SOURCE } from '../../vitest.config.js'

const replacement = createRequire(`${process.env.FAST_CHECK_5}/`).resolve('fast-check')

export default defineConfig({
  resolve: { alias: [...SOURCE, { find: /^fast-check$/, replacement }] },
  test: { ...SHARED, include: ['test/testing/**/*.test.js'] },
})
