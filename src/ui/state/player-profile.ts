// This browser's profile. Each write merges with what is stored, so that tabs only ever add to each other.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { hashOf } from '../../core/hash.ts';
import {
  EMPTY_PROFILE,
  mergeProfiles,
  PlayerProfileSchema,
  PROFILE_VERSION,
  type PlayerProfile,
} from '../../protocol/player-profile.ts';

const KEY = 'gravemoon.profile';

const VersionedSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

export const playerProfile = signal(EMPTY_PROFILE);
/** What the player should know about how it is stored. */
export const profileTrouble = signal<string>();

function readStored(text: string): PlayerProfile | 'damaged' | 'from a newer release' {
  const stored = v.safeParse(VersionedSchema, text);
  if (stored.success && stored.output.version > PROFILE_VERSION) return 'from a newer release';
  const profile = v.safeParse(PlayerProfileSchema, stored.output);
  return stored.success && profile.success ? profile.output : 'damaged';
}

/** What cannot be read is left as it is, and the profile goes under the next key: `.2`, `.3` and so on. */
function store(): string | undefined {
  let target: { key: string; holds: PlayerProfile } | undefined;
  let trouble: string | undefined;
  for (let place = 1; ; place++) {
    const key = place === 1 ? KEY : `${KEY}.${place}`;
    const text = localStorage.getItem(key);
    const holds = text === null ? EMPTY_PROFILE : readStored(text);
    if (typeof holds === 'string') {
      trouble = `Some stored records are ${holds}. They are left as they are, and new ones are kept beside them.`;
      continue;
    }
    target ??= { key, holds };
    if (text === null) break;
    take(holds);
  }
  const profile = playerProfile.peek();
  if (hashOf(profile) !== hashOf(target.holds))
    localStorage.setItem(target.key, JSON.stringify({ version: PROFILE_VERSION, ...profile }));
  return trouble;
}

function take(gained: PlayerProfile): void {
  const next = mergeProfiles(playerProfile.peek(), gained);
  if (hashOf(next) !== hashOf(playerProfile.peek())) playerProfile.value = next;
}

/** Adds to the profile, and answers with whether storage has it all. With nothing, it takes up what other tabs have stored. */
export function addToProfile(gained = EMPTY_PROFILE): boolean {
  take(gained);
  try {
    profileTrouble.value = store();
    return true;
  } catch (error) {
    const state = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    profileTrouble.value = `The browser's storage is ${state}, so new deeds and records last only for this visit. Export the profile to keep them.`;
    return false;
  }
}

/** If two tabs write at once, the one that lost hears of the other's write, and writes both. */
export function followStoredProfile(until: AbortSignal): void {
  addToProfile();

  for (const type of ['storage', 'pageshow']) addEventListener(type, () => addToProfile(), { signal: until });
}
