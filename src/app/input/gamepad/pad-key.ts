/** A key that the gamepad sends to the control in focus, so that what a panel does for the keys it does for a pad. */
export class PadKey extends KeyboardEvent {}

/** Says what the page's handlers made of it. Only Esc has a `code`, so no binding answers. */
export function sendKey(target: Element, key: string): { isStopped: boolean; isPrevented: boolean } {
  const event = new PadKey('keydown', { key, code: key === 'Escape' ? key : '', bubbles: true, cancelable: true });
  let hasArrived = false;
  const arrive = (): void => void (hasArrived = true);
  addEventListener('keydown', arrive);
  target.dispatchEvent(event);
  removeEventListener('keydown', arrive);
  return { isStopped: !hasArrived, isPrevented: event.defaultPrevented };
}

/** Tells a field's listeners of a value that the gamepad has set. */
export function announce(field: Element, ...types: ('input' | 'change')[]): void {
  for (const type of types) field.dispatchEvent(new Event(type, { bubbles: true }));
}
