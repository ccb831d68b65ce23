// The page's side of worker.js.

export class Bots {
  hasFailed = false
  #worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
  /** The callbacks that wait for an answer. The worker answers in the order that it is asked. */
  #waiting = []

  /** `onFailure` is given a message if the worker does not load, or throws. After that, nothing is answered. */
  constructor(onFailure) {
    this.#worker.onmessage = ({ data }) => this.#waiting.shift()(data)
    this.#worker.onerror = ({ message }) => {
      this.hasFailed = true
      this.stop()
      onFailure(message ?? 'their script did not load')
    }
  }

  /** Asks for a `'move'` or a `'hint'`. */
  ask(job, request, onAnswer) {
    this.#waiting.push(onAnswer)
    this.#worker.postMessage({ job, ...request })
  }

  stop() {
    this.#worker.onmessage = null
    this.#worker.terminate()
  }
}
