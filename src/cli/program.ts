import { Command, CommanderError } from 'commander'
import { version } from '../../package.json'
import { games } from '../index.js'
import { table } from '../render/layout.js'
import { UsageError } from './errors.js'
import { print } from './output.js'
import { playCommand } from './play/command.js'
import { replayCommand } from './replay.js'
import { simulateCommand } from './simulate.js'

function createProgram(): Command {
  const titles = table(Object.values(games).map(({ id, title }) => ['', id, title]))
  const program = new Command('tabletop-rules')
    .version(version, '-v, --version', 'Show the version.')
    .helpOption('-h, --help', 'Show this help.')
    .helpCommand('help [command]', "Show a command's flags, and the games' options and house rules.")
    .addHelpText('after', ['', 'Games:', ...titles].join('\n'))
    // In this project an option is a setting of a game, so the help says "flags".
    .configureHelp({
      styleTitle: (title) => title.replace('Options', 'Flags'),
      styleOptionText: (text) => text.replace('[options]', '[flags]'),
    })
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => {
        print(text.trimEnd())
      },
      outputError: (message) => {
        throw new UsageError(message.replace(/^error: |\n$/g, '').replace('\n(Did you mean', ' (did you mean'))
      },
    })
  for (const command of [playCommand(), simulateCommand(), replayCommand()]) {
    program.addCommand(command.copyInheritedSettings(program))
  }
  return program
}

/** Runs the command that `words` spell. Throws a `UsageError` or a `RulesError` for anything the user can put right. */
export async function runProgram(words: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(words.length > 0 ? words : ['--help'], { from: 'user' })
  } catch (error) {
    // commander throws after it has shown the help or the version.
    if (!(error instanceof CommanderError)) throw error
    if (error.exitCode !== 0) process.exitCode = error.exitCode
  }
}
