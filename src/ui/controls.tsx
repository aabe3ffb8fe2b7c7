import type { JSX } from 'preact';
import { ABILITIES, SPELL_NAMES } from '../content/spells.ts';
import { capOf, type Binding } from './bindings.ts';

export interface Control {
  caps: string[];
  does: string;
}

function control(does: string, ...bindings: Binding[]): Control {
  return { caps: bindings.map(capOf), does };
}

/** Enough to start a fight with. */
export const BASIC_CONTROLS: Control[] = [
  control('Walk', 'walk_up', 'walk_left', 'walk_down', 'walk_right'),
  { caps: ['Click'], does: 'Spear' },
  control('Dash', 'dash'),
  control('Spells', ...SPELL_NAMES),
  control('Pause', 'pause'),
  control('Menu', 'menu'),
];

export const ALL_CONTROLS: Control[] = [
  ...BASIC_CONTROLS.slice(0, 3),
  ...SPELL_NAMES.map((spell) => control(ABILITIES[spell].name, spell)),
  control('Next weapon', 'next_weapon'),
  control('Walnut: throw, eat', 'throw', 'eat'),
  control('Companion', 'companion'),
  { caps: ['Ctrl', 'Drag'], does: 'Select zombies' },
  control('Select all', 'select_all'),
  { caps: ['Right click'], does: 'Send them there' },
  control('Follow, stay, guard', 'follow', 'stay', 'guard'),
  control('To crypt, train', 'go_to_crypt', 'train'),
  control('Compendium', 'compendium'),
  control('Pause', 'pause'),
  control('Speed', 'slower', 'faster'),
  { caps: ['Arrows'], does: 'Look around' },
  { caps: ['Wheel', capOf('zoom_out'), capOf('zoom_in')], does: 'Zoom' },
  control('Minimap', 'minimap'),
  control('Help', 'help'),
  control('Frame times', 'stats'),
  control('Menu', 'menu'),
];

export function Controls({ controls }: { controls: Control[] }): JSX.Element {
  return (
    <dl class="controls" style={{ '--rows': Math.ceil(controls.length / 2) }}>
      {controls.map(({ caps, does }) => (
        <div key={does}>
          <dt>
            {caps.map((cap) => (
              <kbd key={cap}>{cap}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
