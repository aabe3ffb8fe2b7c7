// How things in the world are named and summed up.
import { pacedSeconds, type Pace } from '../../content/calendar.ts';
import { ZOMBIES } from '../../content/creatures.ts';
import { ITEMS, type Item, type Yield } from '../../content/items.ts';
import { CURSES } from '../../content/loot.ts';
import { NODES } from '../../content/nodes.ts';
import { QUALITIES } from '../../content/qualities.ts';
import { BUILDINGS } from '../../content/structures.ts';
import { BRANCHES } from '../../content/towers.ts';
import type { BuildingInspection, CropInspection, Inspection, NodeInspection } from '../../protocol/inspection.ts';
import { spanText } from './format.ts';

export function pacedText(classicMinutes: number, pace: Pace): string {
  return spanText(pacedSeconds(classicMinutes, pace));
}

/** Rounded down, so that nothing unfinished reads 100%. */
export function percentText(share: number): string {
  return `${Math.floor(share * 100)}%`;
}

export function rangeText(least: number, most: number): string {
  return least === most ? String(least) : `${least}-${most}`;
}

/** "5-8 Rotten Wood, 1-2 Bones". */
export function yieldText(yields: Yield): string {
  return Object.entries(yields)
    .map(([item, [least, most]]) => `${rangeText(Math.max(least, 0), most)} ${ITEMS[item as Item].name}`)
    .join(', ');
}

export function remainingText({
  secondsLeft,
  stoppedUntil,
}: Pick<CropInspection, 'secondsLeft' | 'stoppedUntil'>): string {
  return secondsLeft === undefined ? `stopped until ${stoppedUntil}` : `${spanText(secondsLeft)} remaining`;
}

export function nameOf(target: Inspection): string {
  if (target.what === 'unit' || target.what === 'visitor') return target.name;
  if (target.what === 'building') {
    const { name } = BUILDINGS[target.type];
    return target.upgrade ? `${name} (${BRANCHES[target.upgrade.branch].name})` : name;
  }
  const { name } = NODES[target.type];
  return target.tier === undefined ? name : `${name} (${CURSES[target.tier].name})`;
}

function cropHeadline(crop: CropInspection): string {
  const { name } = ZOMBIES[crop.kind];
  if (crop.progress >= 1) return `${name} (Ready)`;
  return `${name} (Growing) - ${percentText(crop.progress)} - ${remainingText(crop)}`;
}

export function headlineOf(target: Inspection): string {
  const name = nameOf(target);
  if (target.what === 'unit') return target.quality ? `${name} (${QUALITIES[target.quality].name})` : name;
  if (target.what !== 'building') return name;
  const { state, plot, construction, store, batch } = target;
  if (state === 'destroyed') return `${name} (Destroyed)`;
  if (construction) {
    return `${name} (Building) - ${percentText(construction.progress)} - ${remainingText(construction)}`;
  }
  if (plot) return plot.crop ? cropHeadline(plot.crop) : `${name} (Empty)`;
  if (store) return `${name} - ${store.count}/${store.most}`;
  if (!batch) return name;
  return batch.progress < 1 ? `${name} - ${percentText(batch.progress)} - ${remainingText(batch)}` : `${name} (Done)`;
}

function nodeNote({ type, guardians, secondsLeft }: NodeInspection): string {
  const { cursed, about, yields } = NODES[type];
  if (guardians) return `Guardians still up: ${guardians}`;
  if (secondsLeft) return `Ready again in ${spanText(secondsLeft)}`;
  return cursed ? about : yieldText(yields);
}

function buildingNote({ type, plot, hp, maxHp, upgrade }: BuildingInspection): string {
  if (hp < maxHp) return `HP ${Math.ceil(hp)}/${maxHp}`;
  if (upgrade) return BRANCHES[upgrade.branch].about;
  if (!plot?.crop) return BUILDINGS[type].about;
  const { fertilizer } = plot.crop;
  const water = plot.neglected ? 'Neglected' : plot.watered ? 'Watered' : 'Dry';
  return fertilizer ? `${water}, with ${ITEMS[fertilizer].name}` : water;
}

/** The line under the headline. */
export function noteOf(target: Inspection): string {
  if (target.what === 'visitor') return target.about;
  if (target.what !== 'unit') return target.what === 'node' ? nodeNote(target) : buildingNote(target);
  const [hp, maxHp, attack, defence] = [target.hp, target.maxHp, target.attack, target.defence].map(Math.ceil);
  return `HP ${hp}/${maxHp}, ATK ${attack}, DEF ${defence}`;
}
