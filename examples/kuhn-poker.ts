// Kuhn poker as a game of your own. docs/own-game.md walks through this file.
// Each player stakes one chip and gets one of three cards. They then pass, or bet one more chip, in turn.
import { defineActions, defineGame, field, open, OVER, phaseMakers, secret, type TypesOf } from 'tabletop-rules/define'
import { bySeat, integer, integerOption, list, nullable, oneOf, seat } from 'tabletop-rules/define'

const CARDS = ['jack', 'queen', 'king'] as const
const BETS = ['pass', 'bet'] as const
const NO_CARD = -1

const phase = oneOf(['deal', 'betting', 'over'])
const card = nullable(oneOf(CARDS))
const bets = list(oneOf(BETS), 0, 3)

const parts = {
  id: 'kuhn-poker',
  options: { players: integerOption({ min: 2, max: 2, usual: 2 }, 'The number of players.') },
  actions: defineActions({ pass: [], bet: [] }, { deal: [field('card', CARDS)] }),
  events: {
    dealt: secret({ seat, card }, (event, viewer) => (viewer === event.seat ? event : { ...event, card: null })),
    acted: open({ seat, bet: oneOf(BETS) }),
    shown: open({ cards: bySeat(card) }),
  },
  state: { phase, cards: bySeat(integer(NO_CARD, CARDS.length - 1)), bets },
  view: { phase, cards: bySeat(card), dealt: integer(0, 2), bets },
} as const

type Kuhn = TypesOf<typeof parts>
const { decision, chanceStep } = phaseMakers<Kuhn>()
const { id } = parts.actions

const countDealt = (cards: readonly number[]) => cards.filter((held) => held !== NO_CARD).length
const deckWithout = (cards: readonly number[]) => CARDS.map((_, kind) => (cards.includes(kind) ? 0 : 1))
const isFinished = ({ bets }: Kuhn['state']) => bets.length >= 2 && bets.join() !== 'pass,bet'
const isShowdown = (state: Kuhn['state']) => isFinished(state) && state.bets.at(-1) === state.bets.at(-2)

const deal = chanceStep<'deal'>({
  name: 'deal',
  first: id.deal(0),
  weights: (state) => deckWithout(state.cards),
  run(state, action, emit) {
    const seat = countDealt(state.cards)
    state.cards[seat] = action.card
    emit?.({ type: 'dealt', seat, card: CARDS[action.card] })
  },
})

const betting = decision<'pass' | 'bet'>({
  name: 'betting',
  mover: (state) => state.bets.length % 2,
  legal: (_, choices) => choices.addRun(id.pass(), BETS.length),
  run(state, action, seat, emit) {
    state.bets.push(action.type)
    emit?.({ type: 'acted', seat, bet: action.type })
    if (isShowdown(state)) emit?.({ type: 'shown', cards: state.cards.map((held) => CARDS[held]) })
  },
})

/** The chips that seat 0 wins. Without a showdown, whoever acted last has folded. */
function winnings(state: Kuhn['state']): number {
  if (!isFinished(state)) return 0
  if (!isShowdown(state)) return state.bets.length === 2 ? 1 : -1
  return Math.sign(state.cards[0] - state.cards[1]) * (state.bets.includes('bet') ? 2 : 1)
}

export const kuhnPoker = defineGame({
  parts,
  title: 'Kuhn poker',
  setup: (core) => ({ ...core, phase: 'deal', cards: [NO_CARD, NO_CARD], bets: [] }),
  phases: [deal, betting],
  next: (state) => (countDealt(state.cards) < 2 ? deal : isFinished(state) ? OVER : betting),
  scoreBreakdown: (state) => [{ total: winnings(state) }, { total: 0 - winnings(state) }],
  view(state, header) {
    const maySee = (seat: number) => header.viewer === seat || header.viewer === 'referee' || isShowdown(state)
    const cards = state.cards.map((held, seat) => (held !== NO_CARD && maySee(seat) ? CARDS[held] : null))
    return { ...header, phase: state.phase, cards, dealt: countDealt(state.cards), bets: [...state.bets] }
  },
  read: ({ phase, cards, bets }, core) => {
    return { ...core, phase, bets, cards: cards.map((name) => (name ? CARDS.indexOf(name) : NO_CARD)) }
  },
  dealUnseen({ cards }, view, sampler) {
    for (let seat = 0; seat < view.dealt; seat++) {
      if (cards[seat] === NO_CARD) cards[seat] = sampler.draw(deckWithout(cards))
    }
  },
  opensSecret: (event) => event.type === 'shown',
  observation: {
    slices: { table: { size: 9, description: "One-hots of the viewer's card, and of each of the three bets." } },
    write({ cards, bets }, out) {
      CARDS.forEach((name, at) => out.markIf(cards[out.viewer] === name, at))
      bets.forEach((bet, at) => out.mark(CARDS.length + at * BETS.length + BETS.indexOf(bet)))
    },
  },
})
