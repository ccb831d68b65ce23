import { Command, CommanderError } from 'commander'
import { version } from '../../package.json'
import { games } from '../index.js'
import { UsageError } from './errors.js'
import { flagFor } from './flags.js'
import { definitions } from './layout.js'
import { print } from './output.js'
import { playCommand } from './play/command.js'
import { replayCommand } from './replay.js'
import { simulateCommand } from './simulate.js'

/** Rewords commander's message as one line. If an unknown flag names a game's option, it says how to set that. */
function usageError(message: string): UsageError {
  const problem = message.replace(/^error: |\n$/g, '').replace('\n(Did you mean', ' (did you mean')
  const unknown = /^unknown option '(.*?)'/.exec(problem)
  const flag = unknown && flagFor(unknown[1])
  return new UsageError(flag ? `${unknown[0]}; use ${flag}=VALUE` : problem)
}

function createProgram(): Command {
  const titles = definitions(Object.values(games).map(({ id, title }) => [id, title]))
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
        throw usageError(message)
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
