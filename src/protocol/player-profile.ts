// A player's deeds and records. Any two profiles merge into one that has the best of both, in whichever order.
import * as v from 'valibot';
import { DEEDS, deedsShownBy, type Deed, type Unlock } from '../content/deeds.ts';
import type { Difficulty } from '../content/difficulty.ts';
import { namesOf } from '../core/table.ts';
import type { RunSummary } from './run-summary.ts';
import type { Run } from './run.ts';
import { wholeNumber } from './validation.ts';
import { compareNights } from './weekly.ts';

/** Raise it for a new field. New keys need nothing: a release keeps those that it does not know. */
export const PROFILE_VERSION = 1;

const count = wholeNumber(0, 2 ** 48);
const key = v.pipe(v.string(), v.regex(/^[\w/-]{1,100}$/, 'expected a name'));

export const PlayerProfileSchema = v.object({
  /** When each was first done, as `Date.now()` gave it, and in the run of which seed. */
  deeds: v.record(key, v.object({ at: count, seed: count })),
  /** The most of each feat in one run. */
  feats: v.record(key, count),
  /** By `campaignKey`: the most moons survived, and the quickest win. */
  campaigns: v.record(key, v.object({ moons: count, wonInSeconds: v.optional(count) })),
  /** By `nightKey`, or by the name of a week. */
  nights: v.record(key, v.object({ wave: count, slain: count, seconds: count })),
});
export type PlayerProfile = v.InferOutput<typeof PlayerProfileSchema>;
export type CampaignRecord = PlayerProfile['campaigns'][string];

export const EMPTY_PROFILE: PlayerProfile = { deeds: {}, feats: {}, campaigns: {}, nights: {} };

export function campaignKey({ necromancer, map, rung, difficulty }: Run & { difficulty: Difficulty }): string {
  return `${necromancer}/${map}/${rung}/${difficulty}`;
}

export function nightKey(night: Pick<RunSummary, 'necromancer' | 'difficulty' | 'weekly'>): string {
  return night.weekly ?? `${night.necromancer}/${night.difficulty}`;
}

function merged<Row>(a: Record<string, Row>, b: Record<string, Row>, best: (a: Row, b: Row) => Row): typeof a {
  const rows = Object.entries(b).map(([name, row]) => [name, Object.hasOwn(a, name) ? best(a[name], row) : row]);
  return { ...a, ...Object.fromEntries(rows) };
}

function bestCampaign(a: CampaignRecord, b: CampaignRecord): CampaignRecord {
  const moons = Math.max(a.moons, b.moons);
  const wonInSeconds = Math.min(a.wonInSeconds ?? Infinity, b.wonInSeconds ?? Infinity);
  return wonInSeconds < Infinity ? { moons, wonInSeconds } : { moons };
}

export function mergeProfiles(one: PlayerProfile, other: PlayerProfile): PlayerProfile {
  return {
    deeds: merged(one.deeds, other.deeds, (a, b) => ((a.at - b.at || a.seed - b.seed) <= 0 ? a : b)),
    feats: merged(one.feats, other.feats, Math.max),
    campaigns: merged(one.campaigns, other.campaigns, bestCampaign),
    nights: merged(one.nights, other.nights, (a, b) => (compareNights(a, b) >= 0 ? a : b)),
  };
}

export type Earning = Run & Pick<RunSummary, 'difficulty' | 'seed' | 'weekly' | 'feats' | 'wonInSeconds' | 'night'>;

/** The profile of one who has played only this run. */
export function profileOfRun(run: Earning, now: number): PlayerProfile {
  const { feats, seed, wonInSeconds, night } = run;
  const { moons } = feats;
  return {
    deeds: Object.fromEntries(deedsShownBy(feats).map((deed) => [deed.key, { at: Math.max(0, now), seed }])),
    feats: Object.fromEntries(Object.entries(feats).filter(([, most]) => most > 0)),
    campaigns: moons ? { [campaignKey(run)]: { moons, wonInSeconds } } : {},
    nights: night?.slain ? { [nightKey(run)]: night } : {},
  };
}

/** The deeds that are still to be done for these options. */
export function deedsNeeded({ deeds }: PlayerProfile, options: Unlock): Deed[] {
  const opens = ({ unlocks = {} }: Deed): boolean =>
    namesOf(unlocks as Required<Unlock>).some((option) => unlocks[option] === options[option]);
  return DEEDS.filter((deed) => opens(deed) && !deeds[deed.key]);
}

export function isUnlocked(profile: PlayerProfile, options: Unlock): boolean {
  return deedsNeeded(profile, options).length === 0;
}

/** A guest earns on any map and rung, and a weekly night lends its necromancer to everyone. */
export function whyUnearned(profile: PlayerProfile, { unearned, weekly, necromancer }: RunSummary): typeof unearned {
  return unearned ?? (weekly !== undefined || isUnlocked(profile, { necromancer }) ? undefined : 'practice');
}
