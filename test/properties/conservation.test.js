// Everything is counted here from the referee's view, against the numbers of the rules, and never through `violations`.
import { fiefdom, meeples, sheriff } from 'tabletop-rules'
import { describe, expect, test } from 'vitest'
import { anyGame, forAll, sum, tally, throughJson, turnsOf } from '../support/games.js'

const withoutZeros = (counts) => Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0))

function afterEveryAction(game, runs, count, expected) {
  forAll(runs, anyGame(game), ({ record }) => {
    const wanted = JSON.stringify(expected(record.options))
    for (const { state } of turnsOf(game, record)) {
      expect(JSON.stringify(count(game.view(state, 'referee')))).toBe(wanted)
    }
  })
}

const sorted = (counts) => Object.entries(withoutZeros(counts)).sort()

test('Sheriff conserves gold and each kind of card', () => {
  // prettier-ignore
  const deck = ({ players, royalGoods, house }) => ({
    ...(players === 3
      ? { apple: 48, cheese: 36, chicken: 24, pepper: 18, mead: 16, silk: 9, crossbow: 5 }
      : { apple: 48, cheese: 36, bread: 36, chicken: 24, pepper: 22, mead: 21, silk: 12, crossbow: 5 }),
    ...(royalGoods && (players === 3
      ? { 'green-apples': 2, 'golden-apples': 1, gouda: 2, rooster: 1 }
      : { 'green-apples': 2, 'golden-apples': 2, gouda: 2, bleu: 1, rye: 2, pumpernickel: 1, rooster: 2 })),
    ...house?.copies,
  })
  const cardsOf = ({ hand, aside, bag, contraband, goods, claimed }) => [
    ...claimed.flatMap(({ card }) => [card, card, card]),
    ...[hand, aside, bag, contraband].flatMap(({ cards }) => cards),
    ...Object.entries(goods).flatMap(([good, copies]) => Array(copies).fill(good)),
  ]
  afterEveryAction(
    sheriff,
    25,
    ({ seats, bank, deck, removed, piles, confiscated, deputies, blackMarket, options }) => ({
      gold: sum(seats.map(({ gold }) => gold)) + (deputies?.booty.gold ?? 0) + bank,
      inDebt: bank < 0 || seats.some(({ gold }) => gold < 0),
      cards: sorted(
        tally(
          [
            deck.cards,
            removed.cards,
            ...piles,
            confiscated,
            deputies?.booty.cards ?? [],
            seats.flatMap(cardsOf),
          ].flat(),
        ),
      ),
      blackMarket:
        options.blackMarket && [...Object.values(blackMarket), ...seats.map(({ claimed }) => claimed)].flat().length,
    }),
    (options) => ({
      gold: (options.house?.startingGold ?? 50) * options.players,
      inDebt: false,
      cards: sorted(deck(options)),
      blackMarket: options.blackMarket && 6,
    }),
  )
})

test('Fiefdom conserves resources, pieces and the highwayman', () => {
  const producers = 'farm pasture quarry mine forester mill weaver mason blacksmith carpenter'
  const pool = {
    ...tally(`${producers} market port sheriff`.split(' ')),
    feature: 4,
    straight: 2,
    curved: 2,
    crossroads: 2,
  }
  const piecesOf = (view, seat) => {
    const built = view.pieces
      .filter(({ owner }) => owner === seat)
      .map(({ piece }) => piece.replace(/curve|bend/, 'curved'))
    const onMap = tally(built)
    return sorted(
      Object.fromEntries(
        Object.entries(view.seats[seat].pool).map(([name, left]) => [name, left + (onMap[name] ?? 0)]),
      ),
    )
  }
  afterEveryAction(
    fiefdom,
    25,
    (view) => ({
      unaccounted: Object.entries(view.issued).map(
        ([name, issued]) => issued - sum(view.seats.map(({ hand }) => hand.cards[name])),
      ),
      inDebt: view.seats.some(({ hand, pool }) =>
        [...Object.values(hand.cards), ...Object.values(pool)].some((count) => count < 0),
      ),
      pieces: view.seats.map((_, seat) => piecesOf(view, seat)),
      highwaymanIsOnRoad:
        view.highwayman === null || view.pieces.some(({ hex, side }) => hex === view.highwayman && side !== null),
    }),
    ({ players }) => ({
      unaccounted: [0, 0, 0, 0, 0],
      inDebt: false,
      pieces: Array(players).fill(sorted(pool)),
      highwaymanIsOnRoad: true,
    }),
  )
})

