// Every TypeScript or JavaScript sample of the manual is a whole module, which must type-check and run.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, delimiter, join } from 'node:path'
import ts from 'typescript'
import { afterAll, expect, test } from 'vitest'
import { MINUTES, ROOT, run, typeCheck } from './tools.js'

const FIXED_CHANCE = new URL('fixed-chance.js', import.meta.url).href

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((file) => `docs/${file}`)].filter((file) =>
  file.endsWith('.md'),
)
const blocksOf = (page, language) =>
  [...readFileSync(join(ROOT, page), 'utf8').matchAll(new RegExp(`^\`\`\`(?:${language})\\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  )
const samplesIn = (language) =>
  pages.flatMap((page) =>
    blocksOf(page, language).map((code, at) => [`${basename(page, '.md')}-${language}-${at + 1}`, code]),
  )

const project = mkdtempSync(join(tmpdir(), 'tabletop-rules-samples-'))
mkdirSync(join(project, 'node_modules/.bin'), { recursive: true })
symlinkSync(ROOT, join(project, 'node_modules/tabletop-rules'))
for (const name of ['@reduxjs', 'boardgame.io', 'fast-check', 'vue']) {
  symlinkSync(join(ROOT, 'node_modules', name), join(project, 'node_modules', name))
}
symlinkSync(join(ROOT, 'dist/cli.js'), join(project, 'node_modules/.bin/tabletop-rules'))
afterAll(() => rmSync(project, { recursive: true }))

test.each([
  ['ts', []],
  ['js', ['--strict', 'false', '--exactOptionalPropertyTypes', 'false']],
])('the samples in %s type-check', (language, flags) => {
  const files = samplesIn(language).map(([name, code]) => {
    writeFileSync(join(project, `${name}.mts`), code)
    return `${name}.mts`
  })
  expect(files).not.toEqual([])
  expect(typeCheck(files, project, ['--skipLibCheck', ...flags])).toBe('')
})

test.each(['ts', 'js'].flatMap(samplesIn))('%s runs', (name, code) => {
  const { outputText } = ts.transpileModule(code, { compilerOptions: { module: 'esnext', target: 'es2022' } })
  writeFileSync(join(project, `${name}.mjs`), outputText)
  expect(run('node', ['--import', FIXED_CHANCE, `${name}.mjs`], project)).not.toMatch(/NaN|\[object Object]/)
})

test(
  "the command line's samples run, in their order",
  () => {
    const PATH = [join(project, 'node_modules/.bin'), process.env.PATH].join(delimiter)
    const script = blocksOf('docs/command-line.md', 'sh').join('\n')
    expect(run('sh', ['-ec', script], project, { PATH })).toContain('heuristic')
  },
  5 * MINUTES,
)
