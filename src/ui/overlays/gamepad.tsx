// What lies over every screen for a player on a gamepad: its buttons in a panel, a keyboard, and why it does not work.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { chordLabel } from '../input/pad-buttons.ts';
import { chordCatcher, LETTERS, padFocus, padNotice, typing } from '../input/pad-state.ts';
import { Art } from '../kit/art.tsx';
import { Cap } from '../kit/cap.tsx';

const NOTICE_MS = 15_000;

/** It is raised at each redraw, over any dialog that has opened since. It takes neither the focus nor the pointer. */
function Topmost({ class: name, children }: { class: string; children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current!.togglePopover(false);
    box.current!.togglePopover(true);
  });
  return (
    <div ref={box} popover="manual" class={`pad-layer panel ${name}`}>
      {children}
    </div>
  );
}

function Legend({ buttons }: { buttons: Record<string, string | false> }): JSX.Element {
  return (
    <ul class="wrapped" aria-label="Gamepad buttons">
      {Object.entries(buttons).map(
        ([chord, does]) =>
          does && (
            <li key={chord} class="iconed">
              <Cap text={chordLabel(chord)} /> {does}
            </li>
          ),
      )}
    </ul>
  );
}

function Keyboard({ field, x, y, isUpper }: NonNullable<typeof typing.value>): JSX.Element {
  return (
    <Topmost class={`pad-keyboard ${field.getBoundingClientRect().bottom > 0.6 * innerHeight ? 'above' : ''}`}>
      <div role="group" aria-label="Keyboard">
        {LETTERS.flatMap((row, down) =>
          (isUpper ? row.toUpperCase() : row).split('').map((letter, across) => (
            <b key={letter} class="button" aria-current={across === x && down === y}>
              {letter}
            </b>
          )),
        )}
      </div>
      <Legend buttons={{ A: 'Type', X: 'Delete', Y: 'Space', LT: 'Capitals', Start: 'Enter', B: 'Close' }} />
    </Topmost>
  );
}

/** A pad cannot hover, so a control's `title` is shown here. */
function PanelLegend({ control }: { control: HTMLElement }): JSX.Element {
  const panel = control.closest('dialog, [role=dialog], .title');
  const isSlider = control.matches('[type=range]');
  const isField = control.matches('input:not([type=radio], [type=checkbox])');
  const about = control.closest<HTMLElement>('[title]')?.title;
  return (
    <Topmost class={`pad-legend ${panel?.matches('dialog, .title') ? '' : 'over-world'}`}>
      {about && about !== control.ariaLabel && <p>{about}</p>}
      <Legend
        buttons={{
          [isSlider ? 'Left+Right' : 'A']: isSlider ? 'Adjust' : isField ? 'Type' : 'Choose',
          B: panel ? 'Back' : 'Back to the world',
          'LB+RB': !!panel?.querySelector('[role=tab]') && 'Tabs',
        }}
      />
    </Topmost>
  );
}

function Notice({ text }: { text: string }): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(() => (padNotice.value = undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <Topmost class="pad-notice warning">
      <p role="alert" class="row">
        <Art name="warning" />
        {text}
      </p>
    </Topmost>
  );
}

export function GamepadLayer(): JSX.Element | null {
  if (padNotice.value) return <Notice text={padNotice.value} />;
  if (typing.value) return <Keyboard {...typing.value} />;
  return padFocus.value && !chordCatcher.value ? <PanelLegend control={padFocus.value} /> : null;
}
