import type { ComponentChildren, JSX } from 'preact';
import type { Icon } from '../../../art/icons/index.ts';
import { SPEEDS, type Speed } from '../../../protocol/commands.ts';
import type { ActionName } from '../../input/actions.ts';
import { keyLabel } from '../../input/bindings.ts';
import { usingPad } from '../../input/device.ts';
import { chordLabel } from '../../input/pad-buttons.ts';
import { whyNotSpeed } from '../../input/party.ts';
import { usePerform } from '../../input/perform.ts';
import { Art } from '../../kit/art.tsx';
import { PartyButton } from '../../party/roster.tsx';
import { compact } from '../../state/compact.ts';
import { isReplay, type GameUi } from '../../state/game-ui.ts';
import { tellRefusal } from '../../state/refusals.ts';
import { useServices } from '../../state/services.ts';

const SPEED_ICONS: Record<Speed, Icon> = { 1: 'play', 2: 'fast', 4: 'faster' };

interface ToolProps {
  label: string;
  actions: ActionName[];
  pressed?: boolean;
  /** Why a press will do nothing. */
  whyNot?: string;
  onClick: () => void;
  children: ComponentChildren;
}

function Tool({ label, actions, pressed, whyNot, onClick, children }: ToolProps): JSX.Element {
  const caps = usingPad.value && actions.includes('menu') ? [chordLabel('Start')] : actions.map(keyLabel);
  const title = whyNot ?? `${label} (${caps.join(' and ')})`;
  return (
    <button
      class="button"
      aria-label={label}
      title={title}
      aria-pressed={pressed}
      aria-disabled={whyNot !== undefined}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

export function PauseButton({ ui }: { ui: GameUi }): JSX.Element {
  const perform = usePerform(ui);
  return (
    <Tool label="Pause" actions={['pause']} pressed={ui.live.clock.paused} onClick={() => perform('pause')}>
      <Art name="pause" />
    </Tool>
  );
}

/** Time, zoom, friends and the menu. */
export function Toolbar({ ui }: { ui: GameUi }): JSX.Element {
  const { game } = useServices();
  const perform = usePerform(ui);
  const { clock } = ui.live;
  const whyNot = whyNotSpeed(ui);
  const partyLabel = ui.shared.value ? 'Party' : 'Invite';

  function setSpeed(speed: Speed): void {
    if (whyNot) tellRefusal(ui, { icon: 'fast', tone: 'plain', text: whyNot });
    else game.setSpeed(speed);
  }

  return (
    <section class="toolbar" aria-label="Time and view">
      <div>
        {!compact.value && <PauseButton ui={ui} />}
        {SPEEDS.map((speed) => (
          <Tool
            key={speed}
            label={`Speed ${speed}×`}
            actions={['slower', 'faster']}
            pressed={clock.speed === speed}
            whyNot={whyNot}
            onClick={() => setSpeed(speed)}
          >
            <Art name={SPEED_ICONS[speed]} />
          </Tool>
        ))}
      </div>
      <div>
        <Tool label="Zoom out" actions={['zoom_out']} onClick={() => perform('zoom_out')}>
          <i class="glyph minus" />
        </Tool>
        <Tool label="Zoom in" actions={['zoom_in']} onClick={() => perform('zoom_in')}>
          <i class="glyph plus" />
        </Tool>
        {!isReplay(ui) && (
          <Tool label={partyLabel} actions={['invite']} onClick={() => perform('invite')}>
            <Art name="party" />
            {compact.value && <small>{partyLabel}</small>}
          </Tool>
        )}
        {compact.value && <PartyButton ui={ui} name="chat" />}
        <Tool label="Menu" actions={['menu']} onClick={() => perform('menu')}>
          <i class="glyph bars" />
        </Tool>
      </div>
      {clock.paused && <p class="paused">Paused</p>}
    </section>
  );
}
