// Starts the programs that the tests need, and stops them again.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

export const example = (path) => fileURLToPath(new URL(`../../examples/${path}`, import.meta.url))

/** Runs a program for the length of the present test at most. */
export function start(program, args, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } })
  const running = { child, stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (running[stream] += text))
  child.on('error', (error) => (running.stderr += error.message))
  running.exited = new Promise((resolve) => child.on('close', (code, signal) => resolve(code ?? signal)))

  /** Waits for a line of output, and fails at once if the program ends without it. */
  running.printed = (text) =>
    new Promise((resolve, reject) => {
      const look = () => running.stdout.includes(text) && resolve()
      child.stdout.on('data', look)
      look()
      running.exited.then(() => reject(new Error(`${program} ended early: ${running.stderr}${running.stdout}`)))
    })

  onTestFinished(async () => {
    child.kill('SIGKILL')
    await running.exited
  })
  return running
}

export const startExample = (path, args, env) => start(process.execPath, [example(path), ...args], env)

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await new Promise((resolve) => server.close(resolve))
  return port
}
