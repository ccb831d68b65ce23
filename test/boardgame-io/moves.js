import { replaySteps } from 'tabletop-rules'
import { botMove, heuristicBot } from 'tabletop-rules/ai'

/** A bag of the first cards in a seat's hand, with its `close`. */
export function bagOf({ seats, viewer }, size) {
  return [...seats[viewer].hand.cards.slice(0, size).map((card) => ({ type: 'load', card })), { type: 'close' }]
}

export const heuristicMove = (game, view, rng) => botMove(game, heuristicBot(game), view, rng)

/** Every event of a record that a viewer may know, numbered as a client gets them. */
export function eventsOf(game, record, viewer) {
  const played = Array.from(replaySteps(game, record)).flatMap(({ events }) => events)
  const all = [...game.initialEvents(record.seed, record.options), ...played]
  return game.viewEvents(all, viewer).map((event, seq) => ({ ...event, seq }))
}
