export const byId = (id) => document.getElementById(id)

export const distinct = (values) => [...new Set(values)]

/** Strings among the children become text nodes, so nothing that a user typed is ever read as markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

/** Gives a select these values, of which `chosen` is selected. */
export function fillSelect(select, values, chosen, nameOf = String) {
  select.replaceChildren(...values.map((one) => new Option(nameOf(one), one, false, String(one) === String(chosen))))
  return select
}

/** Turns `maxRounds` into "Max rounds", and `end-turn` into "End turn". */
export function inWords(name) {
  const words = name.replace(/-|(?=[A-Z])/g, ' ').toLowerCase()
  return words[0].toUpperCase() + words.slice(1)
}

export const button = (text, onclick, properties) => element('button', { type: 'button', onclick, ...properties }, text)

export function download(name, value) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(value, null, 2)], { type: 'application/json' }))
  element('a', { href, download: name }).click()
  URL.revokeObjectURL(href)
}
