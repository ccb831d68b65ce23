export const byId = (id) => document.getElementById(id)

/** Strings among the children become text nodes, so nothing that a user typed is ever read as markup. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

/** Gives a select these values, and keeps its choice if that is still among them. */
export function fillSelect(select, values) {
  const chosen = select.value
  select.replaceChildren(...values.map((value) => new Option(value, value, false, String(value) === chosen)))
  return select
}

/** `maxRounds` as "Max rounds", and `end-turn` as "End turn". */
export function inWords(name) {
  const words = name.replace(/-|(?=[A-Z])/g, ' ').toLowerCase()
  return words[0].toUpperCase() + words.slice(1)
}
