// The keyboard on screen, by which a gamepad fills in any field.
import { LETTERS, typing } from '../../../ui/input/pad-state.ts';
import { announce, sendKey } from './pad-key.ts';
import { wayOf, type PadInput } from './reader.ts';

export function isTextField(control: Element): control is HTMLInputElement {
  return control instanceof HTMLInputElement && /^(text|search|number|url)$/.test(control.type) && !control.readOnly;
}

export function startTyping(field: HTMLInputElement): void {
  const isForDigits = field.inputMode === 'numeric' || field.type === 'number';
  const { selectionStart, selectionEnd, value } = field;
  if (selectionStart === 0 && selectionEnd === 0) field.setSelectionRange(value.length, value.length);
  typing.value = { field, x: 0, y: isForDigits ? 0 : 1, isUpper: false };
}

export function stopTyping(): void {
  const field = typing.peek()?.field;
  typing.value = undefined;
  if (field) announce(field, 'change');
}

/** Puts text in place of the selection. With neither, it deletes the last character. */
function write(field: HTMLInputElement, text: string): void {
  const { value, selectionStart, selectionEnd, maxLength } = field;
  const [start, end] = [selectionStart ?? value.length, selectionEnd ?? value.length];
  const head = value.slice(0, start) + text;
  const before = text || start < end ? head : head.replace(/.$/u, '');
  const written = before + value.slice(end);
  if (text && maxLength >= 0 && written.length > maxLength) return;
  field.value = written;
  if (selectionStart !== null) field.setSelectionRange(before.length, before.length);
  announce(field, 'input');
}

export function typeWith(input: PadInput, isRepeat: boolean): void {
  const state = typing.value!;
  const { field, x, y, isUpper } = state;
  const way = wayOf(input);
  const [columns, rows] = [LETTERS[0].length, LETTERS.length];
  if (way) typing.value = { ...state, x: (x + way.x + columns) % columns, y: (y + way.y + rows) % rows };
  else if (input === 'X') write(field, '');
  else if (isRepeat) return;
  else if (input === 'A') write(field, isUpper ? LETTERS[y][x].toUpperCase() : LETTERS[y][x]);
  else if (input === 'Y') write(field, ' ');
  else if (input === 'LT') typing.value = { ...state, isUpper: !isUpper };
  else if (input === 'B') stopTyping();
  else if (input === 'Start') {
    stopTyping();
    if (!sendKey(field, 'Enter').isPrevented && field.form?.isConnected) field.form.requestSubmit();
  }
}
