// Colour never carries information alone: a number, a word or a shape always says the same.
import type { Attributes } from './markup.js'

/** The colours that all three pictures share. */
export const COLOURS = {
  ink: '#2b2118',
  faint: '#6b5d4d',
  paper: '#f6efdf',
  card: '#fffdf6',
  white: '#ffffff',
  rule: '#cdbf9f',
  gold: '#f2c230',
  stone: '#9aa0a6',
  wood: '#9c6b3c',
  attention: '#ffe58a',
}

/** By seat: a colour that white text can stand on, and a pale one that dark text can. */
export const SEAT_COLOURS = [
  { strong: '#b5362d', pale: '#f5d3cb' },
  { strong: '#1f62a8', pale: '#d0e2f4' },
  { strong: '#2a7440', pale: '#d2e9c9' },
  { strong: '#75409a', pale: '#e4d6ef' },
  { strong: '#9c5c00', pale: '#f8e3b0' },
  { strong: '#3d4852', pale: '#dadee2' },
]

/** A filled shape with a dark outline. */
export function inked(fill: string, width = 1.2): Attributes {
  return { fill, stroke: COLOURS.ink, 'stroke-width': width }
}

/** A line with no fill. */
export function line(stroke: string, width: number): Attributes {
  return { fill: 'none', stroke, 'stroke-width': width }
}

/** The outline of a place where nothing lies. */
export const VACANT: Attributes = { ...line(COLOURS.faint, 1), 'stroke-dasharray': '3 3' }

/** The outline of a place that one of the viewer's legal actions names. */
export const CHOICE: Attributes = { ...line('#0b57d0', 3), 'stroke-dasharray': '7 5' }
