import type { MeeplesAction, MeeplesEvent, MeeplesView } from '../../meeples/types.js'
import type { Renderer } from '../renderer.js'
import { meeplesGrammar } from './grammar.js'
import { meeplesLabel } from './labels.js'
import { meeplesRules } from './rules.js'
import { meeplesSentence } from './sentences.js'
import { meeplesStatus } from './status.js'
import { meeplesBoard } from './svg.js'
import { meeplesCompactText, meeplesText } from './text.js'

export const meeplesRenderer: Renderer<MeeplesView, MeeplesEvent, MeeplesAction> = {
  status: meeplesStatus,
  text: meeplesText,
  compactText: meeplesCompactText,
  board: meeplesBoard,
  sentence: meeplesSentence,
  label: meeplesLabel,
  rules: meeplesRules,
  grammar: meeplesGrammar,
}
