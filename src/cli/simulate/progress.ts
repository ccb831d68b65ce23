import progress from 'cli-progress'

/** Shows a bar on stderr, if that is a terminal, for as long as the work takes. */
export async function withProgressBar<Answer>(
  games: number,
  work: (onProgress: (done: number) => void) => Promise<Answer>,
): Promise<Answer> {
  const bar = new progress.SingleBar({
    stream: process.stderr,
    format: '[{bar}] {value}/{total} games, {duration_formatted}',
    clearOnComplete: true,
    // With these the bar changes no mode of the terminal, so Ctrl-C needs no handler to put one back.
    linewrap: true,
    gracefulExit: false,
  })
  bar.start(games, 0)
  try {
    return await work((done) => {
      bar.update(done)
    })
  } finally {
    bar.stop()
  }
}
