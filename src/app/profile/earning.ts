// Crediting the game on screen to the profile.
import { effect, untracked } from '@preact/signals';
import { deedsShownBy, type Deed } from '../../content/deeds.ts';
import { profileOfRun } from '../../protocol/player-profile.ts';
import type { RunSummary } from '../../protocol/run-summary.ts';
import { isReplay, type GameUi } from '../../ui/state/game-ui.ts';
import { toast } from '../../ui/state/notices.ts';
import { addToProfile, playerProfile } from '../../ui/state/player-profile.ts';
import { whyGameUnearned } from '../../ui/state/unearned.ts';
import { rewardText } from '../../ui/text/runs.ts';
import type { Game } from '../game.ts';

/** The slain and the time change many times a second, and are stored only along with something else. */
function milestoneOf({ feats, isLost, necromancer }: RunSummary): string {
  return JSON.stringify([{ ...feats, slain: 0 }, deedsShownBy(feats).length, isLost, necromancer]);
}

/** A farm that is opened gives what it shows, so nothing is missed by a page that closes at the wrong moment. */
export function earnDeeds(game: Game, signal: AbortSignal): void {
  let credited = '';
  let isKept = true;
  const untold: Deed[] = [];

  function credit(ui: GameUi, summary: RunSummary): void {
    const [milestone, before] = [ui.serial + milestoneOf(summary), playerProfile.value];
    if (milestone === credited || whyGameUnearned(ui)) return;
    credited = milestone;
    isKept = addToProfile(profileOfRun(summary, Date.now()));
    untold.push(...deedsShownBy(summary.feats).filter(({ key }) => !before.deeds[key]));
  }

  const stop = effect(() => {
    const { ui } = game;
    if (!ui || isReplay(ui)) return;
    const { summary, sleep } = ui.live;
    untracked(() => {
      credit(ui, summary);
      // A sleeper hears nothing.
      for (const deed of sleep ? [] : untold.splice(0)) {
        const detail = rewardText(deed) + (isKept ? '' : ' To keep it, export your profile from Records.');
        toast(ui, { icon: 'trophy', tone: 'good', text: `Deed: ${deed.name}`, detail });
      }
    });
  });
  signal.addEventListener('abort', stop);
}
