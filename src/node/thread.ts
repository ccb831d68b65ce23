import { MessageChannel, Worker } from 'node:worker_threads'
import { RulesError } from '../core/errors.js'
import { explain } from '../core/util/text.js'
import type { Brief, Failure, Job, Reply, WorkerData } from './messages.js'

/** A worker that plays one job at a time. */
export interface Thread<Options> {
  /** Rejects if the worker is or falls dead. */
  play(job: Job): Promise<Reply<Options>>
  stop(): Promise<unknown>
}

export function errorFrom({ code, message, reason, record, trace }: Failure): RulesError {
  return new RulesError(code, message, { reason, record, cause: trace })
}

// A worker pool from npm would save little here, and tinypool waits for ever on a thread that calls `process.exit`.
export function startThread<Options>(brief: Brief): Thread<Options> {
  // Flags such as --input-type are for the program's own entry, and would keep a worker from starting.
  const execArgv = process.execArgv.some((flag) => flag.startsWith('--input-type')) ? [] : undefined
  const { port1: port, port2 } = new MessageChannel()
  const workerData: WorkerData = { brief, port: port2 }
  const worker = new Worker(new URL('./worker.js', import.meta.url), {
    workerData,
    transferList: [port2],
    execArgv,
    stdout: true,
    stderr: true,
  })
  // Node's own pipe stops for good at an error in our output, and the worker would wait for ever to deliver its logs.
  for (const name of ['stdout', 'stderr'] as const) worker[name].on('data', (text: Buffer) => process[name].write(text))
  let death: RulesError | undefined
  let waiting: { resolve: (reply: Reply<Options>) => void; reject: (error: RulesError) => void } | undefined

  function die(how: string, cause?: unknown): void {
    death ??= new RulesError('invalid-argument', `a worker died: ${how}`, { reason: 'worker-died', cause })
    waiting?.reject(death)
  }
  worker.on('error', (cause) => {
    die(explain(cause), cause)
  })
  worker.on('exit', (code) => {
    port.close()
    die(`it exited with code ${code}`)
  })
  port.on('message', (reply: Reply<Options>) => waiting?.resolve(reply))

  return {
    play: (job) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject }
        if (death) reject(death)
        else port.postMessage(job)
      }),
    stop: () => worker.terminate(),
  }
}
