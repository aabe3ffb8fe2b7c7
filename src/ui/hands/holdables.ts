// What can be in the player's hands. Each name is also its icon's.
import { ZOMBIE_KINDS, type ZombieKind } from '../../content/creatures.ts';
import { FERTILIZER_NAMES, TOOLS, type FertilizerName, type Tool } from '../../content/farming.ts';
import { ITEMS, SEED_OF, type Item, type Seed } from '../../content/items.ts';
import { ABILITIES } from '../../content/spells.ts';

export type Supply = Seed | FertilizerName;
export type Holdable = Exclude<Tool, 'hand'> | 'spear' | Supply;

/** The hotbar's first slots, which never change. */
export const KIT: Holdable[] = ['shovel', 'scythe', 'axe', 'bucket', 'fertilizer', 'spear'];
/** What its other slots take. */
export const SUPPLIES: Supply[] = [...ZOMBIE_KINDS.map((kind) => SEED_OF[kind]), ...FERTILIZER_NAMES];

export function kindOfSeed(held: Holdable | undefined): ZombieKind | undefined {
  return ZOMBIE_KINDS.find((kind) => SEED_OF[kind] === held);
}

export function supplyNamed(name: string | undefined): Supply | undefined {
  return SUPPLIES.find((supply) => supply === name);
}

export function rowOf(held: Holdable): { name: string; about: string } {
  return { ...ITEMS, ...TOOLS, ...ABILITIES }[held];
}

/** The item whose count its slot shows. */
export function stockOf(held: Holdable): Item | undefined {
  return held === 'bucket' ? 'bloodWater' : supplyNamed(held);
}
