import type { MeeplesAction, MeeplesEvent, MeeplesView } from '../../meeples/types.js'
import type { Renderer } from '../renderer.js'
import { meeplesLabel } from './labels.js'
import { meeplesSentence } from './sentences.js'
import { meeplesSvg } from './svg.js'
import { meeplesText } from './text.js'

export const meeplesRenderer: Renderer<MeeplesView, MeeplesEvent, MeeplesAction> = {
  text: meeplesText,
  svg: meeplesSvg,
  sentence: meeplesSentence,
  label: meeplesLabel,
}
