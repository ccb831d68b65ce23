// How the table of the web example answers a person's mouse, finger and keyboard.
import { createRecord, createRng, fiefdom, meeples, replay, sheriff } from 'tabletop-rules'
import { analyse, heuristicBot } from 'tabletop-rules/ai'
import { describeAction } from 'tabletop-rules/render'
import { describe, expect, test } from 'vitest'
import { useWebExample } from './browser.js'
import { fillSetup, load, PHONE, playAction, played, save, startGame, stored, untilBotsHaveMoved } from './page.js'

const openPage = useWebExample()
const NAMES = ['Fox', 'Owl', 'Hare', 'Boar', 'Stag', 'Wolf']

const press = (page, name) =>
  page.locator('#question, #moves, #unsent').getByRole('button', { name, exact: true }).click()
const cardsIn = (page, part) =>
  page.locator(`#hand [data-part=${part}] [data-card]`).evaluateAll((cards) => cards.map(({ dataset }) => dataset.card))

/** The page, with the person in the seat that is to move after `script` from `start`. */
async function openAt(game, start, script = [], ...window) {
  const page = await openPage(...window)
  await load(page, createRecord(game, 1, start.options, script, { start }))
  await untilBotsHaveMoved(page)
  return page
}

/** Whether an element lies wholly inside both the window and the scrolling box with that id. */
const isInView = (locator, box) =>
  locator.evaluate((element, id) => {
    const [part, frame] = [element, element.ownerDocument.getElementById(id)].map((it) => it.getBoundingClientRect())
    const bottom = Math.min(frame.bottom, element.ownerDocument.defaultView.innerHeight)
    return part.left >= frame.left && part.right <= frame.right && part.top >= frame.top && part.bottom <= bottom
  }, box)

function showsItsLastLetter(box) {
  const range = box.ownerDocument.createRange()
  range.selectNodeContents(box)
  const [letters, frame] = [range, box].map((it) => it.getBoundingClientRect())
  return letters.bottom <= frame.bottom && letters.bottom > frame.top
}

/** The second half of a double click, as if this button had come under the pointer. */
async function clickAgainOn(page, name) {
  await page.getByRole('button', { name }).hover()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
}

/**
 * The touches say when they were made, so that a busy machine cannot draw them apart. Nor can it run them together: the
 * second waits until the page has answered the first. A click of the mouse comes just before, and is no part of it.
 */
async function doubleTap(page, x, y) {
  const session = await page.context().newCDPSession(page)
  const now = Date.now() / 1000
  // Both halves are sent together. A wait between them could grow into a long press.
  const tap = (timestamp) =>
    Promise.all([
      session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp }),
      session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.06 }),
    ])
  for (const type of ['mousePressed', 'mouseReleased']) {
    await session.send('Input.dispatchMouseEvent', { type, x: 0, y: 0, button: 'left', clickCount: 1, timestamp: now })
  }
  await page.evaluate('addEventListener("click", () => (window.clicked = true), true)')
  await tap(now)
  await page.waitForFunction('window.clicked')
  await tap(now + 0.12)
}

