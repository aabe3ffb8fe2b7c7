// The keys, by `KeyboardEvent.code`, so that the same physical keys work in every layout.
import type { Duty } from '../content/care.ts';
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
  slot_1: ['Digit1'],
  slot_2: ['Digit2'],
  slot_3: ['Digit3'],
  slot_4: ['Digit4'],
  slot_5: ['Digit5'],
  slot_6: ['Digit6'],
  slot_7: ['Digit7'],
  slot_8: ['Digit8'],
  slot_9: ['Digit9'],
  slot_10: ['Digit0'],
  plant: ['KeyP'],
  build: ['KeyB'],
  rotate: ['KeyR'],
  crypt: ['KeyV'],
  inventory: ['KeyI'],
  compendium: ['KeyJ'],
  select_all: ['KeyL'],
  follow: ['KeyF'],
  stay: ['KeyH'],
  go_to_crypt: ['KeyC'],
  train: ['KeyT'],
  guard: ['KeyG'],
  throw: ['KeyQ'],
  eat: ['KeyE'],
  companion: ['KeyK'],
  next_weapon: ['KeyY'],
  minimap: ['KeyM'],
  help: ['F1'],
  zoom_out: ['Minus', 'NumpadSubtract'],
  zoom_in: ['Equal', 'NumpadAdd'],
  pause: ['Space'],
  slower: ['BracketLeft'],
  faster: ['BracketRight'],
  stats: ['F3'],
  menu: ['Escape'],
} satisfies Record<string, string[]>;

export type Binding = keyof typeof BINDINGS;

/** The hotbar's keys, from its left. */
export const SLOT_BINDINGS = namesOf(BINDINGS).filter((binding) => binding.startsWith('slot_'));

/** The keys that give the selected zombies a duty. */
export const DUTY_BINDINGS: Partial<Record<Duty, Binding>> = {
  follow: 'follow',
  stay: 'stay',
  crypt: 'go_to_crypt',
  train: 'train',
  guard: 'guard',
};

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
