import type { JSX } from 'preact';
import { modeOf } from '../../content/modes.ts';
import { controlsIn } from '../input/control-lines.ts';
import { usePerform } from '../input/perform.ts';
import { Art } from '../kit/art.tsx';
import { Button } from '../kit/button.tsx';
import { ControlList } from '../kit/control-list.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { ExportButtons } from '../kit/export-buttons.tsx';
import { ImportButton } from '../kit/import-button.tsx';
import { LeaveButton } from '../kit/leave-button.tsx';
import { Switches } from '../panels/settings.tsx';
import { isReplay, type GameUi } from '../state/game-ui.ts';
import { newFarm } from '../state/new-farm.ts';
import type { SavesState } from '../state/saves.ts';
import { useServices } from '../state/services.ts';
import { whyGameUnearned } from '../state/unearned.ts';
import { UNEARNED } from '../text/runs.ts';

function summaryOf(ui: GameUi, { trouble, inPlay, mark }: SavesState): string {
  if (isReplay(ui)) return 'This is a replay, which can only be watched.';
  if (trouble.value) return trouble.value;
  if (inPlay.value && mark.value) return `${inPlay.value.name}, seed ${ui.setup.seed}. It saves itself as you play.`;
  return ui.mode.value.farming ? `Seed ${ui.setup.seed}.` : ui.mode.value.aim;
}

export function Menu({ ui }: { ui: GameUi }): JSX.Element {
  const { game, saves, savesState } = useServices();
  const perform = usePerform(ui);
  const { setup } = ui;
  const playing = !isReplay(ui);
  const unearned = whyGameUnearned(ui);
  const startAgain = (): void =>
    game.play(modeOf(setup).farming ? { ...setup, ...newFarm(setup.pace, setup.seed) } : setup);
  return (
    <Dialog title="Menu" icon="skull" modal wide>
      <p>
        {summaryOf(ui, savesState)} {ui.shared.value && 'The menu does not pause a shared farm.'}{' '}
        {playing && unearned && UNEARNED[unearned]}
      </p>
      <ControlList lines={controlsIn(ui)} />
      <Switches />
      <footer>
        <Button primary text="Back to the game" autofocus onClick={game.toggleMenu} />
        {playing && (
          <>
            <button class="button with-icon" disabled={setup.weekly !== undefined} onClick={() => perform('invite')}>
              <Art name="party" />
              {ui.shared.value ? 'Party' : 'Invite friends'}
            </button>
            <Button text="Save" onClick={saves.save} />
            <ExportButtons />
          </>
        )}
        <ImportButton />
        {playing && ui.hostName.value === undefined && <Button text="Start again" onClick={startAgain} />}
        <LeaveButton />
      </footer>
    </Dialog>
  );
}
