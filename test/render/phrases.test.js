// Phrases as people and language models type them. The expected lists come from the rules and from docs/moves.md.
import { parseMove } from 'tabletop-rules/render'
import { describe, expect, test } from 'vitest'
import { afterRoll, beforeRoll, newGame, PLENTY, ROLL_SEVEN } from '../fiefdom/positions.js'
import { duel, town, visit } from '../meeples/positions.js'
import { inspection, loading, market } from '../sheriff/positions.js'
import { errorOf } from '../support/games.js'
import { list } from '../support/table.js'

const NAMES = ['Sam', 'Ann', 'Bob', 'Cy', 'Di', 'Ed']

/** Each key is a list in the notation, `malformed` or a rule's reason. Its value has the phrases that must give it. */
function phrases(title, makeTable, cases, names = NAMES) {
  describe(title, () => {
    const { game, state, mover } = makeTable()
    const view = game.view(state, mover)
    const rows = Object.entries(cases).flatMap(([expected, texts]) => texts.map((text) => [text, expected]))
    test.each(rows)('%j gives %s', (text, expected) => {
      const parse = () => parseMove(view, text, { names })
      if (expected.startsWith('!')) {
        const { reason, message } = errorOf(parse)
        expect(`!${reason} ${message}`).toMatch(new RegExp(`^${expected.replace(' ', '.*')}`))
      } else {
        expect(parse().map(game.formatAction)).toEqual(list(expected))
        game.step(state, mover, parse())
      }
    })
  })
}

const HAND = 'apple x3, silk, green-apples, cheese'
const shop = (options) =>
  market({ royalGoods: true, seats: { 1: { hand: HAND } }, piles: ['bread, mead', 'silk, chicken'], ...options })
const BAGS = { 1: { bag: 'apple x2, silk', stand: 'cheese x2, mead' }, 2: { bag: 'apple x2', stand: 'bread' } }
const atGate = (options) => inspection({ seats: BAGS, ...options }).play('approach 1')
const offered = () => atGate().play('term 1 pass, offer-gold 5, propose, term 1 inspect, offer-gold 7, propose, silent')

phrases('the market', shop, {
  'set-aside apple x2, set-aside silk': [
    'set aside 2 apples and a silk',
    'Set two apples and the silk aside.',
    'set-aside apple, apple, silk',
    'put aside apple x2, silk',
    'discard 2 apples and a silk',
    'replace two apples and the silk',
  ],
  'set-aside green-apples': [
    'set aside green apples',
    'set aside a green apple',
    'SET-ASIDE GREEN-APPLES',
    'swap the green apples',
  ],
  'set-aside silk, refill': ['set aside silk and refill', 'set aside the silk, then draw 1 card from the deck'],
  'set-aside silk, take 0, refill': [
    'set aside silk; take 0',
    'set aside silk and take the mead',
    'set aside silk, take the top card of pile 0, refill',
  ],
  'set-aside apple x2, take 1 x2, refill': [
    'set aside 2 apples, take 2 cards from pile 1',
    'set aside 2 apples, take 1 and 1',
  ],
  'set-aside apple x2, take 0 x2, refill': ['set aside 2 apples, take the mead and the bread'],
  'set-aside apple x2, take 1, refill': ['set aside 2 apples, take the chicken from pile 1, and draw the rest'],
  'set-aside silk, take 0, refill, discard silk 1': ['set aside silk, take 0, discard silk on pile 1'],
  refill: ['refill', 'Keep my hand', 'pass', 'set aside nothing', 'refill my hand!', 'skip', 'discard nothing'],
  '!malformed you would draw 1 card': ['set aside silk and draw 2', 'set aside silk, keep my hand'],
  '!malformed could mean': ['set aside silk and take a card', 'set aside silk, take the top card'],
  '!malformed top card of pile 0 is not bread': ['set aside silk, take the bread from pile 0'],
  '!malformed': [
    'set aside silk, take one',
    'set aside 0 apples',
    'set aside',
    'draw silk',
    'set aside an apple, discard the apple',
  ],
  '!not-in-hand': ['set aside 2 silk', 'set aside mead'],
  '!action-after-reveal': ['set aside silk, refill, discard silk 0'],
})

