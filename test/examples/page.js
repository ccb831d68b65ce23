// What a person does on the page of the web example.
import { readFileSync } from 'node:fs'

export const untilBotsHaveMoved = (page) => page.waitForSelector('#save:enabled')

export async function fillSetup(page, { game, options, seat, seed, bot }) {
  await page.getByLabel('Game', { exact: true }).selectOption(game)
  for (const [name, value] of Object.entries(options)) {
    const control = page.locator(`#option-${name}`)
    if (typeof value === 'boolean') await control.setChecked(value)
    else if (await control.evaluate(({ tagName }) => tagName === 'SELECT')) await control.selectOption(String(value))
    else await control.fill([value].flat().join(' '))
  }
  await page.getByLabel('Bots').selectOption(bot)
  await page.getByLabel('Your seat').selectOption(String(seat))
  await page.getByLabel('Seed').fill(seed)
}

export async function startGame(page, settings) {
  await fillSetup(page, settings)
  await page.getByRole('button', { name: 'Start the game' }).click()
  await untilBotsHaveMoved(page)
}

/** Presses the action's own button or, where there are too many for that, chooses its fields and confirms. */
export async function playAction(page, action) {
  const { type, ...fields } = action
  const own = page.locator(`#moves button[name="${Object.values(action).join(' ')}"]`)
  if ((await own.count()) > 0) await own.click()
  else {
    const row = page.locator(`#moves fieldset[name="${type}"]`)
    for (const [name, value] of Object.entries(fields)) await row.locator(`[name=${name}]`).selectOption(String(value))
    await row.getByRole('button').click()
  }
  await untilBotsHaveMoved(page)
}

export async function save(page) {
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Save the record' }).click()
  return readFileSync(await (await download).path(), 'utf8')
}

export async function load(page, text, name = 'game.json') {
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Load a record' }).click()
  await (await chooser).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) })
}

export async function shown(page) {
  return { text: await page.locator('#text').textContent(), story: await page.locator('#story li').allTextContents() }
}
