// What the page is shown on, and worked with.
import { signal } from '@preact/signals';

/** Whether the player last used a finger. */
export const touching = signal(matchMedia('(pointer: coarse)').matches);

/** Whether the HUD folds away all that play can do without: for fingers, a small window, or large text. */
export const compact = signal(false);
