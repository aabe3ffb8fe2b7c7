// What comes and goes by itself. The style sheet times each one, and a new key plays it again.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Art } from '../../kit/art.tsx';
import { CloseButton } from '../../kit/close-button.tsx';
import { Meter } from '../../kit/meter.tsx';
import type { GameUi, ShownNotice } from '../../state/game-ui.ts';
import { friendsOf, isDown, memberOf } from '../../state/party.ts';
import { EnemyHint } from './enemy-hint.tsx';

export function Banner({ ui }: { ui: GameUi }): JSX.Element {
  const banner = ui.banner.value;
  const [spent, setSpent] = useState<ShownNotice>();
  return (
    <div role="status" aria-label="Headline">
      {banner && (
        <div
          key={banner.serial}
          class={`banner row ${banner.tone} ${banner === spent ? 'spent' : ''}`}
          onAnimationEnd={({ target, currentTarget }) => target === currentTarget && setSpent(banner)}
        >
          <Art name={banner.icon} />
          <div>
            <h2>{banner.text}</h2>
            <p>{banner.detail}</p>
          </div>
        </div>
      )}
    </div>
  );
}

export function Toasts({ ui }: { ui: GameUi }): JSX.Element {
  const { toasts } = ui;
  const drop = (gone: ShownNotice): void => void (toasts.value = toasts.value.filter((toast) => toast !== gone));
  return (
    <div class="toasts" role="log" aria-label="Notices">
      <EnemyHint ui={ui} />
      {toasts.value.map((toast) => (
        <p key={toast.serial} class={`toast row panel ${toast.tone}`} onAnimationEnd={() => drop(toast)}>
          <Art name={toast.icon} />
          <span>
            {toast.text} <small>{toast.detail}</small>
          </span>
          <CloseButton label="Dismiss" onClick={() => drop(toast)} />
        </p>
      ))}
    </div>
  );
}

function Downed({ ui }: { ui: GameUi }): JSX.Element {
  const { id, downSeconds } = ui.live.player;
  const lifted = memberOf(ui.live, id)?.lifted ?? 0;
  const hasHelp = friendsOf(ui.live).some((friend) => !isDown(friend));
  return (
    <div class={`downed ${hasHelp ? 'together' : ''}`} role="timer">
      <h2>You are down</h2>
      {lifted > 0 ? (
        <>
          <p>A friend is lifting you</p>
          <Meter kind="roomy" label="Lifting" value={lifted * 100} most={100} />
        </>
      ) : (
        <p>
          {hasHelp ? 'A friend can lift you, or you rise' : 'Rising'} at the hut in {Math.ceil(downSeconds)}
        </p>
      )}
    </div>
  );
}

/** The red edge of a wound, and the countdown of a player who is down. */
export function Alarms({ ui }: { ui: GameUi }): JSX.Element {
  const { player, outcome } = ui.live;
  const blows = ui.playerBlows.value;
  return (
    <div>
      {blows > 0 && <div key={blows} class="wound" />}
      {player.downSeconds > 0 && outcome === 'playing' && <Downed ui={ui} />}
    </div>
  );
}
