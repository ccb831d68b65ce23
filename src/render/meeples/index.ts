// This module is the game's `Renderer`.
export { meeplesBoard as board } from './svg/board.js'
export { meeplesGrammar as grammar } from './grammar.js'
export { meeplesLabel as label } from './labels.js'
export { meeplesRules as rules } from './rules.js'
export { meeplesSentence as sentence } from './sentences.js'
export { meeplesSituation as situation } from './status.js'
export { meeplesCompactText as compactText, meeplesText as text } from './text.js'
