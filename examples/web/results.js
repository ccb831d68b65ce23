// Picks out of the story what came of the person's latest moves, so that the routine which follows cannot bury it.

/** By game: the events that begin a result, and those that only add to one. */
const TELLING = {
  sheriff: {
    begins: /^(accepted|inspected|passed)$/,
    adds: /paid$|debt-|^(promise-kept|claimed|booty-gold-split|shared)$/,
  },
  fiefdom: {
    begins: /^(hex-rolled|seven-rolled|traded|declined)$/,
    adds: /^(produced|road-blocked|highwayman-moved|stole|built|road-built|bonus-moved|exchanged)$/,
  },
  meeples: {
    begins: /^(draws-earned|built|facade-built|shot|bar-bought)$/,
    adds: /^(drew|draws-lost|exploded|badge-taken|loot-bag-taken|poster-taken)$/,
  },
}

/** The events of the last result, from steps that are each `{ isMine, events }`. It stays until another begins. */
export function lastResult(game, steps) {
  const { begins, adds } = TELLING[game]
  let result = []
  let hasMovedOn = false
  for (const { isMine, events } of steps) {
    hasMovedOn ||= isMine
    for (const event of events) {
      if (hasMovedOn && begins.test(event.type)) [result, hasMovedOn] = [[], false]
      if (begins.test(event.type) || adds.test(event.type)) result.push(event)
    }
  }
  return result
}
