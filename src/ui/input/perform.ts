// When an action applies, and carrying it out.
import { isReplay, togglePanel, type GameUi } from '../state/game-ui.ts';
import { toast } from '../state/notices.ts';
import { useServices } from '../state/services.ts';
import type { ActionContext } from './action.ts';
import { ACTIONS, type ActionName } from './actions.ts';
import { sendOrTell } from './combat.ts';
import { usingPad } from './device.ts';

/** Whether this way to play has it at all. */
export function isOffered(ui: GameUi, name: ActionName): boolean {
  const { where } = ACTIONS[name];
  return ui.mode.value.farming || (where === 'building' ? ui.mode.value.building === true : where !== 'farm');
}

/** Why its key does nothing in this game. */
export function whyIdle(ui: GameUi, name: ActionName): string | undefined {
  const { label, group, where, isShared, whyNot } = ACTIONS[name];
  if (isReplay(ui) && where !== 'replays' && where !== 'everywhere') {
    return 'This is a replay, which can only be watched.';
  }
  const control = `The ${label} ${usingPad.value ? 'button' : 'key'}`;
  if (isShared && !ui.shared.value) return `${control} works once you have invited friends, or joined one.`;
  if (isOffered(ui, name)) return whyNot?.(ui);
  const what = group === 'Hotbar' ? 'The hotbar' : control;
  return `${what} works ${ui.mode.value.oneNight ? 'once you win the night and stay on the farm' : 'only on a farm'}.`;
}

/** Tells the player why an action does nothing, and says whether that is so. */
export function tellIfIdle(ui: GameUi, name: ActionName): boolean {
  const text = whyIdle(ui, name);
  // A replay shows no refusals, but this one is the watcher's own.
  if (text) toast(ui, { icon: 'help', tone: 'plain', text, topic: isReplay(ui) ? undefined : 'refusal' });
  return text !== undefined;
}

export function worksIn(ui: GameUi, name: ActionName): boolean {
  return whyIdle(ui, name) === undefined;
}

export function perform(context: ActionContext, name: ActionName): void {
  const { ui, game } = context;
  const { sends, opens, does, icon = 'cross' } = ACTIONS[name];
  if (sends) void sendOrTell(context, typeof sends === 'function' ? sends(context) : sends, icon);
  if (opens && ui.menuOpen.value) game.toggleMenu();
  if (opens) togglePanel(ui, opens);
  does?.(context);
}

/** `perform`, for a component's buttons. */
export function usePerform(ui: GameUi): (name: ActionName) => void {
  const services = useServices();
  return (name) => perform({ ...services, ui }, name);
}
