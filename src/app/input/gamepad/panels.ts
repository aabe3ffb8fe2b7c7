// A gamepad on the page's controls. It goes by the document alone, so a new panel needs no code for it.
import type { Point } from '../../../core/maths.ts';
import { controlsWithin, focusWithin } from '../../../ui/input/controls-within.ts';
import { focusedControl, focusToward, PANELS } from '../focus.ts';
import { announce, sendKey } from './pad-key.ts';
import { wayOf, type PadInput } from './reader.ts';
import { isTextField, startTyping } from './typing.ts';

const SCROLL_PIXELS = { perSecond: 900, perPress: 80 };

/** What keeps the pad from the world: the top modal dialog, or the title screen. */
export function blocker(): Element | null {
  // All but the top dialog are inert, and cannot hold the focus.
  const top = document.activeElement?.closest('dialog:modal');
  return top ?? [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.querySelector('.title');
}

/** The control that the pad is on, if it is not on the world. Where the focus has been lost, it is put on one. */
export function controlInFocus(world: HTMLElement): HTMLElement | undefined {
  const control = focusedControl(world) as HTMLElement | undefined;
  if (control?.matches('[data-settling]') || (control && control.tabIndex >= 0 && control.localName !== 'dialog')) {
    return control;
  }
  const box = blocker() ?? control?.closest(PANELS);
  if (box && !focusWithin(box)) return control ?? (box as HTMLElement);
  return focusedControl(world) as HTMLElement | undefined;
}

/** A panel keeps the focus. Outside one, it goes among all the HUD's buttons. */
function scopeOf(control: Element): Element {
  return control.closest('dialog, [role=dialog]') ?? document.body;
}

function scroll(control: Element, pixels: number): void {
  const scrolls = (box: Element): boolean =>
    box.scrollHeight > box.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(box).overflowY);
  let box: Element | null | undefined = control;
  while (box && !scrolls(box)) box = box.parentElement;
  box ??= [...scopeOf(control).querySelectorAll('*')].find(scrolls);
  box?.scrollBy(0, pixels);
}

export function scrollBy(control: Element, stick: Point, seconds: number): void {
  if (stick.y !== 0) scroll(control, stick.y * SCROLL_PIXELS.perSecond * seconds);
}

function move(control: HTMLElement, input: PadInput, way: Point): void {
  if (way.x && control instanceof HTMLInputElement && control.type === 'range') {
    control.stepUp(way.x);
    return announce(control, 'input', 'change');
  }
  // A list that takes the arrow prevents it, and a row of tabs moves the focus.
  const { isPrevented } = sendKey(control, `Arrow${input.replace('Lean', '')}`);
  if (isPrevented || document.activeElement !== control || focusToward(control, way, scopeOf(control))) return;
  scroll(control, way.y * SCROLL_PIXELS.perPress);
}

/** To the next tab, or where there are none, to the next control in Tab's order. */
function turn(control: HTMLElement, step: 1 | -1): void {
  const scope = scopeOf(control);
  const tabs = [...(scope.querySelector('[role=tablist]')?.querySelectorAll<HTMLElement>('[role=tab]') ?? [])];
  const ring = tabs.length > 0 ? tabs : controlsWithin(scope).filter(({ role }) => role !== 'application');
  const place = ring.findIndex((each) => (tabs.length > 0 ? each.ariaSelected === 'true' : each === control));
  const next = ring.at((place + step) % ring.length);
  if (tabs.length > 0) next?.click();
  next?.focus();
}

/** A script cannot work the list that a `select` drops, so it goes round its options. */
function cycle(select: HTMLSelectElement, step: 1 | -1): void {
  select.selectedIndex = (select.selectedIndex + step + select.length) % select.length;
  announce(select, 'input', 'change');
}

function press(control: HTMLElement): void {
  if (isTextField(control)) startTyping(control);
  else if (control instanceof HTMLSelectElement) cycle(control, 1);
  else if (!sendKey(control, 'Enter').isPrevented) control.click();
}

/** Says whether the control, or its page on the title screen, had a way back of its own. */
function back(control: HTMLElement): boolean {
  if (sendKey(control, 'Escape').isStopped) return true;
  const title = control.closest('.title');
  const button = title && controlsWithin(title).find(({ textContent }) => textContent === 'Back');
  button?.click();
  return title !== null;
}

/** Says whether the input was the control's. One that is not goes on to the game. */
export function workControl(control: HTMLElement, input: PadInput, isRepeat: boolean): boolean {
  const way = wayOf(input);
  if (!way && !/^([ABX]|[LR]B)$/.test(input)) return false;
  // A dialog that opened by itself waits for the thumbs to rest.
  if (control.matches('[data-settling]')) sendKey(control, 'Unidentified');
  else if (way) move(control, input, way);
  else if (isRepeat && !(input === 'A' && control.matches('[data-repeats]'))) return true;
  else if (input === 'A') press(control);
  else if (input === 'B') return back(control);
  else if (input !== 'X') turn(control, input === 'RB' ? 1 : -1);
  else if (control instanceof HTMLSelectElement) cycle(control, -1);
  else control.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
  return true;
}
