import type { ComponentChildren, JSX } from 'preact';
import { clamp } from '../../core/maths.ts';

/** The bar moves in this many steps, each about a pixel of art. */
const STEPS = 100;

interface MeterProps {
  label: string;
  value: number;
  most: number;
  /** Picks its colours in the style sheet. */
  kind: 'health' | 'xp' | 'hut' | 'moon' | 'day' | 'night' | 'roomy' | 'filling' | 'packed' | 'annoyance' | 'boss';
  children?: ComponentChildren;
}

/** A bar, with its children written across it. */
export function Meter({ label, value, most, kind, children }: MeterProps): JSX.Element {
  return (
    <div
      class={`meter ${kind}`}
      role="meter"
      aria-label={label}
      aria-valuenow={Math.ceil(value)}
      aria-valuemax={Math.ceil(most)}
      style={{ '--share': most > 0 ? Math.ceil(clamp(value / most, 0, 1) * STEPS) / STEPS : 0 }}
    >
      <span>{children}</span>
    </div>
  );
}
