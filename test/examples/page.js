// What a person does on the page of the web example.
import { readFileSync } from 'node:fs'

export const PHONE = { width: 390, height: 720 }

/** The save that the page keeps in the browser. */
export const stored = async (page) => JSON.parse(await page.evaluate('sessionStorage["tabletop-rules/web"]'))

/** The actions that have been sent, without their seats. */
export const played = async (page) => (await stored(page)).record.actions.map((text) => text.replace(/^\d: /, ''))

export const untilBotsHaveMoved = (page) => page.waitForSelector('#table[aria-busy=false]')

async function setField(page, id, value) {
  if (typeof value === 'object' && !Array.isArray(value)) {
    for (const [key, inner] of Object.entries(value)) await setField(page, `${id}-${key}`, inner)
    return
  }
  const control = page.locator(`#${id}`)
  const folded = page.locator('details:not([open])', { has: control })
  while ((await folded.count()) > 0) await folded.first().locator('> summary').click()
  if (typeof value === 'boolean') await control.setChecked(value)
  else if (await control.evaluate(({ tagName }) => tagName === 'SELECT')) await control.selectOption(String(value))
  else await control.fill([value].flat().join(' '))
}

export async function fillSetup(page, { game, options: { house = {}, ...options }, seat, seed, bot }) {
  await page.getByLabel('Game', { exact: true }).selectOption(game)
  await setField(page, 'option', options)
  await setField(page, 'house', house)
  await page.getByLabel('Bots').selectOption(bot)
  await page.getByLabel('Your seat').selectOption(String(seat))
  await page.getByLabel('Seed', { exact: true }).fill(seed)
}

export async function startGame(page, settings) {
  await fillSetup(page, settings)
  await page.getByRole('button', { name: 'Start the game' }).click()
  await untilBotsHaveMoved(page)
}

/** Presses the action's own button, after choosing its piece or its fields. A piece for the map is pointed at. */
export async function playAction(page, action, { wait = true } = {}) {
  await untilBotsHaveMoved(page)
  const { type, ...fields } = action
  const own = page.locator(`#moves button[name="${Object.values(action).join(' ')}"]:enabled`)
  const piece = { build: action.building, road: `${action.shape}, side ${action.side}` }[type]
  if (type === 'place' || (type === 'discard' && 'pile' in action) || piece) {
    await page.getByLabel('Piece', { exact: true }).selectOption(piece ?? action.meeple ?? action.card)
  } else if ((await own.count()) === 0) {
    for (const [name, value] of Object.entries(fields)) {
      const control = page.locator(`#moves fieldset[name="${type}"] [name=${name}]`)
      await (name === 'amount' ? control.fill(String(value)) : control.selectOption(String(value)))
    }
  }
  if ((await own.count()) > 0) await own.click()
  else {
    await page
      .locator(piece ? `[data-hex="${action.hex}"]` : `[data-space="${action.space}"] circle`)
      .first()
      .click({ force: true })
    const confirm = page.getByRole('button', { name: 'Confirm' })
    if (await confirm.isVisible()) await confirm.click()
  }
  if (wait) await untilBotsHaveMoved(page)
}

export async function save(page, name = 'Save') {
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name, exact: true }).click()
  return JSON.parse(readFileSync(await (await download).path(), 'utf8'))
}

export async function load(page, file, name = 'game.json') {
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Load', exact: true }).click()
  const buffer = Buffer.from(typeof file === 'string' ? file : JSON.stringify(file))
  await (await chooser).setFiles({ name, mimeType: 'application/json', buffer })
}

export async function shown(page) {
  const story = (await page.locator('#story li').allTextContents()).reverse()
  return { text: await page.locator('#text').textContent(), story }
}
