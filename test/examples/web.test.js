// Whole games, saves and the form. How the table answers a person's hands is in web-table.test.js.
import { readFileSync } from 'node:fs'
import { createRecord, createRng, games, replay, sheriff } from 'tabletop-rules'
import { heuristicBot } from 'tabletop-rules/ai'
import { describeEvent, describeRules, renderText } from 'tabletop-rules/render'
import { expect, test } from 'vitest'
import { useWebExample } from './browser.js'
import { fillSetup, load, playAction, save, shown, startGame, stored, untilBotsHaveMoved } from './page.js'

const openPage = useWebExample()

const names = ['Fox', 'Owl', 'Hare', 'Boar', 'Stag', 'Wolf']
const SHERIFF = { game: 'sheriff', seed: '7', seat: 1, bot: 'heuristic', options: { players: 3, rounds: 2 } }
const DEPUTIES = {
  game: 'sheriff',
  seed: 'six',
  seat: 4,
  bot: 'heuristic',
  options: {
    players: 6,
    rounds: 3,
    blackMarket: true,
    simultaneous: true,
    chance: 'secure',
    house: { startingGold: 60, copies: { silk: 40 }, blackMarketValues: { silk: [50, 40] } },
  },
}
const FIEFDOM = {
  game: 'fiefdom',
  seed: 'Grüße 🎲',
  seat: 0,
  bot: 'random',
  options: {
    players: 2,
    maxRounds: 4,
    highwaymanStops: 'owner',
    simultaneous: true,
    numbering: [12, 11, 10, 9, 8, 6, 5, 4, 3, 2],
    house: { startingResources: 4, costs: { port: { wood: 1 } } },
  },
}
const MEEPLES = {
  game: 'meeples',
  seed: '42',
  seat: 1,
  bot: 'search',
  options: { players: 2, maxRounds: 3, bosses: true, house: { barPrices: [1, 2, 3, 4, 5, 6] } },
}
const MOVES_BEFORE_RELOADING = 5

/** What a seat is due to see after a record, worked out without the example's code. */
function dueTo(seat, { game: id, seed, options, actions }) {
  const game = games[id]
  const events = game.initialEvents(seed, options)
  let state = game.initialState(seed, options)
  for (const text of actions) {
    const [notation, mover = game.currentPlayer(state)] = text.split(': ').reverse()
    const stepped = game.step(state, Number(mover), [game.parseAction(notation)])
    state = stepped.state
    events.push(...stepped.events)
  }
  const story = game.viewEvents(events, seat).map((event) => describeEvent(event, { names }))
  return { text: renderText(game.view(state, seat), { names }), story }
}

/** Plays up to `moves` of the person's steps through the page, each chosen by a bot from what the page keeps. */
async function playOn(page, moves = Infinity) {
  for (let move = 0; move < moves; move++) {
    const { seat, unsent, record } = await stored(page)
    const game = games[record.game]
    const view = game.preview(game.view(replay(game, record), seat), unsent)
    if (view.result) return
    await playAction(page, heuristicBot(game)(view, createRng(record.actions.length + unsent.length)))
  }
}

test.each([SHERIFF, DEPUTIES, FIEFDOM, MEEPLES])(
  '$game for $options.players is played, reloaded, saved, loaded and ended',
  async (settings) => {
    const { seat, bot, options } = settings
    const game = games[settings.game]
    const page = await openPage()
    await startGame(page, settings)
    await playOn(page, MOVES_BEFORE_RELOADING)
    const halfway = await save(page)
    expect(halfway).toMatchObject({ seat, bot })
    expect(halfway.record.options).toEqual(game.initialState(0, { chance: 'secure', ...options }).options)

    await page.reload()
    await untilBotsHaveMoved(page)
    expect(await shown(page)).toEqual(dueTo(seat, halfway.record))
    expect(await save(page)).toEqual(halfway)

    const other = await openPage()
    await load(other, halfway)
    await untilBotsHaveMoved(other)
    expect(await save(other)).toEqual(halfway)
    await playOn(other)
    const record = await save(other, 'Save the record')
    expect(record.actions.slice(0, halfway.record.actions.length)).toEqual(halfway.record.actions)
    expect(await shown(other)).toEqual(dueTo(seat, record))

    // A finished save has nobody to move, and must still know whose score is whose.
    await load(page, await save(other))
    await expect.poll(() => page.locator('#prompt').textContent()).toMatch(/^The game is over/)
    const parts = game.scoreBreakdown(replay(game, record))[seat]
    const own = await page.locator('#scores tr', { hasText: '(you)' }).locator('td').allTextContents()
    expect(own).toEqual([expect.stringContaining(names[seat]), ...Object.values(parts).map(String)])
    expect(await page.locator('#scores th').count()).toBe(own.length)

    await load(page, record)
    await expect.poll(() => page.locator('#scores').textContent()).not.toContain('(you)')
  },
  600_000,
)

