import type { SavesState } from '../../ui/state/saves.ts';
import type { Game } from '../game.ts';
import type { Saver } from './saver.ts';

function askToLeave({ leaving }: SavesState, cause: string): Promise<boolean> {
  leaving.value?.answer(false);
  return new Promise((resolve) => {
    leaving.value = {
      cause,
      answer(leave) {
        leaving.value = undefined;
        resolve(leave);
      },
    };
  });
}

/**
 * Makes a change that takes the farm in play off the screen, once that is saved. A farm that storage would not take has
 * no other copy, so then the player is asked, and a script is refused.
 */
export async function leaveSaved(
  game: Game,
  saver: Saver,
  state: SavesState,
  change: (wasRunning: boolean) => Promise<void>,
  scripted: boolean,
): Promise<void> {
  let wasRunning = false;
  let cause: string | undefined;
  async function stay(): Promise<void> {
    if (wasRunning && !game.isShared) await game.setPaused(false);
  }
  function orStay(work: () => Promise<void>): Promise<void> {
    return game.enqueue(() => work().catch((error: unknown) => stay().then(() => Promise.reject(error))));
  }

  await orStay(async () => {
    wasRunning = game.ui?.hud.value.clock.paused === false;
    if (wasRunning && !game.isShared) await game.setPaused(true);
    cause = await saver.saveToLeave();
    if (cause === undefined) return change(wasRunning);
    if (scripted) throw new Error(`${cause} Pause, and take it with exportSave, before you replace it.`);
  });
  // The queue is free while the player thinks, so the console still answers.
  if (cause !== undefined) await ((await askToLeave(state, cause)) ? orStay(() => change(wasRunning)) : stay());
}
