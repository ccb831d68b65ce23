import type { Migration } from '../core/records/migrations.js'
import { newRecord } from './state.js'

/** Format 1 kept no records and no earlier offers, so both count from the moment of loading. */
const toFormat2: Migration = (saved) => ({
  ...saved,
  records: Array.isArray(saved.seats) ? saved.seats.map(newRecord) : null,
  bank: 0,
  closedEarly: [],
  earlierOffers: [],
  deputies: null,
  claims: [],
})

export const MIGRATIONS: readonly Migration[] = [toFormat2]
