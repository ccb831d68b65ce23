// This file is only compiled. Each line that is marked must be a compile error, and no other.
import { fiefdom, meeples, sheriff, type ErrorCode } from 'tabletop-rules'
import { whyIllegal } from 'tabletop-rules/sheriff'

const ids: ['sheriff', 'fiefdom', 'meeples'] = [sheriff.id, fiefdom.id, meeples.id]
// @ts-expect-error: another game's id
ids.filter(() => sheriff.id === 'fiefdom')

const state = sheriff.initialState(1)
const view = sheriff.view(state, 1)
for (const refusal of [sheriff.whyIllegal(state, 0), sheriff.whyIllegalInView(view, 0), whyIllegal(state, 0)]) {
  const reason = refusal?.reason
  void (reason === 'bag-full' || reason === 'not-your-turn')
  // @ts-expect-error: misspelled
  void (reason === 'bag-ful')
  // @ts-expect-error: another game's reason
  void (reason === 'highwayman-stays')
}
// @ts-expect-error: misspelled
void (fiefdom.whyIllegal(fiefdom.initialState(1), 0)?.reason === 'cannot-aford')
// @ts-expect-error: misspelled
void (meeples.whyIllegal(meeples.initialState(1), 0)?.reason === 'ghost-goes-first')
// @ts-expect-error: no such ending
void (sheriff.result(state)?.reason === 'boredom')
// @ts-expect-error: no such ending
void (view.result?.reason === 'boredom')

// A table of translations compiles just when it is complete.
type Reason = Exclude<NonNullable<ReturnType<typeof sheriff.whyIllegal>>['reason'], ErrorCode>
declare const allButOne: Record<Exclude<Reason, 'bag-full'>, string>
void ({ ...allButOne, 'bag-full': 'Le sac est plein' } satisfies Record<Reason, string>)
// @ts-expect-error: one is missing
void ({ ...allButOne } satisfies Record<Reason, string>)
// @ts-expect-error: one too many
void ({ ...allButOne, 'bag-full': '', 'bag-ful': '' } satisfies Record<Reason, string>)

sheriff.movers(state).concat(view.movers)
sheriff.preview(view, view.legalActions)?.seats.at(0)
sheriff.arrange(state, (table) => {
  table.seats[1].hand.cards = ['silk', 'apple', 'silk']
  table.seats[1].gold = 3
  // @ts-expect-error: no such card
  table.seats[1].hand.cards = ['wood']
})
sheriff.initialState(1, { chance: 'secure', simultaneous: true, house: { startingGold: 60, copies: { silk: 20 } } })
// @ts-expect-error: no such house rule
sheriff.initialState(1, { house: { startingGlod: 60 } })
// @ts-expect-error: no such card
sheriff.initialState(1, { house: { copies: { wood: 20 } } })
