import { createRng, fiefdom, sheriff } from 'tabletop-rules'
import { list } from '../support/table.js'

export const play = (game, state, script) => list(script).map(game.parseAction).reduce(game.apply, state)

/** How often a bot's choice `fits`, in as many tries with different luck. */
export function shareOf(game, bot, state, fits, tries = 200) {
  const view = game.view(state, game.currentPlayer(state))
  return Array.from({ length: tries }, (_, seed) => bot(view, createRng(seed))).filter(fits).length / tries
}

/** Seat 0 is Sheriff, and the bag at the gate is declared as four apples. Those before it held a chicken, and passed. */
export function atTheGate({ bag = 'apple x4', record, offers = 'silent x3', gate = 1, options } = {}) {
  const bags = [1, 2, 3].map((seat) => list(seat === gate ? bag : 'chicken'))
  const dealt = sheriff.arrange(sheriff.initialState(1, options), ({ seats }) => {
    for (const [at, cards] of bags.entries()) seats[at + 1].hand.cards = [...cards, 'bread', 'cheese']
    Object.assign(seats[gate].record, record)
  })
  const script = [
    options?.edition === 2 ? 'approach 1, refill x3' : 'refill x3',
    ...bags.flatMap((cards) => [...cards.map((card) => `load ${card}`), 'close']),
    ...bags.map((_, at) => (at + 1 === gate ? 'declare apple' : 'declare chicken')),
    ...bags.slice(0, gate - 1).map((_, at) => `approach ${at + 1}, silent x3, wave`),
    `approach ${gate}, ${offers}`,
  ]
  return play(sheriff, dealt, script.join(', '))
}

/** Seat 0 has its two producers, has rolled a blank, and holds just these cards. */
export function fiefdomTurn(options, { cards, market = false }) {
  const start = fiefdom.initialState(0, { players: 2, chance: 'manual', ...options })
  const setup = 'deal farm, deal mine, deal farm, deal mine, build farm 4, build farm 34, build mine 37, build mine 7'
  const rolled = play(fiefdom, start, `${setup}, roll, die 6, die 6, die 1${market ? ', build market 0' : ''}`)
  return fiefdom.arrange(rolled, ({ seats }) => {
    seats[0].hand.cards = { food: 0, cloth: 0, stone: 0, metal: 0, wood: 0, ...cards }
  })
}
