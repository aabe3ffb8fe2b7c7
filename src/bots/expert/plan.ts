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

/** Sites, from pairs of x and y. */
export function at(...pairs: number[]): Point[] {
  return Array.from({ length: pairs.length / 2 }, (_, index) => ({ x: pairs[2 * index], y: pairs[2 * index + 1] }));
}

function ring(tiles: number): { gates: Point[]; walls: Point[] } {
  const all = ringAround(HUT, tiles);
  const isGate = ({ x, y }: Point): boolean => x === 1 || y === 3;
  return { gates: all.filter(isGate), walls: all.filter((tile) => !isGate(tile)) };
}

const [INNER, OUTER] = [ring(KEEP_TILES), ring(KEEP_TILES + 1)];
export const GATES = [...INNER.gates, ...OUTER.gates];
const PLOTS = at(-3,2, -2,2, -1,2, -3,1, -2,1, -1,1, -4,1, -4,2); // prettier-ignore
const FINE_PLOTS = at(-1,0, -2,0, -3,0, -4,0, 0,-1, 1,-1); // prettier-ignore
const DUMMIES = at(3,4, -1,4); // prettier-ignore
const MONUMENTS = at(-1,-1, -1,-2, -2,-1, -2,-2, 2,-2, 2,-3, 4,0, 4,1, 0,3, 2,-1, 5,0, 4,4, -4,4, 0,-4); // prettier-ignore
const MINES = ringAround(HUT, KEEP_TILES + 2).filter(({ x, y }) => (x + y) % 6 === 0);
export const TRAPS = ringAround(HUT, KEEP_TILES + 2).filter(({ x, y }) => Math.abs(x + y) % 6 === 3);
/** Outside the west wall, and near enough to warm the plots. */
const WORKSHOPS = at(-8,0, -8,-3, -8,5, -8,-6); // prettier-ignore
/** The first have the corners, or a tree could grow there where nobody can get at it. A way round the hut stays open. */
// prettier-ignore
const TOWERS: Record<TowerType, Point[]> = {
  crow_roost: at(-4,-4, 5,5, 3,-4),
  bone_mortar: at(5,-4, -4,5),
  guard_tower: at(-2,-4, 3,5),
  frost_lantern: at(-4,-2, 5,1),
  corpse_maw: at(5,-2, -2,5),
};

function towers(type: TowerType, count?: number): Aim {
  return { build: type, sites: TOWERS[type], count };
}

function one(build: BuildingType, sites: Point[]): Aim {
  return { build, sites, count: 1 };
}

/** Outside the keep: along the farm's south and east edges, and then in the north woods. */
const HALLS = at(-7,9, -3,9, 3,9, 7,9, 9,5, 9,-4, 9,-8, -7,-12, -3,-12, 3,-12); // prettier-ignore
const WAR_ROOMS = at(7,-14, -7,-17, -2,-17, 3,-17); // prettier-ignore

// prettier-ignore
export const PLAN: Aim[] = [
  { build: 'zombie_plot', sites: PLOTS, count: 6 },
  one('blood_well', at(0, -3, -2, -2)),
  { weapon: 'staff', grade: 'bone' },
  towers('crow_roost', 1),
  { build: 'gate', sites: INNER.gates },
  { build: 'stone_wall', sites: INNER.walls },
  { build: 'zombie_plot', sites: PLOTS },
  towers('bone_mortar', 1),
  one('bonfire', at(2, 3, 0, 3)),
  one('skull_pile', at(3, 1, 3, 0)),
  one('scarecrow', at(-1, 3, -4, 3)),
  one('bone_sculpture', at(3, 2, 3, -2)),
  { weapon: 'staff', grade: 'iron' },
  one('corpse_composter', WORKSHOPS),
  towers('crow_roost', 2),
  towers('frost_lantern', 1),
  towers('bone_mortar'),
  { build: 'training_dummy', sites: DUMMIES },
  towers('guard_tower'),
  one('mausoleum', HALLS),
  towers('corpse_maw', 1),
  { build: 'enhanced_plot', sites: FINE_PLOTS },
  towers('crow_roost'),
  one('bone_mill', WORKSHOPS),
  one('war_banner', at(3, 0, 2, -1)),
  one('training_yard', at(0, 4)),
  { expansions: 1 },
  one('command_center', WAR_ROOMS),
  { weapon: 'staff', grade: 'legendary' },
  { research: 'tower_splash' },
  { research: 'horde_1' },
  { research: 'buttresses' },
  { research: 'ballistics' },
  one('crypt', at(9, 0, 9, 3)),
  towers('corpse_maw'),
  { build: 'gate', sites: OUTER.gates },
  { build: 'stone_wall', sites: OUTER.walls },
  one('mutation_lab', HALLS),
  towers('frost_lantern'),
  one('fairy_ring', at(-4, 3, -4, 4)),
  one('gargoyle', at(2, -4, 2, -3)),
  one('death_totem', at(-4, 4, -4, 3)),
  one('blood_fountain', at(3, -2)),
  { build: 'grave_mine', sites: MINES, count: 4 },
  one('witch_lantern', MONUMENTS),
  one('soul_fountain', at(-3, 3)),
  one('dread_effigy', MONUMENTS),
  one('powder_heap', MONUMENTS),
  one('plague_pyre', MONUMENTS),
  one('ward_stone', MONUMENTS),
  one('storm_totem', MONUMENTS),
  one('frost_cross', MONUMENTS),
  one('muster_banner', MONUMENTS),
  one('moon_dial', MONUMENTS),
  one('death_knell', at(5, 3)),
  one('stargazer', MONUMENTS),
  { research: 'war_drums' },
  { research: 'barbed_traps' },
  { build: 'grave_mine', sites: MINES },
];
