import type { Server as HttpServer } from 'node:http'
import { Server } from 'boardgame.io/dist/cjs/server.js'
import type * as framework from 'boardgame.io/dist/types/packages/server.js'
import type { Server as SocketServer } from 'socket.io'
import { checkGame, checkKeys, invalidArgument } from '../../core/arguments.js'
import { randomSeed } from '../../core/chance/generator.js'
import { RulesError } from '../../core/errors.js'
import { adapt, whyRefused } from '../adapter.js'
import { Matches, type BaseGame } from '../match.js'
import { optionsOf } from '../options.js'
import { Host, type BoardgameIOServer } from './host.js'
import { guardLobby } from './lobby.js'
import { preventCrashes, stopNeedlessSweep } from './prevent-crashes.js'
import { socketListener } from './sockets.js'

/** The settings of `createServer`: these three, and those of boardgame.io's `Server`, such as `origins` and `db`. */
export interface ServerSettings extends Omit<Parameters<typeof framework.Server>[0], 'games'> {
  /** The games themselves, such as `[sheriff, fiefdom]`. Do not pass them through `toBoardgameIO`. */
  readonly games: readonly BaseGame[]
  /**
   * At least 32 random characters, from which the seeds of matches are derived. It is required if matches are stored,
   * with `db` or the environment variable `FLATFILE_DIR`. Otherwise the default is a new random one.
   */
  readonly secret?: string | undefined
  /**
   * The secret that you used before this one, of any length. It opens the stored matches in which nobody has moved yet,
   * and is never used for a new match.
   */
  readonly previousSecret?: string | undefined
}

const SHORTEST_SECRET = 32
const GOOD_SECRET = `at least ${SHORTEST_SECRET} random characters, such as one result of randomSeed() that you keep`
const FRAMEWORK_SETTINGS = 'origins apiOrigins db transport https uuid generateCredentials authenticateCredentials'

/** No message quotes a secret. */
function checkSettings(settings: ServerSettings): void {
  const known = ['games', 'secret', 'previousSecret', ...FRAMEWORK_SETTINGS.split(' ')]
  const { games, secret, previousSecret = '', db } = checkKeys('the settings', settings, known)
  if (!Array.isArray(games) || games.length === 0) throw invalidArgument('games', 'a list such as [sheriff]', games)
  games.forEach(checkGame)
  if (typeof previousSecret !== 'string') throw new RulesError('invalid-argument', 'previousSecret must be a string')
  if (secret === undefined && (db || process.env.FLATFILE_DIR)) {
    throw new RulesError('invalid-argument', `a server that stores matches needs a secret of ${GOOD_SECRET}`)
  }
  if (secret !== undefined && (typeof secret !== 'string' || secret.length < SHORTEST_SECRET)) {
    const advice = 'If matches were stored under a shorter one, give that as previousSecret'
    throw new RulesError('invalid-argument', `secret must have ${GOOD_SECRET}. ${advice}`)
  }
}

/**
 * Returns a boardgame.io server for these games. A client sees a seat's secrets, and moves for it, only while it holds
 * the credentials that the lobby gave for that seat. Neither a bad message nor a failing store ends the process.
 *
 * @throws `invalid-argument` if a setting is unknown, if `secret` is too short, or if matches are stored without one.
 * @example
 * ```ts
 * const server = createServer({ games: [sheriff], secret: process.env.TABLE_SECRET, origins: ['https://example.com'] })
 * await server.run(8000)
 * ```
 */
export function createServer(settings: ServerSettings): BoardgameIOServer {
  checkSettings(settings)
  const { games, secret = randomSeed(), previousSecret, ...own } = settings
  // `||` because an empty environment variable means that there was no previous secret.
  const hosted = games.map((game) => new Matches(game, secret, previousSecret || secret))
  const server = Server({
    ...own,
    games: hosted.map((matches) => ({
      ...adapt(matches),
      validateSetupData: (data: unknown, players: number) => whyRefused(() => optionsOf(matches.game, players, data)),
    })),
    // By default the framework uses `uuid` for this too, and an app's own `uuid` may be easy to guess.
    generateCredentials: own.generateCredentials ?? randomSeed,
    // By default the framework lets anyone act for any seat until the first player joins.
    authenticateCredentials: own.authenticateCredentials ?? ((given, seat) => !!given && given === seat.credentials),
  })

  const host = new Host(server)
  // The framework's transport has added these two to the Koa app.
  const app = server.app as typeof server.app & { server: HttpServer; _io: SocketServer }
  for (const matches of hosted) {
    app._io.of(matches.game.id).removeAllListeners('connection').on('connection', socketListener(host, matches))
  }
  preventCrashes(app.server, app._io)

  const { run, router } = server
  server.run = (...args) => {
    const appRoutes = router.stack.length
    // `run` adds the lobby's routes at once, and starts to listen later.
    const running = run(...args)
    guardLobby(host, router.stack.slice(appRoutes), hosted)
    return running.finally(() => {
      stopNeedlessSweep(server.db)
    })
  }
  return server
}
