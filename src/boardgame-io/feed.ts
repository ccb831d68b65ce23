// What one viewer is shown of a match. Events are not stored: they come from replaying the match's actions.
import type { BaseEvent, BaseOptions, BaseState, BaseView, GameRecord, Viewer } from '../core/contract.js'
import { splitSeat } from '../core/records/create-record.js'
import { replay } from '../core/records/replay.js'
import type { Match, Matches } from './match.js'

/** The `G` of a boardgame.io client: what its seat, or a spectator, may know. */
export interface BoardgameIOView<View, Event, Options> {
  /** The game as this viewer sees it. */
  view: View
  /**
   * This viewer's events, which `seq` numbers from 0 without gaps. A client that connects or reconnects gets all of
   * them. After that, a server leaves out each event that it has already sent 12 times.
   */
  events: (Event & { seq: number })[]
  /** The whole game, with its seed. It is present once the game is over. */
  record?: GameRecord<Options>
}

/** Follows one match for one viewer, and replays only the actions that are new each time. */
export class Feed {
  private replayed: BaseState
  private readonly actions: string[] = []
  private readonly events: (BaseEvent & { seq: number })[] = []
  /** How many events there were at each of the latest calls of `show`. */
  private counts = [0]

  constructor(
    private readonly matches: Matches,
    private readonly match: Match,
    private readonly viewer: Viewer,
  ) {
    this.replayed = replay(matches.game, matches.recordOf(match, []))
    this.addEvents(matches.game.initialEvents(matches.seedOf(match), match.options))
  }

  /** Whether this feed can go on to show a match: it has the same deal, and begins with the actions shown so far. */
  follows({ nonce, progress }: Match): boolean {
    return nonce === this.match.nonce && this.actions.every((text, at) => text === progress?.actions[at])
  }

  /** Returns the viewer's `G`. An event is left out once `repeats` calls have returned it. */
  show(match: Match, repeats = Infinity): BoardgameIOView<BaseView, BaseEvent, BaseOptions> {
    const { game } = this.matches
    const state = this.matches.stateOf(match)
    for (const text of match.progress?.actions.slice(this.actions.length) ?? []) {
      const [seat = game.movers(this.replayed)[0], notation] = splitSeat(text)
      const stepped = game.step(this.replayed, seat, [game.parseAction(notation)])
      this.replayed = stepped.state
      this.actions.push(text)
      this.addEvents(stepped.events)
    }
    const shown = { view: game.view(state, this.viewer), events: this.events.slice(this.counts[0]) }
    this.counts = [...this.counts, this.events.length].slice(-repeats)
    return game.isTerminal(state) ? { ...shown, record: this.matches.recordOf(match, this.actions) } : shown
  }

  private addEvents(added: readonly BaseEvent[]): void {
    const { matches, events, viewer } = this
    for (const event of matches.game.viewEvents(added, viewer)) events.push({ ...event, seq: events.length })
  }
}
