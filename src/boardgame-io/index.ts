export { toBoardgameIO, type BoardgameIOGame, type BoardgameIOSettings } from './adapter.js'
export type { BoardgameIOView } from './match.js'
