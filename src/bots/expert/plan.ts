// What the expert means to have, most urgent first. Sites are tiles from the hut's top-left corner.
import type { Research } from '../../content/research.ts';
import type { BuildingType } from '../../content/structures.ts';
import type { TowerType } from '../../content/towers.ts';
import type { Grade, Weapon } from '../../content/weapons.ts';
import type { Area, Point } from '../../core/maths.ts';
import { ringAround } from '../places.ts';

/** A building goes on the first `count` of its sites that can take it, and by default on all. */
export type Aim =
  | { build: BuildingType; sites: Point[]; count?: number }
  | { weapon: Weapon; grade: Grade }
  | { expansions: number }
  | { research: Research };

const HUT: Area = { x: 0, y: 0, width: 3, height: 3 };
/** Tiles from the hut to its inner wall. From the hut's side a lich reaches over it. */
export const KEEP_TILES = 5;

function at(...pairs: number[]): Point[] {
  return Array.from({ length: pairs.length / 2 }, (_, index) => ({ x: pairs[2 * index], y: pairs[2 * index + 1] }));
}

function ring(tiles: number): { gates: Point[]; walls: Point[] } {
  const all = ringAround(HUT, tiles);
  const isGate = ({ x, y }: Point): boolean => x === 1 || y === 3;
  return { gates: all.filter(isGate), walls: all.filter((tile) => !isGate(tile)) };
}

const [INNER, OUTER] = [ring(KEEP_TILES), ring(KEEP_TILES + 1)];
export const GATES = [...INNER.gates, ...OUTER.gates];
const PLOTS = at(-3,2, -2,2, -1,2, -3,1, -2,1, -1,1, -4,1, -4,2, -1,0, -1,-1, -4,0, -4,-1); // prettier-ignore
/** The guard towers have the corners, and each other pair faces both ways. */
// prettier-ignore
const TOWERS: Record<TowerType, Point[]> = {
  guard_tower: at(-4,-4, 5,5, 5,-4, -4,5),
  crow_roost: at(-2,-4, 3,5),
  bone_mortar: at(3,-4, -2,5),
  frost_lantern: at(-4,-2, 5,1),
  corpse_maw: at(5,-2),
};

function towers(type: TowerType, count?: number): Aim {
  return { build: type, sites: TOWERS[type], count };
}

/** Outside the keep: along the farm's south and east edges, and then in the north woods. */
const HALLS = at(-7,9, -3,9, 3,9, 7,9, 9,5, 9,-4, 9,-8, -7,-12, -3,-12, 3,-12); // prettier-ignore
const WAR_ROOMS = at(7,-14, -7,-17, -2,-17, 3,-17); // prettier-ignore

// prettier-ignore
export const PLAN: Aim[] = [
  { build: 'zombie_plot', sites: PLOTS, count: 6 },
  { build: 'blood_well', sites: at(-3, -1, 3, -2), count: 1 },
  { weapon: 'staff', grade: 'bone' },
  towers('crow_roost', 1),
  { build: 'gate', sites: INNER.gates },
  { build: 'stone_wall', sites: INNER.walls },
  { build: 'zombie_plot', sites: PLOTS, count: 9 },
  towers('bone_mortar', 1),
  { build: 'bonfire', sites: at(1, 4, 2, 4), count: 1 },
  { build: 'skull_pile', sites: at(3, 1, 3, 0), count: 1 },
  { build: 'scarecrow', sites: at(-2, 3, -1, 3), count: 1 },
  { build: 'bone_sculpture', sites: at(3, 2, 0, -3), count: 1 },
  { weapon: 'staff', grade: 'iron' },
  towers('crow_roost'),
  towers('frost_lantern', 1),
  towers('bone_mortar'),
  towers('guard_tower', 2),
  { build: 'mausoleum', sites: HALLS, count: 1 },
  towers('corpse_maw'),
  towers('guard_tower'),
  { expansions: 1 },
  { build: 'command_center', sites: WAR_ROOMS, count: 1 },
  { weapon: 'staff', grade: 'legendary' },
  { research: 'tower_splash' },
  { research: 'horde_1' },
  { research: 'buttresses' },
  { research: 'ballistics' },
  { build: 'crypt', sites: at(9, 0, 9, 3), count: 1 },
  { build: 'war_banner', sites: at(1, -1, 2, -1), count: 1 },
  { build: 'gate', sites: OUTER.gates },
  { build: 'stone_wall', sites: OUTER.walls },
  { build: 'mutation_lab', sites: HALLS, count: 1 },
  towers('frost_lantern'),
  { build: 'blood_fountain', sites: at(3, -2, 0, -4), count: 1 },
  { research: 'war_drums' },
  { expansions: 2 },
];