phrases('the market of the second edition', () => shop({ edition: 2, piles: [''] }).play('approach 1'), {
  'set-aside apple x2, refill': ['set aside 2 apples'],
})

phrases('discarding', () => shop().play('set-aside apple, set-aside silk, take 0, take 0, refill'), {
  'discard silk 1, discard apple 1': [
    'discard silk and apple on pile 1',
    'discard silk 1, apple 1',
    'discard the silk onto pile 1, then the apple',
  ],
  '!malformed could mean "discard silk 0" or "discard silk 1"': ['discard silk and apple'],
})

phrases('loading', () => loading({ seats: { 1: { hand: HAND } }, royalGoods: true }), {
  'load apple x2, load silk, close': [
    'load 2 apples and a silk',
    'Load two apples, one silk, and close the bag.',
    '`load apple`, `load apple`, `load silk`, `close`',
    '```\nload apple\nload apple\nload silk\nclose\n```',
    '1. load apple\r\n2. load apple\r\n3. load silk',
    '- load 2x apple\n- load silk',
    '**load 2 apples & 1 silk**',
    'I’ll put 2 apples and a silk in my bag, please',
    '\ufeff"load apple; apple; silk"',
    'load 2 apple cards and 1 silk card into the bag',
    'fill my bag with ２ apples and also a silk…',
    'load an apple, another apple and just one silk',
  ],
  'load apple, close': ['load apple', 'load an apple', 'LOAD APPLES.', '[load apple]', 'load: apple', "'load apple'"],
  '!malformed needs a count': ['load the apples', 'load my apples and a silk', 'put a silk and the apples in my bag'],
  '!not-in-hand': ['load 4 apples', 'load a crossbow'],
  '!bag-full': ['load 3 apples, silk, cheese and green apples'],
  '!empty-bag': ['close'],
  '!malformed "ok" is not understood': ['ok'],
  '!malformed "bananas" is not understood after "load 2". You can type: load apple\\|cheese\\|silk': ['load 2 bananas'],
  '!malformed': [
    '',
    ' ,. ',
    "don't load the silk",
    'do not load silk',
    'load 2 apples but not the silk',
    'load no silk',
    'load apple or silk',
    'load silk?',
    'load -1 apples',
    'load 1.5 apples',
    'load 1-2 apples',
    'load all my apples',
    'load apple silk',
    '~~load silk~~',
    'load apple 2',
  ],
})

phrases(
  'declaring',
  () =>
    loading({ seats: { 1: { hand: HAND } }, royalGoods: true }).play(
      'load apple x2, load silk, close, load apple, close, load apple, close',
    ),
  {
    'declare apple': ['declare 3 apples', 'declare apples', 'I declare three apples!', 'declare my bag as 3 apples'],
    'declare chicken': ['Declare 3 chickens.', '3 chickens', 'I have three chickens in my bag', 'claim 3 chickens'],
    '!malformed true number of cards, which is 3': [
      'declare 2 apples',
      'declare 4 cheese',
      'declare 0 apples',
      'I have 2 apples',
    ],
    '!malformed': ['declare 3 silk', 'declare 3', 'declare'],
  },
)

phrases('approaching', () => inspection({ seats: BAGS }), {
  'approach 2': [
    'approach Bob',
    'approach 2',
    'approach seat 2',
    'Call BOB to the gate',
    'approach @Bob',
    'approach seat #2',
    'approach player 2',
  ],
  '!malformed could mean': ['approach'],
  '!malformed "zed"': ['approach Zed'],
  '!must-approach': ["inspect Bob's bag"],
})

describe.each([
  ['Mary Jane', 'mary  jane'],
  ['Smith, John', 'Smith, John'],
  ['Tom and Jerry', 'Tom and Jerry'],
  ['Agent 47', 'agent 47'],
  ['Player 3', 'player 3'],
  ['O’Brien', "O'Brien"],
  ['Bob Jr.', 'Bob Jr.'],
  ['A', 'a'],
  ['Apple', 'apple'],
  ['The Sheriff', 'the sheriff'],
  ['Ann-Marie', 'Ann Marie'],
  ['Ann B', 'Ann B'],
  ['x_y*z', 'x_y*z'],
  ['<@123456789012345678>', '<@123456789012345678>'],
  ['Zoë', 'ZOE\u0308'],
  ['狐', '狐'],
  ['👩‍🚀', '👩‍🚀'],
  ['(.*)+[', '(.*)+['],
])('a player called %s', (name, typed) => {
  const names = ['Sam', 'Ann', name, 'Cy']
  phrases('is approached', () => inspection({ seats: BAGS }), { 'approach 2': [`approach ${typed}`] }, names)
  phrases('has an offer accepted', offered, { 'accept 2': [`accept ${typed}’s offer.`] }, names)
})

