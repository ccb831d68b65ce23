import { spawn } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished } from 'vitest'

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))

/** Input that takes the first action every time, for longer than any game of these tests lasts. */
export const ALWAYS_FIRST = '1\n'.repeat(2000)

function watch(child) {
  const heard = { out: '', err: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (heard.out += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (heard.err += text))
  // The program may end before it has read all of its input.
  child.stdin.on('error', () => undefined)
  const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...heard })))
  onTestFinished(() => void child.kill())
  return { child, heard, ended }
}

/** A folder that lasts for one test, and the program at work in it. A command is split at its spaces. */
export function folder(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'tabletop-rules-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
  return programIn(cwd)
}

/** `shell` is a line of sh in which "$@" stands for the program, and `node` holds flags for Node itself. */
function programIn(cwd, { shell, node = [] } = {}) {
  const path = (name) => join(cwd, name)
  function start(command) {
    const words = [process.execPath, ...node, CLI, ...command.split(' ')]
    const [program, ...args] = shell ? ['sh', '-c', shell, 'sh', ...words] : words
    return watch(spawn(program, args, { cwd }))
  }
  function run(command, input = '') {
    const { child, ended } = start(command)
    child.stdin.end(input)
    return ended
  }

  return {
    path,
    start,
    run,
    under: (conditions) => programIn(cwd, conditions),
    list: () => readdirSync(cwd).sort(),
    read: (name) => readFileSync(path(name), 'utf8'),
    async succeeds(command, input) {
      const { code, out, err } = await run(command, input)
      expect({ code, err }).toEqual({ code: 0, err: '' })
      return out
    },
    async fails(command, cause) {
      const { code, err } = await run(command)
      expect(err).toMatch(/^tabletop-rules: \P{Cc}+\n$/u)
      expect(err).toContain(cause)
      expect(code).toBe(1)
      return err
    },
  }
}
