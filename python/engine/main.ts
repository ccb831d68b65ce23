// The process that Python starts, as `node engine.mjs <Python's process id> <marker>`.
// With no arguments it prints the catalog of games, which the build stores beside it.
import { Worker } from 'node:worker_threads'
import { serve } from './calls.js'
import { catalog } from './facts.js'
import { library } from './library.js'

// Ends the process when Python has gone. A closed pipe is not enough: we do not read it during a long search, and it
// stays open while a fork of Python holds it.
const WATCHDOG = `
  const { owner, parent } = require('node:worker_threads').workerData
  setInterval(() => {
    try {
      process.kill(owner, 0)
      if (process.ppid === parent) return
    } catch {}
    process.kill(process.pid, 'SIGKILL')
  }, 250)`

if (process.argv.length > 2) {
  const [owner, marker] = process.argv.slice(2)
  const workerData = { owner: Number(owner), parent: process.ppid }
  // The worker gets its own output. To share ours, Node would make the pipe non-blocking, and a long reply would fail.
  new Worker(WATCHDOG, { eval: true, workerData, stdout: true, stderr: true }).unref()
  await serve(library, marker)
} else {
  console.log(JSON.stringify(catalog()))
}
