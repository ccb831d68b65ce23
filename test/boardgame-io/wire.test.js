import { createRng, fiefdom, replay, sheriff } from 'tabletop-rules'
import { toBoardgameIO } from 'tabletop-rules/boardgame.io'
import { describe, expect, test } from 'vitest'
import { pick } from '../support/games.js'
import { bagOf, randomMove } from './moves.js'
import { catchErrors, guardOfTheManual, openHost, until } from './online.js'

const SECRET = 'what only the servers of these tests know'
const serverGames = () => [sheriff, fiefdom].map((game) => toBoardgameIO(game, { secret: SECRET }))
/** A client does not have the secret. */
const clientGame = toBoardgameIO(sheriff)
const MERCHANTS = [1, 2, 3]

const moves = (...texts) => texts.map((text) => sheriff.parseAction(text))
const activeAt = ({ spectator }) => Object.keys(spectator.client.getState().ctx.activePlayers).map(Number)

async function skipMarket(table) {
  for (const seat of MERCHANTS) await table.play(seat, moves('refill'))
  return table
}

/** A table of four at which every merchant has yet to load. */
async function atLoading(prepare) {
  const errors = catchErrors()
  const host = await openHost(serverGames, prepare)
  const table = await skipMarket(await host.openTable(clientGame, 4))
  const storedMatch = async () => {
    const { G, ctx, _stateID } = (await host.db.fetch(table.matchID, { state: true })).state
    return { G, ctx, _stateID }
  }
  return { ...table, errors, host, storedMatch }
}

test('four play a match from the lobby to its record, through a lost connection and a restart', async () => {
  catchErrors()
  const host = await openHost(serverGames)
  const table = await host.openTable(clientGame, 4, { rounds: 2, house: { startingGold: 60 } })
  const { seats, spectator, everyone } = table
  const dealt = everyone.map(({ G }) => G)
  expect(dealt.map(({ view }) => view.viewer)).toEqual([0, 1, 2, 3, 'spectator'])
  expect(dealt[2].view.seats[2].hand.cards).toHaveLength(6)
  expect(dealt[2].view.options).toMatchObject({ players: 4, rounds: 2, chance: 'secure', simultaneous: true })

  // The bags are sent at once, so two of them are stale when they arrive.
  await skipMarket(table)
  expect(activeAt(table)).toEqual(MERCHANTS)
  const loadAll = () => [3, 1, 2].forEach((seat) => seats[seat].client.moves.play(bagOf(seats[seat].G.view, seat)))
  await table.answered(loadAll, 3)
  expect(spectator.G.view.phase).toBe('declare')

  seats[3].socket.disconnect()
  await table.play(1, moves('declare apple'))
  await table.play(2, moves('declare cheese'))
  seats[3].socket.connect()
  await until(() => seats[3].G.view.currentPlayer === 3)
  await host.stored()
  expect(seats[3].G.events.filter(({ type }) => type === 'declared').map(({ count }) => count)).toEqual([1, 2])

  await table.play(3, moves('declare bread'))
  await table.play(0, moves('approach 1'))
  await table.play(1, moves('term 1 pass', 'offer-gold 8'))
  const inMidBribe = everyone.map(({ G }) => G)
  const syncs = () => everyone.map(({ heard }) => heard.filter(({ type }) => type === 'sync').length)
  const syncsBefore = syncs()
  await host.restart()
  await until(() => syncs().every((count, at) => count > syncsBefore[at]))
  await host.stored()
  expect(everyone.map(({ G }) => G)).toEqual(inMidBribe)
  await table.play(1, moves('propose'))
  await table.play(2, moves('silent'))
  await table.play(3, moves('silent'))
  await table.play(0, moves('accept 1'))
  expect(spectator.G.view.seats.map(({ gold }) => gold)).toEqual([68, 52, 60, 60])

  const rng = createRng('the rest')
  while (!spectator.G.view.result) {
    const seat = pick(activeAt(table), rng)
    await table.play(seat, randomMove(sheriff, seats[seat].G.view, rng))
  }

  const { record } = spectator.G
  const end = replay(sheriff, record)
  expect((await host.lobby.getMatch('sheriff', table.matchID)).gameover).toEqual(sheriff.result(end))
  for (const [at, { G, client, heard }] of everyone.entries()) {
    const { viewer } = G.view
    expect(G).toMatchObject({ view: sheriff.view(end, viewer), record })
    expect(client.getState().ctx.gameover).toEqual(sheriff.result(end))
    expect(dealt[at].view).toEqual(sheriff.view(replay(sheriff, record, 0), viewer))
    expect(JSON.stringify(heard.slice(0, -1))).not.toContain(record.seed)
    expect(JSON.stringify(heard)).not.toContain(SECRET)
  }
})

test('two matches that differ in a bag and its size are the same on the wire to all but its owner', async () => {
  catchErrors()
  const host = await openHost(serverGames)
  const { matchID } = await host.lobby.createMatch('sheriff', { numPlayers: 4 })
  await host.db.createMatch('twin', await host.db.fetch(matchID, { initialState: true, metadata: true }))

  async function heardWithBagOf(size, id) {
    const table = await skipMarket(await host.sitDown(clientGame, id))
    await table.play(2, bagOf(table.seats[2].G.view, size))
    for (const seat of [3, 1]) await table.play(seat, bagOf(table.seats[seat].G.view, 2))
    await table.play(1, moves('declare apple'))
    const lateComer = await host.connect(clientGame, id)
    return [...table.everyone, lateComer].map(({ heard }) => JSON.stringify(heard))
  }

  const [small, large] = [await heardWithBagOf(1, matchID), await heardWithBagOf(5, 'twin')]
  expect(small[2]).not.toBe(large[2])
  expect(small.toSpliced(2, 1)).toEqual(large.toSpliced(2, 1))
})

