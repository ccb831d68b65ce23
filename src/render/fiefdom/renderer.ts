import type { FiefdomAction, FiefdomEvent, FiefdomView } from '../../fiefdom/types.js'
import type { Renderer } from '../renderer.js'
import { fiefdomGrammar } from './grammar.js'
import { fiefdomLabel } from './labels.js'
import { fiefdomRules } from './rules.js'
import { fiefdomSentence } from './sentences.js'
import { fiefdomStatus } from './status.js'
import { fiefdomBoard } from './svg.js'
import { fiefdomCompactText, fiefdomText } from './text.js'

export const fiefdomRenderer: Renderer<FiefdomView, FiefdomEvent, FiefdomAction> = {
  status: fiefdomStatus,
  text: fiefdomText,
  compactText: fiefdomCompactText,
  board: fiefdomBoard,
  sentence: fiefdomSentence,
  label: fiefdomLabel,
  rules: fiefdomRules,
  grammar: fiefdomGrammar,
}
