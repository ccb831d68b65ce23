// A save is `{ seat, bot, unsent, record }`. Files and the browser's storage hold the same format.
import { Match } from './match.js'

const STORAGE_KEY = 'tabletop-rules/web'

export const saveOf = ({ seat, bot, record }, draft) => ({ seat, bot, unsent: draft?.actions ?? [], record })

function parseOrNull(text) {
  try {
    return JSON.parse(text)
  } catch {
    return null
  }
}

/** Returns `{ match, unsent }`. Any text but a save goes to `parseRecord`, which reads it or says what is wrong. */
export function readSave(text, defaultBot) {
  const parsed = parseOrNull(text)
  const { record, seat, bot, unsent } = parsed?.record ? parsed : { record: text, bot: defaultBot }
  return { match: new Match({ record, seat, bot }), unsent: Array.isArray(unsent) ? unsent : [] }
}

/** Returns whether the browser stored the save. Each tab keeps its own game, and a new tab opens the latest. */
export function store(save) {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(STORAGE_KEY, JSON.stringify(save))
    return true
  } catch {
    return false
  }
}

/** Returns the text of the stored save, or `null`. */
export function readStored() {
  try {
    return sessionStorage.getItem(STORAGE_KEY) ?? localStorage.getItem(STORAGE_KEY)
  } catch {
    return null
  }
}