test('a new client is sent no log, undo stack or plugin data, and a first state with no deal', async () => {
  const { host, matchID } = await atLoading()
  const [{ state, initialState, log }] = (await host.connect(clientGame, matchID)).heard[0].args
  expect(log ?? []).toEqual([])
  expect(Object.keys(state.G)).toEqual(['view', 'events'])
  expect(state.plugins).toEqual({
    random: {},
    log: { data: {} },
    events: { data: {} },
    gate: { data: { refusal: null } },
  })
  expect(initialState.G).toEqual({ game: 'sheriff', options: state.G.view.options, nonce: expect.any(String) })
  expect([state._undo, initialState._undo]).toEqual([[], []])
})

test('the lobby refuses bad options, and makes no match', async () => {
  catchErrors()
  const { lobby } = await openHost(serverGames)
  for (const body of [{ numPlayers: 7 }, { numPlayers: 4, setupData: { rounds: -1 } }]) {
    await expect(lobby.createMatch('sheriff', body)).rejects.toThrow('400')
  }
  expect(await lobby.listMatches('sheriff')).toEqual({ matches: [] })
})

describe('what a client sends changes nothing', () => {
  test('if it is a bad move', async () => {
    const { seats, answered, storedMatch, errors } = await atLoading()
    const before = await storedMatch()
    const bag = bagOf(seats[1].G.view, 2)
    const bad = [
      [bag.slice(0, -1), /with its close/],
      [[], /invalid/],
      [moves('close'), /close/],
      [bagOf(seats[1].G.view, 6), /load/],
      [[...bag, ...bag], /seat 1/],
      [moves('inspect'), /inspect/],
      [[{ type: 'load', card: 'wood' }], /wood/],
      [[{ toString: 1 }], /type/],
      [bag[0], /list/],
      [null, /list/],
    ]
    for (const [actions, words] of bad) {
      await answered(() => seats[1].client.moves.play(actions))
      expect(errors.pop()).toMatch(words)
      expect(await storedMatch()).toEqual(before)
    }
  })

  test('if it is a stale move that the rules no longer allow, or is sent out of turn', async () => {
    const { seats, play, storedMatch, errors } = await atLoading()
    const bag = bagOf(seats[1].G.view, 1)
    await play(1, bag)
    const before = await storedMatch()
    seats[1].sendRaw({ type: 'MAKE_MOVE', payload: { type: 'play', args: [bag] } }, before._stateID - 1)
    seats[0].client.moves.play(moves('approach 1'))
    await until(() => errors.length === 2)
    expect(await storedMatch()).toEqual(before)
  })

  test("if it is one of the framework's events, or an undo", async () => {
    const { seats, answered, play, storedMatch, spectator } = await atLoading()
    expect(seats[1].client.events).toEqual({})
    await play(1, bagOf(seats[1].G.view, 1))
    await play(2, bagOf(seats[2].G.view, 1))
    const before = await storedMatch()
    const events = {
      endGame: [{ winners: [3] }],
      endTurn: [{ next: '0' }],
      pass: [{ remove: true }],
      endPhase: [],
      setPhase: [''],
      endStage: [],
      setStage: ['mine'],
      setActivePlayers: [{ all: 'mine' }],
    }
    const sent = Object.entries(events).map(([type, args]) => ({ type: 'GAME_EVENT', payload: { type, args } }))
    for (const action of [...sent, { type: 'UNDO' }, { type: 'REDO' }]) {
      await answered(() => seats[3].sendRaw(action))
      expect(await storedMatch()).toEqual(before)
    }
    expect(JSON.stringify(spectator.heard)).not.toContain(before.G.progress.seed)
    await play(3, bagOf(seats[3].G.view, 1))
  })

  test('if it names a move that every object has, or no seat', async () => {
    const { seats, answered, storedMatch, errors } = await atLoading()
    const before = await storedMatch()
    seats[1].sendRaw({ type: 'MAKE_MOVE', payload: { type: 'constructor', args: [] } })
    await until(() => errors.length === 1)
    const payload = { type: 'play', args: [bagOf(seats[1].G.view, 1)], playerID: null }
    await answered(() => seats[1].sendRaw({ type: 'MAKE_MOVE', payload }))
    expect(errors.pop()).toMatch(/null is no seat/)
    expect(await storedMatch()).toEqual(before)
  })

  test("if it is a state, a patch or another seat's move, on a server with the manual's guard", async () => {
    const { seats, play, storedMatch } = await atLoading(guardOfTheManual())
    const before = await storedMatch()
    const state = seats[1].client.getInitialState()
    seats[1].sendRaw({ type: 'PATCH', patch: [{ op: 'copy', from: '/G', path: '/ctx/copy' }] })
    seats[1].sendRaw({ type: 'MAKE_MOVE', payload: { type: 'play', args: [bagOf(seats[2].G.view, 1)], playerID: '2' } })
    for (const type of ['RESET', 'SYNC', 'UPDATE']) seats[1].sendRaw({ type, state })
    seats[1].socket.emit('update', null)

    // Messages arrive in order, so this move comes after them all.
    const bag = bagOf(seats[1].G.view, 1)
    await play(1, bag)
    const { G, ctx } = await storedMatch()
    expect(G.progress.actions).toEqual([...before.G.progress.actions, ...bag.map(sheriff.formatAction)])
    expect(Object.keys(ctx)).toEqual(Object.keys(before.ctx))
  })
})

test('another game of the server shows nothing of a match', async () => {
  const { host, matchID } = await atLoading()
  expect((await host.connect(toBoardgameIO(fiefdom), matchID)).G).toBeNull()
})
