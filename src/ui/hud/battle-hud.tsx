import type { JSX } from 'preact';
import { Art } from '../art.tsx';
import { BASIC_CONTROLS, Controls } from '../controls.tsx';
import { isSiege, isReplay, type Round } from '../state.ts';
import { Toasts } from './alerts.tsx';
import { Calendar } from './calendar.tsx';
import { Siege } from './siege.tsx';
import { Toolbar } from './toolbar.tsx';
import { Vitals } from './vitals.tsx';

function Army({ round }: { round: Round }): JSX.Element {
  const { active, capacity, raised } = round.hud.value.zombies;
  return (
    <p class="vital army">
      <Art name="zombie" />
      Zombies {isSiege(round) ? active : `${active}/${capacity}`}
      {raised > 0 && <em>+{raised} raised</em>}
    </p>
  );
}

/** The top and right edges of a scenario that is all fight. */
export function BattleHud({ round }: { round: Round }): JSX.Element {
  return (
    <div class="edges battle-hud">
      <Vitals round={round}>
        <Army round={round} />
      </Vitals>
      <Siege round={round} />
      <div class="right-edge">
        <Calendar round={round} />
        <Toolbar round={round} />
        <Toasts round={round} />
      </div>
      {!isReplay(round) && (
        <aside class="hint panel" aria-label="Controls">
          <Controls controls={BASIC_CONTROLS} />
        </aside>
      )}
    </div>
  );
}
