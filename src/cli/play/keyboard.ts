import { createInterface } from 'node:readline'
import { printable } from '../../core/util/text.js'
import { print } from '../output.js'

const PROMPT = '> '
/** The usual exit code after Ctrl-C. */
const INTERRUPTED = 130

/** The lines that the player types, or pipes in. */
export interface Keyboard {
  /** Returns the next line, or `null` at the end of the input. */
  ask(): Promise<string | null>
  close(): void
}

export function openKeyboard(): Keyboard {
  const { stdin, stdout } = process
  const terminal = stdin.isTTY && stdout.isTTY
  const reader = createInterface({ input: stdin, output: terminal ? stdout : undefined, terminal, prompt: PROMPT })
  const lines = reader[Symbol.asyncIterator]()
  let editing = terminal
  reader.on('close', () => (editing = false))
  reader.on('SIGINT', () => {
    process.exitCode = INTERRUPTED
    reader.close()
  })

  /** Line editing is on only at the prompt. It turns Ctrl-C into a key, which would go unread while a bot thinks. */
  function edit(on: boolean): void {
    if (!editing) return
    stdin.setRawMode(on)
    if (on) reader.prompt()
  }
  edit(false)

  return {
    async ask() {
      if (!terminal) stdout.write(PROMPT)
      edit(true)
      const line = await lines.next()
      edit(false)
      if (line.done) print('')
      else if (!terminal) print(printable(line.value))
      return line.done ? null : line.value
    },
    close() {
      reader.close()
      stdin.destroy()
    },
  }
}
