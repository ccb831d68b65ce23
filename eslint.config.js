import js from '@eslint/js'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import tseslint from 'typescript-eslint'

const GAMES = ['sheriff', 'fiefdom', 'meeples']
const LAYERS = ['ai', 'testing', 'render', 'node', 'cli']
const NODE_API = { regex: '^node:', message: 'Only src/node and src/cli may use the APIs of Node.' }

const forbidImports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [NODE_API, ...patterns] }] },
})

export default defineConfig(
  globalIgnores(['**/dist/', 'coverage/']),
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['examples/web/**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.ts'], extends: [tseslint.configs.strict] },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/node/**', 'src/cli/**'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'console', 'Date', 'performance', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-imports': ['error', { patterns: [NODE_API] }],
    },
  },
  forbidImports(['src/core/**/*.ts'], { regex: '^\\.\\./', message: 'The core knows no game.' }),
  ...GAMES.map((game) =>
    forbidImports([`src/${game}/**/*.ts`], {
      regex: `^(\\.\\./)+((${[...GAMES, ...LAYERS].join('|')})/|index|games)`,
      message: 'A game imports the core and nothing else of ours.',
    }),
  ),
)