phrases(
  'two players called Bob',
  () => inspection({ seats: BAGS }),
  { '!malformed could mean "approach 1" or "approach 2"': ['approach Bob'], 'approach 2': ['approach Bob (seat 2)'] },
  ['Sam', 'Bob', 'bob'],
)

phrases(
  "a name that is another seat's number",
  () => inspection({ seats: BAGS }),
  { '!malformed could mean': ['approach 2'], 'approach 2': ['approach seat 2'] },
  ['Sam', '2', 'Bob', 'Seat 2'],
)

phrases('an offer by the owner of the bag', atGate, {
  'term 1 pass, offer-gold 5, propose': [
    'offer 5 gold',
    'offer-gold 5',
    'offer gold 5',
    'Offer five coins.',
    'offer 5',
    'bribe the Sheriff with 5 gold',
    'offer Sam 5 gold',
    "I'll give you 5 gold if you let me pass",
    'offer 5 gold to let my bag through',
    'offer 5 gold to pass',
    'let me pass for 5 gold',
    'make an offer of 5g if my bag passes',
    'term Ann pass, offer 5 gold and propose',
  ],
  'term 1 pass, offer-gold 5, offer-stand cheese x2, propose': ['offer 5 gold and 2 cheeses from my stand'],
  'term 1 pass, offer-stand mead, propose': ['offer my mead from the stand'],
  'term 1 pass, offer-bag silk, propose': [
    'promise a silk',
    'offer a silk from my bag',
    'promise silk to let my bag pass',
  ],
  'term 1 pass, term 2 inspect, offer-gold 9, propose': ["offer 9 gold to pass my bag and inspect Bob's"],
  'term 1 inspect, offer-gold 1, propose': ['offer 1 gold to inspect my bag'],
  'offer-gold 5, term 1 pass, propose': ['offer-gold 5, term 1 pass'],
  'offer-gold 5, silent': ['offer-gold 5, silent'],
  'term 1 pass': ['term 1 pass'],
  silent: ['silent', 'stay silent', 'no offer', 'pass', 'offer nothing'],
  '!malformed could mean "offer-stand cheese" or "offer-bag cheese"': ['offer a cheese', 'offer my cheese'],
  '!malformed say what you offer': ['let me pass'],
  '!malformed offer-gold 1\\.\\.50': ['offer 999 gold', 'offer 0 gold', 'offer-gold 1..50', 'offer Bob 5 gold'],
  '!malformed': [
    'offer 5 gold not to inspect',
    'offer 5 gold next round',
    'offer 5 gold and pass',
    'offer 1,000 gold',
    'offer 5 or 6 gold',
    'give me 5 gold',
  ],
  '!cannot-afford': ['offer 51 gold'],
  '!must-speak': ['inspect'],
})

phrases('an offer by another merchant', () => atGate().play('silent'), {
  'term 1 inspect, offer-gold 5, propose': [
    "offer 5 gold to inspect Ann's bag",
    'offer 5 gold to inspect',
    "offer 5 gold for you to check Ann's bag",
    "offer 5 gold to have Ann's bag inspected",
    'term 1 inspect, offer 5 gold',
  ],
  'term 1 inspect, term 2 pass, offer-stand bread, propose': ['offer a bread if you inspect Ann and let me pass'],
  "!malformed to pass or to inspect Ann's bag": ['offer 5 gold', 'offer 5 gold to let my bag pass'],
  '!malformed whose bag': ['offer 5 gold to pass'],
})

phrases('a simple bribe', () => atGate({ house: { simpleBribes: true } }), {
  'offer-gold 5': ['offer 5 gold', 'offer 5 gold to let my bag pass'],
  '!not-your-turn': ['offer 5 gold to inspect my bag'],
})

