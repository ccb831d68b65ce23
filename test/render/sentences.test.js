// The golden playthroughs show the everyday sentences. These are the rare ones, and those with a secret.
import { sheriff } from 'tabletop-rules'
import { describeEvent } from 'tabletop-rules/render'
import { describe, expect, test } from 'vitest'

const names = ['Fox', 'Owl', 'Hare']
const cards = (some) => ({ food: 0, cloth: 0, stone: 0, metal: 0, wood: 0, ...some })
const passed = { type: 'passed', merchant: 1, goods: ['apple', 'apple'], contrabandCount: 1 }

const SENTENCES = {
  sheriff: [
    [{ type: 'drew', seat: 0, card: 'apple' }, 'Fox drew an apple.'],
    [{ type: 'drew', seat: 0, card: null }, 'Fox drew a card.'],
    [{ type: 'removed', card: null }, 'The deal put a card away face down.'],
    [{ type: 'set-aside', seat: 1, card: null, faceUp: false }, 'Owl set a card aside, face down.'],
    [{ type: 'set-aside', seat: 1, card: 'mead', faceUp: true }, 'Owl set mead aside, face up.'],
    [
      { ...passed, contraband: null },
      "The Sheriff let Owl's bag pass, which brought 2 apples and 1 card of contraband to the stand.",
    ],
    [
      { ...passed, contraband: ['silk'] },
      "The Sheriff let Owl's bag pass, which brought 2 apples and 1 card of contraband (1 silk) to the stand.",
    ],
    [
      { ...passed, goods: [], contrabandCount: 0, contraband: [] },
      "The Sheriff let Owl's bag pass, which brought nothing to the stand.",
    ],
    [
      { type: 'inspected', merchant: 2, declared: 'bread', delivered: ['bread'], confiscated: [] },
      "The Sheriff inspected Hare's bag and found 1 bread, as declared.",
    ],
    [{ type: 'reshuffled', fromPiles: [0, 30] }, 'The deck ran out, and 30 cards from pile 1 became the new one.'],
    [{ type: 'draws-skipped', seat: 2, count: 2 }, 'No card was left, so Hare missed 2 draws.'],
    [{ type: 'demanded', amount: 0 }, 'The Sheriff demanded a better offer.'],
    [{ type: 'promise-kept', merchant: 1, sheriff: 0, card: 'silk' }, 'Owl gave Fox the promised silk from the bag.'],
    [{ type: 'debt-forgiven', debtor: 1, creditor: 0, amount: 3 }, 'Owl had nothing left, so Fox forgave the last 3.'],
  ],
  fiefdom: [
    [{ type: 'stole', seat: 0, victim: 1, resource: 'wood' }, 'Fox stole 1 wood from Owl.'],
    [{ type: 'stole', seat: 0, victim: 1, resource: null }, 'Fox stole a card from Owl.'],
    [
      { type: 'built', seat: 0, building: 'mill', hex: 4, replaced: 'farm', paid: cards({ food: 2, metal: 3 }) },
      'Fox upgraded the farm on hex 4 to a mill for 2 food and 3 metal.',
    ],
    [{ type: 'bonus-moved', seat: null }, 'The bonus for roads went to nobody.'],
    [
      { type: 'activated', seat: 1, piece: 'port', hex: 12, via: 0 },
      "The road on hex 0 activated Owl's port on hex 12.",
    ],
    [{ type: 'road-blocked', hex: 7 }, 'The highwayman blocked the road on hex 7.'],
    [{ type: 'seven-rolled', discards: [4, 0, 5] }, 'The dice made 7: Fox had to discard 4 and Hare had to discard 5.'],
    [
      { type: 'highwayman-moved', seat: 0, hex: 21, victim: 1, bySheriff: true },
      "Fox used the Sheriff to move the highwayman to Owl's road on hex 21.",
    ],
    [{ type: 'banished', seat: 1, hex: 21 }, 'Owl banished the highwayman from hex 21 to the Keep.'],
    [
      { type: 'exchanged', seat: 1, give: 'wood', get: 'food', rate: 2 },
      'Owl exchanged 2 wood for 1 food at the Market.',
    ],
    [
      { type: 'traded', seat: 0, partner: 1, gave: cards({ wood: 2 }), got: cards({ food: 1 }) },
      'Owl accepted, and gave 1 food to Fox for 2 wood.',
    ],
    [{ type: 'declined', seat: 0, partner: 1 }, "Owl declined Fox's offer."],
  ],
  meeples: [
    [
      { type: 'took', seat: 0, from: 'saloon', meeples: ['deputy', 'deputy', 'madame', 'skip'] },
      'Fox took 2 Deputies, the Madame and Skip from the Saloon.',
    ],
    [
      { type: 'went-to-saloon', meeples: ['miner'], cause: 'no-room' },
      'A Miner went to the Saloon for lack of room in the street.',
    ],
    [
      { type: 'shot', meeple: 'baron', space: 13, by: 1, buried: false },
      'Owl shot the Baron in the east, who left the game, the graves being full.',
    ],
    [{ type: 'exploded', stoneLost: [0, 2, 1] }, 'Dynamite exploded: Owl lost 2 stone and Hare lost 1 stone.'],
    [{ type: 'exploded', stoneLost: [0, 0] }, 'Dynamite exploded: nobody lost any stone.'],
    [{ type: 'draws-lost', seat: 2, pieces: 1 }, 'The bag was empty, so Hare lost 1 draw.'],
    [
      { type: 'facade-built', seat: 0, building: 5, facade: 'gold', paid: { gold: 0, stone: 3 } },
      'Fox added the gold facade to building 5 for 3 stone.',
    ],
    [{ type: 'badge-taken', seat: 1, faceDown: true }, 'Owl took the Badge for good, face down.'],
    [{ type: 'poster-taken', seat: 1, gold: 2, stone: 1 }, 'Owl took 2 gold and 1 stone from the Reward Poster.'],
    [{ type: 'loot-bag-removed' }, 'The Loot Bag left the game.'],
  ],
}

describe.each(Object.keys(SENTENCES))('in %s', (game) => {
  test.each(SENTENCES[game].map(([event, sentence]) => [sentence, event]))('%s', (sentence, event) => {
    expect(describeEvent({ game, ...event }, { names })).toBe(sentence)
  })
})

test('describeEvent can be passed straight to map', () => {
  const events = sheriff.initialEvents(1)
  expect(events.map(describeEvent)).toEqual(events.map((event) => describeEvent(event)))
})
