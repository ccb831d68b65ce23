#!/usr/bin/env node
import { version } from '../../package.json'
import { listed, show } from '../core/util/text.js'
import { readArguments, type Command } from './command.js'
import { commandHelp, generalHelp } from './help.js'
import { describeFailure, isClosedPipe, Mistake } from './mistake.js'
import { afterOutput, outputFailure, print } from './output.js'
import { playCommand } from './play/command.js'
import { replayCommand } from './replay/command.js'
import { simulateCommand } from './simulate/command.js'

const COMMANDS: readonly Command[] = [playCommand, simulateCommand, replayCommand]

function commandNamed(name: string): Command {
  const command = COMMANDS.find((each) => each.name === name)
  if (command) return command
  const names = COMMANDS.map((each) => each.name)
  throw new Mistake(`the first argument must be ${listed([...names, '--help', '--version'], 'or')}, not ${show(name)}`)
}

async function main([first = '--help', ...rest]: readonly string[]): Promise<void> {
  if (first === '--version' || first === '-v') print(version)
  else if (first === 'help' && rest.length > 0) await main([...rest, '--help'])
  else if (first === 'help' || first === '--help' || first === '-h') print(generalHelp(COMMANDS))
  else await run(commandNamed(first), rest)
}

async function run(command: Command, words: readonly string[]): Promise<void> {
  const { subject, flags } = readArguments(command, words)
  if (flags.has('help')) print(commandHelp(command, subject))
  else if (subject !== undefined) await command.run(subject, flags)
  else throw new Mistake(`${command.name} needs ${command.subject.wanted}`)
}

const FAILURE = 1

function fail(error: unknown): void {
  const first = process.exitCode !== FAILURE
  if (isClosedPipe(error)) process.exit(first ? 0 : FAILURE)
  if (first) process.stderr.write(`tabletop-rules: ${describeFailure(error)}\n`)
  process.exitCode = FAILURE
  afterOutput(() => process.exit())
}

process.stdout.on('error', (error) => {
  fail(outputFailure(error))
})
// This hears of whatever a user's bot throws from a timer or a promise.
process.on('uncaughtException', fail)
main(process.argv.slice(2)).catch(fail)
