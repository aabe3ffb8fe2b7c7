import type { JSX } from 'preact';
import { Art } from '../art.tsx';
import { BASIC_CONTROLS, Controls } from '../controls.tsx';
import { RepairAll } from '../farm/reminders.tsx';
import { isEndlessNight, isSiege, isReplay, type Round } from '../state.ts';
import { Toasts } from './alerts.tsx';
import { Calendar } from './calendar.tsx';
import { Annoyance, PredatorHint } from './predators.tsx';
import { Siege } from './siege.tsx';
import { Toolbar } from './toolbar.tsx';
import { Vitals } from './vitals.tsx';

export function Army({ round }: { round: Round }): JSX.Element {
  const { active, capacity, raised } = round.live.zombies;
  return (
    <p class="vital army">
      <Art name="zombie" />
      Zombies {isSiege(round) || isEndlessNight(round) ? active : `${active}/${capacity}`}
      {raised > 0 && <em>+{raised} raised</em>}
    </p>
  );
}

/** The keys of a fight, for its first seconds. */
export function ControlsHint({ round }: { round: Round }): JSX.Element | null {
  if (isReplay(round)) return null;
  return (
    <aside class="hint panel" aria-label="Controls">
      <Controls controls={BASIC_CONTROLS} />
    </aside>
  );
}

/** The top and right edges of a scenario that is all fight. */
export function BattleHud({ round }: { round: Round }): JSX.Element {
  return (
    <div class="edges battle-hud">
      <Vitals round={round}>
        <Army round={round} />
      </Vitals>
      <div class="top-middle">
        <Annoyance round={round} />
        <Siege round={round} />
        <PredatorHint round={round} />
        <div class="reminders">{!isReplay(round) && !isSiege(round) && <RepairAll round={round} />}</div>
      </div>
      <div class="right-edge">
        <Calendar round={round} />
        <Toolbar round={round} />
        <Toasts round={round} />
      </div>
      <ControlsHint round={round} />
    </div>
  );
}
