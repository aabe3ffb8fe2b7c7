// Where the defences are about to break.
import { FIRST_FRAME } from '../content/sprites.ts';
import { BUILDING_TYPES, BUILDINGS } from '../content/structures.ts';
import { distance } from '../core/maths.ts';
import { seconds } from '../core/time.ts';
import type { Building } from '../sim/state/map.ts';
import type { World } from '../sim/state/world.ts';
import { SIGN, type DrawList, type OutlineStyle } from './draw-list.ts';

export type Strain = 'failing' | 'breaking';

/** The shares of its HP below which a defence is in each state, while it was struck within `STRAINED_TICKS`. */
const BELOW: Record<Strain, number> = { failing: 0.6, breaking: 0.3 };
export const STRAINED_TICKS = seconds(6);
/** Signs keep this many tiles apart, so that one stands for a stretch of wall. */
const SIGNS = { most: 3, apart: 6 };

/** The worse is also the paler and the fuller, which needs no eye for colour. */
export const STRAINS: Record<Strain, OutlineStyle> = {
  failing: { colour: 0xff9018, wash: 0.4, open: true, hidden: true },
  breaking: { colour: 0xffff90, wash: 0.8, open: true, hidden: true },
};

const DEFENCE_HP = new Map(
  BUILDING_TYPES.filter((type) => BUILDINGS[type].wall || BUILDINGS[type].turret || type === 'necromancers_hut').map(
    (type) => [type, BUILDINGS[type].hp],
  ),
);

export function shareLeft({ type, hp }: Building): number {
  return hp / DEFENCE_HP.get(type)!;
}

/** Of a wall, a tower or the hut that is under attack. */
export function strainOf({ tick }: World, building: Building): Strain | undefined {
  if (tick - building.struckAt >= STRAINED_TICKS || building.hp === 0) return undefined;
  if (!DEFENCE_HP.has(building.type)) return undefined;
  const share = shareLeft(building);
  return share < BELOW.breaking ? 'breaking' : share < BELOW.failing ? 'failing' : undefined;
}

/** A building under strain, and the share of its HP that it has left. */
export interface Strained {
  building: Building;
  share: number;
}

function weakestOf(strained: Strained[]): Building[] {
  const points: Building[] = [];
  while (points.length < SIGNS.most) {
    let worst: Strained | undefined;
    for (const each of strained) {
      if (worst && (each.share - worst.share || each.building.id - worst.building.id) > 0) continue;
      if (points.every((point) => distance(point, each.building) >= SIGNS.apart)) worst = each;
    }
    if (!worst) break;
    points.push(worst.building);
  }
  return points;
}

/** The weakest piece of each of the few stretches that are nearest to breaking, the worst first. */
export function weakPoints(world: World): Building[] {
  const strained = world.map.buildings.filter((building) => strainOf(world, building));
  return weakestOf(strained.map((building) => ({ building, share: shareLeft(building) })));
}

export function drawWeakPoints(world: World, draw: DrawList, strained: Strained[]): void {
  for (const building of weakestOf(strained)) {
    const frame = FIRST_FRAME.weak_point + Number(strainOf(world, building) === 'breaking');
    draw.outline(frame, building.x + building.width / 2, building.y - 0.6, SIGN);
  }
}
