// The buttons that the tables of actions and of panels ask for.
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { BUILDINGS } from '../../../content/structures.ts';
import type { ActionButton } from '../../input/action.ts';
import { ACTION_NAMES, ACTIONS, type ActionName } from '../../input/actions.ts';
import { capLabel } from '../../input/bindings.ts';
import { isOffered, usePerform } from '../../input/perform.ts';
import { Art } from '../../kit/art.tsx';
import { Cap } from '../../kit/cap.tsx';
import { Tip } from '../../kit/tip.tsx';
import { DOORS } from '../../panels/table.tsx';
import { useAnswer } from '../../state/answers.ts';
import { compact } from '../../state/compact.ts';
import { togglePanel, type GameUi } from '../../state/game-ui.ts';

const STANDING_MS = 1000;

function BarButton({ ui, name, button }: { ui: GameUi; name: ActionName; button: ActionButton }): JSX.Element {
  const perform = usePerform(ui);
  const tip = useId();
  const { label, icon, help, opens } = ACTIONS[name];
  const { bar, text, isPressed } = button;
  const cap = capLabel(name) || undefined;
  return (
    <button
      class="button"
      data-label={text}
      aria-describedby={tip}
      aria-pressed={opens ? ui.panel.value === opens : isPressed?.(ui)}
      onClick={() => perform(name)}
    >
      {bar === 'quick' ? (
        <>
          {icon && <Art name={icon} />}
          <small>{text}</small>
        </>
      ) : (
        <>
          {text} {cap && <Cap text={cap} />}
        </>
      )}
      <Tip id={tip} title={label} cap={bar === 'quick' ? cap : undefined}>
        {help}
      </Tip>
    </button>
  );
}

function Shortcut({ ui, door }: { ui: GameUi; door: (typeof DOORS)[number] }): JSX.Element | null {
  const { building, icon, panel, shortcut } = door;
  const { name } = BUILDINGS[building];
  const tip = useId();
  const built = useAnswer((ask) => ask.buildings(building), building, STANDING_MS);
  if (!built?.some(({ state }) => state === 'ready')) return null;
  return (
    <button
      class="button"
      data-label={name}
      aria-describedby={tip}
      aria-pressed={ui.panel.value === panel}
      onClick={() => togglePanel(ui, panel)}
    >
      <Art name={icon} />
      <small>{name}</small>
      <Tip id={tip} title={name}>
        {shortcut}
      </Tip>
    </button>
  );
}

/** A bar's buttons. With `pinned`, they are those that the compact HUD takes out of it. */
export function BarButtons({
  ui,
  bar,
  pinned = false,
}: {
  ui: GameUi;
  bar: ActionButton['bar'];
  pinned?: boolean;
}): JSX.Element {
  const buttons = ACTION_NAMES.map((name) => {
    const { button } = ACTIONS[name];
    if (!button || button.bar !== bar || !isOffered(ui, name) || button.isHidden?.(ui)) return null;
    if (pinned !== Boolean(button.isPinned && compact.value)) return null;
    return <BarButton key={name} ui={ui} name={name} button={button} />;
  });
  return <>{buttons}</>;
}

export function QuickActions({ ui }: { ui: GameUi }): JSX.Element {
  return (
    <section class="quick-actions wrapped" aria-label="Quick actions">
      <BarButtons ui={ui} bar="quick" />
      {ui.mode.value.farming && DOORS.map((door) => door.shortcut && <Shortcut key={door.panel} ui={ui} door={door} />)}
    </section>
  );
}
