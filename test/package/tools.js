import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect } from 'vitest'

export const ROOT = fileURLToPath(new URL('../../', import.meta.url))
export const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
export const MINUTES = 60_000

/** What a program prints. It must succeed. */
export function run(program, args, cwd = ROOT, env = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  })
  expect(status, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0)
  return stdout
}

export const tool = (name) => join(ROOT, 'node_modules', '.bin', name)

/** Type-checks files as strictly as a user might, the package's own declarations included. */
export function typeCheck(files, cwd = ROOT, more = []) {
  const flags = ['--noEmit', '--strict', '--exactOptionalPropertyTypes', '--module', 'nodenext', '--target', 'es2022']
  return run(
    tool('tsc'),
    [...flags, '--typeRoots', join(ROOT, 'node_modules/@types'), '--types', 'node', ...more, ...files],
    cwd,
  )
}
