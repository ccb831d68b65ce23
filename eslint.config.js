import js from '@eslint/js'
import { defineConfig, globalIgnores } from 'eslint/config'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import { importX } from 'eslint-plugin-import-x'
import globals from 'globals'
import tseslint from 'typescript-eslint'
import { GAMES } from './scripts/entries.js'

const LAYERS = ['ai', 'testing', 'render', 'node', 'cli', 'boardgame-io']
const NODE_API = { regex: '^node:', message: 'Only src/node, src/cli and src/boardgame-io/server may use Node.' }

const OUTSIDE_GAME = {
  regex: `^(\\.\\./)+((${[...GAMES, ...LAYERS].join('|')})/|index|games)`,
  message: 'A game imports the core and nothing else of ours.',
}
const NO_NEXT_PHASE = 'Phases do not call one another: order.ts says which comes next.'

const inGames = (folder) => GAMES.map((game) => `src/${game}/${folder}/*.ts`)
const forbidImports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [NODE_API, ...patterns] }] },
})

export default defineConfig(
  globalIgnores(['**/dist/', 'coverage/', 'reference/']),
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['examples/web/**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.ts'], extends: [tseslint.configs.strict] },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      // The build turns every top-level variable into a constant.
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind="let"]',
          message: 'No top-level let.',
        },
      ],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      // An interface gives a type that is derived from a schema a name of its own in tooltips.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/node/**', 'src/cli/**', 'src/boardgame-io/server/**'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'console', 'Date', 'performance', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-imports': ['error', { patterns: [NODE_API] }],
    },
  },
  forbidImports(['src/core/**/*.ts'], { ...OUTSIDE_GAME, message: 'The core knows no game.' }),
  forbidImports(inGames('**'), OUTSIDE_GAME),
  forbidImports(inGames('phases'), OUTSIDE_GAME, { regex: '^\\./|/order\\.js$', message: NO_NEXT_PHASE }),
  forbidImports(inGames('modules'), OUTSIDE_GAME, { regex: '/phases/|/order\\.js$', message: NO_NEXT_PHASE }),
)
