import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { MANIFEST, MINUTES, ROOT, run, tool, typeCheck } from './tools.js'

const scratch = mkdtempSync(join(tmpdir(), 'tabletop-rules-'))
const tarball = join(scratch, `${MANIFEST.name}-${MANIFEST.version}.tgz`)

beforeAll(() => void run('npm', ['pack', '--pack-destination', scratch]), 5 * MINUTES)
afterAll(() => rmSync(scratch, { recursive: true }), MINUTES)

// prettier-ignore
const MEMBERS = [
  'id', 'rulesVersion', 'optionSpecs', 'initialState', 'legalActions', 'apply', 'whyIllegal', 'currentPlayer', 'isTerminal',
  'scores', 'scoreBreakdown', 'result', 'formatAction', 'parseAction', 'parseState', 'violations', 'step', 'initialEvents',
  'view', 'viewEvents', 'whyIllegalInView', 'chanceOutcomes', 'sampleState', 'stateKey', 'viewKey', 'observe',
  'observationSize', 'observationLayout', 'actionCount', 'actionId', 'actionFromId', 'legalActionIds', 'actionMask', 'clone',
  'applyIdInPlace', 'playoutInPlace', 'RulesError', 'tables',
]
const NAMES = {
  '': ['RulesError', 'createRecord', 'createRng', 'fiefdom', 'games', 'meeples', 'parseRecord', 'replay', 'sheriff'],
  '/sheriff': [...MEMBERS, 'sheriff', 'scoreStands'].sort(),
  '/fiefdom': [...MEMBERS, 'fiefdom'].sort(),
  '/meeples': [...MEMBERS, 'meeples'].sort(),
  '/ai': ['createEnv', 'heuristicBot', 'mctsBot', 'mergeSummaries', 'randomBot', 'simulate'],
  '/testing': ['arbitraryGame', 'arbitraryIllegalAction', 'arbitraryOptions', 'checkLaws'],
  '/render': ['describeEvent', 'renderSvg', 'renderText'],
  '/node': ['simulateParallel'],
}

test('publint has nothing to say', () => {
  expect(run(tool('publint'), ['run', tarball, '--strict'])).toContain('All good')
})

test('Are The Types Wrong finds no problem', () => {
  expect(run(tool('attw'), [tarball, '--no-definitely-typed'])).toContain('No problems found')
})

// The git URL installs the last commit, not the working tree.
describe.each([
  ['a tarball', tarball],
  ['a git URL', `git+${pathToFileURL(ROOT).href}`],
])('installed from %s', (_, source) => {
  const project = mkdtempSync(join(scratch, 'project-'))

  beforeAll(() => {
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }')
    run(
      'npm',
      ['install', '--no-audit', '--no-fund', source, `fast-check@${MANIFEST.devDependencies['fast-check']}`],
      project,
    )
  }, 10 * MINUTES)

  test('every entry has the same names and plays the same games by import and by require, on workers too', () => {
    copyFileSync(join(ROOT, 'test/package/use-every-entry.js'), join(project, 'main.js'))
    const { names, endings } = JSON.parse(run('node', ['main.js'], project))
    expect(names).toEqual(NAMES)
    expect(new Set(endings).size).toBe(9)
  })

  test('the command line simulates', () => {
    const args = ['simulate', 'meeples', '--games', '4', '--workers', '2', '--json']
    expect(JSON.parse(run(join(project, 'node_modules/.bin/tabletop-rules'), args, project)).games).toBe(4)
  })

  test('the type tests pass, as ESM and as CommonJS', () => {
    const types = join(ROOT, 'test/package/types')
    const files = readdirSync(types).flatMap((file) =>
      ['.mts', '.cts'].map((extension) => {
        copyFileSync(join(types, file), join(project, file.replace('.ts', extension)))
        return file.replace('.ts', extension)
      }),
    )
    expect(typeCheck(files, project)).toBe('')
  })
})
