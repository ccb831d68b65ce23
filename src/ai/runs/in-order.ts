// Runs several jobs at once and reports them in order: the games of a tournament, or the jobs of worker threads.
import type { AbortSignalLike } from './settings.js'

export interface Jobs<Done> {
  /** The most that are under way at once. */
  concurrency: number
  signal: AbortSignalLike | undefined
  /** Starts the next job, or returns `null` if there is none. The job should call `throwIfStopped` after each wait. */
  start: (throwIfStopped: () => void) => Promise<Done> | null
  /** Gets the result of each job, in the order that the jobs were started. */
  report: (done: Done) => Promise<void>
}

/** So that few results wait in memory, the run gets at most this many rounds of jobs ahead of the oldest one. */
const ROUNDS_AHEAD = 8

/**
 * If a job fails, this reports the jobs that have finished, and rejects without waiting for the others. If the signal
 * is given, it rejects at once.
 */
export async function inOrder<Done>({ concurrency, signal, start, report }: Jobs<Done>): Promise<void> {
  const unreported: { done?: Done }[] = []
  const mostUnreported = 1 + (concurrency - 1) * ROUNDS_AHEAD
  let running = 0
  let failure: { cause: unknown } | undefined
  let wake = (): void => undefined

  function throwIfStopped(): void {
    if (signal?.aborted) throw signal.reason
    if (failure) throw failure.cause
  }

  function startJobs(): void {
    while (!failure && running < concurrency && unreported.length < mostUnreported) {
      const job = start(throwIfStopped)
      if (!job) return
      void follow(job)
    }
  }

  async function follow(job: Promise<Done>): Promise<void> {
    const entry: { done?: Done } = {}
    unreported.push(entry)
    running++
    try {
      entry.done = await job
    } catch (cause) {
      failure ??= { cause }
    }
    running--
    startJobs()
    wake()
  }

  async function reportAll(): Promise<void> {
    startJobs()
    while (unreported.length > 0) {
      const [oldest] = unreported
      while (!oldest.done && !failure) await new Promise<void>((resume) => (wake = resume))
      if (oldest.done && !signal?.aborted) await report(oldest.done)
      unreported.shift()
      startJobs()
    }
  }

  throwIfStopped()
  let abort = (): void => undefined
  const aborted = new Promise<void>((resolve) => (abort = resolve))
  signal?.addEventListener('abort', abort)
  try {
    await Promise.race([aborted, reportAll()])
    throwIfStopped()
  } catch (cause) {
    // The jobs that are still under way stop when they see this.
    failure ??= { cause }
    throw cause
  } finally {
    signal?.removeEventListener('abort', abort)
  }
}