test('a bare record puts the person in the seat that is to move, from a set position too', async () => {
  const start = sheriff.arrange(sheriff.initialState(1), (table) => void (table.seats[2].gold = 3))
  const page = await openPage()
  await load(page, createRecord(sheriff, 1, {}, ['refill'], { start }))
  await untilBotsHaveMoved(page)
  expect(await page.locator('#prompt').textContent()).toMatch(/^Your move, Hare/)
  expect(await page.locator('#hand [data-part=purse]').textContent()).toBe('Gold3')
})

test('the bots think in a worker, and one that is thinking does not move in the next game', async () => {
  const page = await openPage()
  await fillSetup(page, { ...MEEPLES, seat: 3, options: { players: 4 } })
  await page.getByRole('button', { name: 'Start the game' }).click()
  await playAction(page, { type: 'claim', building: 0 }, { wait: false })
  await expect.poll(() => page.workers().length).toBe(1)
  await page.getByRole('button', { name: 'New game' }).click()
  await startGame(page, SHERIFF)
  await expect.poll(() => page.workers().length).toBe(1)
  expect((await save(page)).record.actions).toEqual([])
})

test('a bad file or a bad option gets a message in plain text, and changes nothing', async () => {
  const page = await openPage()
  const markup = '<img src=x onerror=alert(1)>'
  await startGame(page, { ...SHERIFF, seed: markup })
  const before = { ...(await shown(page)), saved: await save(page) }
  const good = before.saved.record
  const problem = () => page.getByRole('alert').textContent()
  expect(good.seed).toBe(markup)

  for (const [file, message] of [
    ['{ oops', 'not JSON'],
    [{ ...good, game: markup }, `"${markup}"`],
    [{ ...good, actions: ['refill', 'wave'] }, 'action 2, "wave"'],
    [{ ...good, version: 99 }, 'version 99'],
    [createRecord(sheriff, 1, { chance: 'manual' }, []), 'manual chance'],
    [{ ...before.saved, seat: 3 }, 'not 3'],
    [{ ...before.saved, seat: 'referee' }, 'referee'],
    [{ ...before.saved, bot: 'constructor' }, 'the bots must be'],
  ]) {
    await load(page, file, `${markup}.json`)
    await expect.poll(problem).toContain(message)
    expect(await problem()).toContain(`Cannot load ${markup}.json: `)
  }

  await page.getByRole('button', { name: 'New game' }).click()
  for (const [options, name] of [
    [{ numbering: [2, 2] }, 'numbering'],
    [{ numbering: [], house: { handLimit: 'many' } }, 'handLimit'],
  ]) {
    await startGame(page, { ...FIEFDOM, options })
    expect(await problem()).toMatch(new RegExp(`^Cannot start the game: .*${name}`))
  }
  expect(await page.locator('img').count()).toBe(0)
  expect({ ...(await shown(page)), saved: await save(page) }).toEqual(before)
})

test('a damaged game in storage is reported, and a new one starts', async () => {
  const page = await openPage()
  await page.evaluate('sessionStorage["tabletop-rules/web"] = "{"')
  await page.reload()
  await expect.poll(() => page.getByRole('alert').textContent()).toContain('Cannot go on with the last game')
  await startGame(page, SHERIFF)
  expect(await page.locator('#prompt').textContent()).toMatch(/^Your move, Owl/)
})

test('after leaving and coming back, Start begins the game that the form shows', async () => {
  const page = await openPage()
  await page.getByLabel('Game', { exact: true }).selectOption('fiefdom')
  await page.locator('#option-players').selectOption('2')
  await page.goto('about:blank')
  await page.goBack()
  const game = await page.getByLabel('Game', { exact: true }).inputValue()
  const players = Number(await page.locator('#option-players').inputValue())
  expect(await page.locator('#seat option').count()).toBe(players)
  await page.getByRole('button', { name: 'Start the game' }).click()
  await untilBotsHaveMoved(page)
  expect((await save(page)).record).toMatchObject({ game, options: { players } })
})

