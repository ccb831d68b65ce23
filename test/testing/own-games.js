// Games and a server as users would write them.
import { bySeat, defineActions, defineGame, field, integer, integerOption, nullable } from 'tabletop-rules/define'
import { oneOf, open, OVER, phaseMakers, seat, secret } from 'tabletop-rules/define'

/** Three functions, with numbers for actions: take 1 to 3 matches. */
export const nim = {
  initialState: (seed) => ({ matches: 10 + (Number(seed) % 10) }),
  legalActions: ({ matches }) => [1, 2, 3].filter((taken) => taken <= matches),
  apply(state, taken) {
    if (!nim.legalActions(state).includes(taken)) throw new Error('take 1 to 3 of those left')
    return { matches: state.matches - taken }
  },
}

/** A server that keeps every secret, but for what `more` adds to its updates. */
export const server =
  (game, more = () => undefined) =>
  ({ state, events }, viewer) => {
    const told = game.viewEvents(events, viewer)
    if (told.length === 0) return undefined
    return { view: game.view(state, viewer), events: told, more: more({ state, events }, viewer) }
  }

const FACES = ['one', 'two', 'three']
const TURNS = 30
const UNROLLED = -1

/**
 * Each player rolls a die in secret, and they then wait or peek in turn. A peek tells the other's die in an event, which
 * no view keeps. The higher die wins, and the lower loses a point. The settings plant leaks, and add an observation.
 */
export function secretDice({ tellsRoll = false, showsDice = () => false, observesSeat } = {}) {
  const phase = oneOf(['roll', 'turn', 'over'])
  const die = nullable(integer(0, FACES.length - 1))
  const turns = integer(0, TURNS)
  const hideFromOthers = (event, viewer) => (viewer === event.seat ? event : { ...event, die: null })
  const parts = {
    id: 'secret-dice',
    options: { players: integerOption({ min: 2, max: 2, usual: 2 }, 'The number of players.') },
    actions: defineActions({ wait: [], peek: [] }, { roll: [field('face', FACES)] }),
    events: {
      rolled: tellsRoll ? open({ seat, die }) : secret({ seat, die }, hideFromOthers),
      waited: open({ seat }),
      ended: open({}),
      peeked: secret({ seat, die }, hideFromOthers),
    },
    state: { phase, dice: bySeat(integer(UNROLLED, FACES.length - 1)), turns },
    view: { phase, dice: bySeat(die), rolled: integer(0, 2), turns },
  }
  const { decision, chanceStep } = phaseMakers()
  const countRolled = ({ dice }) => dice.filter((face) => face !== UNROLLED).length
  const roll = chanceStep({
    name: 'roll',
    first: parts.actions.id.roll(0),
    weights: FACES.length,
    run(state, { face }, emit) {
      emit?.({ type: 'rolled', seat: countRolled(state), die: face })
      state.dice[countRolled(state)] = face
    },
  })
  const turn = decision({
    name: 'turn',
    mover: (state) => state.turns % 2,
    legal: (_, choices) => choices.addRun(parts.actions.id.wait(), 2),
    run(state, { type }, mover, emit) {
      if (++state.turns === TURNS) emit?.({ type: 'ended' })
      emit?.(
        type === 'wait' ? { type: 'waited', seat: mover } : { type: 'peeked', seat: mover, die: state.dice[1 - mover] },
      )
    },
  })
  const stateObservation = {
    slices: { die: { size: FACES.length, description: 'One-hot: a die.' } },
    write: ({ dice }, out) => FACES.forEach((_, face) => out.markIf(dice[observesSeat(out.viewer)] === face, face)),
  }
  return defineGame({
    parts,
    setup: (core) => ({ ...core, phase: 'roll', dice: [UNROLLED, UNROLLED], turns: 0 }),
    phases: [roll, turn],
    next: (state) => (countRolled(state) < 2 ? roll : state.turns < TURNS ? turn : OVER),
    scoreBreakdown: ({ dice }) => [0, 1].map((own) => ({ total: Math.sign(dice[own] - dice[1 - own]) })),
    view(state, header) {
      const maySee = (own) => [own, 'referee'].includes(header.viewer) || showsDice(state)
      const dice = state.dice.map((face, own) => (face !== UNROLLED && maySee(own) ? face : null))
      return { ...header, phase: state.phase, dice, rolled: countRolled(state), turns: state.turns }
    },
    read: (view, core) => ({
      ...core,
      phase: view.phase,
      turns: view.turns,
      dice: view.dice.map((face) => face ?? UNROLLED),
    }),
    dealUnseen({ dice }, view, sampler) {
      for (let own = 0; own < view.rolled; own++)
        if (dice[own] === UNROLLED) dice[own] = sampler.draw(FACES.map(() => 1))
    },
    opensSecret: (event) => ['peeked', 'ended'].includes(event.type),
    ...(observesSeat && { stateObservation }),
  })
}
