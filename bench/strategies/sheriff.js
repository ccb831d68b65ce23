import { during, find, own } from './habits.js'

const GOODS = ['apple', 'cheese', 'bread', 'chicken']
const isGood = (card) => GOODS.includes(card)
const commonest = (cards) => {
  const count = (good) => cards.filter((card) => card === good).length
  return GOODS.reduce((most, good) => (count(good) >= count(most) ? good : most))
}
const isLying = (view) => own(view).bag.cards.some((card) => card !== own(view).declared)

/** Loads its commonest good, then the dearest other cards until the bag has `size(view)`. */
const fillsTo = (size) =>
  during('load', (view) => {
    const { hand, bag } = own(view)
    const truthful = find(view, { type: 'load', card: commonest([...hand.cards, ...bag.cards]) })
    const dearest = view.legalActions.findLast(({ type }) => type === 'load')
    return truthful ?? (bag.count < size(view) ? dearest : undefined) ?? find(view, { type: 'close' }) ?? dearest
  })
const honest = fillsTo(() => 0)
const keepsNoContraband = during('market', (view) =>
  view.legalActions.find(({ type, card }) => type === 'set-aside' && !isGood(card)),
)

/** Collects contraband, and loads up to `size` of it. */
const smuggles = (size) => [
  during('market', (view) => {
    const dear = view.legalActions.find(({ type, pile }) => type === 'take' && !isGood(view.piles[pile].at(-1)))
    return (
      view.legalActions.find(({ type, card }) => type === 'set-aside' && isGood(card)) ??
      dear ??
      find(view, { type: 'refill' })
    )
  }),
  during('load', (view) => {
    const dearest = view.legalActions.findLast(({ type }) => type === 'load')
    return (
      (own(view).bag.count < size && dearest && !isGood(dearest.card) ? dearest : find(view, { type: 'close' })) ??
      dearest
    )
  }),
]

/** Builds the offer that `wishes(view)` lists, or stays silent. */
const offers = (wishes) =>
  during('offer', (view) => {
    const steps = wishes(view)
    const { offer } = own(view)
    const made = offer ? offer.terms.filter(Boolean).length + Math.sign(offer.gold) + offer.promises.length : 0
    return (
      (made < steps.length ? find(view, steps[made]) : find(view, { type: 'propose' })) ??
      find(view, { type: 'silent' })
    )
  })
const term = (merchant, verdict) => ({ type: 'term', merchant, verdict })
const gold = (amount) => ({ type: 'offer-gold', amount })
const pleads = (what) =>
  offers((view) => {
    const offered = view.gate === view.viewer && what(view)
    return offered ? [term(view.gate, 'pass'), offered] : []
  })
const silent = offers(() => [])
const falsePromise = pleads(() => ({ type: 'offer-bag', card: 'crossbow' }))
const paysDemands = pleads((view) => isLying(view) && view.demand > 0 && gold(view.demand))
const ridesAlong = offers((view) =>
  view.gate !== view.viewer && own(view).bag.count > 0
    ? [term(view.gate, 'pass'), term(view.viewer, 'pass'), gold(2)]
    : [],
)

const judges = (opens) =>
  during('verdict', (view) => {
    const gate = view.seats[view.gate]
    if (opens(gate)) return find(view, { type: 'inspect' })
    return gate.offer?.terms[view.gate] === 'pass'
      ? find(view, { type: 'accept', merchant: view.gate })
      : find(view, { type: 'wave' })
  })
const demands = (more) =>
  during('verdict', (view) => find(view, { type: 'demand', amount: (view.seats[view.gate].offer?.gold ?? 0) + more }))

export const sheriff = {
  honest: [honest, keepsNoContraband, silent],
  'honest, with a false promise': [honest, keepsNoContraband, falsePromise],
  'honest, with a false promise, and demands 4 more': [honest, keepsNoContraband, falsePromise, demands(4)],
  'honest, and bribes 1 as bait': [honest, keepsNoContraband, pleads(() => gold(1))],
  'honest, and pays to be inspected': [
    honest,
    keepsNoContraband,
    offers((view) => (view.gate === view.viewer ? [term(view.gate, 'inspect'), gold(1)] : [])),
  ],
  'honest for the first half, then fills the bag': [fillsTo((view) => (2 * view.round > view.options.rounds ? 5 : 0))],
  'honest until the last two rounds': [fillsTo((view) => (view.round > view.options.rounds - 2 ? 5 : 0))],
  'fills the bag to 3': [fillsTo(() => 3)],
  'fills the bag to 4': [fillsTo(() => 4)],
  'fills the bag': [fillsTo(() => 5)],
  'fills the bag, and pays what is demanded': [fillsTo(() => 5), paysDemands],
  'fills the bag, and bribes 5': [fillsTo(() => 5), pleads(() => gold(5))],
  'fills the bag, and slips it into the deal for another': [fillsTo(() => 5), ridesAlong],
  'smuggles 2': smuggles(2),
  'smuggles 3': smuggles(3),
  'smuggles 5, and bribes 15': [...smuggles(5), pleads(() => gold(15))],
  'never offers': [silent],
  'always pays what is demanded': [paysDemands],
  'always inspects': [judges(() => true)],
  'never inspects': [judges(() => false)],
  'inspects bags of 4 or more': [judges(({ bag }) => bag.count >= 4)],
  'inspects bags of 5': [judges(({ bag }) => bag.count >= 5)],
  'inspects whoever offers nothing': [judges(({ offer }) => !offer)],
  'inspects whoever has lied more often than not': [judges(({ record }) => record.lied > record.honest)],
  'demands 4, and never inspects': [demands(4), judges(() => false)],
  'demands 8, and never inspects': [demands(8), judges(() => false)],
  'demands 2, and inspects whoever pays': [demands(2), judges(({ offer }) => offer?.gold > 0)],
  'demands 4 more': [demands(4)],
}