describe('Sheriff of Nottingham', () => {
  const tableWith = (options) =>
    sheriff.arrange(sheriff.initialState(1, { players: 3, ...options }), ({ seats, piles }) => {
      seats[1].hand.cards = ['apple', 'apple', 'cheese', 'mead', 'silk', 'silk']
      seats[2].hand.cards = ['chicken', 'chicken', 'chicken', 'chicken', 'pepper', 'pepper']
      piles[0].splice(-1, 1, 'silk')
    })
  const start = tableWith({})
  const declared = 'refill,refill,load apple,load silk,close,load chicken,close,declare apple,declare chicken'.split(
    ',',
  )
  const offered = [...declared, 'approach 1', 'term 1 pass', 'offer-gold 8', 'propose', 'silent']

  test("a pile's top card is taken, though the hand holds one like it", async () => {
    const page = await openAt(sheriff, start)
    const top = page.locator('[data-pile="0"] [data-card=silk]').first()
    await top.click()
    expect(await page.locator('#why').textContent()).toMatch(/^Cannot take from pile 0: /)
    expect(await cardsIn(page, 'aside')).toEqual([])

    await page.locator('#board [data-seat="1"] [data-card=cheese]').click()
    await top.click()
    expect(await cardsIn(page, 'aside')).toEqual(['cheese'])
    expect(await cardsIn(page, 'hand')).toEqual(['apple', 'apple', 'mead', 'silk', 'silk', 'silk'])

    // The take rested on the card that was set aside.
    await press(page, 'Take back: Set cheese aside')
    expect(await cardsIn(page, 'hand')).toEqual(['apple', 'apple', 'cheese', 'mead', 'silk', 'silk'])
  })

  test('a buried card of a pile is not taken, and says why', async () => {
    const page = await openAt(sheriff, start)
    await press(page, 'Set cheese aside')
    await page.locator('[data-pile="0"] [data-card]').nth(2).click()
    expect(await page.locator('#why').textContent()).toBe('Only the top card of a pile can be taken.')
    expect((await stored(page)).unsent).toEqual([{ type: 'set-aside', card: 'cheese' }])
  })

  test.each([
    ['mouse', (page, x, y) => page.mouse.dblclick(x, y, { delay: 150 })],
    ['finger', doubleTap],
  ])('two quick clicks on a card with the %s put two in the bag', async (_, twice) => {
    const script = ['refill', 'refill', 'load apple', 'close']
    const page = await openAt(sheriff, start, script, PHONE, { hasTouch: true })
    const { x, y } = await page.locator('#moves [name="load chicken"]').boundingBox()
    await twice(page, x + 20, y + 10)
    await expect.poll(() => cardsIn(page, 'bag')).toEqual(['chicken', 'chicken'])
  })

  test('Hint lists the best actions of analyse with their chances, until the position changes', async () => {
    const page = await openAt(sheriff, start, ['refill', 'refill'])
    await press(page, 'Put an apple in your bag')
    await press(page, 'Hint')
    const { record, unsent } = await stored(page)
    const view = sheriff.preview(sheriff.view(replay(sheriff, record), 1), unsent)
    const [{ action, winChance }] = analyse(sheriff, view, { iterations: 1000 })
    const best = `${describeAction(view, action)}: ${Math.round(100 * winChance)}% to win`
    await expect.poll(async () => (await page.locator('#hint').innerText()).split('\n')[0]).toBe(best)
    await press(page, 'Take back')
    expect(await page.locator('#hint').textContent()).toBe('')
  })

  test('with six players, the result says who objected, who acted and who paid', async () => {
    // Every bag holds one card and is declared as apples. Both Deputies suspect it, and the first wants to wave it through.
    let state = sheriff.initialState('d1', { players: 6, haggleRounds: 0, chance: 'seeded' })
    for (const wanted = ['refill', 'close', 'suspect', 'wave']; sheriff.legalActions(state)[0].type !== 'agree';) {
      const actions = sheriff.legalActions(state)
      state = sheriff.apply(state, actions.find(({ type }) => wanted.includes(type)) ?? actions[0])
    }
    const name = NAMES[sheriff.currentPlayer(state)]
    const page = await openAt(sheriff, state, [], PHONE)
    await playAction(page, { type: 'object' })
    const result = page.locator('#result')
    expect(await result.textContent()).toMatch(
      new RegExp(`^${name} objected.* ${name}[^.]* inspected .* paid \\d+ gold`),
    )
    expect(await isInView(result, 'turn')).toBe(true)
  })

  test('a bag is built by pointing, any card of it is taken back, and it is sent whole', async () => {
    const page = await openAt(sheriff, start, ['refill', 'refill'])
    expect(await page.locator('.off', { hasText: 'Close your bag' }).textContent()).toContain('at least 1 card')
    for (const card of ['mead', 'apple', 'silk', 'cheese']) {
      await page.locator(`#hand [data-part=hand] [data-card=${card}]`).first().click()
    }
    await page.locator('#hand [data-part=bag] [data-card=mead]').click()
    await press(page, 'Take back')
    await page.reload()
    expect(await cardsIn(page, 'bag')).toEqual(['apple', 'silk'])
    expect(await played(page)).toHaveLength(2)

    await press(page, 'Close your bag with 2 cards')
    expect((await played(page)).slice(2, 5)).toEqual(['load apple', 'load silk', 'close'])
  })

  test('gold for your own bag says what it lacks, and can then be proposed', async () => {
    const page = await openAt(sheriff, start, [...declared, 'approach 1'], PHONE)
    const amount = page.getByLabel('Amount')
    for (const [typed, why] of [
      ['51', 'You have 50'],
      ['999', 'You have 50'],
      ['2.5', 'a whole number from 1 to 50'],
      ['', 'a whole number from 1 to 50'],
    ]) {
      await amount.fill(typed)
      await amount.press('Enter')
      expect(await page.locator('[name=offer-gold] .off').textContent()).toContain(why)
      expect(await isInView(page.locator('[name=offer-gold] .off small'), 'moves')).toBe(true)
    }
    await amount.fill('8')
    await amount.press('Enter')
    expect(await page.locator('.off', { hasText: 'Propose' }).textContent()).toContain("a term for Owl's bag")
    await press(page, 'Ask to let your bag pass')
    await press(page, 'Propose 8 gold to let your bag pass')
    expect((await played(page)).slice(10, 13)).toEqual(['offer-gold 8', 'term 1 pass', 'propose'])
  })

  test("what a round's last bag held, and who paid, stay in view in the next round", async () => {
    const script = [...declared, 'approach 2', 'wave', 'approach 1']
    const page = await openAt(sheriff, tableWith({ haggleRounds: 0 }), script, PHONE)
    await playAction(page, { type: 'inspect' })
    await playAction(page, { type: 'discard', card: 'silk', pile: 0 })
    expect(await page.locator('#text').textContent()).toContain('Round 2 of')
    expect(await page.locator('#result').textContent()).toMatch(/confiscated 1 silk.*Owl paid 4 gold to Fox/)
    expect(await page.locator('#result').evaluate((box) => box.scrollHeight <= box.clientHeight)).toBe(true)
  })

  test('a phone shows the question, the hand, the last result and what a bribe is', async () => {
    const script = [...declared, 'approach 2', 'silent', 'silent', 'inspect', ...offered.slice(declared.length)]
    const page = await openAt(sheriff, start, script, PHONE)
    const accept = page.getByRole('button', { name: "Take 8 gold and let Owl's bag pass" }).last()
    for (const part of [accept, ...['#prompt', '#hand [data-part=hand]', '#result'].map((it) => page.locator(it))]) {
      const { x, y, width, height } = await part.boundingBox()
      expect(Math.min(x, y, PHONE.width - x - width, PHONE.height - y - height)).toBeGreaterThanOrEqual(0)
    }
    await accept.click({ trial: true })
    expect(await page.evaluate('scrollY + document.querySelector("#moves").scrollTop')).toBe(0)
  })

  test('pointing at an offer does not accept it until that is confirmed', async () => {
    const page = await openAt(sheriff, start, offered)
    await page.locator('#board [data-part=offer]').click()
    expect(await played(page)).toEqual(offered)
    await press(page, "Confirm: Take 8 gold and let Owl's bag pass")
    expect((await played(page))[offered.length]).toBe('accept 1')
  })

  test.each([
    ['mouse', (page, x, y) => page.mouse.dblclick(x, y, { delay: 60 })],
    ['finger', doubleTap],
  ])('a double click on Approach with the %s is one move', async (_, twice) => {
    const page = await openAt(sheriff, tableWith({ haggleRounds: 0 }), declared, undefined, { hasTouch: true })
    const { x, y, height } = await page.locator('#moves [name="approach 1"]').boundingBox()
    await twice(page, x + 20, y + height - 3)
    await expect.poll(() => page.locator('#why').textContent()).toBe('That double click counted as one.')
    expect(await played(page)).toEqual(declared)
    expect((await stored(page)).unsent).toEqual([{ type: 'approach', merchant: 1 }])
  })
})

