// Deputies, the Black Market, several movers and house rules.
import { fiefdom, meeples, sheriff } from 'tabletop-rules'
import { describeAction, describeEvent, renderSvg, renderText } from 'tabletop-rules/render'
import { describe, expect, test } from 'vitest'
import { scripted } from './games.js'
import { dataOf, groupOf, parseXml, textsOf } from './xml.js'

const settings = { names: ['Fox', 'Owl', 'Hare', 'Boar', 'Stag', 'Wolf'] }
const times = (count, action) => `${action},`.repeat(count)

function look(game, state, viewer = game.currentPlayer(state)) {
  const view = game.view(state, viewer)
  const svg = parseXml(renderSvg(view, settings))
  const text = renderText(view, settings).replace(/\s+/g, ' ')
  const label = (action) => describeAction(view, game.parseAction(action), settings)
  const bothSay = (words) => {
    expect(text).toContain(words)
    expect(textsOf(svg).join(' ')).toContain(words)
  }
  return { svg, text, label, bothSay }
}

describe('six players', () => {
  const options = { players: 6, edition: 2, handSize: 3, blackMarket: true, house: { maxSetAside: 0 } }
  const atGate = `${times(6, 'draw apple')} ${times(3, 'draw silk')} ${times(9, 'draw cheese')} appoint 1, appoint 0
    ${times(3, 'load silk')} close, ${times(3, 'load cheese, close')} declare apple, ${times(3, 'declare cheese')} approach 2`
  const bribed = `${atGate}, suspect, suspect, term 2 pass, offer-gold 9, offer-bag silk, propose, ${times(3, 'silent')}`
  const after = (script, viewer) => look(sheriff, scripted(sheriff, options, script), viewer)

  function sentencesOf(script, action) {
    const state = scripted(sheriff, options, script)
    const { events } = sheriff.step(state, sheriff.currentPlayer(state), [sheriff.parseAction(action)])
    return events.map((event) => describeEvent(event, settings))
  }

  test('two are Deputies, and nobody is the Sheriff', () => {
    const { text, svg, label } = after(atGate)
    expect(text).toContain('Fox (seat 0), the second Deputy')
    expect(text).toContain('Owl (seat 1), the first Deputy')
    const offices = [0, 1, 2, 3, 4, 5].map((seat) =>
      textsOf(groupOf(svg, 'seat', seat)).find((it) => /Deputy|Merchant|Sheriff/.test(it)),
    )
    expect(offices).toEqual(['Second Deputy', 'First Deputy', ...Array(4).fill('Merchant')])
    expect(label('suspect')).toBe("Suspect Hare's bag")
  })

  test('one who suspects alone is named', () => {
    after(`${atGate}, trust, suspect`).bothSay('Deputies Owl trusts it, Fox suspects it; Fox acts alone')
  })

  test('a verdict waits for the second Deputy, whose buttons say what each answer does', () => {
    const deal = "9 gold and a promise of 1 silk for the Booty and let Hare's bag pass"
    expect(after(bribed).label('accept 2')).toBe(`Take ${deal}; if Fox objects, Fox inspects it alone`)
    const { label, bothSay } = after(`${bribed} accept 2`)
    bothSay("Your move, Fox: agree to accept Hare's offer, or object.")
    expect(label('agree')).toBe(`Agree to take ${deal}`)
    expect(label('object')).toContain("Object, and inspect Hare's bag alone")
    expect(after(`${bribed} inspect`).label('object')).toBe("Object, and leave Owl to inspect Hare's bag alone")
  })

  test("a bribe goes to the Booty, and the merchant's record is public", () => {
    expect(sentencesOf(`${bribed} accept 2`, 'agree')).toEqual(
      expect.arrayContaining([
        'Hare paid 9 gold into the Booty as a bribe.',
        'Hare put silk into the Booty as promised.',
      ]),
    )
    const { text, svg, bothSay } = after(`${bribed} accept 2, agree`, 'spectator')
    expect(text).toContain('Booty 9 gold, 1 silk')
    expect(textsOf(groupOf(svg, 'part', 'booty'))).toContain('9')
    expect(dataOf(groupOf(svg, 'part', 'booty'), 'card')).toEqual(['silk'])
    bothSay('1 lie, 1 promise kept')
  })

  test('offers that lapsed are still shown', () => {
    const { bothSay } = after(`${bribed} demand 12`)
    bothSay('Lapsed (1) Hare offered 9 gold and a promise of 1 silk to let')
    bothSay('Demand Owl wants 12 gold')
  })

  test('a claimed card leaves the Black Market for the stand', () => {
    const passed = `${atGate}, trust, trust`
    expect(after(passed).label('claim silk')).toBe('Give up 3 silk for 34 points')
    expect(sentencesOf(passed, 'claim silk')[0]).toBe('Hare gave up 3 silk for 34 points at the Black Market.')
    const { text, svg } = after(`${passed}, claim silk`, 'spectator')
    expect(text).toContain('Black Market pepper 30 then 27, mead 32 then 29, silk 31 ')
    expect(text).toContain('Claimed silk worth 34')
    expect(textsOf(groupOf(svg, 'part', 'claimed'))).toEqual(['Claimed', '34', 'silk'])
    expect(textsOf(groupOf(groupOf(svg, 'part', 'black-market'), 'card', 'silk'))).toEqual(['31', 'silk'])
  })
})

