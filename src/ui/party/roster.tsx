import type { JSX } from 'preact';
import type { PartyMember } from '../../protocol/party.ts';
import { ACTIONS } from '../input/actions.ts';
import { usePerform } from '../input/perform.ts';
import { Art } from '../kit/art.tsx';
import { ActionCap } from '../kit/cap.tsx';
import { Meter } from '../kit/meter.tsx';
import { compact } from '../state/compact.ts';
import { isReplay, type GameUi } from '../state/game-ui.ts';
import { friendsOf, isDown } from '../state/party.ts';
import { colouredAs, PlayerName } from './player-name.tsx';

function stateOf(friend: PartyMember): string | undefined {
  if (isDown(friend)) return 'Down';
  if (friend.asleep) return 'Asleep';
  return friend.idle ? 'Idle' : undefined;
}

function Friend({ friend }: { friend: PartyMember }): JSX.Element {
  const { name, hp, maxHp } = friend;
  const state = stateOf(friend);
  return (
    <li class={state?.toLowerCase()} style={colouredAs(friend)}>
      <PlayerName player={friend} />
      <Meter kind="health" label={`Health of ${name}`} value={hp} most={maxHp}>
        {state ?? Math.ceil(hp)}
      </Meter>
    </li>
  );
}

function Friends({ ui }: { ui: GameUi }): JSX.Element {
  const friends = friendsOf(ui.live);
  if (friends.length === 0) return <p>No friend is here yet.</p>;
  return (
    <ul>
      {friends.map((friend) => (
        <Friend key={friend.id} friend={friend} />
      ))}
    </ul>
  );
}

/** The button of the chat or the ping, which is only there on a shared farm. */
export function PartyButton({ ui, name }: { ui: GameUi; name: 'chat' | 'ping' }): JSX.Element | null {
  const perform = usePerform(ui);
  if (!ui.shared.value) return null;
  const { label, help, button } = ACTIONS[name];
  return (
    <button
      class="button"
      data-label={label}
      title={help}
      aria-pressed={button?.isPressed?.(ui)}
      onClick={() => perform(name)}
    >
      <Art name={name} />
      <small>{label}</small> {!compact.value && <ActionCap action={name} />}
    </button>
  );
}

/** The friends who are on the farm. The viewer is in the vitals above it. */
export function Roster({ ui }: { ui: GameUi }): JSX.Element | null {
  if (!ui.live.party) return null;
  return (
    <section class="party-roster panel" aria-label="Friends">
      <Friends ui={ui} />
      {!compact.value && !isReplay(ui) && (
        <div>
          <PartyButton ui={ui} name="chat" />
          <PartyButton ui={ui} name="ping" />
        </div>
      )}
    </section>
  );
}
