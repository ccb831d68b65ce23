// Joins the form, the match, the bots and the table, and keeps the game through a reload.
import fiefdom from '../../docs/fiefdom.md?url'
import meeples from '../../docs/meeples.md?url'
import sheriff from '../../docs/sheriff.md?url'
import { byId, download, ignoreRepeats } from './dom.js'
import { Draft } from './draft.js'
import { Match } from './match.js'
import { prepareSetup, readSetup } from './setup.js'
import { askForMove, showMatch } from './table.js'

const RULES = { sheriff, fiefdom, meeples }
const STORAGE_KEY = 'tabletop-rules/web'
/** While the bots move, the table is drawn this often. */
const FRAME_MILLISECONDS = 150

let match, draft, worker
let told = 0
let drawnAt = 0

/** A record does not say which seat is the person's, so a save is a record and a little more. */
const saveOf = () => ({ seat: match.seat, bot: match.bot, unsent: draft?.actions ?? [], record: match.record })

function report(problem) {
  byId('problem').textContent = problem
  if (problem) byId('problem').scrollIntoView({ block: 'nearest' })
}

/** Each tab keeps its own game, and a new tab opens the latest. */
function keep() {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(STORAGE_KEY, JSON.stringify(saveOf()))
  } catch {
    byId('problem').textContent = 'This browser will not keep the game through a reload. Save it before you leave.'
  }
}

function kept() {
  try {
    return sessionStorage.getItem(STORAGE_KEY) ?? localStorage.getItem(STORAGE_KEY)
  } catch {
    return null
  }
}

/** Asks the next bot for its move, or else the person for theirs. */
function advance(unsent) {
  const task = match.botsTask
  byId('table').ariaBusy = task !== null
  if (task) worker.postMessage(task)
  if (task && performance.now() - drawnAt < FRAME_MILLISECONDS) return
  showMatch(match, told, task?.view.viewer)
  told = match.steps.length
  draft = task || match.view.result ? null : new Draft(match.view, unsent)
  if (draft) askForMove(draft, { changed: keep, send })
  else keep()
  drawnAt = performance.now()
}

function send(actions) {
  match.play(match.seat, actions)
  drawnAt = -Infinity
  report('')
  advance()
  byId('prompt').focus({ preventScroll: true })
}

/** Anything but a save is left to the library, which reads a record or says what is wrong with it. */
function readSave(text) {
  const bare = { record: text, bot: byId('bot').value }
  try {
    const save = JSON.parse(text)
    return save.record ? save : bare
  } catch {
    return bare
  }
}

function load(text) {
  const { record, seat, bot, unsent } = readSave(text)
  return [new Match({ record, seat, bot }), Array.isArray(unsent) ? unsent : []]
}

/** The game on the table is replaced only once the next one is known to be good. */
async function begin(makeMatch, failure) {
  let unsent
  try {
    ;[match, unsent] = await makeMatch()
  } catch (error) {
    return report(`${failure}: ${error.message}`)
  }
  worker?.terminate()
  worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
  worker.onerror = ({ message }) => report(`The bots have stopped: ${message ?? 'they did not load'}`)
  worker.onmessage = ({ data: { seat, action } }) => {
    match.play(seat, [action])
    advance()
  }
  for (const id of ['table', 'new', 'save']) byId(id).hidden = false
  byId('setup').hidden = true
  told = 0
  drawnAt = -Infinity
  report('')
  linkRules()
  advance(unsent)
  scrollTo(0, 0)
  byId('prompt').focus({ preventScroll: true })
}

function linkRules() {
  byId('rules').href = RULES[byId('setup').hidden ? match.game.id : byId('game').value]
}

byId('setup').onchange = linkRules
byId('setup').onsubmit = (event) => {
  event.preventDefault()
  begin(() => [Match.start(readSetup())], 'Cannot start the game')
}
byId('new').onclick = () => {
  byId('setup').hidden = !byId('setup').hidden
  linkRules()
}
byId('save').onclick = () => download(`${match.game.id}-${match.record.actions.length}.json`, saveOf())
byId('load').onclick = () => byId('file').click()
byId('file').onchange = ({ target }) => {
  const [file] = target.files
  // Otherwise choosing the same file again would be no change.
  target.value = ''
  if (file) begin(async () => load(await file.text()), `Cannot load ${file.name}`)
}

ignoreRepeats(byId('table'))
prepareSetup()
linkRules()
if (kept()) begin(() => load(kept()), 'Cannot go on with the last game')
