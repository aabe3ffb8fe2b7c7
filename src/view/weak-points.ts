// Where the defences are about to break.
import { FIRST_FRAME } from '../content/sprites.ts';
import { BUILDINGS } from '../content/structures.ts';
import { distance } from '../core/maths.ts';
import { seconds } from '../core/time.ts';
import type { Building } from '../sim/state/map.ts';
import type { World } from '../sim/state/world.ts';
import type { DrawList, OutlineStyle } from './draw-list.ts';

export type Strain = 'failing' | 'breaking';

/** The shares of its HP below which a defence is in each state, while it was struck within `STRAINED_TICKS`. */
const BELOW: Record<Strain, number> = { failing: 0.6, breaking: 0.3 };
const STRAINED_TICKS = seconds(6);
/** Signs keep this many tiles apart, so that one stands for a stretch of wall. */
const SIGNS = { most: 3, apart: 6 };
const SIGN: OutlineStyle = { colour: 0x150f1e, open: true, sign: true };

/** The worse is also the paler and the fuller, which needs no eye for colour. */
export const STRAINS: Record<Strain, OutlineStyle> = {
  failing: { colour: 0xffa030, wash: 0.3, open: true, hidden: true },
  breaking: { colour: 0xfff07a, wash: 0.65, open: true, hidden: true },
};

function shareLeft({ type, hp }: Building): number {
  return hp / BUILDINGS[type].hp;
}

/** Of a wall, a tower or the hut that is under attack. */
export function strainOf({ tick }: World, building: Building): Strain | undefined {
  if (tick - building.struckAt >= STRAINED_TICKS || building.hp === 0) return undefined;
  const { wall, turret } = BUILDINGS[building.type];
  if (!wall && !turret && building.type !== 'necromancers_hut') return undefined;
  const share = shareLeft(building);
  return share < BELOW.breaking ? 'breaking' : share < BELOW.failing ? 'failing' : undefined;
}

/** The weakest piece of each of the few stretches that are nearest to breaking, the worst first. */
export function weakPoints(world: World): Building[] {
  const strained = world.map.buildings.filter((building) => strainOf(world, building));
  const points: Building[] = [];
  for (const building of strained.sort((a, b) => shareLeft(a) - shareLeft(b))) {
    if (points.every((point) => distance(point, building) >= SIGNS.apart)) points.push(building);
    if (points.length === SIGNS.most) break;
  }
  return points;
}

export function drawWeakPoints(world: World, draw: DrawList): void {
  for (const building of weakPoints(world)) {
    const frame = FIRST_FRAME.weak_point + Number(strainOf(world, building) === 'breaking');
    draw.outline(frame, building.x + building.width / 2, building.y - 0.6, SIGN);
  }
}
