// What the page is shown on, and worked with.
import { signal } from '@preact/signals';

/**
 * Whether this is a phone or a tablet. On Windows, Chrome reports a laptop that can fold into a tablet as having a coarse
 * pointer and no other, even with a mouse plugged in, so no media query tells the two apart.
 */
export function isHandheld(): boolean {
  return matchMedia('(pointer: coarse)').matches && !navigator.userAgent.includes('Windows');
}

/** Whether the player last used a finger. */
export const touching = signal(isHandheld());
