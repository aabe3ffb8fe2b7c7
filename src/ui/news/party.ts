// The toasts for what the players of a shared farm do.
import { BOONS } from '../../content/boons.ts';
import type { Incident, PartyChange } from '../../protocol/events.ts';
import type { Hud } from '../../protocol/hud.ts';
import type { Ballot } from '../../protocol/party.ts';
import type { Notice } from '../state/game-ui.ts';
import { isolated } from '../text/players.ts';

interface Change {
  name: string;
  by: string;
  isViewer: boolean;
  hud: Hud;
}

/** A pause and a fall are left out: each has a notice that stays for as long as it lasts. */
const CHANGES: Partial<Record<PartyChange, (change: Change) => Notice | false>> = {
  joined: ({ name, isViewer }) => !isViewer && { icon: 'party', tone: 'good', text: `${name} has joined` },
  left: ({ name, isViewer }) => !isViewer && { icon: 'party', tone: 'plain', text: `${name} has left` },
  hosting: ({ name, isViewer }) => ({
    icon: 'hut',
    tone: 'plain',
    text: isViewer ? 'You are the host now' : `${name} is the host now`,
    topic: 'host',
  }),
  resumed: ({ name, isViewer }) =>
    !isViewer && { icon: 'play', tone: 'plain', text: `${name} resumed the game`, topic: 'pace' },
  set_speed: ({ name, isViewer, hud }) =>
    !isViewer && { icon: 'fast', tone: 'plain', text: `${name} set the speed to ${hud.party?.speed}×`, topic: 'pace' },
  lifted: ({ name, by, isViewer }) => ({
    icon: 'heart',
    tone: 'good',
    text: isViewer ? `${by} lifted you` : `${name} is up again`,
  }),
};

function voteNotice({ boon, banishes }: Ballot): Notice {
  if (!boon) return { icon: 'boon', tone: 'plain', text: 'The cards are rerolled' };
  const { name, about } = BOONS[boon];
  if (banishes) return { icon: boon, tone: 'plain', text: `${name} is banished` };
  return { icon: boon, tone: 'good', text: `${name} wins the vote`, detail: about };
}

export function* partyNotices(incidents: Incident[], hud: Hud): Generator<Notice> {
  for (const incident of incidents) {
    if (incident.kind === 'voted') {
      yield { ...voteNotice(incident), topic: 'vote' };
    } else if (incident.kind === 'party') {
      const { change, who, name, by = '' } = incident;
      const notice = CHANGES[change]?.({
        name: isolated(name),
        by: isolated(by),
        isViewer: who === hud.player.id,
        hud,
      });
      if (notice) yield { topic: `player:${who}`, ...notice };
    }
  }
}
