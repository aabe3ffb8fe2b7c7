// The commands of a fight, whichever device asks for them.
import type { Icon } from '../../art/icons/index.ts';
import { SPELLS, type SpellName } from '../../content/spells.ts';
import { WEAPON_NAMES } from '../../content/weapons.ts';
import { distance } from '../../core/maths.ts';
import type { CommandInput } from '../../protocol/commands.ts';
import type { GameUi } from '../state/game-ui.ts';
import { tellRefusal } from '../state/refusals.ts';
import type { ActionContext } from './action.ts';

/** Sends a command, and shows the reason if it is refused: even for a quick second press, which `send` lets pass. */
export async function sendOrTell({ ui, attempt }: ActionContext, command: CommandInput, icon: Icon): Promise<void> {
  const verdict = await attempt(command);
  if (!verdict.ok) tellRefusal(ui, { icon, tone: 'plain', text: verdict.reason });
}

/** Whether a spell, a walnut or a ping waits for the next click. */
export function isArmed({ armed, aiming, pinging }: GameUi): boolean {
  return armed.value !== undefined || aiming.value || pinging.value;
}

export function armThrow(ui: GameUi, isRaised: boolean): void {
  ui.armed.value = undefined;
  ui.pinging.value = false;
  ui.aiming.value = isRaised;
}

export function disarm(ui: GameUi): void {
  armThrow(ui, false);
}

export function spellIn({ hud }: GameUi, slot: number): SpellName {
  return hud.peek().spells.carried[slot];
}

export function castSpell(context: ActionContext, spell: SpellName): void {
  disarm(context.ui);
  void sendOrTell(context, { type: 'CAST', spell, ...context.player.aim }, spell);
}

/** A spell that needs a target waits for the next click on the world. Asked for again, it is put down. */
export function armSpell(context: ActionContext, spell: SpellName): void {
  const { ui } = context;
  if (SPELLS[spell].range === 0) return castSpell(context, spell);
  ui.aiming.value = ui.pinging.value = false;
  ui.armed.value = ui.armed.value === spell ? undefined : spell;
}

export function throwWalnut(context: ActionContext): void {
  const { to, view } = context.player.flight;
  const edges = { left: view.x, top: view.y, right: view.x + view.width, bottom: view.y + view.height };
  disarm(context.ui);
  void sendOrTell(context, { type: 'THROW_WALNUT', ...to, view: edges }, 'walnuts');
}

/** The weapon's button has no target under it. */
export function strikeNearest(context: ActionContext): void {
  const { position, aim } = context.player;
  const threats = context.ui.hud.value.threats.toSorted((a, b) => distance(a, position) - distance(b, position));
  const { x, y } = threats.at(0) ?? aim ?? position;
  void sendOrTell(context, { type: 'ATTACK', x, y }, 'spear');
}

export function companionCommand({ ui }: ActionContext): CommandInput {
  const state = ui.hud.value.companion?.state;
  return { type: state === 'fighting' || state === 'hunting' ? 'RECALL_COMPANION' : 'SEND_COMPANION' };
}

export function wieldNext(context: ActionContext): void {
  const { wielded, owned } = context.ui.hud.value.weapons;
  const rack = WEAPON_NAMES.filter((weapon) => owned[weapon]);
  const weapon = rack[(rack.indexOf(wielded) + 1) % rack.length];
  if (weapon !== wielded) void sendOrTell(context, { type: 'WIELD', weapon }, 'forge');
  else tellRefusal(context.ui, { icon: 'forge', tone: 'plain', text: 'You have no other weapon.' });
}
