import type { JSX } from 'preact';
import type { ControlLine } from '../input/control-lines.ts';
import { Cap } from './cap.tsx';

export function ControlList({ lines }: { lines: ControlLine[] }): JSX.Element {
  return (
    <dl class="controls" style={{ '--rows': Math.ceil(lines.length / 2) }}>
      {lines.map(({ caption, caps, help }) => (
        <div key={caption} title={help}>
          <dt>
            {caps.map((cap, place) => (
              <Cap key={place} text={cap} />
            ))}
          </dt>
          <dd>{caption}</dd>
        </div>
      ))}
    </dl>
  );
}
