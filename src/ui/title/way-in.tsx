import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Icon } from '../../content/icons.ts';
import { Art } from '../art.tsx';

interface WayInProps {
  name: string;
  icon: Icon;
  primary?: boolean;
  onClick: () => void;
  /** Its pitch, in a line. */
  children: string;
}

/** The button of one way to play. */
export function WayIn({ name, icon, primary, onClick, children }: WayInProps): JSX.Element {
  const pitch = useId();
  return (
    <button
      class={`button way-in ${primary ? 'primary' : ''}`}
      aria-label={name}
      aria-describedby={pitch}
      onClick={onClick}
    >
      <Art name={icon} />
      {name}
      <small id={pitch}>{children}</small>
    </button>
  );
}
