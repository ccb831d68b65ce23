/** The part of an `AbortSignal` that is read. It is spelled out so that these types need neither Node's nor a page's. */
export interface Signal {
  readonly aborted: boolean
  readonly reason?: unknown
  addEventListener(type: 'abort', listener: () => void): void
  removeEventListener(type: 'abort', listener: () => void): void
}

export interface Jobs<Done> {
  count: number
  /** The most that are under way at once. */
  concurrency: number
  signal: Signal | undefined
  /** `goOn` throws once the run has stopped, and a job calls it after each wait. */
  work: (index: number, goOn: () => void) => Promise<Done>
  /** Gets what each job gave, in the order of the jobs. */
  report: (done: Done) => Promise<void>
}

/** Does the jobs. The first failure, or the signal, rejects at once, even while other jobs wait for ever. */
export async function inOrder<Done>({ count, concurrency, signal, work, report }: Jobs<Done>): Promise<void> {
  const finished = new Map<number, Done>()
  let started = 0
  let reporting = Promise.resolve()
  let reported = 0
  let failure: { cause: unknown } | undefined

  function goOn(): void {
    if (signal?.aborted) throw signal.reason
    if (failure) throw failure.cause
  }

  async function reportFinished(): Promise<void> {
    for (let done = finished.get(reported); done !== undefined; done = finished.get(reported)) {
      goOn()
      finished.delete(reported++)
      await report(done)
    }
  }

  async function takeJobs(): Promise<void> {
    try {
      while (started < count) {
        goOn()
        const index = started++
        finished.set(index, await work(index, goOn))
        await (reporting = reporting.then(reportFinished))
        // Jobs that never really wait would starve the timer or the handler that is to give the signal.
        if (signal) await new Promise((resume) => setTimeout(resume))
      }
    } catch (cause) {
      failure ??= { cause }
      throw failure.cause
    }
  }

  goOn()
  let wake = (): void => undefined
  const aborted = new Promise<void>((resolve) => (wake = resolve))
  signal?.addEventListener('abort', wake)
  try {
    await Promise.race([aborted, Promise.all(Array.from({ length: Math.min(concurrency, count) }, takeJobs))])
    goOn()
  } finally {
    signal?.removeEventListener('abort', wake)
  }
}
