// Picks out what came of the person's latest moves, so that the routine events which follow do not bury it.
import { NAMES, sentenceOf } from './words.js'

/** The types of event to show, by game: a `result`, a `prelude` that leads up to one, or a `detail` of one. */
const EVENT_TYPES = {
  sheriff: {
    prelude: /^(verdict-proposed|agreed|objected)$/,
    result: /^(accepted|inspected|passed)$/,
    detail: /paid$|debt-|^promise-|^(claimed|booty-gold-split|shared)$/,
  },
  fiefdom: {
    result: /^(hex-rolled|seven-rolled|traded|declined)$/,
    detail: /^(produced|road-blocked|highwayman-moved|banished|stole|built|road-built|bonus-moved|exchanged)$/,
  },
  meeples: {
    prelude: /^showdown-started$/,
    result: /^(draws-earned|built|facade-built|showdown-decided|bar-bought)$/,
    detail: /^(rerolled|drew|draws-lost|exploded|badge-taken|loot-bag-taken|poster-taken)$/,
  },
}

/** Results pile up until the person moves again. The first result after that replaces them. */
function latestEvents(game, steps) {
  const kinds = Object.entries(EVENT_TYPES[game])
  let shown = []
  let hasMoved = false
  let awaitsResult = false
  for (const { isMine, events } of steps) {
    hasMoved ||= isMine
    for (const event of events) {
      const [kind] = kinds.find(([, types]) => types.test(event.type)) ?? []
      if (kind === 'prelude' || kind === 'result') {
        if (hasMoved && !awaitsResult) shown = []
        hasMoved = false
        awaitsResult = kind === 'prelude'
      }
      if (kind) shown.push(event)
    }
  }
  return shown
}

/** "Owl drew 3 gold and 1 stone." */
function describeDraws(draws) {
  const counts = [...Map.groupBy(draws, ({ piece }) => piece)].map(([piece, { length }]) => `${length} ${piece}`)
  return `${NAMES[draws[0].seat]} drew ${new Intl.ListFormat('en-GB').format(counts)}.`
}

/** Returns the latest results as sentences, oldest first. A player's run of draws from the bag is one sentence. */
export function describeResults(game, steps) {
  const runs = []
  for (const event of latestEvents(game, steps)) {
    const last = runs.at(-1)?.[0]
    if (event.type === 'drew' && last?.type === 'drew' && last.seat === event.seat) runs.at(-1).push(event)
    else runs.push([event])
  }
  return runs.map((run) => (run[0].type === 'drew' ? describeDraws(run) : sentenceOf(run[0])))
}