describe('Fiefdom', () => {
  let settled = fiefdom.initialState(1, { players: 2, house: { startingResources: 3, handLimit: 50 } })
  while (fiefdom.view(settled, 0).phase !== 'roll') settled = fiefdom.apply(settled, fiefdom.legalActions(settled)[0])
  const [building] = ['mine', 'forester', 'quarry'].filter((name) => fiefdom.view(settled, 0).seats[0].pool[name] > 0)
  const textsOn = (page, hex) => page.locator(`[data-hex="${hex}"] text`).allTextContents()
  const choose = (page, piece) => page.getByLabel('Piece', { exact: true }).selectOption(piece)

  test('the chosen building is shown on the hex, can be moved, and is built when confirmed', async () => {
    const page = await openAt(fiefdom, settled, ['roll'])
    await choose(page, building)
    await page.locator('[data-hex="5"]').click()
    expect(await textsOn(page, 5)).toContain(building)
    await page.locator('[data-hex="6"]').click()
    expect(await textsOn(page, 5)).not.toContain(building)
    expect(await textsOn(page, 6)).toContain(building)
    expect(await played(page)).toEqual(['roll'])
    await page.getByRole('button', { name: 'Confirm' }).click()
    await clickAgainOn(page, 'End your turn')
    expect(await played(page)).toEqual(['roll', `build ${building} 6`])
  })

  test('only the places of the chosen piece are outlined', async () => {
    const page = await openAt(fiefdom, settled, ['roll'])
    const { pieces } = fiefdom.view(settled, 0)
    const producer = pieces.find(({ owner }) => owner === 0)
    const improved = { farm: 'mill', pasture: 'weaver', quarry: 'mason', mine: 'blacksmith', forester: 'carpenter' }
    const outlined = () =>
      page.locator('[data-hex]:has([stroke-dasharray])').evaluateAll((all) => all.map(({ dataset }) => +dataset.hex))
    await choose(page, improved[producer.piece])
    expect(await outlined()).toEqual([producer.hex])
    await choose(page, 'port')
    expect(await outlined()).toHaveLength(8)
  })

  test.each([0, 2, 4])('a phone shows the whole region of seat %i, also when nothing can be built', async (seat) => {
    const page = await openPage(PHONE)
    let state = fiefdom.initialState(1, { players: 6 })
    while (fiefdom.view(state, seat).legalActions[0]?.type !== 'roll') {
      const actions = fiefdom.legalActions(state)
      state = fiefdom.apply(state, actions.find(({ type }) => type === 'end-turn') ?? actions[0])
    }
    await load(page, createRecord(fiefdom, 1, undefined, [], { start: state }))
    await untilBotsHaveMoved(page)
    for (let hex = 10 * seat; hex < 10 * seat + 10; hex++) {
      expect(await isInView(page.locator(`[data-hex="${hex}"]`), 'board'), `hex ${hex}`).toBe(true)
    }
  })

  test('a road is shown on its side, and turns when another side is chosen', async () => {
    const page = await openAt(fiefdom, settled, ['roll'])
    await choose(page, 'curve, side 3')
    await page.locator('[data-hex="5"]').click()
    expect((await textsOn(page, 5)).slice(0, 2)).toEqual(['3', '5'])
    await choose(page, 'curve, side 2')
    expect((await textsOn(page, 5)).slice(0, 2)).toEqual(['2', '4'])
    await page.getByRole('button', { name: 'Confirm' }).click()
    expect(await played(page)).toEqual(['roll', 'road curve 5 2'])
  })

  test('a piece or a hex that will not do says why', async () => {
    const page = await openAt(fiefdom, settled, ['roll', 'road crossroads 9 0'])
    await choose(page, 'crossroads, side 1')
    expect(await page.locator('#moves [name=piece] small').textContent()).toMatch(/^It costs 3 (stone|wood)/)
    await choose(page, 'port')
    await page.locator('[data-hex="35"]').click()
    expect(await page.locator('#why').textContent()).toContain("Fox's region is hexes 0 to 9")
  })

  test('a trade is built from the hand, and sent whole', async () => {
    const ports = ['roll', 'build port 9', 'end-turn', 'roll', 'build port 39', 'end-turn', 'roll']
    const page = await openAt(fiefdom, settled, ports)
    await page.locator('#hand [data-resource=wood]').click()
    expect(await page.locator('.off').textContent()).toContain('Offer Owl 1 wood for nothing')
    await press(page, 'Ask for 1 metal')
    expect(await played(page)).toEqual(ports)
    await page.locator('#board [data-seat="1"]').click()
    await press(page, 'Confirm: Offer Owl 1 wood for 1 metal')
    expect((await played(page)).slice(ports.length, ports.length + 3)).toEqual([
      'offer wood',
      'request metal',
      'propose 1',
    ])
  })

  test('a double click on Roll, or Enter held down on it, is one move', async () => {
    const page = await openAt(fiefdom, settled)
    await press(page, 'Roll the dice')
    await clickAgainOn(page, 'End your turn')
    expect(await played(page)).toEqual(['roll'])

    const other = await openAt(fiefdom, settled)
    await other.getByRole('button', { name: 'Roll the dice' }).focus()
    for (let repeat = 0; repeat < 3; repeat++) await other.keyboard.down('Enter')
    expect(await played(other)).toEqual(['roll'])
  })
})

