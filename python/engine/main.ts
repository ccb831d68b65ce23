// The process that Python starts. It answers one frame at a time, and ends with its input or its owner.
// It trusts the shape of a request, which only the package writes; the library checks the user's values in it.
import { Worker } from 'node:worker_threads'
import { RulesError } from '../../src/core/errors.js'
import { openBatch, type BatchSettings } from './batch.js'
import { readRequest, writeReply, type Reply } from './frames.js'
import { treeOperations } from './tree.js'

type Operation = (request: never, numbers: Float64Array) => Reply

// The end of the input goes unseen during a long search, and never comes if a fork of the owner holds the pipe.
const WATCHDOG = `
  const { owner, parent } = require('node:worker_threads').workerData
  setInterval(() => {
    try {
      process.kill(owner, 0)
      if (process.ppid === parent) return
    } catch {}
    process.kill(process.pid, 'SIGKILL')
  }, 250)`
const workerData = { owner: Number(process.argv[2]), parent: process.ppid }
// Its output is kept apart: to pass it on, Node would make our pipe non-blocking, and a long reply would fail.
new Worker(WATCHDOG, { eval: true, workerData, stdout: true, stderr: true }).unref()

const operations: Record<string, Operation> = {
  ...treeOperations,
  open(settings: BatchSettings) {
    const batch = openBatch(settings)
    Object.assign(operations, batch.operations)
    return { json: batch.facts }
  },
}

for (let request = readRequest(); request; request = readRequest()) {
  const [name, fields] = request.json as [string, never]
  try {
    writeReply(operations[name](fields, request.numbers))
  } catch (error) {
    if (!(error instanceof RulesError)) throw error
    writeReply({}, { code: error.code, reason: error.reason, message: error.message })
  }
}
