export { toBoardgameIO, type BoardgameIOGame } from './to-boardgame-io.js'
export type { BoardgameIOView } from './feed.js'
