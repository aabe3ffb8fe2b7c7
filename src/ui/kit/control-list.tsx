import type { JSX } from 'preact';
import type { ControlLine } from '../input/control-lines.ts';

export function ControlList({ lines }: { lines: ControlLine[] }): JSX.Element {
  return (
    <dl class="controls" style={{ '--rows': Math.ceil(lines.length / 2) }}>
      {lines.map(({ caption, caps, help }) => (
        <div key={caption} title={help}>
          <dt>
            {caps.map((cap, place) => (
              <kbd key={place}>{cap}</kbd>
            ))}
          </dt>
          <dd>{caption}</dd>
        </div>
      ))}
    </dl>
  );
}
