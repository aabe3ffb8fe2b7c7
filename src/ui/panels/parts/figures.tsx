import type { ComponentChildren, JSX } from 'preact';

/** A few labelled numbers, side by side. */
export function Figures({ figures }: { figures: Record<string, ComponentChildren> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** To two places at most. */
export function roundedText(value: number): string {
  return String(Math.round(value * 100) / 100);
}
