// The list of controls that the help and the menu show.
import type { GameUi } from '../state/game-ui.ts';
import { ACTION_NAMES, ACTIONS, KEYED_ACTIONS, WALK_ACTIONS, type ActionName } from './actions.ts';
import { keyLabels } from './bindings.ts';
import { device, usingPad } from './device.ts';
import { padActionName, padLabel } from './pad-bindings.ts';
import { chordLabel } from './pad-buttons.ts';
import { worksIn } from './perform.ts';

export interface ControlLine {
  caption: string;
  /** What to press: the mouse's way first, and then the keys. */
  caps: string[];
  help?: string;
}

/** A caption names several actions, of which a gamepad may have buttons for only some. */
function captionOf(name: ActionName): string {
  const { caption } = ACTIONS[name];
  if (!usingPad.value) return caption ?? ACTIONS[name].label;
  const lacksButton = (other: ActionName): boolean => ACTIONS[other].caption === caption && !padLabel(other);
  return caption && !ACTION_NAMES.some(lacksButton) ? caption : padActionName(name);
}

/** Every control that works in a game. */
export function controlsIn(ui: GameUi): ControlLine[] {
  const working = (usingPad.value ? ACTION_NAMES.filter(padLabel) : KEYED_ACTIONS).filter((name) => worksIn(ui, name));
  const lines = [...new Set(working.map(captionOf))].map((caption) => {
    const names = working.filter((name) => captionOf(name) === caption);
    const mouse = !usingPad.value && ACTIONS[names[0]].mouse;
    const help = [...new Set(names.map((name) => ACTIONS[name].help))].join('\n');
    return { caption, caps: [...(mouse ? [mouse] : []), ...keyLabels(names)], help };
  });
  return usingPad.value ? [...lines, { caption: 'Menu', caps: [chordLabel('Start')] }] : lines;
}

/** Enough to start a fight with, beside the keys that the abilities show. */
export function firstControls(): ControlLine[] {
  if (usingPad.value) {
    const lines = { Walk: 'walk_up', Aim: 'pan_up', 'All actions': 'action_list' } as const;
    return Object.entries(lines).map(([caption, action]) => ({ caption, caps: keyLabels([action]) }));
  }
  return [
    { caption: 'Walk', caps: keyLabels(WALK_ACTIONS) },
    ...(device.value === 'keys' ? [{ caption: 'Strike', caps: keyLabels(['next_foe', 'use']) }] : []),
    { caption: 'Pause', caps: keyLabels(['pause']) },
  ];
}