describe('several movers', () => {
  const loading = sheriff.initialState(1, { players: 4, simultaneous: true, house: { maxSetAside: 0 } })
  const load = (state, seat) => sheriff.step(state, seat, [sheriff.view(state, seat).legalActions[0]]).state

  test('each is asked, and is marked for everyone', () => {
    const closed = sheriff.step(load(loading, 2), 2, [{ type: 'close' }]).state
    look(sheriff, closed, 3).bothSay('Your move, Boar: load 1 to 5 cards')
    const { svg, bothSay } = look(sheriff, closed, 2)
    bothSay('Waiting for Owl and Boar to load')
    expect([0, 1, 2, 3].filter((seat) => textsOf(groupOf(svg, 'seat', seat)).includes('to move'))).toEqual([1, 3])
  })

  test("a label is about the viewer's own bag, and nobody else sees it fill", () => {
    const state = load(load(loading, 3), 3)
    expect(look(sheriff, state, 3).label('close')).toBe('Close your bag with 2 cards')
    expect(look(sheriff, state, 1).svg).toEqual(look(sheriff, loading, 1).svg)
  })

  test('each is told how many cards they still owe after a 7', () => {
    const options = { players: 2, simultaneous: true, house: { handLimit: 4 } }
    const script = 'deal farm, deal mine, deal quarry, deal forester, build farm 4, build quarry 30, build forester 31'
    const state = scripted(fiefdom, options, `${script}, build mine 1, roll, die 3, die 4, die 1, discard food`)
    look(fiefdom, state, 0).bothSay('Your move, Fox: discard 1 card.')
    look(fiefdom, state, 1).bothSay('Your move, Owl: discard 2 cards.')
    look(fiefdom, state, 'spectator').bothSay('Waiting for Fox and Owl to discard.')
  })
})

describe('house rules', () => {
  test("Sheriff's values, deck and limits are those in force", () => {
    const house = {
      values: { apple: 77 },
      copies: { cheese: 0, bread: 9, gouda: 1 },
      maxSetAside: 2,
      bagSize: 1,
      simpleBribes: true,
    }
    const options = { players: 3, edition: 2, handSize: 3, house }
    const after = (script) =>
      look(sheriff, scripted(sheriff, options, `${times(9, 'draw apple')} approach 1, ${script}`))
    const { text, svg, label, bothSay } = after('')
    expect(text).toContain('Value/penalty apple 77/2, bread 3/2, chicken 4/2,')
    expect(textsOf(groupOf(svg, 'card', 'apple'))).toContain('77')
    expect(label('pay apple')).toBe('Pay with an apple, worth 77')
    bothSay('set aside up to 2 cards')
    bothSay('gouda as 2 cheese')
    after('refill, refill').bothSay('load 1 card into the bag')
    const speaking = after(`refill, refill, ${times(2, 'load apple, close')} ${times(2, 'declare apple')} approach 2`)
    speaking.bothSay('Your move, Hare: offer gold to let the bag pass, or stay silent.')
    expect(speaking.label('offer-gold 2')).toBe('Offer 2 gold to let your bag pass')
  })

  test("Fiefdom's costs, hand limit and highwayman are those in force", () => {
    const house = { handLimit: 9, costs: { mine: { wood: 9 }, curved: { food: 1 } } }
    const { text, svg, label, bothSay } = look(fiefdom, fiefdom.initialState(1, { highwaymanStops: 'owner', house }))
    expect(text).toContain('farm, pasture, quarry, forester 1 food, 1 cloth, 1 stone, 1 wood mine 9 wood')
    expect(text).toContain('curve, bend 1 food crossroads')
    expect(textsOf(svg).join(' ')).toContain('mine (1 point) 9 ')
    expect(label('build mine 0')).toBe('Build a mine on hex 0')
    bothSay(
      "more than 9 cards loses half. The highwayman blocks the road that he is on, but only on its owner's rolls.",
    )
  })

  test("Meeples' bag and bank are those in force", () => {
    const house = { gold: 99, stone: 1, barPrices: [1, 2, 3, 4, 5, 20] }
    const { text, svg, bothSay } = look(meeples, meeples.initialState(1, { house }))
    expect(text).toContain('bars at 1, 2, 3, 4, 5, 20 gold')
    expect(textsOf(svg).join(' ')).toContain('1 gold 2 gold 3 gold 4 gold 5 gold 20 gold')
    bothSay('Bag 99 gold')
  })
})
