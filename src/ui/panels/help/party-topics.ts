// Playing with friends.
import { IDLE_SECONDS, LIFTING, MAX_PRESENT, VOTE_SECONDS } from '../../../content/party.ts';
import { how } from '../../input/instructions.ts';
import { topic, type Entry } from './entry.ts';

export function partyTopics(): Entry[] {
  return [
    topic('Co-op: inviting and joining', 'party', [
      `Up to ${MAX_PRESENT} necromancers can share a farm online. ${how({ control: 'Invite' })}, in the toolbar or the menu, and send a friend the link. They open it, or type its code under Join a friend on the title screen.`,
      'Anyone can come or go at any moment, and gets their own necromancer back. The host can remove a player, and close the farm to newcomers.',
      'Every browser keeps its own copy of the farm. A lost connection comes back by itself, and you can always leave and play on alone.',
    ]),
    topic(
      'Co-op: playing together',
      'ping',
      ['The stores, the buildings and the zombies belong to everyone. Waves grow with the party.'],
      {
        Ping: `${how({ aim: 'a place', press: 'ping' })} to show it to your friends.`,
        Chat: `${how({ press: 'chat' })}, type a line, and send it with Enter.`,
        Lifting: `Stand beside a friend who is down for ${LIFTING.seconds} s. If nobody does, they rise at the hut.`,
        'Pause and speed': 'Anyone may pause or resume, and no menu does. The host sets the speed.',
        Votes: `Relics and upgrades go by vote, which ends when all have voted, or ${VOTE_SECONDS} s after the first. A tie goes to the earliest.`,
        Sleep: 'The night is skipped once everyone is in bed.',
        Idle: `Nobody waits for a player who has done nothing for ${IDLE_SECONDS} s.`,
        'The next game': 'After a victory or a defeat the host chooses, and the party comes along.',
      },
    ),
  ];
}
