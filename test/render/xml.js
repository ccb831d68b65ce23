// A strict reader for the little of XML that the pictures use. Anything else, such as a comment, is an error.
const TOKEN = /<([a-z]+)((?: [a-zA-Z-]+="(?:[^"<&]|&#\d+;)*")*)(\/?)>|<\/([a-z]+)>|((?:[^<>&]|&#\d+;)+)/y
const ATTRIBUTE = / ([a-zA-Z-]+)="([^"]*)"/g
const NOT_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/u

const unescaped = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code))

function attributesOf(source) {
  const attributes = {}
  for (const [, name, value] of source.matchAll(ATTRIBUTE)) {
    if (name in attributes) throw new Error(`${name} is given twice in${source}`)
    attributes[name] = unescaped(value)
  }
  return attributes
}

/** The root element as `{ name, attributes, children, text }`. Throws unless the document is well formed. */
export function parseXml(source) {
  if (NOT_XML.test(source)) throw new Error('a character that XML does not allow')
  const open = [{ children: [], text: '' }]
  for (let at = 0; at < source.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at
    const token = TOKEN.exec(source)
    if (!token) throw new Error(`not XML: ${source.slice(at, at + 60)}`)
    const [, name, attributes, isEmpty, closing, text] = token
    if (text) open.at(-1).text += unescaped(text)
    else if (name) {
      const element = { name, attributes: attributesOf(attributes), children: [], text: '' }
      open.at(-1).children.push(element)
      if (!isEmpty) open.push(element)
    } else if (open.pop().name !== closing) throw new Error(`</${closing}> closes the wrong element`)
  }
  if (open.length !== 1 || open[0].children.length !== 1 || open[0].text) throw new Error('not one whole element')
  return open[0].children[0]
}

/** An element and all that are inside it. */
export function elementsOf(element, found = []) {
  found.push(element)
  for (const child of element.children) elementsOf(child, found)
  return found
}

/** Each piece of text in an element, in order. */
export function textsOf(element) {
  return elementsOf(element).flatMap(({ text }) => text || [])
}

/** The values of `data-<name>` in an element, in order. */
export function dataOf(element, name) {
  return elementsOf(element).flatMap(({ attributes }) => attributes[`data-${name}`] ?? [])
}

/** The group whose `data-<name>` has this value. */
export function groupOf(element, name, value) {
  return elementsOf(element).find(({ attributes }) => attributes[`data-${name}`] === String(value))
}
