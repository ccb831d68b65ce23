import { RulesError } from '../errors.js'

export type Saved = Readonly<Record<string, unknown>>

/** Brings what was saved in one format to the next. It checks nothing, so it must not count on a sound shape. */
export type Migration = (saved: Saved) => Saved

/** The version of the format that a list of migrations leads to. */
export function versionAfter(migrations: readonly Migration[]): number {
  return migrations.length + 1
}

/** What was saved under any `version` up to today's, in today's format. */
export function migrate(saved: Saved, migrations: readonly Migration[]): Saved {
  const due = migrations.slice(Number(saved.version) - 1)
  return due.reduce((older, migration) => ({ ...migration(older), version: Number(older.version) + 1 }), saved)
}

/** Refuses a version that only a later release could have written. */
export function checkNotNewer(noun: string, field: string, found: unknown, newest: number): void {
  if (typeof found !== 'number' || !Number.isInteger(found) || found <= newest) return
  const problem = `the ${noun} has ${field} ${found}, and this release reads up to ${newest}`
  throw new RulesError('unsupported-version', `${problem}: upgrade tabletop-rules`)
}
