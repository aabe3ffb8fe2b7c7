import '../styles/hud.css';
import type { JSX } from 'preact';
import { BASIC_CONTROLS, Controls } from '../controls.tsx';
import { HandsLayer } from '../hands/layer.tsx';
import type { Round } from '../state.ts';
import { AbilityBar } from './ability-bar.tsx';
import { Alarms, Banner, Toasts } from './alerts.tsx';
import { Calendar } from './calendar.tsx';
import { EdgeArrows } from './edge-arrows.tsx';
import { Siege } from './siege.tsx';
import { Toolbar } from './toolbar.tsx';
import { Vitals } from './vitals.tsx';

/** The HUD. Later children lie over earlier ones, and only buttons take the pointer from the world. */
export function HeadsUp({ round }: { round: Round }): JSX.Element {
  return (
    // A click leaves the focus alone, or the next key would ring the button and pin its tooltip open.
    <div class="hud" onMouseDown={(event) => event.preventDefault()}>
      <Alarms round={round} />
      <EdgeArrows round={round} />
      <HandsLayer round={round} />
      <Vitals round={round} />
      <Siege round={round} />
      <Calendar round={round} />
      <div class="corner">
        <Toasts round={round} />
        <aside class="hint panel" aria-label="Controls">
          <Controls controls={BASIC_CONTROLS} />
        </aside>
      </div>
      <Toolbar round={round} />
      <Banner round={round} />
      <AbilityBar round={round} />
    </div>
  );
}
