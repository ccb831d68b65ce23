import { checkViewer } from '../../core/arguments.js'
import { replay } from '../../core/records.js'
import { printable } from '../../core/text.js'
import { games, parseRecord, type AnyEvent } from '../../games.js'
import { describeEvent, renderSvg, renderText } from '../../render/index.js'
import { numberOrText, type Command } from '../command.js'
import { outputFile, showPath } from '../files.js'
import { Mistake } from '../mistake.js'
import { print, printJson } from '../output.js'
import { holdsSeveralRecords, readRecordLine, readRecordText } from '../record-file.js'
import { describeSetup, storyOf } from '../story.js'

const FLAGS = {
  'up-to': { value: 'N', about: 'Stop after N actions. With 0, show only the setup.' },
  viewer: {
    value: 'SEAT',
    about: 'Tell only what this viewer knows: a seat, spectator, or referee for every secret. Default: spectator.',
  },
  line: { value: 'N', about: 'Of a file with one record on each line, take line N. The first is 1.' },
  svg: { value: 'FILE', about: 'Also write a picture of the last position to FILE.' },
  json: { about: 'Print the events and the last view as JSON.' },
  force: { about: 'Let --svg overwrite a file.' },
}

function readText(path: string, line: number | undefined): string {
  if (line !== undefined) return readRecordLine(path, line)
  const text = readRecordText(path, '; if it has one on each line, pick one with --line N')
  if (holdsSeveralRecords(text)) throw new Mistake(`${showPath(path)} holds several records; pick one with --line N`)
  return text
}

/** A sentence for each event. The first of each action has the number that `--up-to` takes. */
function narrate(story: readonly AnyEvent[][], over: boolean): string {
  // A gap in the numbers would count unseen actions, such as the cards put in a bag that is not yet declared.
  if (!over && story.some((events) => events.length === 0)) return story.flat().map(describeEvent).join('\n')
  const width = String(story.length - 1).length
  const lines = story.flatMap((events, number) =>
    events.map((event, at) => `${(at === 0 ? String(number) : '').padStart(width)}  ${describeEvent(event)}`),
  )
  return lines.join('\n')
}

export const replayCommand: Command<keyof typeof FLAGS> = {
  name: 'replay',
  about: 'Tell the story of a recorded game.',
  subject: { placeholder: '<file>', wanted: 'the file of a record, such as play --save writes' },
  flags: FLAGS,
  example: 'replay game.json --viewer 0 --up-to 20',

  run(path, flags) {
    const whole = parseRecord(readText(path, flags.integer('line', 1)))
    const game = games[whole.game]
    const upTo = flags.integer('up-to', 0, whole.actions.length) ?? whole.actions.length
    const viewer = checkViewer(numberOrText(flags.text('viewer') ?? 'spectator'), whole.options.players)
    const record = { ...whole, actions: whole.actions.slice(0, upTo) }
    const view = game.view(replay(game, record), viewer)
    const story = storyOf(game, record, viewer)
    const seed = viewer === 'referee' ? record.seed : undefined

    const picture = flags.text('svg')
    if (picture !== undefined) {
      const file = outputFile(picture, flags.has('force'))
      file.writeLine(renderSvg(view))
      file.close()
    }

    const heading = describeSetup(game, record.options) + (seed === undefined ? '' : `, seed "${printable(seed)}"`)
    if (flags.has('json')) printJson({ seed, events: story.flat(), view })
    else print(`A game of ${heading}`, '', narrate(story, view.result !== null), '', renderText(view))
  },
}