phrases('the verdict', offered, {
  inspect: [
    'inspect',
    "inspect Ann's bag",
    'Inspect Ann’s bag.',
    'open the bag',
    'inspect it',
    'inspect 1',
    'refuse the bribes and look in the bag',
  ],
  wave: ['wave', 'wave Ann through', "let Ann's bag pass", 'let her pass', 'pass', 'wave it through for free'],
  'accept 2': [
    "accept Bob's offer",
    'accept 2',
    'accept 7 gold',
    'take the bribe from Bob',
    'accept Bob',
    "take 7 gold from Bob and inspect Ann's bag",
  ],
  'accept 1': ['take the 5 gold', "accept Ann's bribe and let her pass", 'take the money and let the bag through'],
  '!malformed not to pass that bag': ["accept Bob's offer and let the bag pass", "accept Ann's offer and let Bob pass"],
  'demand 10': ['demand 10 gold', 'demand 10', 'ask for ten gold', 'I want 10 gold', 'reject the offers and demand 10'],
  'demand 0': ['demand a better offer', 'demand more'],
  '!malformed not the one at the gate': ["inspect Bob's bag", 'wave Bob through', 'inspect my bag'],
  '!malformed could mean "accept 1" or "accept 2"': ['accept', 'accept the offer'],
  '!malformed not of 6 gold': ['accept 6 gold from Ann'],
  '!malformed': ["don't inspect", 'never wave', "reject Bob's offer", 'inspect or wave'],
  '!no-offer': ["accept Cy's offer"],
})

phrases(
  'a debt',
  () => atGate({ seats: { 1: { bag: 'silk x2', gold: 0, stand: 'cheese x3' } }, haggleRounds: 0 }).play('inspect'),
  {
    'pay cheese x3': ['pay 3 cheese', 'pay with three cheeses from my stand'],
  },
)

phrases('the Deputies', () => atGate({ players: 6 }), {
  suspect: ['suspect', "I suspect Ann's bag"],
  trust: ['trust her'],
  '!malformed gate': ['trust Bob'],
})

const fief = (pieces, others = { 1: { pieces: 'port 10, straight 11 0' } }) =>
  afterRoll({ seats: { 0: { pieces, hand: PLENTY }, ...others } })

phrases('setup', () => newGame({ players: 2 }).play('deal farm, deal mine, deal quarry, deal forester'), {
  'build farm 4': ['build a farm on hex 4', 'place my farm at 4', 'build farm 4', 'farm on tile 4'],
  '!malformed could mean': ['build a farm'],
})

phrases('rolling', beforeRoll, { roll: ['roll', 'Roll the dice!'], '!must-roll': ['end turn'] })

phrases('a turn of Fiefdom', () => fief('farm 0, market 1, port 2'), {
  'end-turn': ['end turn', 'End my turn.', 'end-turn', 'END_TURN', 'pass', "I'm done"],
  'build mine 4, build quarry 5, end-turn': ['build a mine on hex 4 and a quarry on 5, then end turn'],
  'build mill 0': ['upgrade my farm to a mill', 'build a mill', 'upgrade hex 0', 'upgrade the farm on hex 0 to a mill'],
  'road curve 4 3': ['road curve 4 3', 'build a curve on hex 4 side 3', 'lay a curve road on 4, facing side 3'],
  'road crossroads 4 0': ['build a crossroads at hex 4, side 0'],
  'exchange wood metal': [
    'exchange wood metal',
    'exchange 3 wood for 1 metal',
    'trade 3 wood for a metal at the market',
    'trade 3 wood to the bank for 1 metal',
  ],
  'exchange wood metal x2': ['exchange 6 wood for 2 metal'],
  'offer wood x2, request metal, propose 1': [
    'trade 2 wood for 1 metal with Ann',
    'offer Ann 2 wood for a metal',
    'trade with Ann: 2 wood for 1 metal',
    'offer 2 wood, request 1 metal, propose to Ann',
    'offer 2 wood for 1 metal',
    'trade 2 wood for 1 metal from Ann',
    'ask Ann for 1 metal in exchange for 2 wood',
  ],
  'offer wood, offer stone, request metal, request food, propose 1': [
    'trade wood and stone for metal and food with Ann',
  ],
  '!malformed could mean': ['trade 3 wood for 1 metal', 'build a straight road on hex 4'],
  '!malformed rate is 3 for 1': ['exchange 2 wood for 1 metal', 'exchange 3 wood for 2 metal'],
  '!malformed': [
    'upgrade the mine on hex 0 to a mill',
    'upgrade hex 4 to a mine',
    'build 2 mines on 4',
    'build a castle on 4',
  ],
  '!not-a-partner': ['trade 2 wood for 1 metal with Bob'],
})

