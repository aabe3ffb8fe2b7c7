import { giveZombiesLives } from './migrations/2.ts';

/** Turns a save of one version into the next. It gets data that has not been validated, and may throw on it. */
export type Migration = (save: Record<string, unknown>) => Record<string, unknown>;

/** The first takes version 1 to 2, and so on. Never edit or remove one that has been released. */
const MIGRATIONS: Migration[] = [giveZombiesLives];

export const SAVE_VERSION = MIGRATIONS.length + 1;

export function migrate(save: unknown, version: number, migrations = MIGRATIONS): unknown {
  return migrations.slice(version - 1).reduce((older, migration) => migration(older), save as Record<string, unknown>);
}
