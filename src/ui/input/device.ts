import { signal } from '@preact/signals';

/**
 * What the player last worked the page with. Walking and hotkeys go with either, so they do not count. A gamepad counts
 * as keys: it has the tile cursor, and moves the focus.
 */
export const device = signal<'pointer' | 'keys'>('pointer');

/** Whether a gamepad was used after the last key, click or touch. Prompts then name its buttons. */
export const usingPad = signal(false);
