import type { JSX } from 'preact';
import type { Icon } from '../../content/sprites.ts';
import { Art } from '../art.tsx';
import { capOf, type Binding } from '../bindings.ts';
import { togglePanel, type Panel, type Round } from '../state.ts';
import { Tip } from '../tip.tsx';

interface QuickAction {
  label: string;
  icon: Icon;
  binding?: Binding;
  opens: Panel | 'build';
}

const QUICK_ACTIONS: QuickAction[] = [
  { label: 'Build', icon: 'build', binding: 'build', opens: 'build' },
  { label: 'Shop', icon: 'shop', opens: 'shop' },
  { label: 'Bag', icon: 'bag', binding: 'inventory', opens: 'inventory' },
  { label: 'Crypt', icon: 'crypt', binding: 'crypt', opens: 'crypt' },
  // The menu holds the settings too.
  { label: 'Settings', icon: 'settings', binding: 'menu', opens: 'settings' },
  { label: 'Help', icon: 'help', binding: 'help', opens: 'help' },
];

export function QuickActions({ round }: { round: Round }): JSX.Element {
  const { building, panel } = round;
  return (
    <section class="quick-actions" aria-label="Quick actions">
      {QUICK_ACTIONS.map(({ label, icon, binding, opens }) => (
        <button
          key={label}
          class="button"
          aria-label={label}
          aria-pressed={opens === 'build' ? building.value : panel.value === opens}
          onClick={() => (opens === 'build' ? (building.value = !building.value) : togglePanel(round, opens))}
        >
          <Art name={icon} />
          <small>{label}</small>
          {binding && <Tip title={label} cap={capOf(binding)} />}
        </button>
      ))}
    </section>
  );
}
