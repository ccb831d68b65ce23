// A simple strategy is a list of habits. A habit is `(view, rng, usual) => action`, and gives nothing where it does not apply.

/** The bot that follows the first habit that applies, and otherwise plays as `usual` does. */
export function withHabits(habits, usual) {
  return (view, rng) => {
    for (const habit of habits) {
      const action = habit(view, rng, usual)
      if (action) return action
    }
    return usual(view, rng)
  }
}

export const own = (view) => view.seats[view.viewer]

/** The first legal action that has these fields. */
export const find = (view, wish) =>
  view.legalActions.find((action) => Object.keys(wish).every((field) => action[field] === wish[field]))

export const during = (phase, habit) => (view, rng, usual) =>
  view.phase === phase ? habit(view, rng, usual) : undefined

/** Plays as usual, among only the actions that `fits`, whenever there are any. */
export const prefers = (fits) => (view, rng, usual) => {
  const legalActions = view.legalActions.filter((action) => fits(action, view))
  return legalActions.length > 0 ? usual({ ...view, legalActions }, rng) : undefined
}

export const shuns = (fits) => prefers((action, view) => !fits(action, view))

export const most = (items, worth) => items.reduce((best, item) => (worth(item) > worth(best) ? item : best), items[0])
