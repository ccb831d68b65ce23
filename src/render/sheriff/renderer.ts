import type { SheriffAction, SheriffEvent, SheriffView } from '../../sheriff/types.js'
import type { Renderer } from '../renderer.js'
import { sheriffGrammar } from './grammar.js'
import { sheriffLabel } from './labels.js'
import { sheriffRules } from './rules.js'
import { sheriffSentence } from './sentences.js'
import { sheriffStatus } from './status.js'
import { sheriffBoard } from './svg.js'
import { sheriffCompactText, sheriffText } from './text.js'

export const sheriffRenderer: Renderer<SheriffView, SheriffEvent, SheriffAction> = {
  status: sheriffStatus,
  text: sheriffText,
  compactText: sheriffCompactText,
  board: sheriffBoard,
  sentence: sheriffSentence,
  label: sheriffLabel,
  rules: sheriffRules,
  grammar: sheriffGrammar,
}
