// Connects the form, the match, the bots and the table.
import { games } from 'tabletop-rules'
import { describeRules } from 'tabletop-rules/render'
import { Bots } from './bots.js'
import { guardDoubleClicks } from './double-clicks.js'
import { byId, download } from './dom.js'
import { Draft } from './draft.js'
import { Match } from './match.js'
import { readSave, readStored, saveOf, store } from './saves.js'
import { prepareSetup, readSetup } from './setup.js'
import { askForMove, showMatch } from './table.js'
import { NAMES, SETTINGS } from './words.js'

/** While the bots move, the table is drawn at most this often. */
const FRAME_MILLISECONDS = 150

let match, draft, bots
let drawnAt = -Infinity

function report(problem) {
  byId('problem').textContent = problem
  if (problem) byId('problem').scrollIntoView({ block: 'nearest' })
}

function keep() {
  if (store(saveOf(match, draft))) return
  byId('problem').textContent = 'This browser will not keep the game through a reload. Save it before you leave.'
}

/** Says which bot is thinking, or that none can. Call it only while a bot is to move. */
function showWaiting() {
  byId('prompt').textContent = bots.hasFailed ? 'The bots cannot move.' : `${NAMES[match.nextBot]} is thinking.`
}

function showBotFailure(message) {
  byId('failure').hidden = false
  byId('failure-cause').textContent = `The bots have stopped: ${message}.`
  if (match.nextBot === undefined) return
  showMatch(match)
  showWaiting()
}

function startBots() {
  bots?.stop()
  bots = new Bots(showBotFailure)
  byId('failure').hidden = true
}

/** Asks the next bot for its action, or else the person for their move. */
function advance(unsent) {
  const seat = match.nextBot
  const isBotsTurn = seat !== undefined
  byId('table').ariaBusy = isBotsTurn
  draft = isBotsTurn || match.view.result ? null : new Draft(match.view, unsent)
  if (isBotsTurn) {
    bots.ask('move', match.botRequest(seat), (action) => {
      match.play(seat, [action])
      advance()
    })
    if (performance.now() - drawnAt < FRAME_MILLISECONDS) return
  }
  showMatch(match)
  if (isBotsTurn) showWaiting()
  if (draft) askForMove(draft, { onChange: keep, send, bots })
  else keep()
  drawnAt = performance.now()
}

/** Like `advance`, but after something that the person did, so the table is drawn at once. */
function respond(unsent) {
  drawnAt = -Infinity
  report('')
  advance(unsent)
  byId('prompt').focus({ preventScroll: true })
}

function send(actions) {
  match.play(match.seat, actions)
  respond()
}

/** Replaces the game on the table, but only if the new one is valid and the person agrees to leave the old one. */
async function begin(makeGame, failure) {
  let next
  try {
    next = await makeGame()
  } catch (error) {
    return report(`${failure}: ${error.message}`)
  }
  if (match && !match.view.result && !confirm('Leave the game in progress? It is lost unless you have saved it.'))
    return
  match = next.match
  startBots()
  for (const id of ['table', 'new', 'save']) byId(id).hidden = false
  byId('setup').hidden = true
  respond(next.unsent)
  scrollTo(0, 0)
}

/** Shows the rules of the game in the form if the form is open, and otherwise those of the game on the table. */
function showRules() {
  try {
    const { game, seed, options } = readSetup()
    const view = byId('setup').hidden ? match.view : games[game].view(games[game].initialState(seed, options), 0)
    byId('rules-text').textContent = describeRules(view, SETTINGS)
    byId('rules-dialog').showModal()
  } catch (error) {
    report(`Cannot show the rules: ${error.message}`)
  }
}

byId('setup').onsubmit = (event) => {
  event.preventDefault()
  begin(() => ({ match: Match.start(readSetup()) }), 'Cannot start the game')
}
byId('rules').onclick = showRules
byId('new').onclick = () => (byId('setup').hidden = !byId('setup').hidden)
byId('save').onclick = () => download(`${match.game.id}-${match.record.actions.length}.json`, saveOf(match, draft))
byId('load').onclick = () => byId('file').click()
byId('file').onchange = ({ target }) => {
  const [file] = target.files
  // Without this, choosing the same file again would not count as a change.
  target.value = ''
  if (file) begin(async () => readSave(await file.text(), byId('bot').value), `Cannot load ${file.name}`)
}
byId('restart').onclick = () => {
  startBots()
  respond(draft?.actions)
}

guardDoubleClicks(byId('play'), () => (byId('why').textContent = 'That double click counted as one.'))
prepareSetup()
const stored = readStored()
if (stored) begin(() => readSave(stored, byId('bot').value), 'Cannot go on with the last game')
