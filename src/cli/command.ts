import { parseArgs } from 'node:util'
import { checkInteger } from '../core/arguments.js'
import { show } from '../core/util/text.js'
import { Mistake } from './mistake.js'

export interface FlagSpec {
  /** What stands for the value in the help. A flag without one is a switch. */
  readonly value?: string
  readonly about: string
}

/** A command, with all that the help says of it. */
export interface Command<Flag extends string = string> {
  readonly name: string
  readonly about: string
  /** Its one argument that is no flag. */
  readonly subject: { readonly placeholder: string; readonly wanted: string }
  readonly flags: Readonly<Record<Flag, FlagSpec>>
  /** What follows the program's name in a typical use. */
  readonly example: string
  /** What may have been meant by a flag that it does not have. */
  readonly suggest?: (flag: string) => string | undefined
  run(subject: string, flags: Flags<Flag>): Promise<void> | void
}

/** A whole number if the text spells one. Anything else stays as it is, for a check to refuse by name. */
export function numberOrText(text: string): number | string {
  return /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text
}

/** The flags that were given. Where a flag takes one value, the last counts. */
export class Flags<Flag extends string> {
  constructor(private readonly given: readonly { name: string; value: string | undefined }[]) {}

  has(flag: Flag): boolean {
    return this.given.some(({ name }) => name === flag)
  }

  all(flag: Flag): string[] {
    return this.given.flatMap(({ name, value }) => (name === flag && value !== undefined ? [value] : []))
  }

  text(flag: Flag): string | undefined {
    return this.all(flag).at(-1)
  }

  integer(flag: Flag, min: number, max?: number): number | undefined {
    const text = this.text(flag)
    return text === undefined ? undefined : checkInteger(`--${flag}`, numberOrText(text), min, max)
  }
}

export function flagsOf(command: Command): Map<string, FlagSpec> {
  return new Map(Object.entries({ ...command.flags, help: { about: 'Show this help.' } }))
}

/** Reads what follows a command's name. */
export function readArguments(
  command: Command,
  words: readonly string[],
): { subject: string | undefined; flags: Flags<string> } {
  const specs = flagsOf(command)
  const types = [...specs].map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }] as const)
  // The strict mode would make the same checks, but its messages run to several lines.
  const { positionals, tokens } = parseArgs({
    args: [...words],
    options: { ...Object.fromEntries(types), help: { type: 'boolean', short: 'h' } },
    strict: false,
    tokens: true,
  })

  const given = tokens.filter((token) => token.kind === 'option')
  for (const { name, rawName, value, inlineValue } of given) {
    const spec = specs.get(name)
    if (!spec) {
      const meant = command.suggest?.(name)
      const advice = meant ? `use ${meant}=VALUE` : `see ${command.name} --help`
      throw new Mistake(`${command.name} has no flag ${show(rawName)}; ${advice}`)
    }
    if (!spec.value && value !== undefined) throw new Mistake(`${rawName} takes no value`)
    if (spec.value && (!value || (!inlineValue && value.startsWith('--')))) {
      throw new Mistake(`${rawName} needs a value: ${rawName} ${spec.value}`)
    }
  }
  if (positionals.length > 1) {
    throw new Mistake(`${command.name} takes one ${command.subject.placeholder}, so ${show(positionals[1])} is extra`)
  }
  return { subject: positionals.at(0), flags: new Flags(given) }
}
