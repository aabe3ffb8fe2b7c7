// A list of any length, of which only the rows in and near view are asked for and drawn.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../core/maths.ts';
import type { RosterQuery, ZombieCard } from '../../../protocol/roster.ts';
import { usingPad } from '../../input/device.ts';
import { useRoster } from '../../state/answers.ts';

/** The window moves so many rows at a time. It is four strides long: one above the view, and the rest in and below it. */
const STRIDE = 8;

const MOVES: Record<string, number | undefined> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -STRIDE,
  PageDown: STRIDE,
  Home: -Infinity,
  End: Infinity,
};

interface ZombieListProps {
  label: string;
  query: RosterQuery;
  /** Shown in place of an empty list. */
  none: string;
  /** Each of a row's controls takes the `tabIndex`, so that Tab stops at one row and the arrows reach the rest. */
  children: (zombie: ZombieCard, tabIndex: number) => ComponentChildren;
}

export function ZombieList({ label, query, none, children }: ZombieListProps): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [from, setFrom] = useState(0);
  const [cursor, setCursor] = useState(0);
  /** While the keys are in use, the focus follows the cursor through rows that come and go. */
  const steering = useRef(false);
  const page = useRoster({ ...query, from, count: 4 * STRIDE });
  const { total = 0, zombies = [], from: first = 0 } = page ?? {};
  const stop = clamp(cursor, first, first + zombies.length - 1);
  const rowHeight = (): number => scroller.current!.scrollHeight / Math.max(total, 1);

  useLayoutEffect(() => {
    scroller.current!.scrollTop = 0;
    setFrom(0);
    setCursor(0);
  }, [JSON.stringify(query)]);

  useLayoutEffect(() => {
    const row = scroller.current!.querySelector(`[aria-posinset="${Math.min(cursor + 1, total)}"]`);
    if (!steering.current || !row || row.contains(document.activeElement)) return;
    row.querySelector<HTMLElement>('input, button')?.focus();
  });

  function steer(event: KeyboardEvent): void {
    steering.current = event.key !== 'Tab';
    const move = MOVES[event.key];
    if (!move) return;
    const next = clamp(cursor + move, 0, total - 1);
    // Past an end, a gamepad goes on to the controls beyond the list: it has no Tab.
    if (next === cursor && usingPad.value) return;
    event.preventDefault();
    // The arrows would also pan the camera.
    event.stopPropagation();
    setCursor(next);
    if (next < first || next >= first + zombies.length) scroller.current!.scrollTop = next * rowHeight();
  }

  function leave({ relatedTarget }: FocusEvent): void {
    if (relatedTarget && !scroller.current!.contains(relatedTarget as Node)) steering.current = false;
  }

  function slide(): void {
    const top = scroller.current!.scrollTop / rowHeight();
    setFrom(Math.max(0, Math.floor(top / STRIDE) - 1) * STRIDE);
  }

  useLayoutEffect(() => {
    const letGo = (): void => void (steering.current = false);
    addEventListener('pointerdown', letGo);
    return () => removeEventListener('pointerdown', letGo);
  }, []);

  return (
    <div ref={scroller} class="zombie-list" onScroll={slide} onKeyDown={steer} onFocusOut={leave}>
      <ul aria-label={label} style={{ '--total': total, '--first': first }}>
        {zombies.map((zombie, index) => (
          <li
            key={zombie.id}
            class="row"
            aria-posinset={first + index + 1}
            aria-setsize={total}
            onFocusIn={() => setCursor(first + index)}
          >
            {children(zombie, first + index === stop ? 0 : -1)}
          </li>
        ))}
      </ul>
      {page?.total === 0 && <p class="nothing">{none}</p>}
    </div>
  );
}
