import type { ComponentChildren, JSX } from 'preact';
import { Cap } from './cap.tsx';

interface TipProps {
  /** For the `aria-describedby` of the button that holds it. It then stays out of that button's name. */
  id?: string;
  title: string;
  /** The key that does the same. */
  cap?: string;
  /** Where it hangs from its parent. */
  side?: 'below' | 'left';
  children?: ComponentChildren;
}

/** Shows while its parent is under the pointer or holds the keyboard's focus. */
export function Tip({ id, title, cap, side = 'below', children }: TipProps): JSX.Element {
  return (
    <span id={id} class={`tip panel ${side}`} role="tooltip" aria-hidden={id !== undefined}>
      <strong>
        {title} {cap && <Cap text={cap} />}
      </strong>
      {children}
    </span>
  );
}
