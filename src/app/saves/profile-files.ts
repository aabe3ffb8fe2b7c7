import { hashOf } from '../../core/hash.ts';
import type { PlayerProfile } from '../../protocol/player-profile.ts';
import { readProfile, writeProfile } from '../../save/profile-file.ts';
import { addToProfile, playerProfile, profileTrouble } from '../../ui/state/player-profile.ts';
import { countText } from '../../ui/text/format.ts';

export function exportProfile(): Promise<Uint8Array<ArrayBuffer>> {
  addToProfile();
  return writeProfile(playerProfile.peek());
}

const recordsOf = ({ campaigns, nights }: PlayerProfile): Record<string, unknown> => ({ ...campaigns, ...nights });

/** Merges a file into the profile, and says what that added. It rejects, and changes nothing, if the file is bad. */
export async function importProfile(bytes: Uint8Array): Promise<string> {
  if (!(bytes instanceof Uint8Array)) throw new TypeError('A file must be given as a Uint8Array.');
  const imported = await readProfile(bytes);
  addToProfile();
  const before = playerProfile.peek();
  const isKept = addToProfile(imported);
  const after = playerProfile.peek();
  const deeds = Object.keys(after.deeds).length - Object.keys(before.deeds).length;
  const old = recordsOf(before);
  const records = Object.entries(recordsOf(after)).filter(([key, record]) => hashOf(record) !== hashOf(old[key]));
  const gains = `${countText(deeds, 'deed', 'deeds')} and ${countText(records.length, 'record', 'records')}`;
  return `It adds ${gains}. All that you had is still here. ${isKept ? '' : profileTrouble.peek()}`;
}
