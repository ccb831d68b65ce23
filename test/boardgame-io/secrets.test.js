// Who is shown a seat's secrets, and who may move for it.
import { sheriff } from 'tabletop-rules'
import { beforeEach, describe, expect, test } from 'vitest'
import { fixRandomSeeds } from '../support/random-seeds.js'
import { bagOf } from './moves.js'
import { atLoading, openHost, until } from './online.js'

beforeEach(fixRandomSeeds)

/** The viewers of all the views that reached a client. */
const viewersOf = ({ heard }) =>
  heard.flatMap(({ type, args: [first] }) => ({ sync: first.state, update: first })[type]?.G.view.viewer ?? [])

async function openMatch(settings) {
  const host = await openHost(settings)
  return { ...host, ...(await host.lobby.createMatch('sheriff', { numPlayers: 4 })) }
}

test('a client that claims a seat before anyone has joined is a spectator, then and later', async () => {
  const { matchID, connect, joinAll, sitDown, errors } = await openMatch()
  const early = await connect(sheriff, matchID, { playerID: '2' })
  expect(errors).toEqual([expect.stringMatching(/playerID "2" came without the credentials/)])
  const { play } = await sitDown(sheriff, matchID, await joinAll(sheriff, matchID, 4))
  for (const seat of [1, 2]) await play(seat, ['refill'])
  await early.reach(2)
  expect(viewersOf(early)).toEqual(Array(3).fill('spectator'))
})

test('only the exact playerID with its own credentials shows a hand', async () => {
  const { seats, matchID, connect } = await atLoading()
  const own = seats[0].credentials
  const claims = [
    ...['1', 0, '00', '', ' 0', ['0'], 'referee', '__proto__'].map((playerID) => [playerID, own]),
    ...[undefined, null, '', [own], own.slice(1)].map((credentials) => ['0', credentials]),
  ]
  for (const [playerID, playerCredentials] of claims) {
    expect(viewersOf(await connect(sheriff, matchID, { playerID, playerCredentials }))).toEqual(['spectator'])
  }
})

test('a player who leaves sees no more of the seat, and cannot move for it', async () => {
  const { seats, matchID, lobby, join, connect, errors, db } = await atLoading()
  const bag = bagOf(seats[2].G.view, 2)
  await lobby.leaveMatch('sheriff', matchID, { playerID: '2', credentials: seats[2].credentials })
  const substitute = await connect(sheriff, matchID, await join(sheriff, matchID, '2'))
  seats[2].client.moves.play(bag)
  await until(() => errors.length > 0)
  expect(db.stateOf(matchID)._stateID).toBe(3)

  substitute.client.moves.play(bag)
  await seats[2].reach(4)
  expect(viewersOf(seats[2])).toEqual([2, 2, 2, 2, 'spectator', 'spectator'])
})

test('a hand that was seen by someone who left before the first move is dealt again', async () => {
  const { matchID, connect, join, lobby, db } = await openMatch()
  const stayer = await connect(sheriff, matchID, await join(sheriff, matchID, '0'))
  const { credentials } = await connect(sheriff, matchID, await join(sheriff, matchID, '2'))
  const before = db.stateOf(matchID).G
  await lobby.leaveMatch('sheriff', matchID, { playerID: '2', credentials })
  await stayer.reach(1)
  expect(db.stateOf(matchID).G.options).toEqual(before.options)
  expect(db.stateOf(matchID).G.seedHash).not.toBe(before.seedHash)
  const secondTab = await connect(sheriff, matchID, { playerID: '0', playerCredentials: stayer.credentials })
  expect(stayer.G).toEqual(secondTab.G)
})

test("an app's own check of credentials is used, and may throw", async () => {
  const authenticateCredentials = async (token, { id }) => JSON.parse(token).seat === id
  const { matchID, connect } = await openMatch({ authenticateCredentials })
  const viewerWith = async (playerCredentials) =>
    (await connect(sheriff, matchID, { playerID: '1', playerCredentials })).G.view.viewer
  expect([await viewerWith('{'), await viewerWith('{"seat":2}')]).toEqual(['spectator', 'spectator'])
  expect(await viewerWith('{"seat":1}')).toBe(1)
})

