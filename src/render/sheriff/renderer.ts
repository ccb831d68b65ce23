import type { SheriffAction, SheriffEvent, SheriffView } from '../../sheriff/types.js'
import type { Renderer } from '../renderer.js'
import { sheriffLabel } from './labels.js'
import { sheriffSentence } from './sentences.js'
import { sheriffSvg } from './svg.js'
import { sheriffText } from './text.js'

export const sheriffRenderer: Renderer<SheriffView, SheriffEvent, SheriffAction> = {
  text: sheriffText,
  svg: sheriffSvg,
  sentence: sheriffSentence,
  label: sheriffLabel,
}