test('Meeples conserves gold, stone, dynamite, bars, marquees, facades and each meeple', () => {
  function box({ bosses, drifters, skip, ghostlyMadame }) {
    const boss = Number(bosses)
    return {
      ...{ builder: 21 - boss - 2 * drifters, miner: 6 - boss, robber: 5 - boss, deputy: 4 - boss },
      ...{ sheriff: boss, baron: boss, tycoon: boss, freemason: boss, drifter: 2 * drifters, skip: Number(skip) },
      ...{ madame: Number(!ghostlyMadame), ghost: Number(ghostlyMadame) },
    }
  }
  function count(view) {
    const { seats, bag, poster, dynamite, buildings } = view
    const held = (what) => sum(seats.map((seat) => seat[what]))
    const skipToCome = view.options.skip && ['station', 'deal', 'claim'].includes(view.phase) ? ['skip'] : []
    const places = ['hand', 'saloon', 'jail', 'graves', 'removed', 'undealt', 'spaces'].map((place) => view[place])
    return {
      gold: bag.gold + held('gold') + poster.gold,
      stone: bag.stone + held('stone') + poster.stone,
      dynamite: bag.dynamite + dynamite.jail + dynamite.lit + dynamite.exploded,
      bars: view.bank.length + held('bars'),
      marquees: seats.map(({ marquees }, seat) => marquees + buildings.filter(({ owner }) => owner === seat).length),
      facadeTwice: Object.values(tally(buildings.flatMap(({ facade }) => facade ?? []))).some((times) => times > 1),
      meeples: sorted(tally([...places, ...buildings.map((each) => each.meeples), skipToCome].flat().filter(Boolean))),
    }
  }
  afterEveryAction(meeples, 60, count, (options) => ({
    ...{ gold: options.house?.gold ?? 36, stone: options.house?.stone ?? 18 },
    ...{ dynamite: 3, bars: 6, marquees: Array(options.players).fill(8), facadeTwice: false },
    meeples: sorted(box(options)),
  }))
})

describe('violations notices', () => {
  test.each(
    [
      [sheriff, 'a lost coin', (state) => state.seats[1].gold--, /gold comes to 199, not 200/],
      [sheriff, 'a card made in the deck', (state) => state.deck[7]++, /crossbow.* 6, not 5/],
      [sheriff, 'a card lost from a hand', (state) => state.seats[2].hand.cards.pop(), /count of/],
      [sheriff, 'a card lost from a pile', (state) => state.piles[0].pop(), /count of/],
      [sheriff, 'a good made on a stand', (state) => state.seats[0].goods[0]++, /apple.* 49, not 48/],
      [sheriff, 'a Sheriff who is no player', (state) => (state.sheriff = 4), /sheriff must be a seat from 0 to 3/],
      [sheriff, 'a Sheriff out of turn', (state) => (state.sheriff = 2), /seat 2 cannot be sheriff/],
      [sheriff, 'knowledge that is not true', (state) => state.seats[0].contraband.known.push(5), /known/],
      [fiefdom, 'a made resource', (state) => state.seats[0].hand[0]++, /food in hands comes to 5, not 4/],
      [fiefdom, 'a wrong figure for the supply', (state) => state.issued[4]--, /wood in hands/],
      [fiefdom, 'a piece lost from a pool', (state) => state.seats[1].pool[13]--, /seat 1/],
      [fiefdom, 'a highwayman off the roads', (state) => (state.highwayman = 3), /highwayman/],
      [fiefdom, 'points without buildings', (state) => state.seats[2].points++, /points/],
      [meeples, 'lost gold', (state) => state.bag[0]--, /gold comes to 35, not 36/],
      [meeples, 'made stone', (state) => state.seats[0].stone++, /stone comes to 19, not 18/],
      [meeples, 'lost dynamite', (state) => state.jailDynamite--, /dynamite comes to 2, not 3/],
      [meeples, 'a made bar', (state) => state.seats[3].bars++, /bars comes to 7, not 6/],
      [meeples, 'a lost marquee', (state) => state.seats[2].marquees--, /marquees comes to 7, not 8/],
      [meeples, 'a lost Madame', (state) => (state.saloon = 0), /madame meeples comes to 0, not 1/],
      [meeples, 'a made meeple', (state) => state.graves.push(1), /miner meeples comes to 7, not 6/],
      [meeples, 'a crowd that does not add up', (state) => state.saloon++, /saloon must be/],
      [meeples, 'a facade without the module', (state) => (state.facades[0] = 3), /facades/],
      [meeples, 'a Badge without the module', (state) => (state.badge = 0), /badge/],
      [meeples, 'a Loot Bag without the module', (state) => (state.lootBag = 0), /lootBag/],
    ].map(([game, ...rest]) => [game.id, ...rest, game]),
  )('in %s %s', (_id, _name, damage, sentence, game) => {
    const state = throughJson(game.initialState('damage'))
    expect(game.violations(state)).toEqual([])
    damage(state)
    expect(game.violations(state).join('\n')).toMatch(sentence)
  })
})
