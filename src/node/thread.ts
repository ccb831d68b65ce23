import { MessageChannel, Worker } from 'node:worker_threads'
import { workerDied, type Job, type Reply, type WorkerData } from './messages.js'

/** A worker that plays one job at a time. */
export interface Thread<Options> {
  /** If the worker has died, or dies before it replies, the reply is a failure that says so. */
  play(job: Job): Promise<Reply<Options>>
  stop(): Promise<unknown>
}

// A worker pool from npm would save little here, and tinypool waits for ever on a thread that calls `process.exit`.
export function startThread<Options>(data: Omit<WorkerData, 'port'>): Thread<Options> {
  // A flag such as --input-type is for the program's own entry, and would keep a worker from starting.
  const execArgv = process.execArgv.some((flag) => flag.startsWith('--input-type')) ? [] : undefined
  const { port1: port, port2 } = new MessageChannel()
  const settings = { workerData: { ...data, port: port2 }, transferList: [port2], execArgv, stdout: true, stderr: true }
  const worker = new Worker(new URL('./worker.js', import.meta.url), settings)
  // Node's own pipe stops at the first error in our output, and the worker would then wait for ever to deliver its logs.
  for (const name of ['stdout', 'stderr'] as const) worker[name].on('data', (text: Buffer) => process[name].write(text))
  let death: Reply<Options> | undefined
  let deliver: ((reply: Reply<Options>) => void) | undefined

  function die(cause: unknown): void {
    death ??= { played: [], failure: workerDied(cause) }
    deliver?.(death)
  }
  worker.on('error', die)
  worker.on('exit', (code) => {
    port.close()
    die(`it exited with code ${code}`)
  })
  port.on('message', (reply: Reply<Options>) => deliver?.(reply))

  return {
    play: (job) =>
      new Promise((resolve) => {
        deliver = resolve
        if (death) resolve(death)
        else port.postMessage(job)
      }),
    stop: () => worker.terminate(),
  }
}
