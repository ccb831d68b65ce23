// This module is the game's `Renderer`.
export { sheriffBoard as board } from './svg/board.js'
export { sheriffGrammar as grammar } from './grammar.js'
export { sheriffLabel as label } from './labels.js'
export { sheriffRules as rules } from './rules.js'
export { sheriffSentence as sentence } from './sentences.js'
export { sheriffSituation as situation } from './status.js'
export { sheriffCompactText as compactText, sheriffText as text } from './text.js'
