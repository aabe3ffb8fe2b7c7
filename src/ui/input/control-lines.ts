// The list of controls that the help and the menu show.
import type { GameUi } from '../state/game-ui.ts';
import { ACTIONS, KEYED_ACTIONS, WALK_ACTIONS, type ActionName } from './actions.ts';
import { keyLabels } from './bindings.ts';
import { device } from './device.ts';
import { worksIn } from './perform.ts';

export interface ControlLine {
  caption: string;
  /** What to press: the mouse's way first, and then the keys. */
  caps: string[];
  help?: string;
}

const captionOf = (name: ActionName): string => ACTIONS[name].caption ?? ACTIONS[name].label;

/** Every control that works in a game. */
export function controlsIn(ui: GameUi): ControlLine[] {
  const working = KEYED_ACTIONS.filter((name) => worksIn(ui, name));
  return [...new Set(working.map(captionOf))].map((caption) => {
    const names = working.filter((name) => captionOf(name) === caption);
    const { mouse } = ACTIONS[names[0]];
    const help = [...new Set(names.map((name) => ACTIONS[name].help))].join('\n');
    return { caption, caps: [...(mouse ? [mouse] : []), ...keyLabels(names)], help };
  });
}

/** Enough to start a fight with, beside the keys that the abilities show. */
export function firstControls(): ControlLine[] {
  return [
    { caption: 'Walk', caps: keyLabels(WALK_ACTIONS) },
    ...(device.value === 'keys' ? [{ caption: 'Strike', caps: keyLabels(['next_foe', 'use']) }] : []),
    { caption: 'Pause', caps: keyLabels(['pause']) },
  ];
}
