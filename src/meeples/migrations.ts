import type { Migration } from '../core/records/migrations.js'

/** Format 2 differs only in its options, which the core completes, and in allowing a secure generator. */
const toFormat2: Migration = (saved) => saved

export const MIGRATIONS: readonly Migration[] = [toFormat2]
