// When a farm is saved unasked.
import { ITEM_NAMES } from '../../content/items.ts';
import type { Hud, HudUpdate } from '../../protocol/hud.ts';
import type { Game } from '../game.ts';
import type { Occasion } from './retention.ts';

const INTERVAL_MS = 60_000;
/** A row of plots or a line of walls is one save. */
const GATHERING_MS = 2000;

/** A harvest, a finished building, or anything spent, which is how the HUD shows that one has been placed. */
function isProgress({ changed: { inventory }, events, deeds }: HudUpdate, before: Hud): boolean {
  return (
    deeds.some(({ kind }) => kind === 'harvested') ||
    Object.keys(events).some((kind) => kind.startsWith('built:')) ||
    (inventory !== undefined && ITEM_NAMES.some((item) => inventory[item] < before.inventory[item]))
  );
}

export function scheduleSaves(game: Game, save: (occasion: Occasion) => void, signal: AbortSignal): void {
  let gathering: number | undefined;

  function saveNow(occasion: Occasion = 'routine'): void {
    clearTimeout(gathering);
    gathering = undefined;
    save(occasion);
  }

  game.onUpdate = (update, before) => {
    if (update.events.dawn) saveNow('dawn');
    else if (update.changed.outcome === 'lost' || update.events.wave_began) saveNow();
    else if (isProgress(update, before)) gathering ??= window.setTimeout(() => saveNow(), GATHERING_MS);
  };

  // A hidden game is paused, so the save made as it hid stays true.
  const everyMinute = window.setInterval(() => document.hidden || saveNow(), INTERVAL_MS);
  document.addEventListener('visibilitychange', () => document.hidden && saveNow(), { signal });
  signal.addEventListener('abort', () => {
    clearInterval(everyMinute);
    clearTimeout(gathering);
  });
}
