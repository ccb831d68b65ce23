// This file is only compiled. Each line that is marked must be a compile error, and no other.
import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import { Client } from 'boardgame.io/client'
import { FlatFile, Origins } from 'boardgame.io/server'
import { fiefdom, games, meeples, replay, sheriff } from 'tabletop-rules'
import type { FiefdomAction, MeeplesAction, SheriffAction } from 'tabletop-rules'
import { toBoardgameIO } from 'tabletop-rules/boardgame.io'
import { createServer } from 'tabletop-rules/boardgame.io/server'
import { describeEvent, renderSvg } from 'tabletop-rules/render'
import { ref } from 'vue'

createSlice({
  name: 'tables',
  initialState: { game: sheriff.initialState(1), fiefdom: fiefdom.initialState(1), meeples: meeples.initialState(1) },
  reducers: {
    sheriff(draft, { payload: action }: PayloadAction<SheriffAction>) {
      draft.game = sheriff.apply(draft.game, action)
      draft.game = sheriff.step(draft.game, 1, [action]).state
      draft.game = sheriff.initialState(2, { house: { copies: { silk: 20 } } })
      // @ts-expect-error: another game's state
      draft.game = fiefdom.initialState(1)
    },
    fiefdom(draft, { payload: action }: PayloadAction<FiefdomAction>) {
      draft.fiefdom = fiefdom.apply(draft.fiefdom, action)
    },
    meeples(draft, { payload: action }: PayloadAction<MeeplesAction>) {
      draft.meeples = meeples.apply(draft.meeples, action)
    },
  },
})

const table = ref(meeples.initialState(1))
table.value = meeples.step(table.value, 3, [{ type: 'claim', building: 0 }]).state

const db = new FlatFile({ dir: 'matches' })
const server = createServer({ games: Object.values(games), secret: process.env.SECRET, db, origins: Origins.LOCALHOST })
server.run(8000).then(server.kill)
// @ts-expect-error: a server takes the games themselves
createServer({ games: [toBoardgameIO(sheriff)] })
// @ts-expect-error: the secret belongs to the server
toBoardgameIO(sheriff, { secret: process.env.SECRET })
Client({ game: toBoardgameIO(sheriff) }).subscribe((state) => {
  if (!state) return
  const { view, events, record } = state.G
  renderSvg(view)
  sheriff.preview(view, view.legalActions.slice(0, 1))
  events.filter(({ seq }) => seq > 3).map((event) => describeEvent(event))
  if (record) replay(sheriff, record)
  // @ts-expect-error: another game's view
  fiefdom.preview(view, [])
})
