// This module is the game's `Renderer`.
export { fiefdomBoard as board } from './svg/board.js'
export { fiefdomGrammar as grammar } from './grammar.js'
export { fiefdomLabel as label } from './labels.js'
export { fiefdomRules as rules } from './rules.js'
export { fiefdomSentence as sentence } from './sentences.js'
export { fiefdomSituation as situation } from './status.js'
export { fiefdomCompactText as compactText, fiefdomText as text } from './text.js'
