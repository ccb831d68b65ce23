// The form for a new game, made from the game's `optionSpecs`.
import { games } from 'tabletop-rules'
import { byId, element, fillSelect, inWords } from './dom.js'

const range = (min, max) => Array.from({ length: max - min + 1 }, (_, at) => min + at)
const controlOf = (name) => byId(`option-${name}`)

/** Chance is left to the seed, so it has no control. */
const specs = () => Object.entries(games[byId('game').value].optionSpecs).filter(([name]) => name !== 'chance')

function selectOf(values, chosen) {
  return Object.assign(fillSelect(element('select'), values), { value: chosen })
}

function makeControl(name, spec) {
  if (spec.type === 'boolean') return element('input', { type: 'checkbox', checked: spec.default })
  if (spec.type === 'choice') return selectOf(spec.values, spec.default)
  if (spec.type === 'permutation') return element('input', { value: spec.default.join(' ') })
  if (spec.type === 'seat' || name === 'players') return selectOf(range(spec.min, spec.max), spec.default)
  return element('input', { type: 'number', min: spec.min, max: spec.max })
}

/** The library checks the values. A blank number is `undefined`, which asks for the default. */
function readControl({ checked, value }, spec) {
  if (spec.type === 'boolean') return checked
  if (spec.type === 'choice') return spec.values.find((choice) => String(choice) === value)
  if (spec.type === 'permutation') return (value.match(/[^\s,]+/g) ?? []).map(Number)
  return value === '' ? undefined : Number(value)
}

function makeField([name, spec]) {
  const control = Object.assign(makeControl(name, spec), { id: `option-${name}` })
  const hint = element('small', { id: `hint-${name}` }, spec.description)
  control.setAttribute('aria-describedby', hint.id)
  return element('div', { className: 'field' }, element('label', { htmlFor: control.id }, inWords(name)), control, hint)
}

/** Seats and some defaults depend on the number of players. */
function followPlayers() {
  const players = Number(controlOf('players').value)
  fillSelect(byId('seat'), range(0, players - 1))
  for (const [name, spec] of specs()) {
    if (spec.type === 'seat') fillSelect(controlOf(name), range(0, players - 1))
    if (controlOf(name).type === 'number')
      controlOf(name).placeholder = spec.defaultByPlayers?.[players] ?? spec.default
  }
}

function showOptions() {
  byId('options').replaceChildren(...specs().map(makeField))
  controlOf('players').onchange = followPlayers
  followPlayers()
}

export function prepareSetup() {
  byId('game').onchange = showOptions
  showOptions()
}

export function readSetup() {
  return {
    game: byId('game').value,
    bot: byId('bot').value,
    seat: Number(byId('seat').value),
    seed: byId('seed').value || crypto.getRandomValues(new Uint32Array(4)).join('-'),
    options: Object.fromEntries(specs().map(([name, spec]) => [name, readControl(controlOf(name), spec)])),
  }
}
