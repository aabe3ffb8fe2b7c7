// The squad that is away on a raid, and the report of the latest.
import * as v from 'valibot';
import { RAID_SITE_NAMES } from '../../content/raids.ts';
import { tableOf } from '../../core/table.ts';
import { wholeNumber } from '../../protocol/validation.ts';
import { zombieIdentity } from './army.ts';
import { between, count, goods, id, listOf, type Infer } from './schema-parts.ts';
import { UpgradesSchema } from './upgrades.ts';

const raid = v.picklist(RAID_SITE_NAMES);

const RaidReportSchema = v.object({
  raid,
  won: v.boolean(),
  ...tableOf(['week', 'seconds', 'garrison', 'slain'] as const, () => count),
  squad: v.array(v.object({ ...zombieIdentity, health: between(0, 1), xp: wholeNumber(-1e9, 1e9) })),
  spoils: goods,
});

const RaidSchema = v.object({
  raid,
  week: wholeNumber(1, 2 ** 20),
  squad: listOf(id, 100),
  /** On the calendar. */
  backAt: count,
  /** The farm's as the squad set out, which are what it fights with. */
  upgrades: UpgradesSchema,
});
export type Raid = Infer<typeof RaidSchema>;

export const RaidsSchema = v.object({
  /** The week in which each place was last raided. */
  weeks: v.record(raid, count),
  away: v.optional(RaidSchema),
  latest: v.optional(RaidReportSchema),
});
