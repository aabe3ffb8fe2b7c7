import { signal } from '@preact/signals';

/** Whether the HUD folds away all that play can do without: for fingers, a small window, or large text. */
export const compact = signal(false);
