// A profile as a file: the envelope of a save, round its JSON.
import * as v from 'valibot';
import { PlayerProfileSchema, PROFILE_VERSION, type PlayerProfile } from '../protocol/player-profile.ts';
import { describeIssue } from '../protocol/validation.ts';
import { damaged, FileFault, seal, unseal } from './file.ts';

/** Many times a full profile, and well within what a browser stores. */
const MOST_BYTES = 2 ** 20;

export function writeProfile(profile: PlayerProfile): Promise<Uint8Array<ArrayBuffer>> {
  const contents = new TextEncoder().encode(JSON.stringify(profile));
  return seal({ kind: 'profile', version: PROFILE_VERSION, contents });
}

/** Rejects with a `FileFault` that says whether the file is damaged, too large, not a profile, or from a newer release. */
export async function readProfile(bytes: Uint8Array): Promise<PlayerProfile> {
  const { contents } = await unseal('profile', PROFILE_VERSION, bytes);
  if (contents.length > MOST_BYTES) throw new FileFault('The profile is too large: it unpacks to more than 1 MiB.');
  const result = v.safeParse(
    v.pipe(v.string(), v.parseJson(), PlayerProfileSchema),
    new TextDecoder().decode(contents),
  );
  if (!result.success) throw damaged(`${describeIssue(result.issues[0]).slice(0, 200)}.`);
  return result.output;
}
