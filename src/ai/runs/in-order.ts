/** The part of an `AbortSignal` that a tournament uses. It is declared here so that no DOM or Node types are needed. */
export interface AbortSignalLike {
  /** Whether the signal has been given. */
  readonly aborted: boolean
  /** Why it was given. */
  readonly reason?: unknown
  /** Starts listening for the signal. */
  addEventListener(type: 'abort', listener: () => void): void
  /** Stops listening for the signal. */
  removeEventListener(type: 'abort', listener: () => void): void
}

export interface Jobs<Done> {
  count: number
  /** The most that are under way at once. */
  concurrency: number
  signal: AbortSignalLike | undefined
  /** Does one job, and calls `throwIfStopped` after each wait. */
  work: (index: number, throwIfStopped: () => void) => Promise<Done>
  /** Gets the result of each job, in the order of the jobs. */
  report: (done: Done) => Promise<void>
}

/** Runs the jobs. It rejects as soon as one fails or the signal is given, even if other jobs never finish. */
export async function inOrder<Done>({ count, concurrency, signal, work, report }: Jobs<Done>): Promise<void> {
  const finished = new Map<number, Done>()
  let started = 0
  let reporting = Promise.resolve()
  let reported = 0
  let failure: { cause: unknown } | undefined

  function throwIfStopped(): void {
    if (signal?.aborted) throw signal.reason
    if (failure) throw failure.cause
  }

  async function reportFinished(): Promise<void> {
    for (let done = finished.get(reported); done !== undefined; done = finished.get(reported)) {
      throwIfStopped()
      finished.delete(reported++)
      await report(done)
    }
  }

  async function takeJobs(): Promise<void> {
    try {
      while (started < count) {
        throwIfStopped()
        const index = started++
        finished.set(index, await work(index, throwIfStopped))
        await (reporting = reporting.then(reportFinished))
        // Jobs that never wait for I/O would keep the event loop from running the code that gives the signal.
        if (signal) await new Promise((resume) => setTimeout(resume))
      }
    } catch (cause) {
      failure ??= { cause }
      throw failure.cause
    }
  }

  throwIfStopped()
  let wake = (): void => undefined
  const aborted = new Promise<void>((resolve) => (wake = resolve))
  signal?.addEventListener('abort', wake)
  try {
    await Promise.race([aborted, Promise.all(Array.from({ length: Math.min(concurrency, count) }, takeJobs))])
    throwIfStopped()
  } finally {
    signal?.removeEventListener('abort', wake)
  }
}
