// Joins the form, the match and the table, and saves and loads records.
import { byId, element } from './dom.js'
import { Match } from './match.js'
import { prepareSetup, readSetup } from './setup.js'
import { ageStory, clearStory, focusMoves, showStory, showView } from './table.js'

/** The bots let the page draw and take clicks this often. */
const THINKING_MILLISECONDS = 100

let match
let botTimer

function report(problem) {
  byId('problem').textContent = problem
  if (problem) byId('problem').scrollIntoView({ block: 'nearest' })
}

/** Lets the bots move until it is the person's turn or the game is over. */
function advance(lastButton) {
  const deadline = performance.now() + THINKING_MILLISECONDS
  while (match.botIsToMove && performance.now() < deadline) match.playBot()

  showView(match.view, play)
  showStory(match.story)
  // A record does not say which seat is the person's. Saved only on their turn, it is the seat that is to move.
  byId('save').disabled = match.botIsToMove
  if (match.botIsToMove) botTimer = setTimeout(advance, 0, lastButton)
  else if (document.activeElement === document.body) focusMoves(lastButton)
}

function play(action) {
  report('')
  ageStory()
  match.play(action)
  advance(document.activeElement.name)
}

/** The game on the table is replaced only once the next one is known to be good. */
async function begin(makeMatch, failure) {
  try {
    match = await makeMatch()
  } catch (error) {
    return report(`${failure}: ${error.message}`)
  }
  clearTimeout(botTimer)
  report('')
  clearStory()
  byId('lobby').open = false
  advance()
  focusMoves()
}

byId('setup').onsubmit = (event) => {
  event.preventDefault()
  begin(() => new Match(readSetup()), 'Cannot start the game')
}

byId('load').onclick = () => byId('file').click()

byId('file').onchange = ({ target }) => {
  const [file] = target.files
  // Otherwise choosing the same file again would be no change.
  target.value = ''
  if (file) begin(async () => Match.load(await file.text(), readSetup()), `Cannot load ${file.name}`)
}

byId('save').onclick = () => {
  const { record } = match
  const href = URL.createObjectURL(new Blob([JSON.stringify(record, null, 2)], { type: 'application/json' }))
  element('a', { href, download: `${record.game}-${record.actions.length}.json` }).click()
  URL.revokeObjectURL(href)
}

prepareSetup()
