// What Endless Night's shop and build menu offer: only what serves a fight, and can be paid for there.
import { RELICS, SUPPLIES } from './endless.ts';
import { entriesOf, type Item } from './items.ts';
import { FALLEN_ZOMBIE } from './loot.ts';
import { MATERIALS } from './materials.ts';
import { BUILDINGS, type BuildingType } from './structures.ts';

/** Food is sold, and seed is not. */
function isSoldAtNight(item: Item): boolean {
  return item in MATERIALS && 'price' in MATERIALS[item as keyof typeof MATERIALS];
}

function comesAtNight(item: Item): boolean {
  return item in SUPPLIES || item in RELICS.goods || item in FALLEN_ZOMBIE || isSoldAtNight(item);
}

/** The lab's row has no field for what it does. The command center is left out with all that needs Soul Essence. */
function servesAFight(type: BuildingType): boolean {
  const { wall, trap, turret, monument, pace, trains, aura } = BUILDINGS[type];
  const strengthens = aura && (aura.happiness || aura.attack || aura.defence || aura.healing);
  return Boolean(wall || trap || turret || monument || pace || trains || strengthens || type === 'mutation_lab');
}

export function isBuiltAtNight(type: BuildingType): boolean {
  return servesAFight(type) && entriesOf(BUILDINGS[type].cost).every(([item]) => comesAtNight(item));
}
