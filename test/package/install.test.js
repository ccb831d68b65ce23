import { copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { deadLinksOf } from './links.js'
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
  'applyIdInPlace', 'playoutInPlace', 'RulesError', 'tables', 'houseRuleSpecs', 'movers', 'preview', 'arrange',
  'title', 'bounds', 'endsMove', 'encodingVersion', 'relativeView', 'relativeAction',
]
// prettier-ignore
const NAMES = {
  '': [
    'RulesError', 'createRecord', 'createRng', 'fiefdom', 'games', 'meeples', 'parseRecord', 'randomSeed', 'replay',
    'replaySteps', 'sheriff',
  ],
  '/sheriff': [...MEMBERS, 'sheriff', 'scoreStands'].sort(),
  '/fiefdom': [...MEMBERS, 'fiefdom'].sort(),
  '/meeples': [...MEMBERS, 'meeples'].sort(),
  '/define': [
    'OVER', 'bySeat', 'defineActions', 'defineGame', 'field', 'flag', 'integer', 'integerOption', 'list', 'nullable',
    'object', 'offsetsOf', 'oneOf', 'open', 'phaseMakers', 'satisfying', 'seat', 'seatField', 'secret', 'switchOption',
  ],
  '/ai': [
    'analyse', 'botMove', 'createEnv', 'heuristicBot', 'mctsBot', 'mergeSummaries', 'passiveBot', 'randomBot',
    'simulate', 'textAgent', 'tournament',
  ],
  '/testing': ['arbitraryGame', 'arbitraryIllegalAction', 'arbitraryOptions', 'checkLaws', 'checkSecrets'],
  '/render': [
    'describeAction', 'describeEvent', 'describeMoves', 'describeRefusal', 'describeRules', 'parseMove', 'renderSvg',
    'renderText',
  ],
  '/node': ['simulateParallel'],
  '/boardgame.io': ['toBoardgameIO'],
  '/boardgame.io/server': ['createServer'],
}

/** The newest that this Node can run. */
const FAST_CHECK = parseInt(process.versions.node) >= 22 ? '5' : MANIFEST.devDependencies['fast-check']

const BOARDGAME_IO = `boardgame.io@${MANIFEST.devDependencies['boardgame.io']}`

/** A new project with these packages, and all that npm said while it installed them. */
function install(...packages) {
  const project = mkdtempSync(join(scratch, 'project-'))
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }')
  const said = run('sh', ['-c', 'npm install --no-audit --no-fund "$@" 2>&1', 'sh', ...packages], project, {
    npm_config_allow_git: 'root',
    npm_config_loglevel: 'notice',
  })
  return { project, said }
}

describe('the tarball', () => {
  let folder, said
  beforeAll(() => {
    const installed = install(tarball)
    folder = join(installed.project, 'node_modules', MANIFEST.name)
    said = installed.said
  }, 5 * MINUTES)

  test('installs with no warning of a script', () => {
    expect(said).toMatch(/added \d+ packages/)
    expect(said).not.toMatch(/script/i)
  })

  test('leaves the clone with the prepare script that it leaves out', () => {
    expect(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))).toEqual(MANIFEST)
    expect(MANIFEST.scripts).toHaveProperty('prepare')
  })

  test('has no dead link', () => {
    const pages = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.md'))
    expect(pages).toContain('README.md')
    expect(pages.flatMap((page) => deadLinksOf(join(folder, page)))).toEqual([])
  })

  test('has the licence of each package that it bundles', () => {
    const scripts = readdirSync(join(folder, 'dist')).filter((file) => file.endsWith('.js'))
    const code = scripts.map((file) => readFileSync(join(folder, 'dist', file), 'utf8')).join('\n')
    const bundled = new Set([...code.matchAll(/^\/\/ node_modules\/([^/]+)/gm)].map(([, name]) => name))
    const notice = readFileSync(join(folder, 'NOTICE.md'), 'utf8')
    expect([...bundled]).toContain('seedrandom')
    expect([...bundled].filter((name) => !notice.includes(name))).toEqual([])
    expect(notice).toContain('Permission is hereby granted')
  })
})

test('publint has nothing to say', () => {
  expect(run(tool('publint'), ['run', tarball, '--strict'])).toContain('All good')
})

test('Are The Types Wrong finds no problem', () => {
  expect(run(tool('attw'), [tarball, '--no-definitely-typed'])).toContain('No problems found')
})

// The git URL installs the last commit, not the working tree.
const GIT_URL = `git+${pathToFileURL(ROOT).href}`

test(
  'Yarn 1 builds the package from a git URL',
  () => {
    const { project } = install('yarn@1.22.22')
    const bin = (name) => join(project, 'node_modules/.bin', name)
    run(bin('yarn'), ['add', '--non-interactive', GIT_URL], project, { XDG_CACHE_HOME: scratch })
    expect(existsSync(join(project, 'node_modules', MANIFEST.name, 'node_modules/.cache'))).toBe(false)
    expect(
      JSON.parse(run(bin('tabletop-rules'), ['simulate', 'meeples', '--games', '2', '--json'], project)).games,
    ).toBe(2)
  },
  10 * MINUTES,
)

describe.each([
  ['a tarball', tarball],
  ['a git URL', GIT_URL],
])('installed from %s', (_, source) => {
  let project
  beforeAll(() => void ({ project } = install(source, `fast-check@${FAST_CHECK}`, BOARDGAME_IO)), 10 * MINUTES)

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
    const sources = [...readdirSync(types).map((file) => join(types, file)), join(ROOT, 'examples/kuhn-poker.ts')]
    const files = sources.flatMap((source) =>
      ['.mts', '.cts'].map((extension) => {
        const file = basename(source, '.ts') + extension
        copyFileSync(source, join(project, file))
        return file
      }),
    )
    expect(typeCheck(files, project)).toBe('')
  })
})
