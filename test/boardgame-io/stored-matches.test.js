// The fixture holds what real 0.2.0 servers stored, and what their clients were shown at that point.
import { readFileSync } from 'node:fs'
import { games, replay } from 'tabletop-rules'
import { beforeEach, expect, test } from 'vitest'
import { fixRandomSeeds } from '../support/random-seeds.js'
import { eventsOf } from './moves.js'
import { openHost, SECRET } from './online.js'

beforeEach(fixRandomSeeds)

const FIXTURES = JSON.parse(readFileSync('test/fixtures/boardgame-io-0.2.0.json', 'utf8'))

/** Opens a fixture with the secret that it was stored under, or with a new one if that is too short. */
async function open(name, settings) {
  const { secret, stored } = FIXTURES[name]
  const game = games[stored.metadata.gameName]
  const host = await openHost({ secret: secret?.length >= 32 ? secret : SECRET, ...settings })
  host.db.load('old', stored)
  const players = Object.values(stored.metadata.players)
  const tickets = players.map(({ id, credentials }) => ({ playerID: String(id), playerCredentials: credentials }))
  return { game, ...host, ...(await host.sitDown(game, 'old', tickets)) }
}

test.each([
  ['sheriff in mid-game'],
  ['fiefdom in mid-game'],
  ['meeples in mid-game'],
  ['fiefdom with no cards, before its first move'],
])('%s goes on from the same views to a record of rules version 1', async (name) => {
  const { views, eventsSeen } = FIXTURES[name]
  const { game, seats, spectator, playOn, errors } = await open(name)
  expect(seats.map(({ G }) => G.view)).toMatchObject(views)
  // Newer releases may add events, so a client that stayed open may see one twice, but it misses none.
  for (const [seat, { events }] of seats.entries()) expect(events.length).toBeGreaterThanOrEqual(eventsSeen[seat])

  await playOn()
  const { record, view } = spectator.G
  expect([record.rulesVersion, view.rulesVersion]).toEqual([1, 1])
  expect(view.result.reason).not.toBe('stalemate')
  expect(game.view(replay(game, record), 'spectator')).toEqual(view)
  expect(seats[1].events).toEqual(eventsOf(game, record, 1))
  expect(errors).toEqual([])
})

test.each([
  ['sheriff before its first move', {}],
  ['sheriff in mid-game, under a short secret', {}],
  ['sheriff before its first move, under a short secret', { previousSecret: 'changeme' }],
  ['sheriff in mid-game, under no secret', {}],
])('%s goes on with the same hands', async (name, settings) => {
  const { seats, playOn, errors } = await open(name, settings)
  expect(seats.map(({ G }) => G.view)).toMatchObject(FIXTURES[name].views)
  await playOn(2)
  expect(errors).toEqual([])
})

test('a finished match has the same record', async () => {
  const { spectator } = await open('fiefdom after its end')
  expect(spectator.G.record).toEqual(FIXTURES['fiefdom after its end'].record)
})

test('an unplayed match whose random secret ended with its process gets one new deal, and keeps it', async () => {
  const name = 'sheriff before its first move, under no secret'
  const [first, second] = [await open(name), await open(name)]
  expect(second.seats.map(({ G }) => G)).toEqual(first.seats.map(({ G }) => G))
  await second.play(1, ['refill'])
})

test('a previous secret is not used for new matches', async () => {
  const { db, openTable } = await openHost({ previousSecret: 'changeme' })
  const { matchID, spectator } = await openTable(games.meeples, 2)
  const withoutPrevious = await openHost({ db })
  expect((await withoutPrevious.connect(games.meeples, matchID)).G).toEqual(spectator.G)
})
