import type { JSX } from 'preact';
import { FINAL_WEEK } from '../../content/calendar.ts';
import { modeOf } from '../../content/modes.ts';
import { Button } from '../kit/button.tsx';
import { Dialog, type PanelProps } from '../kit/dialog.tsx';
import { ExportButtons } from '../kit/export-buttons.tsx';
import { LeaveButton } from '../kit/leave-button.tsx';
import { DialogChat } from '../party/dialog-chat.tsx';
import { NextGame } from '../party/next-game.tsx';
import type { GameUi } from '../state/game-ui.ts';
import { newFarm, randomSeed } from '../state/new-farm.ts';
import type { DawnName } from '../state/saves.ts';
import { useServices } from '../state/services.ts';
import { momentText } from '../text/format.ts';
import { Earnings, RunSummary } from './run-summary.tsx';
import { TallyList } from './tally-list.tsx';

export function DawnTally({ ui, onClose }: PanelProps): JSX.Element {
  const { tally } = ui.live.moon;
  return (
    <Dialog title="Dawn" icon="sun" tone="good" modal={false}>
      <p>The blood moon of week {tally.week} is behind you.</p>
      <TallyList ui={ui} tally={tally} loot />
      <footer>
        <Button primary text="Continue" onClick={onClose} />
      </footer>
    </Dialog>
  );
}

export function CampaignWon({ ui, onClose }: PanelProps): JSX.Element {
  return (
    <Dialog title="Victory" icon="star" tone="good" modal wide>
      <p>{FINAL_WEEK} blood moons, and the hut still stands. More will come, each angrier than the last.</p>
      <div class="run-ending">
        <RunSummary ui={ui} />
        <section aria-label="The last night">
          <h3>The last night</h3>
          <TallyList ui={ui} tally={ui.live.moon.tally} loot />
        </section>
        <Earnings ui={ui} />
      </div>
      <DialogChat ui={ui} />
      <footer>
        <Button primary text="Play on" onClick={onClose} />
        <LeaveButton />
      </footer>
    </Dialog>
  );
}

function BackToDawn({ dawn, label }: { dawn: DawnName; label: string }): JSX.Element | null {
  const { saves, savesState } = useServices();
  const summary = savesState.dawns.value[dawn];
  if (!summary) return null;
  return (
    <button class="button primary" onClick={() => saves.returnTo(dawn)}>
      {label} <small>{momentText(summary)}</small>
    </button>
  );
}

export function FarmLost({ ui }: { ui: GameUi }): JSX.Element {
  const { game, savesState } = useServices();
  const { calendar, moon } = ui.live;
  const { dawn, weekDawn } = savesState.dawns.value;
  const isOneDawn = dawn && weekDawn && momentText(dawn) === momentText(weekDawn);
  return (
    <Dialog title="The hut has fallen" icon="blood_moon" tone="blood" modal wide>
      <p>The farm lasted until week {calendar.week}. But death is only a setback in your trade.</p>
      <div class="run-ending">
        {modeOf(ui.setup).finalWeek && <RunSummary ui={ui} />}
        {calendar.bloodMoon && (
          <section aria-label="The last night">
            <h3>The last night</h3>
            <TallyList ui={ui} tally={moon.tally} />
          </section>
        )}
        <Earnings ui={ui} />
      </div>
      <DialogChat ui={ui} />
      <footer class="dawns">
        <NextGame ui={ui}>
          <BackToDawn dawn="dawn" label="That day's dawn" />
          {!isOneDawn && <BackToDawn dawn="weekDawn" label="The week's first dawn" />}
          <Button
            text="Start a new farm"
            onClick={() => game.play({ ...ui.setup, ...newFarm(ui.setup.pace, randomSeed()) })}
          />
        </NextGame>
        <ExportButtons />
        <LeaveButton />
      </footer>
    </Dialog>
  );
}
