// A function cannot be sent to a thread, so a worker imports the user's bots and games itself.
import { pathToFileURL } from 'node:url'
import { checkKeys, invalidArgument } from '../core/arguments.js'
import { RulesError } from '../core/errors.js'
import { isPlainRecord, isRecord } from '../core/util/json.js'
import { explain, show } from '../core/util/text.js'

/** Says where the workers can import a bot or a game of your own. */
export interface ModuleExport {
  /** A `file:` URL, or a path from the working directory. */
  module: string | { /** The URL as text. */ readonly href: string }
  /** The name of the export. The default is `'default'`. */
  export?: string | undefined
}

/** A checked `ModuleExport`. */
export interface Address {
  url: string
  name: string
}

export function addressOf(kind: 'bot' | 'game', given: unknown): Address {
  if (!isPlainRecord(given) || !('module' in given)) {
    const allowed = `one of the library's ${kind === 'bot' ? 'bots by name' : 'games'}, or { module } with the path of a file that exports it`
    throw invalidArgument(`a ${kind} for workers`, allowed, given)
  }
  const { module, export: name = 'default' } = checkKeys(`a ${kind} module`, given, ['module', 'export'])
  const place = isRecord(module) ? module.href : module
  if (typeof place !== 'string') throw invalidArgument(`a ${kind}'s module`, 'a path or a file: URL', module)
  if (typeof name !== 'string') throw invalidArgument(`a ${kind}'s export`, 'a name', name)
  return { url: place.startsWith('file:') ? place : pathToFileURL(place).href, name }
}

export async function importExport(kind: 'bot' | 'game', { url, name }: Address): Promise<unknown> {
  const file = show(url.slice(url.lastIndexOf('/') + 1))
  const { [name]: found } = (await import(url).catch((cause: unknown) => {
    throw new RulesError('invalid-argument', `the ${kind} module ${file} did not load: ${explain(cause)}`, { cause })
  })) as Record<string, unknown>
  if (kind === 'bot' ? typeof found === 'function' : isRecord(found)) return found
  throw invalidArgument(`export ${show(name)} of ${file}`, `a ${kind}`, found)
}
