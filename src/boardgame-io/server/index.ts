export { createServer, type ServerSettings } from './create-server.js'
export type { BoardgameIOServer } from './host.js'
