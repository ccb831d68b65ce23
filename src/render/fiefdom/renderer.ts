import type { FiefdomAction, FiefdomEvent, FiefdomView } from '../../fiefdom/types.js'
import type { Renderer } from '../renderer.js'
import { fiefdomLabel } from './labels.js'
import { fiefdomSentence } from './sentences.js'
import { fiefdomSvg } from './svg.js'
import { fiefdomText } from './text.js'

export const fiefdomRenderer: Renderer<FiefdomView, FiefdomEvent, FiefdomAction> = {
  text: fiefdomText,
  svg: fiefdomSvg,
  sentence: fiefdomSentence,
  label: fiefdomLabel,
}
