// The one way in which Python uses the library: it calls a function by name. `_engine.py` is the other end.
//
// Arguments and results are JSON. An argument may also be another call, or a Python function that we can call back.
// The shape of a message is trusted, because only the package writes it. The library checks the user's values in it.
import { setImmediate } from 'node:timers/promises'
import { RulesError } from '../../src/core/errors.js'
import { isRecord } from '../../src/core/util/json.js'
import { readFrame, writeFrame } from './frames.js'

interface Call {
  /** A function of the scope, such as `renderText` or `games.sheriff.apply`. */
  call: string
  args: unknown[]
}

/** What a Python function did. With `later` it is still running on a thread, and is answered again when we are idle. */
interface Answer {
  question: number
  value?: unknown
  failure?: string
  later?: true
}

/** Stands for an exception in a Python function. Python keeps the exception under the number of the question. */
class PythonError extends Error {
  constructor(
    message: string,
    readonly question: number,
  ) {
    super(message)
  }
}

function valueOf({ question, value, failure }: Answer): unknown {
  if (failure !== undefined) throw new PythonError(failure, question)
  return value
}

/** Sends a result. A typed array goes as bytes, if it is the result or a field of the result. */
function writeResult(result: unknown): void {
  const fields = ArrayBuffer.isView(result) ? { '': result } : isRecord(result) ? result : {}
  const arrays = Object.entries(fields).filter((entry): entry is [string, ArrayBufferView] => {
    return ArrayBuffer.isView(entry[1])
  })
  if (arrays.length === 0) {
    writeFrame({ value: result })
    return
  }
  const value = { ...fields, ...Object.fromEntries(arrays.map(([name]) => [name, null])) }
  const layout = arrays.map(([name, array]) => [name, array.constructor.name, array.byteLength])
  writeFrame(
    { value, layout },
    arrays.map(([, array]) => array),
  )
}

function writeError(error: unknown): void {
  const cause = error instanceof RulesError ? error.cause : error
  const question = cause instanceof PythonError ? cause.question : null
  if (error instanceof RulesError) {
    const { message, code, reason, index, record } = error
    writeFrame({ error: { question, refusal: { message, code, reason, index, record } } })
  } else {
    writeFrame({ error: { question, crash: error instanceof Error ? error.stack : String(error) } })
  }
}

/**
 * Answers Python's calls until its pipe closes.
 *
 * @param library - What Python can call.
 * @param marker - The key that marks a call among the arguments. It is random, so no user's data can pass for a call.
 */
export async function serve(library: object, marker: string): Promise<never> {
  const waiting = new Map<number, (answer: Answer) => void>()
  let questions = 0

  const scope: Record<string, unknown> = {
    ...library,
    /** Keeps an object under a name, so that later calls can reach its members. */
    keep(name: string, value: unknown): void {
      scope[name] = value
    },
    /** Returns a function that calls Python's function of this number. */
    callback(id: number, name: string): unknown {
      return Object.defineProperty((...args: unknown[]) => callPython(id, args), 'name', { value: name })
    },
  }

  function evaluate({ call, args }: Call): unknown {
    const found = call.split('.').reduce<unknown>((owner, name) => (owner as typeof scope)[name], scope)
    return (found as (...args: unknown[]) => unknown)(...args)
  }

  function evaluateNested(_: string, value: unknown): unknown {
    return isRecord(value) && marker in value ? evaluate(value[marker] as Call) : value
  }

  /** Reads a message and evaluates the calls inside it. */
  function read(): Call | Answer {
    const text = readFrame()
    return (text.includes(marker) ? JSON.parse(text, evaluateNested) : JSON.parse(text)) as Call | Answer
  }

  /** A Python function may make calls of its own before it answers. */
  function readAnswer(): Answer {
    for (;;) {
      try {
        const message = read()
        if ('question' in message) return message
        writeResult(evaluate(message))
      } catch (error) {
        writeError(error)
      }
    }
  }

  function callPython(callback: number, args: unknown[]): unknown {
    const question = questions++
    writeFrame({ question, callback, args })
    const answer = readAnswer()
    return answer.later
      ? new Promise<Answer>((resolve) => waiting.set(question, resolve)).then(valueOf)
      : valueOf(answer)
  }

  /** Waits for a promise. Whenever nothing can go on without a Python thread, it waits for the next one to finish. */
  async function finish(promise: Promise<unknown>): Promise<unknown> {
    const done = promise.then(
      () => true,
      () => true,
    )
    while (!(await Promise.race([done, setImmediate(false)]))) {
      if (waiting.size === 0) continue
      writeFrame({ idle: true })
      const answer = readAnswer()
      waiting.get(answer.question)?.(answer)
      waiting.delete(answer.question)
    }
    return promise
  }

  for (;;) {
    try {
      const result = evaluate(read() as Call)
      writeResult(result instanceof Promise ? await finish(result) : result)
    } catch (error) {
      writeError(error)
    }
  }
}
