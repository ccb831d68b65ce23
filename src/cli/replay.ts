// The command `replay`. A story can be too long to hold in memory, so it is printed as it is made.
import { Command } from 'commander'
import { checkInteger, checkViewer } from '../core/arguments.js'
import { printable } from '../core/util/text.js'
import { games, replay, type AnyEvent, type AnyGame, type AnyView } from '../index.js'
import { describeEvent, renderSvg, renderText } from '../render/index.js'
import { integer, text } from './flags.js'
import { print, toJson, write } from './output.js'
import { readRecordFile, readRecordLine } from './read-files.js'
import { numberOrText } from './settings.js'
import { describeSetup, storyOf } from './story.js'
import { findFreeTarget, replaceFile } from './write-files.js'

interface ReplayFlags {
  readonly upTo?: number
  readonly viewer: string
  readonly line?: number
  readonly svg?: string
  readonly json?: true
  readonly force?: true
}

/** The events of setup, and then those of each action. */
type Story = Iterable<readonly AnyEvent[]>

function hasUnseenAction(story: Story): boolean {
  let number = 0
  for (const events of story) if (number++ > 0 && events.length === 0) return true
  return false
}

/** Prints a sentence for each event. If the `last` action's number is given, each action's number is in the margin. */
async function printSentences(story: Story, last: number | undefined): Promise<void> {
  const margin = (label: string): string => (last === undefined ? '' : `${label.padStart(String(last).length)}  `)
  let number = 0
  for (const events of story) {
    const lines = events.map((event, at) => `${margin(at === 0 ? String(number) : '')}${describeEvent(event)}\n`)
    await write(process.stdout, lines.join(''))
    number++
  }
}

/** Prints `{ seed, events, view }`, with one event on each line. */
async function printJson(seed: string | undefined, story: Story, view: AnyView): Promise<void> {
  await write(process.stdout, `{\n${seed === undefined ? '' : `  "seed": ${toJson(seed)},\n`}  "events": [`)
  let count = 0
  for (const events of story) {
    await write(process.stdout, events.map((event) => `${count++ > 0 ? ',' : ''}\n    ${toJson(event)}`).join(''))
  }
  print('', '  ],', `  "view": ${toJson(view, 2).replaceAll('\n', '\n  ')}`, '}')
}

async function run(path: string, flags: ReplayFlags): Promise<void> {
  const record = await (flags.line === undefined
    ? readRecordFile(path, '; if it has one on each line, pick one with --line N')
    : readRecordLine(path, flags.line))
  const game: AnyGame = games[record.game]
  const upTo = checkInteger('--up-to', flags.upTo ?? record.actions.length, 0, record.actions.length)
  const viewer = checkViewer(numberOrText(flags.viewer), record.options.players)
  record.actions.length = upTo
  // This checks every action first, so a bad record prints an error and no part of the story.
  const view = game.view(replay(game, record), viewer)
  const seed = viewer === 'referee' ? record.seed : undefined

  if (flags.svg !== undefined) await replaceFile(await findFreeTarget(flags.svg, [path], flags.force), renderSvg(view))
  if (flags.json) return printJson(seed, storyOf(game, record, viewer), view)

  const heading = describeSetup(game, record.options) + (seed === undefined ? '' : `, seed "${printable(seed)}"`)
  print(`${heading}${record.start ? ', from a set position' : ''}`, '')
  // A gap in the numbers would give away how many cards went into a bag that is not yet declared.
  const numbered = view.result !== null || viewer === 'referee' || !hasUnseenAction(storyOf(game, record, viewer))
  await printSentences(storyOf(game, record, viewer), numbered ? upTo : undefined)
  print('', renderText(view))
}

export function replayCommand(): Command {
  return new Command('replay')
    .description('Tell the story of a recorded game.')
    .argument('<file>', 'a record, such as play --save writes')
    .option('--up-to <N>', 'Stop after N actions. With 0, show only the setup.', integer('--up-to', 0))
    .option('--viewer <SEAT>', 'Show only what this viewer knows: a seat, spectator or referee.', text, 'spectator')
    .option('--line <N>', 'Read line N of a file with one record on each line. The first is 1.', integer('--line', 1))
    .option('--svg <FILE>', 'Also write a picture of the last position to FILE.', text)
    .option('--json', 'Print the events and the last view as JSON.')
    .option('--force', 'Let --svg overwrite a file.')
    .addHelpText('after', '\nExample:\n  tabletop-rules replay game.json --viewer 0 --up-to 20')
    .action(run)
}
