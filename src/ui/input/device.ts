import { signal } from '@preact/signals';

/** What the player last worked the page with. Walking and hotkeys go with either, so they do not count. */
export const device = signal<'pointer' | 'keys'>('pointer');
