// The legal actions as controls: one row for each type of action, however many actions there are of it.
import { element, fillSelect, inWords } from './dom.js'

const MOST_BUTTONS = 6
/** By `data-` attribute of the picture: the fields of an action that can name that place. */
const PLACES = { hex: ['hex'], space: ['space'], building: ['building', 'from'], pile: ['pile'], card: ['card'] }
/** Words for the types of action whose names do not say enough. */
const TITLES = {
  close: 'Close the bag',
  cross: 'Send Skip across',
  highwayman: 'Move the highwayman',
  'offer-bag': 'Promise from the bag',
  'offer-stand': 'Offer from the stand',
  road: 'Lay a road',
  silent: 'Stay silent',
  term: 'Ask for a verdict',
  wave: 'Wave through',
}
/** What a bare number on a button counts. */
const NOUNS = { from: 'building', merchant: 'seat', player: 'seat' }

const distinct = (values) => [...new Set(values)]
const fieldsOf = (action) => Object.keys(action).filter((field) => field !== 'type')
const titleOf = ({ type }) => TITLES[type] ?? inWords(type)

function button(text, action, play) {
  const name = Object.values(action).join(' ')
  return element('button', { type: 'button', name, className: 'primary', onclick: () => play(action) }, text)
}

function buttonsFor(actions, field, play) {
  return actions.map((action) => {
    const value = action[field]
    const isPlace = typeof value === 'number' && field !== 'amount'
    return button(isPlace ? `${NOUNS[field] ?? field} ${value}` : String(value), action, play)
  })
}

/** Each select offers only what is legal with the choices before it, so together they always name a legal action. */
function selectsFor(actions, fields, play) {
  const selects = fields.map((name) => element('select', { name, onchange: narrow }))

  function narrow() {
    let left = actions
    for (const select of selects) {
      fillSelect(select, distinct(left.map((action) => action[select.name])))
      left = left.filter((action) => String(action[select.name]) === select.value)
    }
    return left[0]
  }

  narrow()
  const labels = selects.map((select) => element('label', {}, element('small', {}, inWords(select.name)), select))
  const confirm = button(titleOf(actions[0]), { type: actions[0].type }, () => play(narrow()))
  return [...labels, confirm]
}

function rowFor(actions, play) {
  const fields = fieldsOf(actions[0])
  const isFew = fields.length === 1 && actions.length <= MOST_BUTTONS
  const controls = isFew ? buttonsFor(actions, fields[0], play) : selectsFor(actions, fields, play)
  return element('fieldset', { name: actions[0].type }, element('legend', {}, titleOf(actions[0])), ...controls)
}

/** Controls for all of `actions`, which call `play` with the one that is chosen. */
export function controlsFor(actions, play) {
  const bare = actions.filter((action) => fieldsOf(action).length === 0)
  const rest = actions.filter((action) => !bare.includes(action))
  const ofType = (type) => rest.filter((action) => action.type === type)
  const rows = distinct(rest.map(({ type }) => type)).map((type) => rowFor(ofType(type), play))
  if (bare.length === 0) return rows
  return [...rows, element('div', {}, ...bare.map((action) => button(titleOf(action), action, play)))]
}

/** The innermost place around a clicked part of the picture that some of `actions` name, and those actions. */
export function placeAt(target, actions) {
  for (let part = target; part instanceof SVGElement; part = part.parentNode) {
    for (const [kind, value] of Object.entries(part.dataset)) {
      const named = actions.filter((action) => PLACES[kind]?.some((field) => String(action[field]) === value))
      if (named.length > 0) return { name: /^\d/.test(value) ? `${kind} ${value}` : value, actions: named }
    }
  }
  return null
}
