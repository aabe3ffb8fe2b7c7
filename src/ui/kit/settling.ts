// A dialog that opens by itself finds the player's fingers still at the game, and must not take their keys for answers.
import { createContext } from 'preact';

/** How long the keys must rest before such a dialog takes them. Twice the rhythm of the spear. */
export const SETTLE_MS = 800;

/** True around a dialog that the player has just asked for, which takes their keys at once. */
export const AskedFor = createContext(false);

/**
 * Keeps the focus on a dialog's heading until the keys have rested, and then gives it back to the control that had it.
 * Tab leaves the heading at any time. Returns what calls the wait off.
 */
export function settle(heading: HTMLElement): () => void {
  const control = document.activeElement as HTMLElement;
  const ending = new AbortController();
  let timer: number | undefined;

  function end(): void {
    clearTimeout(timer);
    ending.abort();
    delete heading.dataset.settling;
  }

  function wait(): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      end();
      if (document.activeElement === heading) control.focus({ preventScroll: true });
    }, SETTLE_MS);
  }

  function onKeyDown(event: KeyboardEvent): void {
    wait();
    // They were moving the tile cursor, and would now move the focus on to a button.
    if (event.key.startsWith('Arrow')) event.stopPropagation();
  }

  heading.tabIndex = -1;
  heading.dataset.settling = '';
  heading.focus();
  heading.addEventListener('keydown', onKeyDown, { signal: ending.signal });
  wait();
  return end;
}
