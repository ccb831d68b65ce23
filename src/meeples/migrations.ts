import type { Migration } from '../core/migrations.js'

export const MIGRATIONS: readonly Migration[] = [
  // Format 2 differs only in its options, which the core completes, and in allowing a secure generator.
  (saved) => saved,
]
