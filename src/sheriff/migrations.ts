import { isRecord } from '../core/json.js'
import type { Migration } from '../core/migrations.js'
import { newRecord } from './state.js'

const forEachSeat = (seats: unknown, valueOf: (seat: object) => object): unknown =>
  Array.isArray(seats) ? seats.map(valueOf) : seats

/** Format 1 kept no records and no earlier offers, so both count from the moment of loading. */
const toFormat2: Migration = (saved) => ({
  ...saved,
  records: forEachSeat(saved.seats, newRecord),
  bank: 0,
  closedEarly: [],
  earlierOffers: [],
  deputies: null,
  claims: [],
})

export const MIGRATIONS: readonly Migration[] = [toFormat2]

export const migrateView: Migration = (view) => ({
  ...view,
  seats: forEachSeat(view.seats, (seat) => ({ ...seat, record: newRecord(), claimed: [] })),
  bank: 0,
  earlierOffers: [],
  debt: isRecord(view.debt) ? { ...view.debt, toBooty: false } : view.debt,
  deputies: null,
  blackMarket: null,
})