describe('A Fistful of Meeples', () => {
  const settings = { game: 'meeples', seed: '42', seat: 0, bot: 'random', options: { players: 2 } }

  test('a turn is played by pointing at a building, a meeple and a space', async () => {
    const page = await openPage()
    await startGame(page, settings)
    await page.locator('#board .live[data-building]').first().click()
    await page.locator('[data-building="saloon"]').click()
    await page.locator('#hand [data-meeple=madame]').click()
    await page.locator('[data-space="4"] circle').first().click({ force: true })
    expect(await page.locator('[data-space="4"] [data-meeple]').textContent()).toBe('madame')
    expect((await save(page)).unsent).toMatchObject([
      { type: 'claim' },
      { type: 'take', from: 'saloon' },
      { type: 'place', meeple: 'madame', space: 4 },
    ])
  })

  test.each([PHONE, { width: 1280, height: 800 }])(
    'at $width by $height the newest result is in view, with the dice and the fallen meeple of a Showdown',
    async (size) => {
      const modules = { bosses: true, drifters: true, skip: true, ghostlyMadame: true, facades: true }
      const page = await openPage(size)
      await startGame(page, { ...settings, seed: 'qa9', bot: 'heuristic', options: { players: 2, ...modules } })
      const box = page.locator('#result')
      let text = ''
      for (let step = 0; !text.includes(' shot'); step++) {
        const { record, unsent } = await stored(page)
        const view = meeples.preview(meeples.view(replay(meeples, record), 0), unsent)
        await playAction(page, heuristicBot(meeples)(view, createRng(step)))
        text = await box.textContent()
        if (text) expect(await box.evaluate(showsItsLastLetter)).toBe(true)
      }
      expect(text).toMatch(/rolled \d and .* rolled \d, so (Fox|Owl)'s \w+ was shot/)
      expect(text).not.toMatch(/drew (gold|stone)/)
      expect(await isInView(box, 'turn')).toBe(true)
    },
    300_000,
  )

  test('the keyboard starts a game and points, in a narrow window that nothing overflows', async () => {
    const page = await openPage({ width: 360, height: 740 })
    const overflows = () => page.locator('html').evaluate((root) => root.scrollWidth > root.clientWidth)
    await fillSetup(page, { ...settings, seat: 1 })
    expect(await overflows()).toBe(false)
    await page.keyboard.press('Enter')
    await untilBotsHaveMoved(page)
    await page.keyboard.press('Shift+Tab')
    const label = await page.locator('#board :focus').getAttribute('aria-label')
    expect(label).toMatch(/^Claim building \d+$/)
    for (const key of ['Enter', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
    expect((await played(page))[0]).toBe(`claim ${label.split(' ').at(-1)}`)
    expect(await overflows()).toBe(false)
  })
})
