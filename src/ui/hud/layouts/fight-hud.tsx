import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { firstControls } from '../../input/control-lines.ts';
import { Art } from '../../kit/art.tsx';
import { ControlList } from '../../kit/control-list.tsx';
import { PartyNotices } from '../../party/notices.tsx';
import { Roster } from '../../party/roster.tsx';
import { isReplay, type GameUi } from '../../state/game-ui.ts';
import { Guide } from '../guide/guide.tsx';
import { Toasts } from '../widgets/alerts.tsx';
import { BoonsHeld } from '../widgets/boons-held.tsx';
import { Calendar } from '../widgets/calendar.tsx';
import { Companion } from '../widgets/companion.tsx';
import { FightStrip } from '../widgets/fight-strip.tsx';
import { FrameFight } from '../widgets/frame-fight.tsx';
import { Annoyance, PredatorHint } from '../widgets/predators.tsx';
import { QuickActions } from '../widgets/quick-actions.tsx';
import { Reminders, RepairAll } from '../widgets/reminders.tsx';
import { Resources } from '../widgets/resources.tsx';
import { EnemiesByKind, Siege } from '../widgets/siege.tsx';
import { Toolbar } from '../widgets/toolbar.tsx';
import { Vitals } from '../widgets/vitals.tsx';
import { Waves } from '../widgets/waves.tsx';
import { WeatherNow } from '../widgets/weather.tsx';

export function Army({ ui }: { ui: GameUi }): JSX.Element {
  const { active, capacity, raised } = ui.counts.zombies;
  return (
    <p class="vital army iconed">
      <Art name="zombie" />
      Zombies {ui.mode.value.horde ? active : `${active}/${capacity}`}
      {raised > 0 && <em>+{raised} raised</em>}
    </p>
  );
}

/** The keys of a fight, for its first seconds. */
function ControlsHint({ ui }: { ui: GameUi }): JSX.Element | null {
  if (isReplay(ui)) return null;
  return (
    <aside class="hint panel" aria-label="Controls">
      <ControlList lines={firstControls()} />
    </aside>
  );
}

/** What a fight can do without. */
function Drawer({ ui }: { ui: GameUi }): JSX.Element {
  const { farming, building } = ui.mode.value;
  return (
    <div id="drawer" class="drawer">
      <EnemiesByKind ui={ui} />
      {building && <Resources ui={ui} />}
      {farming && <QuickActions ui={ui} />}
      {farming && <WeatherNow ui={ui} />}
      {!farming && <BoonsHeld ui={ui} />}
    </div>
  );
}

/** The HUD of every fight: two narrow columns, which leave the middle of the screen to the walls from top to bottom. */
export function FightHud({ ui }: { ui: GameUi }): JSX.Element {
  const opened = useSignal(false);
  const { farming, building, stage } = ui.mode.value;
  const playing = !isReplay(ui);
  // A builder needs to see the stock.
  const isOpen = opened.value || ui.building.value;
  return (
    <div class="edges fight-hud">
      <div class="left-edge">
        <Vitals ui={ui} />
        <Roster ui={ui} />
        {farming && <BoonsHeld ui={ui} />}
        {farming && playing && ui.guided.value && <Guide ui={ui} />}
      </div>
      <div class="top-middle centred">
        <FightStrip ui={ui} />
        <PartyNotices ui={ui} />
        <Annoyance ui={ui} />
        <PredatorHint ui={ui} />
      </div>
      <div class="right-edge">
        {stage === 'week' && <Calendar ui={ui} />}
        {stage === 'week' ? <Siege ui={ui} /> : <Waves ui={ui} />}
        <Toolbar ui={ui} />
        {building && !farming && <QuickActions ui={ui} />}
        <Companion ui={ui} />
        <div class="army-row">
          <Army ui={ui} />
          <button class="button" aria-expanded={isOpen} aria-controls="drawer" onClick={() => (opened.value = !isOpen)}>
            More
          </button>
        </div>
        {isOpen && <Drawer ui={ui} />}
        {building ? <Reminders ui={ui} /> : <div class="reminders">{playing && <RepairAll ui={ui} />}</div>}
        <Toasts ui={ui} />
      </div>
      <FrameFight ui={ui} />
      {!farming && <ControlsHint ui={ui} />}
    </div>
  );
}
