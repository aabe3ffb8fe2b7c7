import { SPEEDS } from '../../protocol/commands.ts';
import { deselect, letGo } from '../state/tools.ts';
import type { ActionContext, KeyContext } from './action.ts';
import { disarm, isArmed } from './combat.ts';
import { usingPad } from './device.ts';

export function shiftSpeed({ ui, game }: ActionContext, steps: number): void {
  const speed = SPEEDS[SPEEDS.indexOf(ui.hud.value.clock.speed) + steps];
  if (speed) game.setSpeed(speed);
}

/** Backs out of one thing at a time, and with nothing left to back out of, opens the menu. A pad has a button for that. */
export function backOut({ ui, game, cursor }: KeyContext): void {
  const { menuOpen, panel, announcement, hud } = ui;
  if (panel.value) panel.value = undefined;
  else if (hud.value.outcome === 'lost') return;
  else if (menuOpen.value) game.toggleMenu();
  else if (cursor.backOut(ui)) return;
  else if (isArmed(ui)) disarm(ui);
  else if (announcement.value) announcement.value = undefined;
  else if (!(ui.mode.value.farming || ui.building.value ? letGo(ui) : deselect(ui)) && !usingPad.value)
    game.toggleMenu();
}
