import './styles/tip.css';
import type { ComponentChildren, JSX } from 'preact';

interface TipProps {
  title: string;
  /** The key that does the same. */
  cap?: string;
  /** Where it hangs from its parent. */
  side?: 'below' | 'left';
  children?: ComponentChildren;
}

/** Shows while its parent is under the pointer or holds the keyboard's focus. */
export function Tip({ title, cap, side = 'below', children }: TipProps): JSX.Element {
  return (
    <span class={`tip panel ${side}`} role="tooltip">
      <strong>
        {title} {cap && <kbd>{cap}</kbd>}
      </strong>
      {children}
    </span>
  );
}
