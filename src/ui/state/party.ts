// A shared farm's necromancers, as its viewer sees them.
import type { Hud } from '../../protocol/hud.ts';
import type { PartyMember } from '../../protocol/party.ts';

/** The others who are on the farm now. */
export function friendsOf(hud: Hud): PartyMember[] {
  return hud.party?.members.filter(({ id, present }) => present && id !== hud.player.id) ?? [];
}

export function memberOf({ party }: Hud, player: number | null): PartyMember | undefined {
  return party?.members.find(({ id }) => id === player);
}

export function isDown({ downSeconds }: PartyMember): boolean {
  return downSeconds > 0;
}

/** The host's name, if the viewer is a guest. */
export function hostNameFor(hud: Hud): string | undefined {
  return hud.party?.members.find(({ id, host }) => host && id !== hud.player.id)?.name;
}

export function membersOf({ party }: Hud, ids: number[]): PartyMember[] {
  return party?.members.filter(({ id }) => ids.includes(id)) ?? [];
}
