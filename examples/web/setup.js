// The form for a new game, made from the game's `optionSpecs` and `houseRuleSpecs`.
import { games, randomSeed } from 'tabletop-rules'
import { byId, element, fillSelect, inWords } from './dom.js'
import { NAMES } from './words.js'

const range = (min, max) => Array.from({ length: max - min + 1 }, (_, at) => min + at)
const fillSeats = (select, players) =>
  fillSelect(select, range(0, players - 1), select.value, (seat) => `${seat}: ${NAMES[seat]}`)

/** The game that the form was made for, and how to read its options. */
let form

/** Returns a control for a spec, and a function that reads it. A blank control reads as `undefined`, the default. */
function controlOf(name, spec) {
  if (spec.type === 'boolean') {
    const box = element('input', { type: 'checkbox', checked: spec.default })
    return [box, () => (box.checked === spec.default ? undefined : box.checked)]
  }
  if (spec.type === 'choice' || spec.type === 'seat' || name === 'players') {
    // Manual chance is left out, because the page has no way to enter dice or cards.
    const values = spec.values?.filter((value) => value !== 'manual') ?? range(spec.min, spec.max)
    const select = fillSelect(element('select'), values, spec.default)
    return [select, () => values.find((value) => String(value) === select.value)]
  }
  const input = element('input', { placeholder: [spec.default].flat().join(' ') })
  if (spec.type === 'integer') input.inputMode = 'numeric'
  // Text that is not a number is passed on as typed, so that the library's error can quote it.
  const number = (word) => (Number.isNaN(Number(word)) ? word : Number(word))
  const read = () => (spec.type === 'integer' ? number(input.value) : input.value.match(/[^\s,]+/g)?.map(number))
  return [input, () => (input.value.trim() === '' ? undefined : read())]
}

function fieldOf(id, name, spec) {
  if (spec.type === 'table') return groupOf(id, name, spec)
  const [control, read] = controlOf(name, spec)
  const span = control.inputMode === 'numeric' ? ` From ${spec.min} to ${spec.max}.` : ''
  const hint = element('small', { id: `${id}-hint` }, spec.description, span)
  control.id = id
  control.setAttribute('aria-describedby', hint.id)
  return [element('div', { className: 'field' }, element('label', { htmlFor: id }, inWords(name)), control, hint), read]
}

/** A table of specs, as a part of the form that unfolds. */
function groupOf(id, name, { description, entries }) {
  const fields = Object.entries(entries).map(([key, spec]) => [key, ...fieldOf(`${id}-${key}`, key, spec)])
  const grid = element('div', { className: 'fields' }, ...fields.map(([, field]) => field))
  const read = () => {
    const given = fields.map(([key, , readField]) => [key, readField()]).filter(([, value]) => value !== undefined)
    return given.length > 0 ? Object.fromEntries(given) : undefined
  }
  return [element('details', {}, element('summary', {}, inWords(name)), element('small', {}, description), grid), read]
}

/** Seats and some defaults depend on the number of players. */
function followPlayers() {
  const players = Number(byId('option-players').value)
  fillSeats(byId('seat'), players)
  for (const [name, spec] of Object.entries(games[form.game].optionSpecs)) {
    if (spec.type === 'seat') fillSeats(byId(`option-${name}`), players)
    if (spec.defaultByPlayers) byId(`option-${name}`).placeholder = spec.defaultByPlayers[players]
  }
}

function showOptions() {
  const game = byId('game').value
  const { optionSpecs, houseRuleSpecs } = games[game]
  const [options, readOptions] = groupOf('option', 'options', { description: '', entries: optionSpecs })
  const description = 'Each changes a published number. Leave it blank to play as published.'
  const [house, readHouse] = groupOf('house', 'houseRules', { description, entries: houseRuleSpecs })
  options.open = true
  form = { game, readOptions: () => ({ ...readOptions(), house: readHouse() }) }
  byId('options').replaceChildren(options, house)
  byId('option-players').onchange = followPlayers
  followPlayers()
}

export function prepareSetup() {
  fillSelect(byId('game'), Object.keys(games), 'sheriff', (id) => games[id].title)
  byId('game').onchange = showOptions
  showOptions()
}

export function readSetup() {
  return {
    game: form.game,
    options: form.readOptions(),
    bot: byId('bot').value,
    seat: Number(byId('seat').value),
    seed: byId('seed').value || randomSeed(),
  }
}
