// Every TypeScript or JavaScript sample of the manual is a whole module, which must type-check and run.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, delimiter, join } from 'node:path'
import ts from 'typescript'
import { afterAll, expect, test } from 'vitest'
import { MINUTES, ROOT, run, typeCheck } from './tools.js'

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((file) => `docs/${file}`)].filter((file) =>
  file.endsWith('.md'),
)
const blocksOf = (page, language) =>
  [...readFileSync(join(ROOT, page), 'utf8').matchAll(new RegExp(`^\`\`\`(?:${language})\\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  )
const samples = pages.flatMap((page) =>
  blocksOf(page, 'ts|js').map((code, at) => [`${basename(page, '.md')}-${at + 1}`, code]),
)

const project = mkdtempSync(join(tmpdir(), 'tabletop-rules-samples-'))
mkdirSync(join(project, 'node_modules/.bin'), { recursive: true })
symlinkSync(ROOT, join(project, 'node_modules/tabletop-rules'))
symlinkSync(join(ROOT, 'node_modules/fast-check'), join(project, 'node_modules/fast-check'))
symlinkSync(join(ROOT, 'dist/cli.js'), join(project, 'node_modules/.bin/tabletop-rules'))
afterAll(() => rmSync(project, { recursive: true }))

test('the samples type-check', () => {
  for (const [name, code] of samples) writeFileSync(join(project, `${name}.mts`), code)
  expect(samples.length).toBeGreaterThan(10)
  expect(
    typeCheck(
      samples.map(([name]) => `${name}.mts`),
      project,
    ),
  ).toBe('')
})

test.each(samples)('%s runs', (name, code) => {
  const { outputText } = ts.transpileModule(code, { compilerOptions: { module: 'esnext', target: 'es2022' } })
  writeFileSync(join(project, `${name}.mjs`), outputText)
  expect(run('node', [`${name}.mjs`], project)).not.toMatch(/NaN|\[object Object]/)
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