test('two matches that differ in a bag and its size look the same to all but its owner', async () => {
  const host = await openMatch()
  const tickets = await host.joinAll(sheriff, host.matchID, 4)
  host.db.load('copy', await host.db.fetch(host.matchID, { state: true, initialState: true, metadata: true }))

  async function heardWithBagOf(size, matchID) {
    const { seats, everyone, play } = await host.sitDown(sheriff, matchID, tickets)
    for (const seat of [1, 2, 3]) await play(seat, ['refill'])
    for (const seat of [2, 3, 1]) await play(seat, bagOf(seats[seat].G.view, seat === 2 ? size : 2))
    await play(1, ['declare apple'])
    const latecomer = await host.connect(sheriff, matchID)
    return [...everyone, latecomer].map(({ heard }) => JSON.stringify(heard))
  }

  const [small, large] = [await heardWithBagOf(1, host.matchID), await heardWithBagOf(5, 'copy')]
  expect(small[2]).not.toBe(large[2])
  expect(small.toSpliced(2, 1)).toEqual(large.toSpliced(2, 1))
})

describe('the lobby', () => {
  test("lets an app's middleware decide who may join", async () => {
    const checkAccount = (context, next) => (context.get('account') ? next() : context.throw(401))
    const { lobby } = await openHost({}, ({ router }) => router.use('/games/:name/:id/join', checkAccount))
    const { matchID } = await lobby.createMatch('sheriff', { numPlayers: 3 })
    const join = (headers) => lobby.joinMatch('sheriff', matchID, { playerName: 'A player' }, { headers })
    await expect(join({})).rejects.toThrow('401')
    expect(await join({ account: 'known' })).toMatchObject({ playerID: '0' })
  })

  test('gives a seat to one of several who ask at once', async () => {
    const { matchID, join, connect } = await openMatch()
    const answers = await Promise.allSettled([1, 2, 3].map(() => join(sheriff, matchID, '2')))
    const tickets = answers.flatMap(({ value }) => value ?? [])
    expect(tickets).toHaveLength(1)
    expect((await connect(sheriff, matchID, tickets[0])).G.view.viewer).toBe(2)
  })

  test('does not let a move that is being saved bring back the credentials of a player who left', async () => {
    const { seats, matchID, lobby, db, idle } = await atLoading()
    const { setState } = db
    let leaving
    db.setState = async (...args) => {
      leaving = lobby.leaveMatch('sheriff', matchID, { playerID: '2', credentials: seats[2].credentials })
      await Promise.race([leaving, new Promise((resolve) => setTimeout(resolve, 100))])
      return setState(...args)
    }
    seats[1].client.moves.play(bagOf(seats[1].G.view, 1))
    await seats[1].reach(4)
    await leaving
    await idle()
    expect((await db.fetch(matchID, { metadata: true })).metadata.players[2]).not.toHaveProperty('credentials')
  })

  test('changes nothing for a request that names no seat, or lacks its credentials', async () => {
    const { matchID, address, db } = await openMatch()
    const before = [...db.texts]
    async function statusOf(route, body) {
      const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body }
      return (await fetch(`${address}/games/sheriff/${matchID}/${route}`, request)).status
    }
    for (const route of ['join', 'leave', 'update', 'playAgain']) {
      for (const playerID of ['__proto__', 'constructor', ['0'], { toString: 0 }]) {
        expect(await statusOf(route, JSON.stringify({ playerID, playerName: 'A', newName: 'A' }))).toBe(400)
      }
      if (route !== 'join') expect(await statusOf(route, '{"playerID":"0","newName":"A"}')).toBe(403)
    }
    expect(await statusOf('rename', '{"playerID":"__proto__","newName":"A"}')).toBe(400)
    expect(await statusOf('join', '{"playerName":{}}')).toBe(400)
    expect(await statusOf('join', `{"playerName":"A","data":${'['.repeat(20_000)}${']'.repeat(20_000)}}`)).toBe(400)
    expect([...db.texts]).toEqual(before)
    expect({}).not.toHaveProperty('credentials')
  })
})
