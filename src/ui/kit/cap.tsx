import type { JSX } from 'preact';
import type { ActionName } from '../input/actions.ts';
import { capLabel } from '../input/bindings.ts';
import { usingPad } from '../input/device.ts';

/** The buttons that bear a shape and no letters, as strokes on a square of 12. */
const SHAPES: Record<string, string | undefined> = {
  Cross: 'M2 2l8 8M10 2l-8 8',
  Circle: 'M6 2a4 4 0 1 0 .01 0z',
  Square: 'M2 2h8v8H2z',
  Triangle: 'M6 2l4.5 8h-9z',
  Up: 'M6 11V2M2 6l4-4 4 4',
  Down: 'M6 1v9M2 6l4 4 4-4',
  Left: 'M11 6H2M6 2L2 6l4 4',
  Right: 'M1 6h9M6 2l4 4-4 4',
  Plus: 'M6 1v10M1 6h10',
  Minus: 'M1 6h10',
  Menu: 'M2 3h8M2 6h8M2 9h8',
  View: 'M4 7H1V2h7v2M4 5h7v5H4z',
};

/** A key's cap, or a gamepad's buttons. With no text it is nothing. */
export function Cap({ text, isPad = usingPad.value }: { text: string; isPad?: boolean }): JSX.Element | null {
  if (!text) return null;
  if (!isPad) return <kbd>{text}</kbd>;
  return (
    <kbd class="pad-cap">
      {text.split('+').map((name, place) => (
        <span key={name} data-button={name}>
          {place > 0 && <span class="spoken">+</span>}
          {SHAPES[name] && (
            <svg viewBox="0 0 12 12" aria-hidden>
              <path d={SHAPES[name]} />
            </svg>
          )}
          <span class={SHAPES[name] && 'spoken'}>{name}</span>
        </span>
      ))}
    </kbd>
  );
}

/** What to press for an action, on the device in use. */
export function ActionCap({ action }: { action: ActionName }): JSX.Element | null {
  return <Cap text={capLabel(action)} />;
}
