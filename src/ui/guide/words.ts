// The one place where advice names a device, so that it can speak of another.
import { capOf, type Binding } from '../bindings.ts';

/** What the player is to do, whatever they do it with. */
export type Gesture =
  | { use: string }
  | { menuOf: string }
  | { drag: string }
  | { control: string; press?: Binding }
  | { aim: string; press: Binding }
  | { press: Binding };

/** A gesture as the start of a sentence, for a mouse and keys: "Click the marked tree". */
export function how(gesture: Gesture): string {
  if ('use' in gesture) return `Click ${gesture.use}`;
  if ('menuOf' in gesture) return `Right-click ${gesture.menuOf}`;
  if ('drag' in gesture) return `Drag ${gesture.drag}`;
  if ('control' in gesture) return `Click ${gesture.control}${gesture.press ? ` (${capOf(gesture.press)})` : ''}`;
  if ('aim' in gesture) return `Point at ${gesture.aim} and press ${capOf(gesture.press)}`;
  return `Press ${capOf(gesture.press)}`;
}

export function howToWalk(): string {
  return `Walk with ${(['walk_up', 'walk_left', 'walk_down', 'walk_right'] as const).map(capOf).join(' ')}`;
}
