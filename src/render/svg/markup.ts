// SVG elements as strings. Text gets in only through `escaped`.

/** One or more whole SVG elements. */
export type Markup = string
/** What an element can hold. `false` and `null` draw nothing, so that `condition && shape` reads well. */
export type Content = Markup | false | null | readonly Content[]
/** An element's attributes. Those that are `undefined` are left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>

/** A place in a picture. `y` runs down. */
export interface Point {
  x: number
  y: number
}

/** A drawing whose top left corner is at (0, 0), and its height. */
export interface Block {
  markup: Content
  height: number
}

/** Text that cannot be mistaken for markup. */
export function escaped(text: string): Markup {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

const rounded = (value: number): number => Math.round(value * 100) / 100

/** A point as it is written in a path or a transform. */
export function coordinates({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`
}

function joined(content: Content): Markup {
  if (typeof content === 'string') return content
  return content ? content.map(joined).join('') : ''
}

/** Any element. */
export function element(name: string, attributes: Attributes, ...content: Content[]): Markup {
  let opening = name
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) opening += ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`
  }
  const inside = joined(content)
  return inside === '' ? `<${opening}/>` : `<${opening}>${inside}</${name}>`
}

/** Things that belong together, such as all that a page should make clickable as one. */
export function group(attributes: Attributes, ...content: Content[]): Markup {
  return element('g', attributes, content)
}

/** Moves what is drawn around (0, 0) to a place. */
export function at(x: number, y: number, ...content: Content[]): Markup {
  return group({ transform: `translate(${coordinates({ x, y })})` }, content)
}

/** The same as `at`, for a place that is given as a point. */
export function atPoint({ x, y }: Point, ...content: Content[]): Markup {
  return at(x, y, content)
}

/** Grows or shrinks what is drawn around (0, 0). */
export function scaled(factor: number, ...content: Content[]): Markup {
  return factor === 1 ? joined(content) : group({ transform: `scale(${rounded(factor)})` }, content)
}

/** A rectangle, by its top left corner. */
export function rect(x: number, y: number, width: number, height: number, style: Attributes): Markup {
  return element('rect', { x, y, width, height, ...style })
}

/** A circle, by its centre. */
export function circle(cx: number, cy: number, r: number, style: Attributes): Markup {
  return element('circle', { cx, cy, r, ...style })
}

/** Any outline. */
export function path(d: string, style: Attributes): Markup {
  return element('path', { d, ...style })
}

/** A group that a page can find by `data-part`. docs/rendering.md lists the names. */
export function part(name: string, ...content: Content[]): Markup {
  return group({ 'data-part': name }, content)
}
