// A double click is one act, on the whole page: its second click works only a control that is made to be worked fast.
import { distance, type Point } from '../../core/maths.ts';

/** How soon, and how near in CSS pixels, a press must follow another to be its repeat. */
export const DOUBLE_CLICK = { ms: 500, pixels: 8 };
const DOUBLE_TAP = { ms: 300, pixels: 24 };

const CONTROLS = 'button, a, label, input:not(label *), [role=option]';
/** Fields, switches, what asks for it with `data-repeats`, and the buttons that stay on the HUD once pressed. */
const REPEATING = 'label, input, [aria-pressed], [data-repeats], .hud :not([role=dialog] *, .reminders *)';

/** A press that counted. One on the world, or on a panel's background, has no control. */
interface Press extends Point {
  /** Weak, since the click may close a whole screen, which the control would keep in memory. */
  control: WeakRef<Element> | null;
  time: number;
}

function pressOf({ target, clientX, clientY, timeStamp }: MouseEvent): Press {
  const control = (target as Element).closest(CONTROLS);
  return { control: control && new WeakRef(control), x: clientX, y: clientY, time: timeStamp };
}

export function guardAgainstDoubleClicks(signal: AbortSignal): void {
  let last: Press | undefined;
  /** The press in hand: whether it is a finger's, and whether it came soon after `last` and near it. */
  let isTouch = false;
  let isQuick = false;

  /** Only a mouse's clicks are counted for us, in `detail`: iOS gives every tap a 1. */
  function isRepeat({ detail }: MouseEvent): boolean {
    if (isTouch) return isQuick;
    // One who keeps on clicking a list means it, and gets two acts a second. One who was clicking the world does not.
    return detail === 2 || (detail > 2 && (isQuick || !last?.control));
  }

  function isStray(event: MouseEvent): boolean {
    const control = pressOf(event).control?.deref();
    // The world acts on `pointerdown`, which has no count.
    if (!control) return isQuick && Boolean(last?.control);
    return isRepeat(event) && !(control === last?.control?.deref() && control.matches(REPEATING));
  }

  function onPointerDown(event: PointerEvent): void {
    const press = pressOf(event);
    isTouch = event.pointerType === 'touch';
    const { ms, pixels } = isTouch ? DOUBLE_TAP : DOUBLE_CLICK;
    isQuick = event.button === 0 && !!last && press.time - last.time < ms && distance(press, last) < pixels;
    if (press.control) return;
    if (isStray(event)) event.stopPropagation();
    else last = press;
  }

  /** A stray press must not move the focus either. */
  function onMouseDown(event: MouseEvent): void {
    if (isStray(event)) event.preventDefault();
  }

  function onClick(event: MouseEvent): void {
    const press = pressOf(event);
    // A click with no count comes from a key or a script.
    if (event.detail === 0 || !press.control) return;
    if (!isStray(event)) return void (last = press);
    event.preventDefault();
    event.stopPropagation();
  }

  /** A held Enter would click over and over. */
  function onKeyDown(event: KeyboardEvent): void {
    const isHeld = event.key === 'Enter' && event.repeat;
    if (isHeld && event.target instanceof HTMLButtonElement && !event.target.matches(REPEATING)) event.preventDefault();
  }

  const options = { capture: true, signal };
  addEventListener('pointerdown', onPointerDown, options);
  addEventListener('mousedown', onMouseDown, options);
  addEventListener('click', onClick, options);
  addEventListener('keydown', onKeyDown, options);
}
