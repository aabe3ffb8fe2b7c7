import type { ComponentChildren, JSX } from 'preact';
import type { Icon } from '../../art/icons/index.ts';
import { Art } from './art.tsx';

export interface StepperButton {
  label: string;
  /** Why it cannot be pressed now. */
  whyNot?: string;
  press: () => void;
}

interface StepperProps {
  icon: Icon;
  name: string;
  note: string;
  back: StepperButton;
  on: StepperButton;
  /** What the two buttons show. */
  signs: string;
  children: ComponentChildren;
}

/** A named value between two buttons that change it. */
export function Stepper({ icon, name, note, back, on, signs, children }: StepperProps): JSX.Element {
  const [before, after] = [back, on].map(({ label, whyNot, press }, side) => (
    <button key={label} class="button" aria-label={label} aria-disabled={!!whyNot} title={whyNot} onClick={press}>
      {signs[side]}
    </button>
  ));
  return (
    <li class="stepper row">
      <Art name={icon} />
      <p>
        {name} <small>{note}</small>
      </p>
      {before}
      <output aria-label={name}>{children}</output>
      {after}
    </li>
  );
}
