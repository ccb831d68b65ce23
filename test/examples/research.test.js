import { expect, test } from 'vitest'
import { MINUTES, run } from '../package/tools.js'

test('npm start tells how a game of each of the three ended', () => {
  const printed = run('npm', ['start'])
  for (const id of ['sheriff', 'fiefdom', 'meeples']) expect(printed).toMatch(new RegExp(`${id}: seat \\d.* won`))
})

test('the balance study has an interval for each game and each module', () => {
  const printed = run('node', ['examples/balance-study.js', '100'])
  for (const row of [
    'sheriff',
    'fiefdom',
    'meeples',
    'none',
    'bosses',
    'drifters',
    'skip',
    'ghostlyMadame',
    'facades',
  ]) {
    expect(printed).toMatch(new RegExp(`${row} .*% \\([\\d.]+ to [\\d.]+\\)`))
  }
})

test(
  'the trained policy clearly beats random play, and needs its observations to do so',
  () => {
    const printed = run('node', ['examples/train-policy.js'])
    const [, trained, blindfolded] = [...printed.matchAll(/interval ([\d.]+) to ([\d.]+)/g)].map((found) =>
      found.slice(1).map(Number),
    )
    expect(trained[0]).toBeGreaterThan(70)
    expect(blindfolded[1]).toBeLessThan(trained[0] - 10)
  },
  30 * MINUTES,
)
