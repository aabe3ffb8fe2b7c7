// The keys, by `KeyboardEvent.code`, so that the same physical keys work in every layout.
import { namesOf } from '../core/table.ts';

export const BINDINGS = {
  walk_up: ['KeyW'],
  walk_left: ['KeyA'],
  walk_down: ['KeyS'],
  walk_right: ['KeyD'],
  pan_up: ['ArrowUp'],
  pan_left: ['ArrowLeft'],
  pan_down: ['ArrowDown'],
  pan_right: ['ArrowRight'],
  dash: ['ShiftLeft', 'ShiftRight'],
  corpse_burst: ['KeyZ'],
  rally: ['KeyX'],
  raise: ['KeyN'],
  zoom_out: ['Minus', 'NumpadSubtract'],
  zoom_in: ['Equal', 'NumpadAdd'],
  pause: ['Space'],
  slower: ['BracketLeft'],
  faster: ['BracketRight'],
  stats: ['F3'],
  menu: ['Escape'],
} satisfies Record<string, string[]>;

export type Binding = keyof typeof BINDINGS;

const CAPS: Record<string, string> = {
  ShiftLeft: 'Shift',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Escape: 'Esc',
};

export function bindingOf(code: string): Binding | undefined {
  return namesOf(BINDINGS).find((binding) => BINDINGS[binding].includes(code));
}

/** What is printed on a binding's first key. */
export function capOf(binding: Binding): string {
  const [code] = BINDINGS[binding];
  return CAPS[code] ?? code.replace(/^(Key|Digit|Arrow)/, '');
}
