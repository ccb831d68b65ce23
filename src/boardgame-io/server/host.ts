// Keeps each connected client up to date with its match. Clients are only ever sent what has been read back from the
// store, so nobody sees the outcome of a move that could not be saved.
import type { ChatMessage, Server, State } from 'boardgame.io'
import type * as framework from 'boardgame.io/dist/types/packages/server.js'
import { omit } from 'es-toolkit'
import { RulesError } from '../../core/errors.js'
import { explain, show } from '../../core/util/text.js'
import { Feed } from '../feed.js'
import { seatOf, type Match, type Matches } from '../match.js'

/** What boardgame.io's `Server` returns: `run`, `kill`, `app`, `router`, `db`, `auth` and `transport`. */
export type BoardgameIOServer = ReturnType<typeof framework.Server>

/** A match as boardgame.io stores it. */
export type Stored = { state: State<Match>; metadata: Server.MatchData }

/** The seat that a client says it holds, and its proof. */
export type Claim = { playerID: unknown; credentials: unknown }

/** A client that is watching a match, as a player or as a spectator. */
export interface Watcher extends Claim {
  readonly matches: Matches
  readonly matchID: string
  send(type: string, ...args: unknown[]): void
  /** What the client was last sent. */
  sent?: { seat: number | null; feed: Feed; stateID: number; players: string }
}

const CHANNEL = 'tabletop-rules'
/** A client may skip a state, as React does when two arrive together, so each event is sent this many times. */
const EVENT_REPEATS = 12
const RETRY_MILLISECONDS = 1000

export function logError(matchID: unknown, error: unknown): void {
  console.error(`ERROR: match ${show(matchID)}: ${explain(error)}`)
}

/** Throws unless the store had a match of this game. All the games of a server share one store. */
export function checkMatch({ game }: Matches, { state, metadata }: Partial<Stored>): Stored {
  if (metadata && state?.G.game === game.id) return { state, metadata }
  throw new RulesError('invalid-argument', `there is no such match of ${game.id}; create one in the lobby`)
}

/** The clients of one server, and its access to the store. */
export class Host {
  readonly watchers = new Set<Watcher>()
  private readonly retries = new Set<string>()

  constructor(readonly server: BoardgameIOServer) {
    // With several servers, the app gives the transport a `pubSub` that they share.
    server.transport['pubSub'].subscribe(CHANNEL, (news) => {
      const [matchID] = news.args
      if (news.type === 'chat') for (const watcher of this.watchersOf(matchID)) watcher.send('chat', news.args[1])
      else this.refresh(matchID)
    })
  }

  watchersOf(matchID: string): Watcher[] {
    return [...this.watchers].filter((watcher) => watcher.matchID === matchID)
  }

  /** Tells a match's watchers, on every server, of a chat message, or else that the stored match has changed. */
  async announce(matchID: string, chat?: ChatMessage): Promise<void> {
    const pubSub = this.server.transport['pubSub']
    try {
      // The framework's types allow only its own kinds of message, so an empty `matchData` stands for any change.
      if (chat) await pubSub.publish(CHANNEL, { type: 'chat', args: [matchID, chat] })
      else await pubSub.publish(CHANNEL, { type: 'matchData', args: [matchID, []] })
    } catch (error) {
      logError(matchID, error)
      this.refresh(matchID)
    }
  }

  async fetch(matchID: string): Promise<Partial<Stored>> {
    return this.server.db.fetch(matchID, { state: true, metadata: true })
  }

  /** Runs a task once the match's earlier tasks are done, so that no write undoes another. */
  async enqueue(matchID: string, task: () => Promise<void>): Promise<void> {
    const { transport } = this.server
    const queue = transport.getMatchQueue(matchID)
    try {
      await queue.add(task)
    } finally {
      if (queue.size + queue.pending === 0) transport.deleteMatchQueue(matchID)
    }
  }

  /** Returns the seat that a claim proves, or `null`. */
  async provenSeat({ state, metadata }: Stored, { playerID, credentials }: Claim): Promise<number | null> {
    const seat = seatOf(state.G, playerID)
    if (seat === undefined || typeof credentials !== 'string') return null
    const { auth } = this.server
    try {
      return (await auth.authenticateCredentials({ playerID: String(seat), credentials, metadata })) ? seat : null
    } catch {
      // An app's own check may throw for a bad token, and that must not stop the other clients' updates.
      return null
    }
  }

  /** Brings a match's watchers up to date. While the store is failing, it keeps trying as long as anyone is watching. */
  refresh(matchID: string): void {
    if (this.watchersOf(matchID).length === 0) return
    this.enqueue(matchID, () => this.sendToAll(matchID)).catch((error: unknown) => {
      logError(matchID, error)
      if (this.retries.has(matchID)) return
      this.retries.add(matchID)
      setTimeout(() => {
        this.retries.delete(matchID)
        this.refresh(matchID)
      }, RETRY_MILLISECONDS).unref()
    })
  }

  private async sendToAll(matchID: string): Promise<void> {
    const found = await this.fetch(matchID)
    for (const watcher of this.watchersOf(matchID)) {
      await this.sendChanges(watcher, found).catch((error: unknown) => {
        if (!(error instanceof RulesError)) throw error
        // The match is missing or damaged, so trying again would not help.
        logError(matchID, error)
        this.watchers.delete(watcher)
      })
    }
  }

  /** The credentials are checked each time, because the client may have left its seat since the last time. */
  private async sendChanges(watcher: Watcher, found: Partial<Stored>): Promise<void> {
    const { matches, matchID, sent } = watcher
    const { state, metadata } = checkMatch(matches, found)
    const seat = await this.provenSeat({ state, metadata }, watcher)
    const players = Object.values(metadata.players).map((player) => omit(player, ['credentials']))
    const isFollowing = sent?.seat === seat && sent.feed.follows(state.G)
    const feed = isFollowing ? sent.feed : new Feed(matches, state.G, seat ?? 'spectator')
    const shown = (): State => ({ ...state, G: feed.show(state.G, EVENT_REPEATS) })
    if (isFollowing) {
      if (sent.players !== JSON.stringify(players)) watcher.send('matchData', players)
      if (sent.stateID !== state._stateID) watcher.send('update', shown(), [])
    } else {
      const { initialState } = await this.server.db.fetch(matchID, { initialState: true })
      // Without the nonce, a client cannot test guesses at the secret.
      const blank = { ...initialState, G: {} }
      watcher.send('sync', { state: shown(), log: [], filteredMetadata: players, initialState: blank })
    }
    watcher.sent = { seat, feed, stateID: state._stateID, players: JSON.stringify(players) }
  }
}