test.each(Object.keys(games))('the form for %s has every option and house rule', async (id) => {
  const idsOf = (prefix, specs) =>
    Object.entries(specs).flatMap(([name, { entries }]) =>
      entries ? idsOf(`${prefix}-${name}`, entries) : `${prefix}-${name}`,
    )
  const page = await openPage()
  await page.getByLabel('Game', { exact: true }).selectOption(id)
  const labelled = (controls) => controls.filter(({ labels }) => labels.length === 1).map(({ id }) => id)
  expect(await page.locator('#options :is(input, select)').evaluateAll(labelled)).toEqual([
    ...idsOf('option', games[id].optionSpecs),
    ...idsOf('house', games[id].houseRuleSpecs),
  ])
})

test('Rules shows the rules of the game in the form, and then of the game on the table', async () => {
  const options = { players: 3, house: { startingGold: 77 } }
  const expected = describeRules(sheriff.view(sheriff.initialState(1, options), 0), { names })
  const page = await openPage()
  async function rules() {
    await page.getByRole('button', { name: 'Rules' }).click()
    const text = await page.locator('#rules-text').innerText()
    await page.getByRole('button', { name: 'Close', exact: true }).click()
    return text
  }
  await fillSetup(page, { ...SHERIFF, seat: 0, options })
  expect(await rules()).toBe(expected)
  await page.getByRole('button', { name: 'Start the game' }).click()
  await page.reload()
  expect(await rules()).toBe(expected)
})

test('a game in progress is replaced, by a new game or a file, only if the person agrees', async () => {
  const page = await openPage()
  await startGame(page, { ...SHERIFF, seed: '' })
  await playAction(page, { type: 'refill' })
  const before = await stored(page)
  expect(before.record).toMatchObject({ seed: expect.stringMatching(/^[\da-f]{64}$/), options: { chance: 'secure' } })

  const questions = []
  const refuse = (dialog) => dialog.dismiss().then(() => questions.push(dialog.message()))
  page.on('dialog', refuse)
  await page.getByRole('button', { name: 'New game' }).click()
  await page.getByRole('button', { name: 'Start the game' }).click()
  await load(page, createRecord(sheriff, 1, {}, []))
  await expect.poll(() => questions).toEqual(Array(2).fill(expect.stringContaining('game in progress')))
  expect(await stored(page)).toEqual(before)

  page.off('dialog', refuse)
  await page.getByRole('button', { name: 'Start the game' }).click()
  await expect.poll(async () => (await stored(page)).record.seed).not.toBe(before.record.seed)
})

test.each([
  ['fiefdom-0.2.0', 1, []],
  ['sheriff-0.2.0', 2, [{ type: 'load', card: 'cheese' }]],
])('the game %s opens from the storage of the old page, and plays on', async (name, seat, unsent) => {
  const record = JSON.parse(readFileSync(new URL(`../cli/saves/${name}.json`, import.meta.url), 'utf8'))
  // The last action of the Sheriff game is that card, so here it is still unsent.
  record.actions.length -= unsent.length
  const page = await openPage()
  const text = JSON.stringify({ seat, bot: 'random', unsent, record })
  await page.evaluate((save) => globalThis.localStorage.setItem('tabletop-rules/web', save), text)
  await page.reload()
  await untilBotsHaveMoved(page)
  await playOn(page, 3)
  const now = await stored(page)
  expect(now).toMatchObject({ seat, bot: 'random', record: { rulesVersion: 1, options: record.options } })
  expect(now.record.actions.slice(0, record.actions.length)).toEqual(record.actions)
  expect(now.record.actions.length).toBeGreaterThan(record.actions.length)
})

test('a save from the command line keeps its seat', async () => {
  const page = await openPage()
  await load(page, createRecord(sheriff, 1, {}, [], { meta: { seat: 2 } }))
  await untilBotsHaveMoved(page)
  expect(await page.locator('#prompt').textContent()).toMatch(/^Your move, Hare/)
})

test('if the bots do not load, the error stays until they are restarted', async () => {
  const page = await openPage()
  await page.route('**/worker-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'cut off (' }))
  await startGame(page, SHERIFF)
  await page.getByRole('alert').waitFor()
  await playAction(page, { type: 'refill' }, { wait: false })
  expect(await page.getByRole('alert').textContent()).toContain('The bots have stopped')
  expect(await page.locator('#prompt').textContent()).toBe('The bots cannot move.')

  await page.unrouteAll()
  await page.getByRole('button', { name: 'Restart the bots' }).click()
  await untilBotsHaveMoved(page)
  expect(await page.getByRole('alert').count()).toBe(0)
  expect(await page.locator('#prompt').textContent()).toMatch(/^Your move, Owl/)
})
