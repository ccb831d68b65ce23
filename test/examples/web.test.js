import { createRecord, createRng, games, replay, sheriff } from 'tabletop-rules'
import { heuristicBot } from 'tabletop-rules/ai'
import { describeEvent, renderText } from 'tabletop-rules/render'
import { expect, test } from 'vitest'
import { Match } from '../../examples/web/match.js'
import { useWebExample } from './browser.js'
import { fillSetup, load, playAction, save, shown, startGame, untilBotsHaveMoved } from './page.js'

const openPage = useWebExample()

const SHERIFF = { game: 'sheriff', seed: '7', seat: 1, bot: 'heuristic', options: { players: 3, rounds: 2 } }
const FIEFDOM = {
  game: 'fiefdom',
  seed: 'Grüße 🎲',
  seat: 0,
  bot: 'random',
  options: { players: 2, maxRounds: 4, upgrade: 'any', numbering: [12, 11, 10, 9, 8, 6, 5, 4, 3, 2] },
}
const MEEPLES = {
  game: 'meeples',
  seed: '42',
  seat: 1,
  bot: 'search',
  options: { players: 2, maxRounds: 3, bosses: true },
}
const MOVES_BEFORE_SAVING = 5

/** What a seat is due to see after a record, worked out without the example's code. */
function dueTo(seat, { game: id, seed, options, actions }) {
  const game = games[id]
  const events = game.initialEvents(seed, options)
  let state = game.initialState(seed, options)
  for (const action of actions) {
    const stepped = game.step(state, game.currentPlayer(state), [game.parseAction(action)])
    state = stepped.state
    events.push(...stepped.events)
  }
  return { text: renderText(game.view(state, seat)), story: game.viewEvents(events, seat).map(describeEvent) }
}

/** The same match in Node: the person's moves, and the record that they come to. */
function playInNode(settings) {
  const match = new Match(settings)
  const rng = createRng('person')
  const moves = []
  while (match.view.result === null) {
    if (match.botIsToMove) match.playBot()
    else {
      moves.push(heuristicBot(match.game)(match.view, rng))
      match.play(moves.at(-1))
    }
  }
  return { moves, record: match.record }
}

/** The page shows no state, so this asks the page's own module for the one behind a record. */
function stateInBrowser(page, text) {
  const args = `${JSON.stringify(text)}, { seat: 0, bot: 'random' }`
  return page.evaluate(`import('/match.js').then(({ Match }) => Match.load(${args}).state)`)
}

test.each([SHERIFF, FIEFDOM, MEEPLES])('$game is played, saved, loaded and ended as in Node', async (settings) => {
  const { moves, record } = playInNode(settings)
  expect(moves.length).toBeGreaterThan(MOVES_BEFORE_SAVING)
  const page = await openPage()
  await startGame(page, settings)
  for (const move of moves.slice(0, MOVES_BEFORE_SAVING)) await playAction(page, move)
  const halfway = await save(page)
  const due = dueTo(settings.seat, JSON.parse(halfway))
  expect(await shown(page)).toEqual(due)

  await page.reload()
  await page.getByLabel('Bots').selectOption(settings.bot)
  await load(page, halfway)
  await untilBotsHaveMoved(page)
  expect(await shown(page)).toEqual(due)

  for (const move of moves.slice(MOVES_BEFORE_SAVING)) await playAction(page, move)
  expect(await page.locator('#prompt').textContent()).toMatch(/^The game is over/)
  expect(await page.locator('#board svg').isVisible()).toBe(true)
  expect(await shown(page)).toEqual(dueTo(settings.seat, record))
  const saved = await save(page)
  expect(JSON.parse(saved)).toEqual(record)
  expect(await stateInBrowser(page, saved)).toEqual(replay(games[settings.game], record))
})

test('a bad file or a bad option gets a message in plain text, and changes nothing', async () => {
  const page = await openPage()
  const markup = '<img src=x onerror=alert(1)>'
  await startGame(page, { ...SHERIFF, seed: markup })
  const before = { ...(await shown(page)), record: await save(page) }
  const good = JSON.parse(before.record)
  const problem = () => page.getByRole('alert').textContent()
  expect(good.seed).toBe(markup)

  for (const [file, message] of [
    ['{ oops', 'not JSON'],
    [{ ...good, game: markup }, markup],
    [{ ...good, actions: ['refill', 'wave'] }, 'action 2, "wave"'],
    [{ ...good, version: 99 }, 'version 99'],
    [createRecord(sheriff, 1, { chance: 'manual' }, []), 'manual chance'],
  ]) {
    await load(page, typeof file === 'string' ? file : JSON.stringify(file), `${markup}.json`)
    await expect.poll(problem).toContain(message)
    expect(await problem()).toContain(`Cannot load ${markup}.json: `)
  }

  await page.getByText('New game').click()
  await startGame(page, { ...FIEFDOM, options: { numbering: [2, 2] } })
  expect(await problem()).toMatch(/^Cannot start the game: .*numbering/)
  expect(await page.locator('img').count()).toBe(0)
  expect({ ...(await shown(page)), record: await save(page) }).toEqual(before)
})

test('many actions are few controls, and a click on a hex narrows them', async () => {
  const page = await openPage()
  await startGame(page, { ...FIEFDOM, options: { players: 2, regionFree: true } })
  const hexes = page.locator('#moves select[name=hex] option')
  const all = await hexes.allTextContents()
  expect(all.length).toBeGreaterThan(6)
  expect(await page.locator('#moves button').count()).toBe(1)

  const hex = all.at(-1)
  await page.locator(`[data-hex="${hex}"]`).click()
  expect(await hexes.allTextContents()).toEqual([hex])
  await page.getByRole('button', { name: 'Show all moves' }).click()
  expect(await hexes.allTextContents()).toEqual(all)

  await page.locator(`[data-hex="${hex}"]`).click()
  await page.getByRole('button', { name: 'Build' }).click()
  await untilBotsHaveMoved(page)
  expect(JSON.parse(await save(page)).actions[0]).toMatch(new RegExp(`^build \\w+ ${hex}$`))
})

test('the keyboard starts a game and moves, in a narrow window that nothing overflows', async () => {
  const page = await openPage({ width: 360, height: 740 })
  const overflows = () => page.locator('html').evaluate((root) => root.scrollWidth > root.clientWidth)
  const unlabelled = (controls) => controls.filter(({ labels, hidden }) => !hidden && labels.length === 0).length
  await fillSetup(page, { ...MEEPLES, seat: 0, bot: 'random' })
  expect(await overflows()).toBe(false)
  await page.keyboard.press('Enter')

  for (let move = 0; move < 3; move++) {
    await untilBotsHaveMoved(page)
    const told = await page.locator('#story li').count()
    expect(await page.locator('input, select').evaluateAll(unlabelled)).toBe(0)
    for (let tabs = 0; tabs < 4 && (await page.locator('#moves button:focus').count()) === 0; tabs++) {
      await page.keyboard.press('Tab')
    }
    await page.keyboard.press('Enter')
    expect(await page.locator('#story li').count()).toBeGreaterThan(told)
  }
  expect(await overflows()).toBe(false)
})
