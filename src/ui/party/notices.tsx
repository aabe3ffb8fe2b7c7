// What stays on screen for as long as it is so: a lost connection, a pause, a friend who is down.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { Icon } from '../../art/icons/index.ts';
import { LIFTING } from '../../content/party.ts';
import { distance } from '../../core/maths.ts';
import type { PartyMember } from '../../protocol/party.ts';
import { Art } from '../kit/art.tsx';
import { Button } from '../kit/button.tsx';
import { CloseButton } from '../kit/close-button.tsx';
import { Meter } from '../kit/meter.tsx';
import { compact } from '../state/compact.ts';
import type { GameUi, Tone } from '../state/game-ui.ts';
import { friendsOf, isDown, memberOf, membersOf } from '../state/party.ts';
import { useServices } from '../state/services.ts';
import { isolated, namesText } from '../text/players.ts';
import { PlayerName } from './player-name.tsx';

interface NoticeProps {
  label: string;
  icon: Icon;
  tone: Tone;
  children: ComponentChildren;
}

function Notice({ label, icon, tone, children }: NoticeProps): JSX.Element {
  return (
    <section class={`party-notice panel ${tone}`} aria-label={label}>
      <Art name={icon} />
      {children}
    </section>
  );
}

export function Reconnecting(): JSX.Element | null {
  const { room, roomState } = useServices();
  if (roomState.current.value?.status !== 'reconnecting') return null;
  return (
    <Notice label="Connection" icon="warning" tone="warning">
      <p role="alert">
        Reconnecting… <small>Your farm is safe here.</small>
      </p>
      <Button text="Leave" title="Play on alone, with your copy of the farm" onClick={room.leave} />
    </Notice>
  );
}

function Repaired(): JSX.Element | null {
  const { room, roomState } = useServices();
  const dismissed = useSignal(0);
  const repairs = roomState.current.value?.repairs ?? 0;
  if (repairs <= dismissed.value) return null;
  return (
    <Notice label="Repair" icon="repair" tone="plain">
      <p role="status">
        Back in step <small>Your game had drifted from the others. Its replay helps a bug report.</small>
      </p>
      <Button text="Save replay" onClick={room.exportRepairReplay} />
      <CloseButton label="Dismiss" onClick={() => (dismissed.value = repairs)} />
    </Notice>
  );
}

function Paused({ ui }: { ui: GameUi }): JSX.Element | null {
  const { game } = useServices();
  const pauser = memberOf(ui.live, ui.live.party?.pausedBy ?? null);
  if (!pauser) return null;
  return (
    <Notice label="Paused" icon="pause" tone="plain">
      <p role="status">{pauser.id === ui.live.player.id ? 'You' : <PlayerName player={pauser} />} paused the game</p>
      {!compact.value && <Button text="Resume" onClick={game.togglePause} />}
    </Notice>
  );
}

function Fallen({ ui, friend }: { ui: GameUi; friend: PartyMember }): JSX.Element {
  const { send } = useServices();
  const isBeside = distance(ui.live.player, friend) <= LIFTING.tiles;
  const advice = isBeside ? 'Stay beside them.' : friend.lifted > 0 ? 'A friend has them.' : 'Stand beside them.';
  const lift = (): void => void send({ type: 'LIFT', friendId: friend.id });
  return (
    <Notice label="A friend is down" icon="skull" tone="blood">
      {!compact.value && (
        <p role="alert">
          <PlayerName player={friend} /> is down <small>{advice}</small>
        </p>
      )}
      {friend.lifted > 0 ? (
        <Meter kind="roomy" label="Lifting" value={friend.lifted * 100} most={100}>
          Lifting
        </Meter>
      ) : compact.value ? (
        <div role="alert">
          <Button primary text={`Lift ${isolated(friend.name)}`} onClick={lift} />
        </div>
      ) : (
        <Button primary text="Go and lift" onClick={lift} />
      )}
    </Notice>
  );
}

/** Only the nearest: the arrows and the roster show the rest. */
function NearestFallen({ ui }: { ui: GameUi }): JSX.Element | null {
  const { player } = ui.live;
  const [friend] = friendsOf(ui.live)
    .filter(isDown)
    .sort((a, b) => distance(a, player) - distance(b, player));
  return friend && player.downSeconds === 0 ? <Fallen key={friend.id} ui={ui} friend={friend} /> : null;
}

/** Hours, or days, may be skipped while the viewer only reads. */
function Sleeper({ ui }: { ui: GameUi }): JSX.Element | null {
  const friends = friendsOf(ui.live);
  const sleeper = friends.find(({ asleep }) => asleep);
  if (!sleeper || friends.some(isDown)) return null;
  return (
    <Notice label="A friend is asleep" icon="bed" tone="plain">
      <p role="status">
        <PlayerName player={sleeper} /> is asleep <small>The hours fly once you are in bed, or idle.</small>
      </p>
    </Notice>
  );
}

function MoonCall({ ui }: { ui: GameUi }): JSX.Element | null {
  const { moonCall, player } = ui.live;
  if (!moonCall?.callers.length || ui.panel.value === 'moon_call') return null;
  const hasCalled = moonCall.callers.includes(player.id);
  const names = namesText(membersOf(ui.live, hasCalled ? moonCall.awaited : moonCall.callers));
  return (
    <Notice label="A call for the moon" icon="omen" tone="warning">
      <p role="status">
        {hasCalled ? `Your call for the moon waits for ${names || 'a friend'}` : `${names} would call the moon early`}
      </p>
      <Button text="See" aria-label="See the call" onClick={() => (ui.panel.value = 'moon_call')} />
    </Notice>
  );
}

export function PartyNotices({ ui }: { ui: GameUi }): JSX.Element | null {
  const { sleep, outcome } = ui.live;
  const isCutOff = useServices().roomState.current.value?.status === 'reconnecting';
  if (!ui.shared.value || sleep || outcome === 'lost') return null;
  return (
    <>
      <Reconnecting />
      {!isCutOff && <Paused ui={ui} />}
      {!isCutOff && <NearestFallen ui={ui} />}
      {!isCutOff && <Sleeper ui={ui} />}
      {!isCutOff && <MoonCall ui={ui} />}
      <Repaired />
    </>
  );
}
