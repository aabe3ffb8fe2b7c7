// The changes to what is held and open that keys and buttons share.
import { BUILDINGS, type BuildingType } from '../../content/structures.ts';
import type { Point } from '../../core/maths.ts';
import { ROTATIONS } from '../../protocol/commands.ts';
import type { BuildingInspection } from '../../protocol/inspection.ts';
import type { GameUi } from './game-ui.ts';
import type { Holdable, Supply } from './holdables.ts';
import { isThrowing, type SidePanel } from './interaction.ts';
import { toast } from './notices.ts';

export function openSidePanel(ui: GameUi, sidePanel: SidePanel): void {
  ui.building.value = false;
  ui.menu.value = undefined;
  ui.sidePanel.value = sidePanel;
}

/** Selects zombies, whose panel takes the place of any other. */
export function select(ui: GameUi, ids: number[]): void {
  ui.selection.value = ids;
  if (ids.length === 0) return;
  ui.building.value = false;
  ui.sidePanel.value = undefined;
}

/** Says whether anything was selected. */
export function deselect({ selection }: GameUi): boolean {
  const had = selection.value.length > 0;
  if (had) selection.value = [];
  return had;
}

function hold(ui: GameUi, holdable: Holdable | undefined): void {
  ui.building.value = false;
  ui.armed.value = undefined;
  ui.aiming.value = ui.pinging.value = false;
  ui.held.value = holdable;
}

/** Takes up what is in a slot, or puts it away if it is in hand. An empty slot asks what to put in it. */
export function pressSlot(ui: GameUi, slot: number): void {
  const { slots, held } = ui;
  const holdable = slots.value[slot];
  if (holdable) hold(ui, holdable === held.value ? undefined : holdable);
  else openSidePanel(ui, { kind: 'slot', slot });
}

/** Takes up the next thing along the hotbar. Empty hands lie between its two ends. */
export function shiftSlot(ui: GameUi, step: 1 | -1): void {
  const ring = [undefined, ...ui.slots.value.filter(Boolean)];
  hold(ui, ring.at((ring.indexOf(ui.held.value) + step) % ring.length));
}

export function takeUpWeapon(ui: GameUi): void {
  if (ui.held.value !== 'spear') hold(ui, 'spear');
}

/** A supply is in one slot at most, so this moves it from any other. */
export function fillSlot(ui: GameUi, slot: number, supply: Supply | undefined): void {
  const { slots, held } = ui;
  slots.value = slots.value.map((other, at) => (at === slot ? supply : other === supply ? undefined : other));
  if (!slots.value.includes(held.value)) held.value = undefined;
}

/** Puts a supply in hand, by way of its own slot, a free one or else the last. */
export function takeUp(ui: GameUi, supply: Supply): void {
  const slots = ui.slots.value;
  const free = slots.indexOf(undefined);
  if (!slots.includes(supply)) fillSlot(ui, free < 0 ? slots.length - 1 : free, supply);
  hold(ui, supply);
}

/** For the empty plot under the pointer, if there is one. */
export function toggleSeedPicker(ui: GameUi): void {
  const { sidePanel, hover } = ui;
  const target = hover.value?.target;
  const plots = target?.what === 'building' && target.state === 'empty' ? [target] : [];
  if (sidePanel.value?.kind === 'seeds') sidePanel.value = undefined;
  else openSidePanel(ui, { kind: 'seeds', plots });
}

function middleOf(type: BuildingType): Point {
  const half = BUILDINGS[type].size / 2;
  return { x: half, y: half };
}

export function chooseBlueprint(ui: GameUi, type: BuildingType): void {
  ui.menu.value = undefined;
  ui.blueprint.value = { type, rotation: 0, grip: middleOf(type) };
}

export function liftBuilding(ui: GameUi, moving: BuildingInspection, grip = middleOf(moving.type)): void {
  ui.building.value = true;
  ui.menu.value = undefined;
  ui.blueprint.value = { type: moving.type, rotation: moving.rotation, grip, moving };
}

export function rotateBlueprint(ui: GameUi): void {
  const { blueprint } = ui;
  if (!blueprint.value || !BUILDINGS[blueprint.value.type].rotates) {
    const text = blueprint.value ? 'This building does not turn.' : 'Pick a building to turn first.';
    return toast(ui, { icon: 'build', tone: 'plain', text, topic: 'refusal' });
  }
  const rotation = ROTATIONS[(ROTATIONS.indexOf(blueprint.value.rotation) + 1) % ROTATIONS.length];
  blueprint.value = { ...blueprint.value, rotation };
}

/** Lets go of one thing, the most fleeting first, and says whether there was any. */
export function letGo(ui: GameUi): boolean {
  const { menu, sidePanel, blueprint, held } = ui;
  const open = [menu, sidePanel, blueprint].find(({ value }) => value);
  if (open) open.value = undefined;
  else if (deselect(ui)) return true;
  else if (held.value) held.value = undefined;
  else if (ui.building.value) ui.building.value = false;
  else return false;
  return true;
}

/** Whether a click on the world would cast a spell, throw a walnut or ping. */
export function isAiming(ui: GameUi): boolean {
  return ui.armed.value !== undefined || ui.pinging.value || isThrowing(ui);
}