phrases('a trade with two partners', () => fief('port 2', { 1: { pieces: 'port 10' }, 2: { pieces: 'port 30' } }), {
  '!malformed which player': ['trade 2 wood for 1 metal'],
  'offer wood, request metal': ['offer wood, request metal'],
})

phrases(
  'an answer',
  () => fief('port 2', { 1: { pieces: 'port 10', hand: 'metal' } }).play('offer wood, request metal, propose 1'),
  {
    accept: ['accept', "accept Sam's offer", 'yes', 'accept the trade', 'OK', 'Deal!'],
    decline: ['decline', 'no', 'reject the offer', 'No deal!', 'ok, no thank you'],
    '!malformed': ["accept Bob's offer", 'do not accept'],
  },
)

const seven = (hand) =>
  beforeRoll({ seats: { 0: { hand }, 1: { pieces: 'straight 11 0, bend 12 0' } } }).play(ROLL_SEVEN)

phrases('a 7', () => seven('wood x5, stone x3'), {
  'discard wood x3, discard stone': ['discard 3 wood and 1 stone', 'discard 3 woods, a stone'],
  'discard wood x4, highwayman 12': ['discard 4 wood and move the highwayman to hex 12'],
  '!must-': ['discard 5 wood'],
})

phrases('the highwayman', () => seven(''), {
  'highwayman 11': ['highwayman 11', 'move the robber to 11', "put the highwayman on Ann's road on hex 11"],
  '!malformed': [
    'move the highwayman',
    'move the highwayman from hex 11',
    "put the highwayman on Bob's road on hex 11",
    'put the highwayman on my road on hex 11',
  ],
})

phrases('a turn of Meeples', () => town({ inside: { 3: 'miner, builder, deputy' }, saloon: 'madame' }), {
  'take 3': ['take 3', 'take building 3', 'pick up all the meeples from building 3'],
  'take saloon': ['take the Saloon'],
  'take 3, place miner 4': ['take 3 and place the miner on 4'],
  'take 3, place miner 4, place builder 5, place deputy 13': [
    'take 3, place miner 4, builder 5, deputy 13',
    'pick building 3, miner on 4, builder on 5, deputy on 13',
    'take 3, put the miner on doorway 4, then the builder, then the deputy on the east Showdown space',
  ],
  'take 3, place miner 2, place builder 1, place deputy 0, resolve 2, resolve 0': [
    'take 3; place miner 2, builder 1 and deputy 0; resolve 2 and 0',
    'take 3; place miner 2, builder, deputy; resolve the miner, resolve doorway 0',
  ],
  '!malformed could mean': ['take 3 and place the miner'],
  '!malformed': ['take 3 meeples', 'take 14'],
})

phrases('resolving', () => town({ doorways: { 4: 'miner' }, west: ['robber', 1], east: ['builder', 2] }), {
  showdown: ['showdown', 'resolve the Showdown', 'fight the duel'],
  'resolve 4': ['resolve the miner at building 4'],
  '!malformed': ['resolve', 'resolve the robber at 4'],
})

phrases('a Builder', () => visit('builder', '', { seats: { 0: { gold: 1, stone: 2 } } }), {
  build: ['build', 'build a marquee', 'build a marquee on building 4'],
  pass: ['pass', 'no', 'build nothing'],
  '!malformed': ['build on 5', "don't build", 'keep my die'],
})

phrases('a reroll', () => duel('deputy', 'builder').play('die 1, die 6'), {
  reroll: ['reroll', 're-roll my die', 'roll again', 'yes'],
  pass: ['keep my roll', 'keep it', 'skip'],
})
