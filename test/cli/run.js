// Runs the command line in a folder that lasts for one test. A command is split at its spaces.
import { spawn } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, vi } from 'vitest'
import { isForUser } from '../../src/cli/errors.js'
import { runProgram } from '../../src/cli/program.js'

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))

/** Input that takes the first action every time, for longer than any game of these tests lasts. */
export const ALWAYS_FIRST = '1\n'.repeat(2000)

/** Runs a command in this process, which is much quicker than starting one, and returns what it printed. */
async function runHere(cwd, command, input = '') {
  const home = process.cwd()
  let out = ''
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([input])),
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => ((out += text), true)),
  ]
  process.chdir(cwd)
  try {
    await runProgram(command.split(' '))
    return out
  } finally {
    process.chdir(home)
    for (const spy of spies) spy.mockRestore()
  }
}

/** Starts the built program. `shell` is a line of sh in which "$@" stands for it, and `node` has flags for Node. */
function start(cwd, command, { shell, node = [] } = {}) {
  const words = [process.execPath, ...node, CLI, ...command.split(' ')]
  const [program, ...args] = shell ? ['sh', '-c', shell, 'sh', ...words] : words
  const child = spawn(program, args, { cwd })
  const heard = { out: '', err: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (heard.out += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (heard.err += text))
  // The program may end before it has read all of its input.
  child.stdin.on('error', () => undefined)
  const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...heard })))
  onTestFinished(() => void child.kill())
  return { child, heard, ended }
}

/** The built program, in a process of its own. Worker threads, pipes and exit codes need that. */
function builtProgram(cwd, conditions) {
  function run(command, input = '') {
    const { child, ended } = start(cwd, command, conditions)
    child.stdin.end(input)
    return ended
  }
  return {
    start: (command) => start(cwd, command, conditions),
    run,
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
    },
  }
}

export function folder(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'tabletop-rules-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
  return {
    path: (name) => join(cwd, name),
    list: () => readdirSync(cwd).sort(),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    built: (conditions) => builtProgram(cwd, conditions),
    succeeds: (command, input) => runHere(cwd, command, input),
    async fails(command, cause) {
      const error = await runHere(cwd, command).catch((thrown) => thrown)
      expect(error).toSatisfy(isForUser)
      expect(error.message).toContain(cause)
      return error.message
    },
  }
}
