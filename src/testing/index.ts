export { arbitraryGame } from './arbitrary-game.js'
export { arbitraryIllegalAction } from './arbitrary-illegal-action.js'
export { arbitraryOptions } from './arbitrary-options.js'
export { checkLaws } from './check-laws.js'

export type { GeneratedGame } from './arbitrary-game.js'
export type { BrokenLaw, LawParameters } from './check-laws.js'
export type { LawName } from './law.js'
export type { TestableGame } from './subject.js'
