// The one place where advice names a device.
import { touching } from '../state/screen.ts';
import { ACTIONS, WALK_ACTIONS, type ActionName } from './actions.ts';
import { keyLabel } from './bindings.ts';
import { device, usingPad } from './device.ts';
import { padLabel } from './pad-bindings.ts';
import { chordLabel } from './pad-buttons.ts';
import { padFocus } from './pad-state.ts';

/** What the player is to do, whatever they do it with. */
export type Instruction =
  | { use: string }
  | { menuOf: string }
  | { drag: string }
  | { control: string; press?: ActionName }
  | { aim: string; press: ActionName }
  | { press: ActionName };

function byMouse(step: Instruction): string {
  if ('use' in step) return `Click ${step.use}`;
  if ('menuOf' in step) return `Right-click ${step.menuOf}`;
  if ('drag' in step) return `Drag ${step.drag}`;
  if ('control' in step) return `Click ${step.control}${step.press ? ` (${keyLabel(step.press)})` : ''}`;
  if ('aim' in step) return `Point at ${step.aim} and press ${keyLabel(step.press)}`;
  return `Press ${keyLabel(step.press)}`;
}

function byKeys(step: Instruction): string {
  if ('use' in step) return `Press ${keyLabel('use')} on ${step.use}`;
  if ('menuOf' in step) return `Press ${keyLabel('options')} on ${step.menuOf}`;
  if ('drag' in step) return `Press ${keyLabel('anchor')} at each end of ${step.drag}`;
  if ('control' in step) {
    return step.press ? `Press ${keyLabel(step.press)} for ${step.control}` : `Press Enter on ${step.control}`;
  }
  if ('aim' in step) return `Put the cursor on ${step.aim} and press ${keyLabel(step.press)}`;
  return `Press ${keyLabel(step.press)}`;
}

function byPad(step: Instruction): string {
  if ('drag' in step) return `Hold ${keyLabel('use')} and move the cursor along ${step.drag}`;
  if (!('control' in step) || (step.press && padLabel(step.press))) return byKeys(step);
  const reach = padFocus.value ? 'Press' : `Press ${keyLabel('hud_buttons')}, then`;
  return `${reach} ${chordLabel('A')} on ${step.control}`;
}

function byTouch(step: Instruction): string {
  if ('use' in step) return `Tap ${step.use}`;
  if ('menuOf' in step) return `Hold a finger on ${step.menuOf}`;
  if ('drag' in step) return `Drag ${step.drag}`;
  if ('control' in step) return `Tap ${step.control}`;
  const { button, label } = ACTIONS[step.press];
  return `Tap ${button?.text ?? label}${'aim' in step ? `, then ${step.aim}` : ''}`;
}

/** An instruction as the start of a sentence, for the device in use: "Click the marked tree". */
export function how(step: Instruction): string {
  if (usingPad.value) return byPad(step);
  if (device.value === 'keys') return byKeys(step);
  return touching.value ? byTouch(step) : byMouse(step);
}

export function howToWalk(): string {
  if (usingPad.value) return 'Walk with the left stick';
  if (touching.value && device.value !== 'keys') return 'Walk with the joystick';
  return `Walk with ${WALK_ACTIONS.map(keyLabel).join(' ')}`;
}
