// The buttons. `describeAction` labels them, and `whyIllegalInView` says why a button is disabled.
import { games } from 'tabletop-rules'
import { tables } from 'tabletop-rules/fiefdom'
import { button, distinct, element, fillSelect, inWords } from './dom.js'
import { heldPiece, pieceName, piecesOf, placesPiece } from './pointing.js'
import { labelOf, NAMES, whyNot } from './words.js'

const MOST_BUTTONS = 6
const SEAT_FIELDS = ['merchant', 'player']

/** By game and phase: the actions that people look for. Each is its row's default, and is shown even if illegal. */
const USUAL = {
  sheriff: ({ gate, viewer, options }) => ({
    load: ['close'],
    offer: options.house?.simpleBribes
      ? ['offer-gold 1']
      : [`term ${gate} ${gate === viewer ? 'pass' : 'inspect'}`, 'offer-gold 1', 'offer-bag apple', 'propose'],
    verdict: ['demand 0'],
    claim: ['claim pepper'],
  }),
  fiefdom: ({ viewer, seats }) => ({
    main: ['exchange food wood', 'offer food'],
    offer: [`propose ${(viewer + 1) % seats.length}`],
    answer: ['accept'],
  }),
  meeples: () => ({}),
}

const fieldsOf = (action) => Object.keys(action).filter((field) => field !== 'type')
const row = (name, ...controls) => element('fieldset', { name }, ...controls)

const disabledButton = (label, cause, name) =>
  element('span', { className: 'off' }, button(label, null, { name, disabled: true }), element('small', {}, cause))

/** A button that sends the move is blue. A disabled button has its reason beside it. */
function actionButton(draft, action, press) {
  const { view } = draft
  const why = whyNot(view, action)
  const name = Object.values(action).join(' ')
  if (why) return disabledButton(labelOf(view, action), why.cause, name)
  return button(labelOf(view, action), () => press(action), {
    name,
    className: draft.endsWith(action) ? 'primary' : '',
  })
}

/** Says what is wrong with an amount that is not legal, in terms of what this player can really choose. */
function whyNotAmount(view, { type, amount }, amounts) {
  const [least, most] = [amounts[0], amounts.at(-1)]
  // Whatever rules out one more than the most also rules out 999, which the library would only call malformed.
  const why = amount > most && whyNot(view, { type, amount: most + 1 })
  return why?.code === 'illegal-action' ? why.cause : `Type a whole number from ${least} to ${most}`
}

function fieldControl(field, values, first) {
  const common = { name: field, ariaLabel: inWords(field) }
  if (field === 'amount')
    return element('input', { ...common, type: 'number', min: values[0], max: values.at(-1), value: first })
  const nameOf = SEAT_FIELDS.includes(field) ? (seat) => NAMES[seat] : String
  return fillSelect(element('select', common), values, first, nameOf)
}

/** A control for each field of an action, and one button for the action that they spell. Enter presses the button. */
function chooser(draft, actions, first, press) {
  const valuesOf = (field) => distinct(actions.map((action) => action[field]))
  const controls = fieldsOf(first).map((field) => fieldControl(field, valuesOf(field), first[field]))
  const made = row(first.type, ...controls, actionButton(draft, first, press))
  made.oninput = () => {
    const fields = controls.map(({ name, value }) => [name, /^\d+$/.test(value) ? Number(value) : value])
    const action = { type: first.type, ...Object.fromEntries(fields) }
    const isBadAmount = 'amount' in action && !valuesOf('amount').includes(action.amount)
    made.lastChild.replaceWith(
      isBadAmount
        ? disabledButton(inWords(action.type), whyNotAmount(draft.view, action, valuesOf('amount')), action.type)
        : actionButton(draft, action, press),
    )
  }
  made.onkeydown = (event) => {
    if (event.key !== 'Enter' || !event.target.matches('input')) return
    event.preventDefault()
    made.querySelector('button').click()
  }
  return made
}

/** Says why a Fiefdom piece cannot be placed: its cost if there is a site for it, or else what is wrong with a site. */
function whyNowhere(view, piece) {
  const refusals = tables.hexes.map((_, hex) => whyNot(view, { ...piece, hex }))
  const withReason = (test) => refusals.find(({ reason }) => test(reason))
  return (withReason((it) => it === 'cannot-afford') ?? withReason((it) => it !== 'outside-region')).cause
}

function pieceRow(draft, { press, hold }) {
  const { view } = draft
  const piece = heldPiece(draft)
  const placings = Map.groupBy(view.legalActions.filter(placesPiece), pieceName)
  const actions = placings.get(pieceName(piece)) ?? []
  const select = element('select', { name: 'piece', ariaLabel: 'Piece', onchange: () => hold(select.value) })
  const nameOf = (name) => (placings.has(name) ? name : `${name} (not now)`)
  fillSelect(select, [...piecesOf(view).keys()], pieceName(piece), nameOf)
  const note = (text) => row('piece', select, element('small', {}, text))
  if (actions.length === 0) return note(whyNowhere(view, piece))
  if (draft.aimed) return note('You may still change the piece or its place.')
  if ('hex' in actions[0] || actions.length > MOST_BUTTONS) return note('Point at its place on the board.')
  return row('piece', select, ...actions.map((action) => actionButton(draft, action, press)))
}

/** The controls for the next step of a draft. */
export function controlsFor(draft, handlers) {
  const { view, aimed } = draft
  const piece = heldPiece(draft) && (!aimed || placesPiece(aimed)) ? [pieceRow(draft, handlers)] : []
  if (aimed) {
    const confirm = button(`Confirm: ${labelOf(view, aimed)}`, handlers.confirm, {
      name: 'confirm',
      className: 'primary',
    })
    return [...piece, row('confirm', confirm)]
  }

  const legal = view.legalActions.filter((action) => !placesPiece(action))
  const usual = (USUAL[view.game](view)[view.phase] ?? []).map(games[view.game].parseAction)
  const byType = Map.groupBy(legal, ({ type }) => type)
  const off = usual.filter(({ type }) => !byType.has(type))
  const buttonsFor = (actions) => actions.map((action) => actionButton(draft, action, handlers.press))
  const isBare = (action) => fieldsOf(action).length === 0
  const rows = [...byType.values()]
    .filter(([first]) => !isBare(first))
    .map((actions) => {
      const [{ type }] = actions
      if (actions.length <= MOST_BUTTONS && type !== 'term') return row(type, ...buttonsFor(actions))
      const first = usual.find((action) => action.type === type && !whyNot(view, action))
      return chooser(draft, actions, first ?? actions[0], handlers.press)
    })
  return [
    row('bare', ...buttonsFor([...legal, ...off].filter(isBare))),
    ...piece,
    ...rows,
    row('off', ...buttonsFor(off.filter((action) => !isBare(action)))),
  ]
}
