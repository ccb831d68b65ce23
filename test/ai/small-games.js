// Two tiny games of a user's own, for the search and for botMove.
import {
  defineActions,
  defineGame,
  field,
  integer,
  integerOption,
  oneOf,
  open,
  OVER,
  phaseMakers,
  seat,
} from 'tabletop-rules/define'

const { decision } = phaseMakers()
const players = integerOption({ min: 2, max: 2, usual: 2 }, 'The number of players.')

function pileGame({ id, sticks, keepsTurn }) {
  const actions = defineActions({ take: [field('count', [1, 2, 3])] }, {})
  const fields = { phase: oneOf(['taking', 'over']), sticks: integer(0, sticks), turn: seat }
  const taking = decision({
    name: 'taking',
    mover: (state) => state.turn,
    legal: (state, choices) => choices.addRun(0, Math.min(3, state.sticks)),
    run(state, { count }, mover, emit) {
      state.sticks -= count
      if (!keepsTurn && state.sticks > 0) state.turn = 1 - mover
      emit?.({ type: 'took', seat: mover })
    },
  })
  const fieldsOf = ({ phase, sticks, turn }) => ({ phase, sticks, turn })
  return defineGame({
    parts: { id, options: { players }, actions, events: { took: open({ seat }) }, state: fields, view: fields },
    setup: (core) => ({ ...core, phase: 'taking', sticks, turn: 0 }),
    phases: [taking],
    next: (state) => (state.sticks > 0 ? taking : OVER),
    scoreBreakdown: (state) => [0, 1].map((each) => ({ total: Number(state.sticks === 0 && state.turn === each) })),
    view: (state, header) => ({ ...header, ...fieldsOf(state) }),
    read: (view, core) => ({ ...core, ...fieldsOf(view) }),
    finishesMove: () => false,
  })
}

/** The players take one to three sticks in turn, and whoever takes the last one wins. */
export const nim = (sticks) => pileGame({ id: 'nim', sticks, keepsTurn: false })

/** Seat 0 takes all the sticks in one move. */
export const longTurn = (sticks) => pileGame({ id: 'long-turn', sticks, keepsTurn: true })
