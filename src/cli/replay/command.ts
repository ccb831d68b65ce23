import { checkViewer } from '../../core/arguments.js'
import { replay } from '../../core/records/replay.js'
import { printable } from '../../core/util/text.js'
import { games, type AnyGame, parseRecord, type AnyEvent } from '../../games.js'
import { renderSvg, renderText } from '../../render/index.js'
import { numberOrText, type Command } from '../command.js'
import { showPath, writeFile } from '../files.js'
import { isMistake, Mistake } from '../mistake.js'
import { print, printAll } from '../output.js'
import { holdsSeveralRecords, readRecordLine, readRecordText } from '../record-file.js'
import { describeSetup, storyOf } from '../story.js'
import { hasUnseenAction, jsonLines, sentences } from './telling.js'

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

function readRecord(path: string, line: number | undefined): ReturnType<typeof parseRecord> {
  if (line === undefined) {
    const text = readRecordText(path, '; if it has one on each line, pick one with --line N')
    if (holdsSeveralRecords(text)) throw new Mistake(`${showPath(path)} holds several records; pick one with --line N`)
    return parseRecord(text)
  }
  const text = readRecordLine(path, line)
  try {
    return parseRecord(text)
  } catch (error) {
    throw isMistake(error) ? new Mistake(`line ${line} of ${showPath(path)}: ${error.message}`) : error
  }
}

export const replayCommand: Command<keyof typeof FLAGS> = {
  name: 'replay',
  about: 'Tell the story of a recorded game.',
  subject: { placeholder: '<file>', wanted: 'the file of a record, such as play --save writes' },
  flags: FLAGS,
  example: 'replay game.json --viewer 0 --up-to 20',

  run(path, flags) {
    const record = readRecord(path, flags.integer('line', 1))
    const game: AnyGame = games[record.game]
    const upTo = flags.integer('up-to', 0, record.actions.length) ?? record.actions.length
    const viewer = checkViewer(numberOrText(flags.text('viewer') ?? 'spectator'), record.options.players)
    record.actions.length = upTo
    // This checks every action, so a bad record gets its one line and no part of a story.
    const view = game.view(replay(game, record), viewer)
    const story = (): Iterable<AnyEvent[]> => storyOf(game, record, viewer)
    const seed = viewer === 'referee' ? record.seed : undefined

    const picture = flags.text('svg')
    if (picture !== undefined) writeFile(picture, renderSvg(view), flags.has('force'), [path])
    if (flags.has('json')) {
      printAll(jsonLines(seed, story(), view))
      return
    }

    const heading = describeSetup(game, record.options) + (seed === undefined ? '' : `, seed "${printable(seed)}"`)
    print(`A game of ${heading}${record.start ? ', from a set position' : ''}`, '')
    // A gap in the numbers would count unseen actions, such as the cards put in a bag that is not yet declared.
    const numbered = view.result !== null || viewer === 'referee' || !hasUnseenAction(story())
    printAll(sentences(story(), numbered ? upTo : undefined))
    print('', renderText(view))
  },
}
