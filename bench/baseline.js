// The yardstick: boardgame.io's reducer playing tic-tac-toe at random. It installs from npm, so anyone can repeat it.
import { createRequire } from 'node:module'

process.env.NODE_ENV = 'production'
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)('boardgame.io/internal')

const THREES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number))
const isWon = (board) => THREES.some(([a, b, c]) => board[a] !== null && board[a] === board[b] && board[b] === board[c])

const game = ProcessGameConfig({
  setup: () => ({ board: new Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    claim({ G, playerID }, square) {
      G.board[square] = playerID
    },
  },
  endIf: ({ G }) => !G.board.includes(null) || isWon(G.board),
})
const reduce = CreateGameReducer({ game })

/** Plays one game, and counts its moves. */
export function playBaseline(rng) {
  let state = InitializeGame({ game, numPlayers: 2 })
  let moves = 0
  while (!state.ctx.gameover) {
    const { G, ctx } = state
    const free = [...G.board.keys()].filter((square) => G.board[square] === null)
    const args = [free[Math.floor(rng() * free.length)]]
    state = reduce(state, { type: 'MAKE_MOVE', payload: { type: 'claim', args, playerID: ctx.currentPlayer } })
    moves++
  }
  return moves
}
