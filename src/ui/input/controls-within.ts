import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { device } from './device.ts';

/** What a player most likely came to a panel for, the likeliest first. */
const ENTRANCES = ['.option', '.primary', '[aria-pressed=true]', ':not(header *)', '*'];

/** Those that Tab would stop at. */
export function controlsWithin(box: Element): HTMLElement[] {
  return [...box.querySelectorAll<HTMLElement>('button, input, select, summary, a[href], [tabindex]')].filter(
    (control) => control.tabIndex >= 0 && !control.matches(':disabled') && control.checkVisibility(),
  );
}

/** Says whether there was anything in it to take the focus. */
export function focusWithin(box: Element): boolean {
  const controls = controlsWithin(box);
  const [entrance] = ENTRANCES.flatMap((kind) => controls.filter((control) => control.matches(kind)));
  entrance?.focus();
  return entrance !== undefined;
}

/** For a panel that takes the focus from a player on the keys as it opens, and again whenever its `page` changes. */
export function useEntrance(page: string | undefined): RefObject<HTMLDivElement | null> {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (page !== undefined && device.peek() === 'keys') focusWithin(panel.current!);
  }, [page]);
  return panel;
}

/** As a `ref`: the button that led here is gone, so the keyboard needs somewhere to be. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
